"""The record of a match and its recap, from made-up lines."""

import pytest
from status_lines import event, plan, sound, waiting, won
from written_match import Match, race


def three_rounds(**fields):
    match = Match(sound(0, 0, 0, **fields))
    match.then("score", "A", A=3).then("foul", "A", B=1, C=1).next_round()
    match.then("stolen", "A", A=2).then("score", "B", B=1).next_round()
    return match.then("score", "C", C=9)


def test_the_race_and_the_honours(view_of):
    view = view_of(*three_rounds().won_by("C"))
    assert race(view) == {"A": [0, 3, 5, 5], "B": [0, 1, 2, 2], "C": [0, 1, 1, 10]}
    assert [tick["text"] for tick in view["chart"]["ticks"]] == ["1", "2", "3"]
    assert view["honours"] == {
        "Best round": "C: 9 points",
        "Most steals": "A: 1 steal",
        "Most fouls": "A: 1 foul",
        "Comeback": "C: 4 points behind",
    }
    assert (list(view["lanes"]), view["coverage"]) == (["C", "A", "B"], "")


@pytest.mark.parametrize(("kind", "honour"), [("foul", "Most fouls"), ("stolen", "Most steals")])
@pytest.mark.parametrize(
    ("mends", "left"),
    [
        ("", 2),
        ("undo", 1),
        ("undo undo", 0),
        ("strike", 1),
        ("strike restore", 2),
        ("strike undo-strike", 2),
        ("strike restore undo-strike", 1),
        ("strike undo-strike undo", 1),
    ],
)
def test_counts_follow_undo_and_strikes(view_of, kind, honour, mends, left):
    match = Match(sound(0, 0)).then(kind, "A", B=1).then(kind, "A", B=1)
    steps = {
        "undo": ("undo", "A", kind),
        "strike": ("strike", "A", kind),
        "restore": ("strike", "A", kind, True),
        "undo-strike": ("undo", "A", "strike"),
    }
    for mend in mends.split():
        match.then(*steps[mend])
    assert view_of(*match.won_by("B"))["honours"].get(honour, "A: 0").split()[1] == str(left)


def test_a_line_heard_twice_counts_once(view_of):
    lines = three_rounds().won_by("C")
    assert view_of(*(line for line in lines for _ in range(2))) == view_of(*lines)


def test_a_reopened_round_is_recounted(view_of):
    match = Match(sound(0, 0)).then("foul", "A", B=1).then("score", "A", A=3).next_round()
    match.back_to(-2, "confirm").then("undo", "A", "score", A=-3).next_round()
    view = view_of(*match.then("score", "B", B=9).won_by("B"))
    assert race(view) == {"A": [0, 0, 0], "B": [0, 1, 10]}
    assert view["honours"]["Most fouls"] == "A: 1 foul"


def test_a_scrapped_ranking_counts_for_nothing_and_a_latecomer_starts_late(view_of):
    match = Match(plan(0, 0, 0)).then("rank", ["P2"], fields={"ranking": ["P2"]}, P2=5)
    match.next_round("skip", P2=-5)
    four = dict.fromkeys(["P1", "P2", "P3", "P6"], 0)
    match.then("in", ["P6"], fields={"scores": four, "gains": four})
    view = view_of(*match.then("rank", ["P6"], fields={"ranking": ["P6"]}, P6=5).won_by("P6"))
    assert (race(view)["P2"], race(view)["P6"]) == ([0, 0, 0], [0, 5])
    assert view["honours"]["Most first places"] == "P6: 1 round won"
    assert view["coverage"] == ""


def test_a_rematch_starts_afresh_and_undoing_it_brings_the_recap_back(view_of):
    first = three_rounds().won_by("C")
    second = Match(sound(0, 0, 0, match=8, event=event("rematch")))
    undone = first[-1] | {"event": event("undo", about="rematch", A=5, B=2, C=10)}
    assert view_of(*first, *second.lines, undone)["recap"] == view_of(*first)["recap"]
    view = view_of(*first, *second.then("score", "A", A=10).won_by("A"))
    assert (race(view)["A"], "Most fouls" in view["honours"]) == ([0, 10], False)


def test_a_match_with_the_number_of_an_older_one_starts_afresh(view_of):
    older = Match(sound(0, 0)).then("foul", "A", B=1).lines
    newer = Match(sound(0, 0, phase="roll")).then("score", "A", A=10).won_by("A")
    assert view_of(*older, *newer) == view_of(*newer)


def test_a_power_cut_loses_nothing(view_of):
    lines = three_rounds().won_by("C")
    cut = [waiting(lines[4]), lines[4] | {"event": None}]
    assert view_of(*lines[:5], *cut, *lines[5:]) == view_of(*lines)


@pytest.mark.parametrize(
    ("heard", "coverage", "scores"),
    [
        (lambda lines: lines[3:], "Counted from round 2, when", [3, 5, 5]),
        (lambda lines: lines[4:], "Counted from part-way through round 2, when", [3, 5, 5]),
        (lambda lines: lines[-1:], "Counted from part-way through round 3, when", [5, 5]),
        (lambda lines: lines[:2] + lines[6:], "This page missed some of the play", [0, 3, 5, 5]),
    ],
)
def test_it_says_what_it_did_not_see(view_of, heard, coverage, scores):
    view = view_of(*heard(three_rounds().won_by("C")))
    assert view["coverage"].startswith(coverage)
    assert race(view)["A"] == scores


def test_an_old_save_has_a_recap_without_round_numbers(view_of):
    match = three_rounds(round=None).next_round().back_to(-2, "confirm")
    view = view_of(*match.won_by("C"))
    assert race(view)["C"] == [0, 1, 1, 10]
    assert {tick["text"] for tick in view["chart"]["ticks"]} == {""}
    assert view["coverage"] == "Counted from when this page joined the match."


def test_an_honour_that_sets_nobody_apart_is_not_given(view_of):
    match = Match(sound(0, 0)).then("score", "AB", A=10, B=10)
    assert view_of(*match.won_by("A"))["honours"] == {}


def test_level_scores_get_badges_that_do_not_cover_each_other(view_of):
    lines = view_of(won(plan(*[10] * 8), "P3"))["chart"]["lines"]
    heights = [line["badge"] for line in lines]
    assert (lines[-1]["side"], heights[-1]) == ("P3", pytest.approx(1))
    assert heights[0] >= 0
    assert all(heights[n + 1] - heights[n] > 0.1 for n in range(7))
