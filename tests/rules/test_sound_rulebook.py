"""That Sound Game: one test for each of the publisher's rules that a score keeper can see."""

import pytest
from rules_support import (
    END,
    GO,
    GO_ALL_IN,
    GO_TIE,
    A,
    B,
    C,
    assert_refused,
    correct,
    play,
    sound_match,
    tie_breaker,
)

from rules import sound
from rules.sound import CHOOSE, FOUL, GUESS, PASS, ROLL, SCORE, START, STEAL, TIME, UNCUFF


def test_two_to_four_teams_play():
    for teams in (2, 3, 4):
        assert sound.SoundGame(teams).scores == [0] * teams
    for teams in (1, 5):
        with pytest.raises(ValueError, match="teams must be from 2 to 4"):
            sound.SoundGame(teams)


def test_each_team_has_two_uncuffs_and_two_steals():
    game = sound.SoundGame(teams=3)
    assert (game.uncuffs, game.steals) == ([2, 2, 2], [2, 2, 2])


def test_the_last_noise_complaint_goes_first():
    assert sound_match(*GO, (SCORE, 1), teams=3, starts=C).state.scores == [0, 0, 1]


def test_the_die_has_five_categories_and_all_in():
    assert sound.FACES == ("Action", "Incident", "Object", "Nature", "The P's", "All-in")
    assert_refused(sound_match(), (ROLL, 6), "No such value")


@pytest.mark.parametrize("face", range(5))
def test_the_roll_sets_the_category(face):
    match = sound_match((ROLL, face))
    assert (match.state.category, match.state.phase) == (face, "ready")
    assert_refused(match, (CHOOSE, (face + 1) % 5), "Clock not started")


def test_guessing_begins_with_the_timer():
    match = sound_match((ROLL, sound.ACTION))
    assert_refused(match, (SCORE, 1), "Clock not started")
    assert play(match, START, (SCORE, 1)).state.scores == [1, 0]


def test_a_guessed_card_is_followed_by_another():
    game = sound_match(*GO, (sound.DEAL, sound.card(2, 7)), (SCORE, 2)).state
    assert (game.phase, game.card) == ("live", None)


def test_cards_are_worth_one_two_or_three_and_add_up():
    match = sound_match(*GO, (SCORE, 1), (SCORE, 2), (SCORE, 3))
    assert_refused(match, (SCORE, 0), "No such value")
    assert_refused(match, (SCORE, 4), "No such value")
    assert play(match, *END).state.scores == [6, 0]


def test_the_sound_master_may_pass_at_any_time_for_one_point_a_card():
    match = sound_match(*GO, PASS, PASS, (sound.DEAL, sound.card(3, 7)), PASS)
    assert (match.state.scores, match.state.card) == ([0, 3], None)


@pytest.mark.parametrize("foul", ["HANDS", "POINTING", "WORD", "ANSWER_SOUND", "SILENCE"])
def test_each_foul_gives_one_point_away(foul):
    match = sound_match(*GO)
    assert getattr(sound, foul) in match.state.fouls()
    assert play(match, FOUL).state.scores == [0, 1]


def test_onomatopoeia_is_allowed():
    assert sound.ONOMATOPOEIA not in sound_match(*GO).state.fouls()


def test_the_card_open_at_time_is_dead():
    game = sound_match(*GO, (sound.DEAL, sound.card(3, 7)), *END).state
    assert (game.scores, game.card) == ([0, 0], None)


def test_all_in_the_sound_master_picks_the_category():
    match = sound_match((ROLL, sound.ALL_IN))
    assert_refused(match, START, "Choose a category")
    assert_refused(match, (CHOOSE, sound.ALL_IN), "No such value")
    assert play(match, (CHOOSE, sound.THE_PS)).state.category == sound.THE_PS


def test_all_in_the_first_team_to_guess_scores():
    assert sound_match(*GO_ALL_IN, (GUESS, C), (SCORE, 2), teams=3).state.scores == [0, 0, 2]


def test_all_in_guessing_goes_on_until_time():
    game = sound_match(*GO_ALL_IN, (GUESS, B), (SCORE, 2), (GUESS, A), (SCORE, 1)).state
    assert (game.scores, game.phase) == ([1, 2], "live")


def test_all_in_allows_no_lifelines():
    match = sound_match(*GO_ALL_IN)
    assert_refused(match, UNCUFF, "Not during an All-in")
    assert_refused(match, (STEAL, B), "Not during an All-in")


def test_all_in_teams_that_answer_together_each_score():
    match = sound_match(*GO_ALL_IN, (GUESS, C), (GUESS, B), (SCORE, 3), teams=4)
    assert match.state.scores == [0, 3, 3, 0]


def test_all_in_passes_are_free():
    game = sound_match(*GO_ALL_IN, PASS).state
    assert (game.scores, game.penalties) == ([0, 0], 0)


def test_all_in_is_followed_by_the_next_team_in_line():
    game = sound_match(*GO_ALL_IN, (GUESS, C), (SCORE, 3), *END, teams=3).state
    assert (game.turn, game.phase) == (B, "roll")


def test_lifelines_wait_for_the_timer():
    match = sound_match((ROLL, sound.ACTION))
    assert_refused(match, UNCUFF, "Clock not started")
    assert_refused(match, (STEAL, B), "Clock not started")


def test_uncuff_me_frees_the_hands_for_the_entire_round():
    match = sound_match(*GO, UNCUFF, (SCORE, 1), PASS, TIME)
    assert sound.HANDS not in match.state.fouls()
    assert sound.HANDS in play(match, sound.CONFIRM, *GO).state.fouls()


def test_a_played_uncuff_me_is_gone():
    twice = [*GO, UNCUFF, *END, *GO, *END] * 2
    assert_refused(sound_match(*twice, *GO), UNCUFF, "No Uncuffs left")


def test_a_steal_is_for_another_teams_round():
    assert_refused(sound_match(*GO), (STEAL, A), "It is your own round")


def test_a_steal_is_one_guess():
    game = sound_match(*GO, (STEAL, B), PASS, (SCORE, 2)).state
    assert game.scores == [2, 0]


def test_a_right_steal_scores_and_can_be_used_again():
    match = sound_match(*GO, *[(STEAL, B), (SCORE, 2)] * 3, *END, *GO, *END)
    assert play(match, *GO, (STEAL, B), (SCORE, 1)).state.scores == [0, 7]


def test_a_wrong_steal_cannot_be_used_again():
    match = sound_match(*GO, *[(STEAL, B), PASS] * 2)
    assert_refused(match, (STEAL, B), "No Steals left")
    assert_refused(play(match, *END, *GO, *END, *GO), (STEAL, B), "No Steals left")


@pytest.mark.parametrize("verdict", [(SCORE, 1), PASS])
def test_the_round_goes_on_after_a_steal(verdict):
    game = sound_match(*GO, (STEAL, B), verdict).state
    assert (game.phase, game.turn) == ("live", A)


@pytest.mark.parametrize("target", [30, 50, 7])
def test_the_first_team_to_the_agreed_score_wins(target):
    match = sound_match(correct(A, target - 2), *GO, (SCORE, 1), *END, target=target)
    assert match.state.winner is None
    game = play(match, *GO, PASS, *END).state
    assert (game.winner, game.phase) == (A, "won")


def test_a_tie_is_broken_by_the_first_answer_in_the_next_sound_masters_all_in():
    match = tie_breaker(30, 30)
    assert (match.state.turn, match.state.face, match.state.winner) == (B, sound.ALL_IN, None)
    assert play(match, *GO_TIE, (GUESS, A), (SCORE, 1)).state.winner == A


def test_hard_mode_bans_onomatopoeia():
    assert sound.ONOMATOPOEIA in sound_match(*GO, onomatopoeia=False).state.fouls()


def test_hard_mode_removes_the_lifelines():
    match = sound_match(*GO, lifelines=False)
    assert (match.state.steals, match.state.uncuffs) == ([0, 0], [0, 0])
    assert_refused(match, UNCUFF, "Lifelines are off")
    assert_refused(match, (STEAL, B), "Lifelines are off")
