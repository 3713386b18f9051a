"""Sounds Like a Plan: our rulings on people who come and go."""

import pytest
from rules_support import (
    P1,
    P2,
    P3,
    P4,
    P5,
    P6,
    P7,
    P8,
    TO_RANKING,
    assert_refused,
    correct,
    plan_match,
    plan_round,
    play,
    ranks,
    snapshot,
)

from rules import plan
from rules.moves import move
from rules.plan import CONFIRM, JOIN, RANK, SIT_OUT, TRADE

LIST = [(plan.DEAL, ticket) for ticket in range(3)]


def test_a_seat_that_is_out_keeps_its_score_and_is_neither_planner_nor_ranked():
    match = plan_match(correct(P2, 7), (SIT_OUT, P2), *TO_RANKING)
    assert_refused(match, (RANK, P2), "That seat sits out")
    game = play(match, *ranks(P4, P3), CONFIRM).state
    assert (game.scores, game.turn, game.out) == ([0, 7, 4, 5], P3, [P2])
    assert (game.sides(), game.playing()) == ([P1, P2, P3, P4], [P1, P3, P4])


def test_a_seat_comes_back_with_its_score_and_its_used_trade_in():
    match = plan_match(correct(P2, 7), (TRADE, P2), (SIT_OUT, P2), (JOIN, P2))
    assert (match.state.scores[P2], match.state.out) == (7, [])
    assert_refused(match, (TRADE, P2), "Trade-in already used")


def test_a_seat_past_the_line_wins_only_once_it_is_back_and_a_round_is_confirmed():
    match = plan_match(correct(P4, 30), (SIT_OUT, P4), *plan_round(P2, P3), (JOIN, P4))
    assert match.state.winner is None
    assert play(match, *plan_round(P1, P3, P4)).state.winner == P4


def test_a_seat_joins_past_a_gap_which_is_neither_in_nor_out():
    match = plan_match((JOIN, P7), *TO_RANKING, starts=P4)
    game = match.state
    assert (game.sides(), game.out, game.scores) == ([P1, P2, P3, P4, P7], [], [0] * 7)
    assert_refused(match, (RANK, P5), "That seat is empty")
    assert_refused(match, correct(P6, 3), "No such value")
    assert play(match, *ranks(P7, P1, P2, P3), CONFIRM).state.turn == P7
    assert play(match, (JOIN, P5), *plan_round(P1, P2, P3, P4, P5)).state.turn == P1
    assert game.scores == [9, 7, 5, 2, 1, 0, 5]


def test_leaving_unranked_takes_a_place_away():
    match = plan_match(*TO_RANKING, *ranks(P2, P3))
    assert_refused(match, CONFIRM, "Rank them all first")
    assert play(match, (SIT_OUT, P4), CONFIRM).state.scores == [0, 5, 4, 0]


def test_leaving_unranked_leaves_five_places_while_there_are_five_cards():
    assert plan_match(*TO_RANKING, (SIT_OUT, P2), players=7).state.places() == 5


def test_a_ranked_seat_that_leaves_keeps_its_place_but_cannot_win_with_it():
    match = plan_match(*TO_RANKING, (RANK, P2), (SIT_OUT, P2), *ranks(P3, P4), CONFIRM, finish=4)
    assert (match.state.scores, match.state.winner) == ([0, 5, 4, 3], P3)


def test_a_seat_that_joins_before_the_cards_are_in_must_be_ranked():
    match = plan_match(TO_RANKING[0], (JOIN, P5), plan.CARDS_IN, *ranks(P2, P3, P4))
    assert_refused(match, CONFIRM, "Rank them all first")


@pytest.mark.parametrize(("last", "score"), [([], 0), ([P5], 2)])
def test_a_seat_that_joins_in_the_ranking_may_be_ranked_and_need_not_be(last, score):
    match = plan_match(*TO_RANKING, (JOIN, P5), *ranks(P2, P3, P4, *last), CONFIRM)
    assert (match.state.scores[P5], match.state.places()) == (score, 4)


def test_a_late_seat_gets_no_sixth_place():
    match = plan_match(*TO_RANKING, *ranks(P2, P3, P4, P5, P6), (JOIN, P8), players=6)
    assert_refused(match, (RANK, P8), "All ranked. Now ROLL")


def test_a_late_seat_that_leaves_again_takes_no_other_place_with_it():
    assert plan_match(*TO_RANKING, (JOIN, P5), (SIT_OUT, P5)).state.places() == 3


@pytest.mark.parametrize(
    "so_far",
    [
        [],
        [(plan.ROLL, plan.WILD), *LIST],
        [(plan.ROLL, plan.PSYCHIC), *LIST, (plan.PICK, 1)],
        [*TO_RANKING, *ranks(P1, P4)],
    ],
)
def test_the_planner_leaving_scraps_the_round_and_one_undo_brings_it_back(so_far):
    match = plan_match(*plan_round(P2, P3, P4), *so_far)
    before = snapshot(match)
    game = play(match, (SIT_OUT, P2)).state
    assert (game.phase, game.turn, game.round, game.scores) == ("roll", P3, 2, [0, 5, 4, 3])
    assert (game.face, game.todo, game.pick, game.ranking) == (None, [], None, [])
    assert match.to_undo() == move(SIT_OUT, P2)
    assert (match.undo(), snapshot(match)) == (SIT_OUT, before)


def test_the_planner_leaving_decides_no_win():
    assert plan_match(correct(P3, 30), (SIT_OUT, P1)).state.winner is None


@pytest.mark.parametrize(
    ("refused", "reason"),
    [
        ((SIT_OUT, P1), "3 players must stay"),
        ((SIT_OUT, P4), "That seat sits out"),
        ((SIT_OUT, P5), "That seat is empty"),
        ((TRADE, P4), "That seat sits out"),
        ((JOIN, P1), "Already playing"),
        ((JOIN, 8), "No such value"),
    ],
)
def test_with_three_left_in(refused, reason):
    match = plan_match((SIT_OUT, P4))
    assert_refused(match, refused, reason)
    game, (kind, seat) = match.state, refused
    why_not = {SIT_OUT: game.why_no_sit_out, JOIN: game.why_no_join, TRADE: game.why_no_trade}
    assert why_not[kind](seat) == reason
