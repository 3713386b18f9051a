"""Presses are judged by their timestamps, and a round lasts what it should."""

from itertools import permutations

import pytest

from bare.board import BareBoard
from companion.ui import keys
from player import SOUND, power_on

DAY_MS = 24 * 60 * 60 * 1000


@pytest.fixture
def live():
    player = power_on().start(SOUND, Teams=4)
    player.start_clock()
    return player


def ms_from_roll_to_buzzer(player):
    player.roll("Action")
    player.down("ROLL")
    player.wait(62_900)
    player.up("ROLL")
    elapsed = 62_900
    while not player.device.tone():
        player.wait(1)
        elapsed += 1
    return elapsed


def test_a_round_lasts_60_s_across_the_tick_counters_wrap():
    player = power_on().start(SOUND)
    player.wait(30_000)
    assert player.device.circuit.ticks() > 1 << 28
    assert 63_000 <= ms_from_roll_to_buzzer(player) <= 63_010
    assert player.device.circuit.ticks() < 1 << 28


def test_a_round_lasts_60_s_after_30_days_of_uptime():
    player = power_on().start(SOUND)
    player.play_round("1")
    player.wait(30 * DAY_MS)
    player.tap("1")
    assert 63_000 <= ms_from_roll_to_buzzer(player) <= 63_010


@pytest.mark.parametrize(
    "presses",
    [[(keys.ROLL, 1)], [(keys.ROLL, 0), (keys.PASS, -1)]],
    ids=["ROLL comes as the keys are read", "an earlier press was held back"],
)
def test_time_never_runs_backwards_whatever_the_order_of_the_stamps(presses):
    board = BareBoard("no such folder")
    board.tap(keys.ROLL)
    board.tap(keys.ROLL)
    for key, skew_ms in presses:
        board.set_key(key, True, skew_ms)
    board.app.step()
    assert board.match_screen().die.is_tumbling()
    board.wait(601)
    assert board.status()["phase"] in ("ready", "choose")
    assert not board.match_screen().die.is_tumbling()


def test_a_slow_redraw_does_not_delay_the_buzzer(live):
    live.device.refresh_ms = 50
    live.wait(live.status["ms_left"] - 30)
    live.down("1")
    live.wait(40)
    assert live.device.tone() > 0


@pytest.mark.parametrize("refresh_ms", [0, 150])
def test_presses_2_ms_apart_keep_their_order_for_every_pair(refresh_ms):
    player = power_on().start(SOUND, Teams=4)
    player.start_clock("All-in")
    player.device.refresh_ms = refresh_ms
    for first, second in permutations("ABCD", 2):
        player.down("PASS")
        player.wait(20)
        for change in (player.down, player.up):
            change(first)
            player.wait(2)
            change(second)
            player.wait(60)
        player.up("PASS")
        player.wait(600)
        assert player.status["guessers"] == [first, second]


def test_steals_2_ms_apart_are_no_tie(live):
    for first, second in permutations("BCD", 2):
        for change in (live.down, live.up):
            change(first)
            live.wait(2)
            change(second)
            live.wait(60)
        assert (live.status["stealing"], live.status["by_lot"]) == ([first, second], False)
        live.tap("1")


@pytest.mark.parametrize(
    ("key", "field", "value"), [("FOUL", "penalties", 1), ("KNOB", "phase", "paused")]
)
def test_bouncing_contacts_count_once(live, key, field, value):
    for settle, other in ((live.down, live.up), (live.up, live.down)):
        for ms in (1, 2, 1):
            settle(key)
            live.wait(ms)
            other(key)
            live.wait(ms)
        settle(key)
        live.wait(100)
    assert live.status[field] == value


def test_no_press_of_50_ms_is_lost_during_a_redraw(live):
    live.device.refresh_ms = 400
    for key in ("1", "2", "3", "KNOB"):
        live.down(key)
        live.wait(50)
        live.up(key)
        live.wait(20)
    live.wait(2000)
    assert (live.scores[0], live.phase) == (6, "paused")


@pytest.mark.parametrize(("lead_ms", "uncuffs"), [(30, 1), (-30, 2)])
def test_a_press_is_judged_by_when_it_was_made(live, lead_ms, uncuffs):
    live.wait(live.status["ms_left"] - 200)
    live.device.refresh_ms = 400
    live.down("1")
    live.wait(200 - lead_ms)
    live.tap("UNCUFF")
    live.wait(1500)
    assert (live.phase, live.status["uncuffs"]["A"]) == ("review", uncuffs)


@pytest.mark.parametrize(("held_ms", "opens"), [(650, False), (750, True)])
@pytest.mark.parametrize("refresh_ms", [0, 900])
def test_a_hold_is_0_7_s_even_during_a_redraw(live, held_ms, opens, refresh_ms):
    live.device.refresh_ms = refresh_ms
    live.down("1")
    live.wait(20)
    live.down("KNOB")
    live.wait(held_ms)
    live.up("KNOB")
    live.wait(3000)
    assert (live.phase, "End round" in live.text) == ("paused", opens)


def test_presses_that_waited_together_reach_the_screens_that_they_lead_to():
    player = power_on()
    player.device.refresh_ms = 1000
    player.turn(1)
    player.tap("ROLL ROLL")
    player.wait(5000)
    assert (player.status["game"], player.phase) == ("plan", "roll")


def test_a_press_made_while_a_game_loads_is_kept():
    player = power_on()
    player.device.refresh_ms = 500
    player.tap("ROLL ROLL")
    player.wait(3000)
    assert player.phase == "roll"
