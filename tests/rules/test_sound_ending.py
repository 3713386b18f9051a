"""That Sound Game: the rulings on winning and on the tie-breaker."""

import pytest
from rules_support import (
    END,
    GO,
    GO_ALL_IN,
    GO_TIE,
    A,
    B,
    C,
    D,
    assert_refused,
    correct,
    play,
    sound_match,
    tie_breaker,
)

from rules import sound
from rules.sound import CONFIRM, FOUL, GUESS, PASS, SCORE, STEAL, TIME, UNCUFF


def test_the_game_is_won_only_when_the_round_is_confirmed():
    match = sound_match(correct(A, 29), *GO, (SCORE, 3), TIME)
    assert match.state.winner is None
    assert play(match, CONFIRM).state.winner == A


@pytest.mark.parametrize("moves", [[PASS], [FOUL], [(STEAL, B), (SCORE, 1)]])
def test_penalty_points_and_steals_can_win(moves):
    assert sound_match(correct(B, 29), *GO, *moves, *END).state.winner == B


def test_two_teams_reaching_the_target_tie_even_at_33_to_30():
    game = sound_match(correct(A, 27), correct(B, 29), *GO, *[(SCORE, 3)] * 2, PASS, *END).state
    assert (game.scores, game.tied, game.winner) == ([33, 30], [A, B], None)


def test_the_next_team_in_line_performs_the_tie_breaker_tied_or_not():
    match = tie_breaker(30, 5, 30)
    assert (match.state.turn, match.state.face) == (B, sound.ALL_IN)
    assert_refused(match, (sound.ROLL, sound.ACTION), "Choose a category")


def test_only_the_tied_teams_can_win_the_tie_breaker():
    assert_refused(play(tie_breaker(30, 29, 30), *GO_TIE), (GUESS, B), "That team is not tied")


def test_the_first_right_answer_wins_at_once_for_no_points():
    game = play(tie_breaker(33, 30), *GO_TIE, (GUESS, B), (SCORE, 3)).state
    assert (game.winner, game.phase, game.scores) == (B, "won", [33, 30])
    assert game.tied == []


def test_a_tie_breaker_has_no_penalties_or_lifelines():
    match = play(tie_breaker(30, 30), *GO_TIE, PASS)
    assert (match.state.scores, match.state.fouls()) == ([30, 30], [])
    assert_refused(match, FOUL, "No fouls in a tie")
    assert_refused(match, UNCUFF, "Not during an All-in")
    assert_refused(match, (STEAL, A), "Not during an All-in")


def test_tied_teams_that_answer_together_stay_tied_and_the_rest_drop_out():
    match = play(tie_breaker(30, 31, 32, 33), *GO_TIE, (GUESS, C), (GUESS, A), (SCORE, 1))
    assert (match.state.tied, match.state.phase) == ([A, C], "live")
    assert_refused(match, (SCORE, 1), "Press the team's key")
    assert_refused(match, (GUESS, D), "That team is not tied")
    assert play(match, *END).state.tied == [A, C]


def test_if_time_runs_out_the_next_team_performs_another_tie_breaker():
    game = play(tie_breaker(30, 30, 5), *GO_TIE, *END).state
    assert (game.turn, game.tied, game.phase, game.face) == (C, [A, B], "choose", sound.ALL_IN)


def test_a_tie_breaker_answer_can_be_entered_after_the_buzzer():
    assert play(tie_breaker(30, 30), *GO_TIE, TIME, (GUESS, A), (SCORE, 1)).state.winner == A


def test_a_correction_wins_only_when_the_next_round_is_confirmed():
    match = sound_match(correct(B, 30))
    assert match.state.winner is None
    assert play(match, *GO, *END).state.winner == B


def test_a_team_corrected_below_the_target_leaves_the_tie_when_the_round_is_confirmed():
    match = play(tie_breaker(30, 30, 30), correct(A, 28))
    assert match.state.tied == [A, B, C]
    assert play(match, *GO_TIE, *END).state.tied == [B, C]
    assert play(match, correct(B, 28), *GO_TIE, *END).state.winner == C


def test_a_correction_adds_nobody_to_a_tie():
    assert play(tie_breaker(30, 30, 5), correct(C, 40), *GO_TIE, *END).state.tied == [A, B]


def test_play_goes_on_if_corrections_leave_nobody_at_the_target():
    game = play(tie_breaker(30, 30), correct(A, 20), correct(B, 20), *GO_TIE, *END).state
    assert (game.tied, game.phase, game.winner) == ([], "roll", None)


def test_a_win_leaves_no_card_or_claim_open():
    dealt = (sound.DEAL, sound.card(1, 7))
    game = sound_match(correct(A, 30), *GO_ALL_IN, dealt, (GUESS, B), *END).state
    assert (game.winner, game.card, game.guessers) == (A, None, [])
