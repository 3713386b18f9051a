"""Our rulings on a target, a finish or seconds changed during a match."""

import json

import pytest
from rules_support import (
    END,
    GO,
    GO_ALL_IN,
    GO_TIE,
    P2,
    P3,
    P4,
    TO_RANKING,
    A,
    B,
    C,
    assert_refused,
    plan_match,
    plan_round,
    play,
    seconds,
    snapshot,
    sound_match,
    target,
    tie_breaker,
)

from rules import plan, sound
from rules.match import Match
from rules.moves import CHANGE, DEAL, SECONDS, move, setting_of, value_of
from rules.party import Party
from rules.sound import CONFIRM, GUESS, SCORE, START, TIME


def lengths(match):
    return match.state.round_seconds, match.state.seconds


def test_a_lower_target_wins_only_when_a_round_is_confirmed():
    match = sound_match(*GO, (SCORE, 3), *END, target(2), *GO, TIME)
    assert match.state.winner is None
    assert play(match, CONFIRM).state.winner == A


def test_a_target_raised_in_the_review_keeps_the_game_going():
    assert sound_match(*GO, (SCORE, 3), TIME, target(4), CONFIRM, target=3).state.phase == "roll"


def test_a_nearer_finish_wins_only_when_a_round_is_confirmed():
    match = plan_match(*plan_round(P2, P3, P4), target(5))
    assert (match.state.finish, match.state.winner) == (5, None)
    assert play(match, plan.ABANDON, CONFIRM).state.winner == P2


def test_seconds_changed_before_the_clock_starts_count_at_once():
    assert lengths(sound_match(GO[0], seconds(30), START, seconds=90)) == (30, 30)


def test_a_started_round_keeps_its_length_through_a_restore_and_an_undone_confirm():
    match, copy = sound_match(*GO, seconds(30)), sound_match()
    copy.restore(json.loads(json.dumps(match.state.pack())), [])
    assert lengths(copy) == (60, 30)
    assert lengths(play(copy, *END)) == (30, 30)
    copy.undo()
    assert lengths(copy) == (60, 30)


def test_a_party_turn_keeps_its_length_and_the_next_has_the_new_one():
    match = play(Match(Party(seconds=45)), (DEAL, 1), START, seconds(30))
    assert lengths(match) == (45, 30)
    assert lengths(play(match, TIME)) == (30, 30)
    assert (match.undo(), match.state.phase, lengths(match)) == (CHANGE, "ready", (45, 45))


@pytest.mark.parametrize("so_far", [[], GO_ALL_IN[:1], GO[:1], GO, [*GO, TIME]])
@pytest.mark.parametrize("changed", [target(10), seconds(30)])
def test_a_change_is_undone_in_every_phase(so_far, changed):
    match = sound_match(*so_far)
    before = snapshot(match)
    assert (play(match, changed).undo(), snapshot(match)) == (CHANGE, before)


def test_a_change_is_undone_under_the_buzzer_and_under_a_cancelled_start():
    match = sound_match(*GO, target(10), TIME)
    assert (match.undo(), match.state.phase, match.state.target) == (CHANGE, "review", 30)
    match = sound_match(GO[0], seconds(30), START)
    assert match.to_undo() is None
    match.undo(cancel_start=True)
    assert setting_of(value_of(match.to_undo())) == SECONDS
    assert (match.undo(), lengths(match)) == (CHANGE, (60, 60))


@pytest.mark.parametrize("so_far", [[], GO_TIE[:1]])
@pytest.mark.parametrize("raised", [33, 40])
def test_a_target_that_leaves_no_tie_calls_the_tie_breaker_off(so_far, raised):
    match = play(tie_breaker(33, 30), *so_far)
    before = snapshot(match)
    game = play(match, target(raised)).state
    assert (game.phase, game.turn, game.tied, game.winner) == ("roll", B, [], None)
    assert (match.undo(), snapshot(match)) == (CHANGE, before)


def test_a_tie_breaker_called_off_after_its_start_goes_on_as_an_all_in():
    game = play(tie_breaker(33, 30), *GO_TIE, (GUESS, B), target(40), (SCORE, 2)).state
    assert (game.phase, game.scores, game.tied) == ("live", [33, 32], [])


def test_a_team_short_of_a_raised_target_leaves_the_tie_with_its_claim():
    match = play(tie_breaker(35, 30, 36), *GO_TIE, (GUESS, B), target(35))
    assert match.state.tied == [A, C]
    assert_refused(match, (SCORE, 1), "Press the team's key")


def test_a_lower_target_brings_nobody_into_a_tie():
    assert play(tie_breaker(30, 29, 30), target(20)).state.tied == [A, C]


@pytest.mark.parametrize(
    ("match", "refused", "reason"),
    [
        (sound_match(), target(30), "Setting unchanged"),
        (sound_match(), seconds(60), "Setting unchanged"),
        (sound_match(), target(0), "No such value"),
        (sound_match(), seconds(1000), "No such value"),
        (sound_match(), (CHANGE, 10 << 2 | 3), "No such value"),
        (sound_match(), lambda: sound.change(3, 10), "No such value"),
        (plan_match(*TO_RANKING), seconds(45), "No such value"),
        (Match(Party()), target(10), "No such value"),
    ],
)
def test_a_change_that_is_refused(match, refused, reason):
    assert_refused(match, refused, reason)


def test_to_undo_looks_past_the_buzzer_and_the_next_card():
    match = sound_match(*GO, (SCORE, 2), (DEAL, sound.card(1, 0)), TIME)
    assert match.to_undo() == move(SCORE, 2)
