"""The same matches give the same results on CPython and on MicroPython."""

import json
from pathlib import Path

import pytest
from random_matches import GAMES, random_match
from replay_matches import replay

REPLAYER = Path(__file__).with_name("replay_matches.py")
RECORDED = Path(__file__).with_name("recorded_matches.json")
RECORDINGS = json.loads(RECORDED.read_text(encoding="utf-8"))


def assert_as_recorded(result, recording):
    assert {name: result[name] for name in recording["expected"]} == recording["expected"]


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda recording: recording["name"])
def test_a_recorded_match_gives_its_result(recording):
    assert_as_recorded(replay(recording), recording)


def test_recorded_matches_give_their_results_on_micropython(micropython):
    results = map(json.loads, micropython(REPLAYER, RECORDED).splitlines())
    for result, recording in zip(results, RECORDINGS, strict=True):
        assert_as_recorded(result, recording)


@pytest.mark.parametrize("name", GAMES)
def test_random_matches_give_the_same_results_on_micropython(name, micropython, tmp_path):
    matches = [random_match(name, seed, 1000) for seed in range(8)]
    recordings = [{"game": name, "settings": chosen, "steps": steps} for chosen, steps in matches]
    path = tmp_path / "matches.json"
    path.write_text(json.dumps(recordings), encoding="utf-8")
    results = map(json.loads, micropython(REPLAYER, path).splitlines())
    assert list(results) == [replay(recording) for recording in recordings]
