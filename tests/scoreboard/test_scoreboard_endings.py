"""The room can follow how a match ends: the turns that are left, and the tie-breaker."""

import pytest
from status_lines import event, sound, won
from written_match import Match, race

from player import SOUND

RULE = "The first right answer wins, whatever the scores."
TIE = sound(13, 11, 10, 2, face="All-in", tied=list("ABC"), round=5, phase="review")
BY_TURNS = {"turns": 3, "target": None}


def tags(view):
    return [" ".join(tag["text"] for tag in lane["tags"]) for lane in view["lanes"].values()]


@pytest.mark.parametrize(
    ("fields", "step"),
    [
        ({"phase": "choose"}, "The Sound Master picks a category"),
        ({"phase": "ready"}, "Get ready"),
        ({"phase": "live"}, "Who said it first? Press that team’s key"),
        ({"phase": "live", "guessers": ["B"]}, "Right? Press 1, 2 or 3"),
        ({}, "No winner yet? Confirm the round, and another tie-breaker follows"),
        ({"scores": {"A": 13, "B": 9, "C": 9, "D": 2}}, "Check the scores, then confirm the round"),
        (BY_TURNS, "Check the scores, then confirm the round"),
    ],
)
def test_a_tie_breaker_gives_its_rule_and_its_prompts(view_of, fields, step):
    assert view_of(TIE | fields)["notes"] == [RULE, step]


def test_the_winners_screen_says_why_fewer_points_won(view_of):
    view = view_of(won(TIE, "B", "tie-breaker", tied=[]))
    assert (view["banner"], view["notes"]) == ("Won the tie-breaker", [RULE])


@pytest.mark.parametrize(
    ("before", "after", "caption"),
    [
        ({"tied": []}, {}, "A, B, and C reached the target in the same round"),
        ({"tied": []}, BY_TURNS | {"tied": ["A", "B"]}, "A and B are level at the top"),
        ({}, {"turn": "B"}, "No winner yet, so another tie-breaker follows"),
        ({}, {"tied": [], "turn": "B"}, "The tie-breaker is called off, and play goes on"),
        (
            {},
            {"tied": ["A", "B"], "event": event("score", "AB")},
            "A and B answered together, and stay tied · C drops out",
        ),
        (
            {},
            {"tied": [], "target": 20, "event": event("change", about="target")},
            "The target is now 20 · The tie-breaker is called off, and play goes on",
        ),
        ({}, {"tied": [], "event": event("undo", about="confirm")}, "Undid confirming the round"),
    ],
)
def test_what_becomes_of_a_tie_is_told(view_of, before, after, caption):
    assert view_of(TIE | before, TIE | {"event": event("confirm")} | after)["caption"] == caption


def test_a_team_that_dropped_out_is_marked_until_that_is_undone(view_of):
    two_left = TIE | {"tied": ["A", "B"]}
    assert tags(view_of(TIE, two_left, two_left | {"round": 6})) == ["", "", "Dropped out", ""]
    assert tags(view_of(TIE, two_left, TIE)) == ["", "", "", ""]


@pytest.mark.parametrize(
    ("left", "shown", "banner"),
    [
        ({}, ["", ""], "Roll the die"),
        ({"A": 1, "B": 2}, ["Last turn", "2 turns left"], "Roll the die"),
        ({"A": 1, "B": 1}, ["Last turn"] * 2, "LAST TURNS! The most points wins"),
        ({"A": 0, "B": 1}, ["No turns left", "Last turn"], "LAST TURN! The most points wins"),
    ],
)
def test_the_turns_left_are_shown_and_the_last_ones_announced(view_of, left, shown, banner):
    view = view_of(sound(10, 4, phase="roll", turns="equal", turns_left=left))
    assert (tags(view), view["banner"]) == (shown, banner)
    assert view["goal"] == "Round 1 · To 10, with equal turns"


def test_with_no_target_the_bars_and_the_chart_go_by_the_leader(view_of):
    match = Match(sound(0, 0, **BY_TURNS)).then("score", "A", A=20).next_round()
    view = view_of(*match.then("score", "B", B=5).lines)
    assert [lane["along"] for lane in view["lanes"].values()] == [1, 0.25]
    assert (view["goal"], view["spaces"]) == ("Round 2 · 3 turns each", None)
    view = view_of(*match.lines, won(match.lines[-1], "A", "most points"))
    assert (view["banner"], view["chart"]["target"]) == ("Won with the most points", None)
    assert race(view) == {"A": [0, 20, 20], "B": [0, 0, 5]}


def test_a_tie_breaker_on_the_device(room):
    room.player.start(SOUND, Teams=3, Target=10)
    for team, points in zip("ABC", (13, 11, 10), strict=True):
        room.player.correct(team, points)
    room.player.play_round("")
    assert room.view()["event"] == "A, B, and C reached the target in the same round"
    room.player.play_round("A B 1")
    view = room.view()
    assert view["event"] == "No winner yet, so another tie-breaker follows"
    assert (view["lanes"]["C"]["tags"], view["notes"][: len(RULE)]) == ("Dropped out", RULE)
    room.player.start_clock()
    room.player.tap("B 1")
    view = room.view()
    assert (view["big"], view["banner"], view["notes"]) == ("Team B", "Won the tie-breaker", RULE)


def test_turns_and_a_latecomer_on_the_device(room):
    room.player.start(SOUND, Turns=1)
    assert room.view()["banner"] == "LAST TURNS! The most points wins"
    room.player.play_round("3")
    room.player.menu("Change")
    room.player.set("Teams", 3)
    room.player.tap("ROLL")
    view = room.view()
    assert (view["event"], view["goal"]) == ("C Team C joins in", "Round 2 · 1 turn each")
    assert [lane["tags"] for lane in view["lanes"].values()] == [
        "No turns left",
        "Last turn",
        "Last turn",
    ]
    room.player.play_round("1")
    room.player.play_round("2 3")
    view = room.view()
    assert (view["big"], view["banner"]) == ("Team C", "Won with the most points")
    assert view["chart"] == "Team B: 0, 0, 1, 1. Team A: 0, 3, 3, 3. Team C: 0, 0, 5"
