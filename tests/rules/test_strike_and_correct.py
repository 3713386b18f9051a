"""The table's last word: striking a log entry, correcting a score, and the limits on both."""

import pytest
from rules_support import (
    GO,
    GO_ALL_IN,
    P2,
    TO_RANKING,
    A,
    B,
    assert_refused,
    correct,
    plan_match,
    play,
    ranks,
    sound_match,
)

from rules import round_log
from rules.sound import CONFIRM, FOUL, GUESS, PASS, SCORE, STEAL, STRIKE, TIME, UNCUFF


def test_the_log_says_what_happened_and_who_scored():
    moves = [(SCORE, 2), PASS, FOUL, (STEAL, B), (SCORE, 3), (STEAL, B), PASS, UNCUFF]
    log = sound_match(*GO, *moves, correct(A, 1), teams=3).state.log
    assert [(entry.what, entry.teams, entry.points) for entry in map(round_log.decode, log)] == [
        (round_log.GUESSED, [0], 2),
        (round_log.PASSED, [1, 2], 1),
        (round_log.FOULED, [1, 2], 1),
        (round_log.STOLEN, [1], 3),
        (round_log.MISSED, [1], 0),
        (round_log.UNCUFFED, [0], 0),
        (round_log.CORRECTED, [0], -1),
    ]


def test_a_strike_removes_an_entrys_points_and_a_second_restores_them():
    match = sound_match(*GO, (SCORE, 2), FOUL, (SCORE, 1), TIME, (STRIKE, 1), teams=3)
    game = match.state
    assert (game.scores, game.penalties, game.entry(1).struck) == ([3, 0, 0], 0, 1)
    play(match, (STRIKE, 1))
    assert (game.scores, game.penalties, game.entry(1).struck) == ([3, 1, 1], 1, 0)


def test_striking_a_shared_card_takes_it_from_every_team():
    match = sound_match(*GO_ALL_IN, (GUESS, A), (GUESS, B), (SCORE, 3), TIME, (STRIKE, 0))
    assert match.state.scores == [0, 0]


def test_striking_changes_points_only():
    match = sound_match(*GO, UNCUFF, (STEAL, B), PASS, TIME)
    assert_refused(match, (STRIKE, 0), "That gave no points")
    assert_refused(match, (STRIKE, 1), "That gave no points")


def test_a_struck_card_wins_nothing():
    assert sound_match(*GO, (SCORE, 3), TIME, (STRIKE, 0), CONFIRM, target=3).state.winner is None


def test_a_correction_between_rounds_is_no_part_of_a_rounds_gain():
    game = sound_match(correct(B, 12), *GO, FOUL).state
    assert (game.scores, game.gain(B), len(game.log)) == ([0, 13], 1, 1)


def test_a_correction_in_a_round_is_logged_and_can_be_struck():
    match = sound_match(*GO, (SCORE, 3), correct(A, 10), (SCORE, 1), TIME)
    assert match.state.scores == [11, 0]
    assert play(match, (STRIKE, 1)).state.scores == [4, 0]


def test_a_correction_while_ranking_sets_the_total_with_the_place_counted_in():
    game = plan_match(*TO_RANKING, *ranks(P2), correct(P2, 12)).state
    assert (game.scores[P2], game.gain(P2)) == (12, 5)


@pytest.mark.parametrize("new_match", [sound_match, plan_match])
def test_a_correction_sets_a_score_from_0_to_999(new_match):
    match = new_match(correct(1, 999))
    assert match.state.scores[1] == 999
    assert_refused(match, correct(1, 999), "Score unchanged")
    assert_refused(match, correct(1, 1000), "No such value")
    assert_refused(match, correct(1, -1), "No such value")
    assert_refused(match, correct(4, 5), "No such value")
    assert play(match, correct(1, 0)).state.scores[1] == 0


def test_no_strike_takes_a_score_below_zero():
    match = sound_match(*GO, FOUL, correct(2, 0), TIME, teams=3)
    assert_refused(match, (STRIKE, 0), "Score out of range")


def test_no_score_passes_9999():
    match = sound_match(correct(A, 999), *GO, *[(SCORE, 3)] * 3000)
    assert match.state.scores == [9999, 0]
    assert_refused(match, (SCORE, 1), "Score out of range")


def test_the_log_keeps_the_last_60_entries_and_older_points_stand():
    match = sound_match(*GO, (SCORE, 3), *[FOUL] * 60, TIME)
    assert [round_log.decode(entry).what for entry in match.state.log] == [round_log.FOULED] * 60
    assert play(match, (STRIKE, 0)).state.scores == [3, 59]
