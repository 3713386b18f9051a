"""The status line on its way to a computer that may be slow, stalled or absent."""

import json

import pytest

from player import SOUND, power_on
from soundkeeper.simulator.serial import BUFFER_SIZE


@pytest.fixture
def player():
    player = power_on().start(SOUND, Teams=4)
    player.start_clock("Nature")
    player.received = []
    player.device.on_status_bytes = player.received.append
    return player


def lines(player):
    return [json.loads(line) for line in b"".join(player.received).splitlines()]


def test_a_line_is_longer_than_the_buffer_yet_arrives_whole(player):
    player.tap("2 PASS C")
    assert max(map(len, player.received)) == BUFFER_SIZE
    status = lines(player)[-1]
    assert status.pop("ms_left") > 50_000
    assert status.pop("event") | {"n": 0} == {
        "n": 0,
        "kind": "steal",
        "text": "C steals!",
        "sides": ["C"],
        "changes": {},
        "about": None,
        "entry": None,
        "restored": False,
    }
    assert status == {
        "language": "en",
        "setting_up": None,
        "last_result": None,
        "topic": None,
        "turns": "any",
        "turns_left": {},
        "v": 1,
        "game": "sound",
        "title": "That Sound Game",
        "resumable": None,
        "match": 1,
        "round": 1,
        "dealt": False,
        "won_by": None,
        "role": None,
        "out": [],
        "phase": "live",
        "turn": "A",
        "face": "Nature",
        "category": "Nature",
        "target": 30,
        "winner": None,
        "scores": {"A": 2, "B": 1, "C": 1, "D": 1},
        "gains": {"A": 2, "B": 1, "C": 1, "D": 1},
        "ms_round": 60_000,
        "countdown": 0,
        "penalties": 1,
        "lifelines": True,
        "steals": dict.fromkeys("ABCD", 2),
        "uncuffs": dict.fromkeys("ABCD", 2),
        "uncuffed": False,
        "stealing": ["C"],
        "by_lot": False,
        "guessers": [],
        "tied": [],
        "todo": [],
        "activity": None,
        "ranking": [],
        "traded": [],
        "loading": False,
    }


def test_a_line_comes_at_least_once_a_second_when_nothing_changes(player):
    player.tap("KNOB")
    for _ in range(10):
        player.received.clear()
        player.wait(1000)
        assert b"\n" in b"".join(player.received)


@pytest.mark.parametrize(("state", "value"), [("stalled", True), ("connected", False)])
def test_with_nobody_reading_play_goes_on_and_nothing_piles_up(player, state, value):
    setattr(player.device.port, state, value)
    for _ in range(20):
        player.tap("1")
        player.wait(1000)
    assert player.lines[1] == "+20"
    setattr(player.device.port, state, not value)
    player.wait(50)
    assert len(lines(player)) <= 2
    assert lines(player)[-1]["scores"]["A"] == 20


def test_a_new_listener_gets_no_half_line_left_by_the_last(player):
    player.device.port.stalled = True
    player.tap("1")
    player.device.port.connected = player.device.port.stalled = False
    player.wait(100)
    player.device.port.connected = True
    player.wait(50)
    assert [status["scores"]["A"] for status in lines(player)] == [1]


def test_it_plays_with_no_status_port_at_all():
    player = power_on(files={"boot.py": b""})
    player.tap("ROLL ROLL")
    assert (player.status, player.lines[-1]) == (None, "Team A: press ROLL")


def test_the_line_names_the_match_that_waits_under_resume(player):
    player.device.unplug()
    waiting = {"game": None, "resumable": "sound", "title": "That Sound Game", "match": 1}
    assert waiting.items() <= player.status.items()
    player.choose("Settings")
    assert waiting.items() <= player.status.items()


def test_events_say_whose_they_are_and_how_the_scores_changed(player):
    def event():
        fields = player.status["event"]
        return [fields[name] for name in ("kind", "sides", "changes", "about", "restored")]

    player.tap("B 3")
    assert event() == ["stolen", ["B"], {"B": 3}, None, False]
    player.menu("End round")
    player.turn(1)
    player.tap("KNOB")
    assert event() == ["strike", ["B"], {"B": -3}, "stolen", False]
    player.tap("KNOB")
    assert event() == ["strike", ["B"], {"B": 3}, "stolen", True]
    player.tap("UNDO UNDO UNDO")
    assert event() == ["undo", ["B"], {"B": -3}, "stolen", False]
    player.correct("A", 4)
    assert event() == ["correct", ["A"], {"A": 4}, None, False]
