"""Sounds Like a Plan: the publisher's rules, then the rulings in docs/rules.md."""

import pytest
from rules_support import (
    P1,
    P2,
    P3,
    P4,
    P8,
    TO_RANKING,
    assert_refused,
    correct,
    plan_match,
    plan_round,
    play,
    ranks,
)

from rules import plan
from rules.plan import ABANDON, CARDS_IN, CHOOSE, CONFIRM, DEAL, DISCARD, PICK, RANK, ROLL, TRADE

LIST = ((DEAL, 10), (DEAL, 11), (DEAL, 12))


def test_every_pawn_begins_at_the_start():
    assert plan.PlanGame(players=5).scores == [0] * 5


def test_whoever_slept_latest_plans_first():
    assert plan.PlanGame(starts=P3).turn == P3


def test_the_die_has_six_types_of_advice():
    assert plan.FACES == ("Best", "Worst", "Grandma", "Kid", "Psychic", "Wild")
    assert_refused(plan_match(), (ROLL, 6), "No such value")


def test_a_to_do_list_has_three_activities_and_the_planner_chooses_one():
    match = plan_match((ROLL, plan.KID), *LIST)
    assert_refused(match, (DEAL, 13), "The list is dealt")
    assert_refused(match, CARDS_IN, "Press 1, 2 or 3 first")
    assert_refused(match, (PICK, 3), "Press 1, 2 or 3 first")
    assert play(match, (PICK, 2)).state.public_pick() == 2


@pytest.mark.parametrize("face", [plan.BEST, plan.WORST, plan.GRANDMA, plan.KID])
def test_places_score_five_down_to_one_whatever_the_advice(face):
    match = plan_match((ROLL, face), CARDS_IN, *ranks(3, 1, 5, 2, 4), CONFIRM, players=6)
    assert match.state.scores == [0, 4, 2, 5, 1, 3]


def test_ranking_waits_for_the_cards():
    assert_refused(plan_match((ROLL, plan.BEST)), (RANK, P2), "Cards in? Then ROLL")


def test_pawns_advance_from_round_to_round():
    assert plan_match(*plan_round(P2, P3), *plan_round(P3, P1), players=3).state.scores == [4, 5, 9]


def test_reaching_the_finish_line_ends_the_game():
    match = plan_match(correct(P3, 25), *plan_round(P2, P3), players=3)
    assert (match.state.scores[P3], match.state.winner) == (29, None)
    game = plan_match(correct(P3, 26), *plan_round(P2, P3), players=3).state
    assert (game.winner, game.phase) == (P3, "won")


def test_a_tie_goes_to_whoever_scored_most_in_the_last_round():
    game = plan_match(correct(P2, 26), correct(P3, 25), *plan_round(P3, P2, P4)).state
    assert (game.scores[P2], game.scores[P3], game.winner) == (30, 30, P3)


def test_three_to_eight_play():
    assert [len(plan.PlanGame(players).scores) for players in (3, 8)] == [3, 8]
    for players in (2, 9):
        with pytest.raises(ValueError, match="players must be from 3 to 8"):
            plan.PlanGame(players)


def test_the_finish_line_is_a_setting_and_30_by_default():
    assert plan.PlanGame().finish == 30
    assert plan_match(correct(P2, 5), *plan_round(P2, P3, P4), finish=10).state.winner == P2


@pytest.mark.parametrize("scores", [[0, 5, 4], [0, 5, 4, 3], [0, 5, 4, 3, 2]])
def test_fewer_than_five_cards_are_all_ranked_and_score_from_the_top(scores):
    last = len(scores) - 1
    match = plan_match(*TO_RANKING, *ranks(*range(1, last)), players=len(scores))
    assert_refused(match, CONFIRM, "Rank them all first")
    assert play(match, (RANK, last), CONFIRM).state.scores == scores


@pytest.mark.parametrize("players", [7, 8])
def test_seven_or_eight_players_rank_exactly_five(players):
    match = plan_match(*TO_RANKING, *ranks(6, 5, 4, 3), players=players)
    assert_refused(match, CONFIRM, "Rank them all first")
    assert_refused(play(match, (RANK, 2)), (RANK, 1), "All ranked. Now ROLL")
    assert play(match, CONFIRM).state.scores == [0, 0, 1, 2, 3, 4, 5, 0][:players]


def test_the_planner_cannot_be_ranked():
    assert_refused(plan_match(*TO_RANKING, starts=P2), (RANK, P2), "That is the Planner")


def test_nobody_is_ranked_twice():
    assert_refused(plan_match(*TO_RANKING, (RANK, P2)), (RANK, P2), "Already ranked")


@pytest.mark.parametrize("face", range(5))
def test_wild_becomes_any_of_the_other_five(face):
    match = plan_match((ROLL, plan.WILD))
    assert match.state.face == plan.WILD
    assert_refused(match, CARDS_IN, "Choose the advice")
    assert_refused(match, (CHOOSE, plan.WILD), "No such value")
    game = play(match, (CHOOSE, face)).state
    assert (game.face, game.phase) == (face, "psychic" if face == plan.PSYCHIC else "advise")


@pytest.mark.parametrize("activity", range(3))
def test_a_psychic_choice_is_secret_until_the_cards_are_in_and_then_ranks_as_best(activity):
    match = plan_match((ROLL, plan.PSYCHIC))
    assert_refused(match, CARDS_IN, "Press 1, 2 or 3 first")
    assert play(match, (PICK, activity)).state.public_pick() is None
    assert play(match, CARDS_IN).state.public_pick() == activity
    assert play(match, *ranks(P4, P3, P2)).state.scores == [0, 3, 4, 5]


def test_a_locked_psychic_choice_cannot_be_changed_or_probed():
    match = plan_match((ROLL, plan.PSYCHIC), *LIST, (PICK, 1))
    for move in ((PICK, 0), (PICK, 1), (PICK, 2), DISCARD):
        assert_refused(match, move, "The choice is locked")


def test_each_player_trades_in_once_a_game():
    match = plan_match((TRADE, P3), *plan_round(P2, P3, P4), (TRADE, P1))
    assert (match.state.traded, match.state.scores) == ([P1, P3], [0, 5, 4, 3])
    assert_refused(match, (TRADE, P3), "Trade-in already used")


def test_a_trade_in_comes_at_any_time_outside_ranking():
    match = plan_match(players=5)
    for seat, step in enumerate([(ROLL, plan.WILD), (CHOOSE, plan.PSYCHIC), (PICK, 0), CARDS_IN]):
        play(match, (TRADE, seat), step)
    assert match.state.traded == [P1, P2, P3, P4]
    assert_refused(match, (TRADE, 4), "Trade in next round")


def test_of_several_over_the_line_the_rounds_best_wins_whatever_the_totals():
    match = plan_match(correct(P3, 26), correct(P4, 29), *TO_RANKING, *ranks(P2, P3, P4))
    assert match.state.winner is None
    game = play(match, CONFIRM).state
    assert (game.scores, game.winner) == ([0, 5, 30, 32], P3)


def test_seats_plan_in_a_circle_from_the_chosen_seat():
    assert plan_match(*plan_round(0, 1, 2, 3, 4), players=8, starts=P8).state.turn == P1
    assert plan_match(*plan_round(P1, P3, P4), starts=P2).state.turn == P3


def test_a_dealt_list_can_be_swapped_and_an_open_pick_changed():
    match = plan_match((ROLL, plan.BEST), *LIST, (PICK, 0), (PICK, 1))
    assert match.state.pick == 1
    game = play(match, DISCARD).state
    assert (game.todo, game.pick) == ([], None)


@pytest.mark.parametrize("moves", [[], [(ROLL, plan.PSYCHIC)], [*TO_RANKING, *ranks(P2, P3)]])
def test_end_round_scores_nothing_and_passes_the_turn(moves):
    game = plan_match(correct(P2, 27), (TRADE, P4), *moves, ABANDON, CONFIRM).state
    assert (game.scores, game.traded, game.turn, game.phase) == ([0, 27, 0, 0], [P4], P2, "roll")


def test_a_correction_past_the_line_wins_when_the_round_ends():
    match = plan_match(correct(P1, 30))
    assert match.state.winner is None
    assert play(match, *plan_round(P2, P3, P4)).state.winner == P1


def test_among_players_whom_corrections_put_past_the_line_the_total_decides_then_the_seat():
    match = plan_match(correct(P1, 30), correct(P2, 31), correct(P3, 31), ABANDON, CONFIRM)
    assert match.state.winner == P2
