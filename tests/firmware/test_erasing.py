"""When the save's sector is erased, and that saving never stops."""

import pytest

from player import PARTY, PLAN, SOUND, power_on
from soundkeeper.simulator.flash import Flash

SCORE_AND_UNDO = "1 UNDO 2 UNDO 3 UNDO FOUL UNDO"


@pytest.fixture
def player():
    return power_on().start(SOUND, Teams=4, Target=50)


@pytest.fixture
def erases(monkeypatch):
    """Each function in this list is called just after every erase."""
    listeners, write = [], Flash.__setitem__

    def write_and_tell(flash, place, data):
        before = flash.erases
        write(flash, place, data)
        for listener in listeners if flash.erases > before else ():
            listener()

    monkeypatch.setattr(Flash, "__setitem__", write_and_tell)
    return listeners


def mash(player, keys, times):
    """As fast as the guard against double taps allows."""
    keys = keys.split()
    for _ in range(times):
        for key in keys:
            player.down(key)
            player.wait(8)
            player.up(key)
            player.wait(208 // len(keys) - 8)


def free(player):
    memory = player.device.memory()
    return len(memory) - len(memory.rstrip(b"\xff"))


def play_to_the_end(player):
    rounds = 0
    while player.phase != "won":
        if tied := player.status["tied"]:
            player.tap("ROLL")
            player.start_clock()
            player.tap(f"{tied[0]} 1")
            break
        player.start_clock()
        player.tap("1 1 1 PASS" if rounds % 2 else "1 1 1")
        player.run_out()
        player.tap("ROLL")
        rounds += 1
    return rounds


@pytest.mark.parametrize("cards", ["Box", "Device"])
def test_a_usual_four_team_game_to_50_and_its_rematch_need_no_erase_after_their_start(cards):
    player = power_on().start(SOUND, Teams=4, Target=50, Cards=cards)
    for _ in range(2):
        erases = player.device.flash.erases
        assert play_to_the_end(player) >= 16
        assert (player.device.flash.erases, player.phase) == (erases, "won")
        player.tap("ROLL")
        assert player.device.flash.erases <= erases + 1


def test_short_matches_follow_each_other_with_no_erase():
    player = power_on().start(SOUND, Target=5)
    for _ in range(8):
        player.play_round("3 2")
        player.tap("ROLL")
    player.menu("Quit")
    player.start(PLAN)
    assert (player.status["match"], player.device.flash.erases) == (10, 0)


def test_a_long_game_erases_between_rounds_in_one_write_with_the_game_out_of_memory(player, erases):
    moments = []
    modules = player.device.interpreter.modules
    erases.append(lambda: moments.append((player.device.memory(), "rules.sound" in modules)))
    while not moments:
        player.start_clock()
        mash(player, SCORE_AND_UNDO, 6)
        player.tap("1")
        player.menu("End round")
        assert not moments
        player.tap("ROLL")
    ((image, game_was_loaded),) = moments
    assert (player.phase, game_was_loaded) == ("roll", False)
    cut = power_on(memory=image)
    cut.tap("ROLL")
    assert cut.standing == player.standing
    cut.tap("UNDO UNDO")
    assert (cut.phase, sum(cut.scores)) == ("review", sum(player.scores) - 1)


def test_a_fast_round_of_two_minutes_never_needs_an_erase():
    player = power_on().start(SOUND, Target=100, Cards="Device", Seconds=120)
    while player.device.flash.erases < 2:
        player.start_clock()
        erases = player.device.flash.erases
        mash(player, "PASS", 80)
        player.run_out()
        assert player.device.flash.erases == erases
        player.tap("ROLL")
        for team, score in player.status["scores"].items():
            if score:
                player.correct(team, -score)
        assert player.phase == "roll"


def test_a_round_that_fills_the_sector_erases_at_once_and_loses_no_press(player):
    player.start_clock()
    for _ in range(5):
        mash(player, "1 2 3 FOUL", 45)
        cut = power_on(memory=player.device.memory())
        cut.tap("ROLL")
        assert (cut.phase, cut.scores[0]) == ("paused", player.scores[0])
    assert player.device.flash.erases == 1
    assert player.scores[0] > 1300


def test_party_play_never_erases_under_a_waiting_match_and_leaves_it_room(player):
    player.start_clock()
    player.tap("3 KNOB")
    standing, ms_left = player.standing, player.status["ms_left"]
    player.menu("Quit")
    player.start(PARTY).tap("ROLL")
    mash(player, "1 2 3 PASS", 230)
    player.menu("Quit")
    player.tap("ROLL")
    assert (player.standing, player.status["ms_left"]) == (standing, ms_left)
    assert player.device.flash.erases == 0
    assert free(player) > 2500


def test_settings_are_saved_when_they_fill_the_sector_under_a_waiting_match(player):
    player.play_round("3")
    player.menu("Quit")
    player.choose("Settings")
    while not player.device.flash.erases:
        for level in (1, 2):
            player.set("Brightness", level)
    player.replug_and_resume()
    assert player.scores[0] == 3
    player.menu("Quit")
    player.choose("Settings")
    player.select("Brightness 2")
