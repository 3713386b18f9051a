"""The menu's map of the blank keycaps."""

import pytest

from player import DARK, PLAN, SOUND, power_on
from soundkeeper.device import PLAN_KEYS, SOUND_KEYS
from soundkeeper.games import key_map


@pytest.mark.parametrize(
    ("game", "name", "keys"), [(SOUND, "sound", SOUND_KEYS), (PLAN, "plan", PLAN_KEYS)]
)
def test_every_key_is_shown_and_lit_and_a_press_only_names_it(game, name, keys):
    player = power_on().start(game)
    before = player.standing
    player.menu("Keys")
    assert set(keys) <= set(player.text.split())
    assert DARK not in player.device.leds()
    for key, (label, _, job) in zip(keys, key_map(name), strict=True):
        player.tap(key)
        assert label == key
        assert job in " ".join(player.read_prompts()).replace("…", "")
    assert player.standing == before


@pytest.mark.parametrize("keys", ["KNOB", "UNDO UNDO"])
def test_the_knob_or_a_second_undo_leaves(keys):
    player = power_on().start(SOUND)
    before = player.lines
    player.menu("Keys")
    player.tap(keys)
    assert player.lines == before


def test_its_colours_are_those_of_a_live_round():
    player = power_on().start(SOUND, Teams=4)
    player.start_clock()
    player.tap("1")
    live = player.device.leds()
    player.menu("Keys")
    lit = [(was, now) for was, now in zip(live, player.device.leds(), strict=True) if was != DARK]
    assert len(lit) == 10
    assert all(was == now for was, now in lit)
