"""That Sound Game's `turns`, and teams that arrive late."""

import json
import random

import pytest
from rules_support import (
    END,
    GO,
    GO_TIE,
    A,
    B,
    C,
    D,
    assert_refused,
    correct,
    play,
    sound_match,
    target,
    teams,
    tie_breaker,
)

from rules import sound
from rules.match import Match
from rules.moves import Refusal
from rules.sound import FOUL, GUESS, SCORE, STRIKE, TIME


def turn(points=0):
    return [*GO, *[(SCORE, 1)] * points, *END]


def left(match):
    return [match.state.turns_left(team) for team in match.state.sides()]


def result(match):
    return match.state.winner, match.state.won_by


def performers(match):
    """Who performs, in scoreless turns, until the game is won or tied."""
    order = []
    while match.state.winner is None and not match.state.tied:
        order.append(match.state.turn)
        play(match, *turn())
    return order


def test_by_default_the_first_team_can_win_before_the_others_have_played():
    match = sound_match(*turn(3), teams=4, target=3)
    assert (result(match), left(match)) == ((A, "target"), [None] * 4)


def test_equal_turns_play_on_and_the_most_points_wins():
    match = sound_match(*GO, (SCORE, 3), teams=3, target=3, starts=B, turns="equal")
    assert left(match) == [None] * 3
    assert left(play(match, *END)) == [1, 0, 1]
    assert left(play(match, *turn(5), *GO)) == [1, 0, 0]
    assert (result(play(match, *END)), left(match)) == ((C, "most points"), [0, 0, 0])


def test_with_equal_turns_the_last_team_in_line_wins_at_once():
    assert result(sound_match(*turn(1), *turn(3), target=3, turns="equal")) == (B, "most points")


def test_a_number_of_turns_has_no_target():
    match = sound_match(*turn(9), target=3, turns=2)
    assert left(match) == [1, 2]
    assert_refused(match, target(50), "There is no target")
    assert (performers(match), result(match)) == ([B, A, B], (A, "most points"))


@pytest.mark.parametrize("turns", ["equal", 1])
def test_only_the_leaders_play_the_tie_breaker_which_is_nobodys_turn(turns):
    match = sound_match(*turn(4), *turn(3), *turn(4), teams=3, target=3, turns=turns)
    assert (match.state.tied, match.state.turn) == ([A, C], A)
    play(match, *GO_TIE, *END, *GO_TIE)
    assert (match.state.tied, match.state.turn, left(match)) == ([A, C], B, [0, 0, 0])
    assert result(play(match, (GUESS, C), (SCORE, 1))) == (C, "tie-breaker")


def test_a_correction_that_parts_the_leaders_wins_when_the_round_is_confirmed():
    match = sound_match(*turn(2), *turn(2), correct(B, 3), *GO_TIE, turns=1)
    assert result(match) == (None, None)
    assert result(play(match, *END)) == (B, "most points")


def test_a_target_that_nobody_has_reached_calls_off_the_last_turns():
    match = sound_match(*turn(5), target(4), target=3, turns="equal")
    assert left(match) == [0, 1]
    assert left(play(match, target(6))) == [None, None]
    assert result(play(match, *turn())) == (None, None)


def test_a_higher_target_calls_off_a_tie_after_equal_turns():
    match = sound_match(*turn(3), *turn(3), target(4), target=3, turns="equal")
    assert (match.state.tied, match.state.phase, left(match)) == ([], "roll", [None, None])
    assert left(play(match, *turn(1))) == [0, 1]


def test_a_lower_target_or_a_correction_counts_when_the_round_is_confirmed():
    match = sound_match(*turn(2), *turn(), target(2), teams=2, turns="equal")
    assert left(match) == [None, None]
    assert left(play(match, *turn(), correct(A, 1))) == [0, 1]
    assert (left(play(match, *turn())), result(match)) == ([None, None], (None, None))


def test_undo_gives_the_last_turn_back():
    match = sound_match(*turn(1), *turn(), turns=1)
    match.undo()
    assert (result(match), left(match)) == ((None, None), [0, 1])


def test_a_late_team_starts_at_nought_with_its_lifelines_and_shares_only_later_penalties():
    match = sound_match(*GO, FOUL, teams(3), FOUL, TIME, (STRIKE, 0))
    game = match.state
    assert (game.scores, game.gain(C), game.steals[C], game.uncuffs[C]) == ([0, 1, 1], 1, 2, 2)
    assert play(match, sound.CONFIRM, *turn()).state.turn == C
    assert sound_match(teams(4), lifelines=False).state.steals == [0] * 4


def test_a_late_team_makes_up_its_turns_at_the_end():
    match = sound_match(*turn(1), *turn(), *turn(), teams(4), turns=2)
    assert left(match) == [0, 1, 2, 2]
    assert performers(match) == [B, C, D, C, D]
    match = sound_match(*turn(), *turn(), *turn(3), teams(3), target=3, turns="equal")
    assert performers(match) == [B, C, C]


def test_undo_takes_a_late_team_away_and_a_rematch_keeps_it():
    match = sound_match(teams(3), turns=4)
    assert match.state.rematch().pack() == sound.SoundGame(teams=3, turns=4).pack()
    match.undo()
    assert match.state.pack() == sound.SoundGame(turns=4).pack()


def test_teams_can_only_be_added_up_to_four_and_outside_a_tie_breaker():
    assert_refused(sound_match(teams=3), teams(2), "Teams cannot leave")
    assert_refused(sound_match(teams=3), teams(3), "Setting unchanged")
    assert_refused(sound_match(), teams(5), "No such team")
    assert_refused(tie_breaker(30, 30), teams(3), "Not in a tie-breaker")


@pytest.mark.parametrize("turns", [0, 10, "Equal", "3", 2.0, None])
def test_turns_that_are_no_setting_are_named(turns):
    with pytest.raises(ValueError, match=f"or from 1 to 9, not {turns!r}"):
        sound.SoundGame(turns=turns)


def test_a_base_packed_without_turns_plays_on_to_its_target():
    match = sound_match()
    match.restore(sound_match(*turn(29), *turn()).state.pack()[:24], [])
    assert result(play(match, teams(3), *turn(1))) == (A, "target")


def meddle(match, dice):
    """A change or a correction, which the rules may refuse, and which the table may undo."""
    late = teams(len(match.state.scores) + 1)
    fix = correct(dice.randrange(2), dice.randrange(9))
    try:
        play(match, dice.choice([late, fix, target(dice.randint(1, 12))]))
    except Refusal:
        return
    if dice.random() < 0.2:
        match.undo()


@pytest.mark.parametrize("turns", ["equal", 1, 3, 9])
def test_whatever_the_table_changes_the_end_comes_as_announced_after_equal_turns(turns):
    reasons = set()
    for seed in range(60):
        dice = random.Random(seed)
        settings = {"target": 6, "starts": seed % 2, "turns": turns}
        match, had = sound_match(**settings), [0] * 4
        game = match.state
        for rounds in range(100):
            meddling = rounds < seed % 12
            if meddling:
                meddle(match, dice)
            play(match, *(GO_TIE if game.tied else GO))
            if meddling:
                meddle(match, dice)
            announced, performer, tied = left(match), game.turn, game.tied
            if tied:
                if dice.random() < 0.5:
                    play(match, (GUESS, dice.choice(tied)), (SCORE, 1))
            else:
                assert announced[performer] != 0
                had[performer] += 1
                if game.face != sound.ALL_IN:
                    play(match, *[(SCORE, 1)] * dice.randrange(3))
            if game.winner is None:
                play(match, *END)
            if not tied and None not in announced + left(match):
                announced[performer] -= 1
                assert left(match) == announced
            copy = Match(sound.SoundGame(**settings))
            copy.restore(json.loads(json.dumps(match.base)), match.moves)
            assert (copy.state.pack(), result(copy)) == (game.pack(), result(match))
            if game.winner is not None:
                break
        assert {had[team] for team in game.sides()} == {had[A] if turns == "equal" else turns}
        assert game.winner is not None
        if game.won_by == "most points":
            assert sorted(game.scores)[-2] < game.scores[game.winner]
        reasons.add(game.won_by)
    assert reasons == {"most points", "tie-breaker"}
