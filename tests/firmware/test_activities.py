"""Which code is in memory, as the device goes from one activity to the next."""

import pytest

from player import PARTY, PLAN, SOUND, power_on

OWN_DECK = {"content/ours.csv": b"word\nKettle\nOwl\n"}


def loaded(player):
    return set(player.device.interpreter.modules)


def record_imports(player):
    """For each module as it is imported, all that are in memory with it."""
    interpreter, seen = player.device.interpreter, []
    heard = interpreter.on_module
    interpreter.on_module = lambda module: (
        heard(module),
        seen.append((module.__name__, loaded(player))),
    )
    return seen


@pytest.mark.parametrize("game", [SOUND, PLAN, PARTY])
def test_a_game_that_is_left_is_out_of_memory(game):
    player = power_on(files=OWN_DECK)
    on_the_list = loaded(player)
    player.start(game)
    assert "companion.activities.game_list" not in loaded(player)
    assert "companion.activities.set_up" not in loaded(player)
    player.menu("Quit")
    assert loaded(player) == on_the_list
    assert not [name for name in on_the_list if "games" in name or "decks" in name]


def test_the_menu_and_each_page_come_and_go():
    player = power_on().start(SOUND)
    in_the_match = loaded(player)
    for page, way_out in (("Rules", "ROLL"), ("Keys", "KNOB"), ("Change", "ROLL")):
        player.menu(page)
        assert loaded(player) > in_the_match
        assert "companion.activities.menu.entries" not in loaded(player)
        player.tap(way_out)
        assert loaded(player) == in_the_match


@pytest.mark.parametrize("when", ["set-up", "resume", "mid-match"])
def test_the_deck_reader_is_never_in_memory_beside_the_game(when):
    player = power_on(files=OWN_DECK)
    if when != "set-up":
        player.start(SOUND, Cards="Device", Deck="ours.csv")
    if when == "resume":
        player.device.unplug()
    seen = record_imports(player)
    if when == "set-up":
        player.start(SOUND, Cards="Device")
    elif when == "resume":
        player.tap("ROLL")
    else:
        player.device.files["content/ours.csv"] = b"word\nHail\n"
        player.start_clock()
    names = [name for name, _ in seen]
    assert {"companion.decks.library", "rules.sound"} <= set(names)
    assert not any({"companion.decks.library", "rules.sound"} <= beside for _, beside in seen)


def test_a_round_imports_nothing():
    player = power_on().start(SOUND, Cards="Device", Target=5)
    seen = record_imports(player)
    player.start_clock("All-in")
    player.tap("A 3 " * 5)
    player.run_out()
    player.turn(1)
    player.tap("ROLL")
    assert (player.phase, seen) == ("won", [])
