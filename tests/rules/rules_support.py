"""Short ways to reach a position, and the check that goes with every refusal."""

import pytest

from rules import plan, sound
from rules.match import Match
from rules.moves import CHANGE, CORRECT, SECONDS, TARGET, TEAM_COUNT, Refusal, change, correction

A, B, C, D = range(4)
P1, P2, P3, P4, P5, P6, P7, P8 = range(8)
SCREEN_COLUMNS = 21


def play(match, *moves):
    """Each move is a kind, or a kind and its value."""
    for move in moves:
        match.play(*move) if isinstance(move, tuple) else match.play(move)
    return match


def correct(side, score):
    return CORRECT, correction(side, score)


def target(number):
    return CHANGE, change(TARGET, number)


def seconds(number):
    return CHANGE, change(SECONDS, number)


def teams(number):
    return CHANGE, change(TEAM_COUNT, number)


def snapshot(match):
    return match.state.pack(), list(match.base), list(match.moves)


def assert_refused(match, move, reason):
    """`move` is as for `play`, or a function to call."""
    before, edits = snapshot(match), []
    match.on_edit = edits.append
    with pytest.raises(Refusal) as refusal:
        move() if callable(move) else play(match, move)
    match.on_edit = None
    assert refusal.value.reason == reason
    assert len(reason) <= SCREEN_COLUMNS
    assert snapshot(match) == before
    assert edits == []


def sound_match(*moves, **settings):
    return play(Match(sound.SoundGame(**settings)), *moves)


def plan_match(*moves, **settings):
    return play(Match(plan.PlanGame(**settings)), *moves)


GO = ((sound.ROLL, sound.NATURE), sound.START)
GO_ALL_IN = ((sound.ROLL, sound.ALL_IN), (sound.CHOOSE, sound.OBJECT), sound.START)
GO_TIE = GO_ALL_IN[1:]
END = (sound.TIME, sound.CONFIRM)
TO_RANKING = ((plan.ROLL, plan.BEST), plan.CARDS_IN)


def tie_breaker(*scores):
    """The tie-breaker that B is about to perform, as A's round ended on these scores."""
    corrections = [correct(team, score) for team, score in enumerate(scores)]
    return sound_match(*corrections, *GO, *END, teams=len(scores))


def ranks(*seats):
    return [(plan.RANK, seat) for seat in seats]


def plan_round(*seats):
    return [*TO_RANKING, *ranks(*seats), plan.CONFIRM]
