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
    assert_refused,
    correct,
    plan_match,
    plan_round,
    play,
    ranks,
    sound_match,
    tie_breaker,
)

from rules import plan, sound
from rules.sound import CONFIRM, DEAL, FOUL, GUESS, PASS, ROLL, SCORE, START, STEAL, TIME, UNCUFF

FIRST, SECOND = sound.card(2, 1), sound.card(3, 2)


def assert_undone_in_reverse(match, steps):
    states = []
    for step in steps:
        states.append(match.state.pack())
        play(match, step)
    for step in reversed(steps):
        assert match.undo() == (step[0] if isinstance(step, tuple) else step)
        assert match.state.pack() == states.pop()


@pytest.mark.parametrize("new_match", [sound_match, plan_match])
def test_a_new_match_has_nothing_to_undo(new_match):
    match = new_match()
    assert_refused(match, match.undo, "Nothing to undo")


def test_undo_goes_back_through_a_round_one_step_at_a_time():
    steps = [(SCORE, 2), PASS, FOUL, UNCUFF, (STEAL, B), PASS, (STEAL, B), (SCORE, 3)]
    assert_undone_in_reverse(sound_match(*GO), [*steps, correct(A, 9)])
    assert_undone_in_reverse(sound_match(*GO_ALL_IN), [(GUESS, A), (GUESS, B), (SCORE, 1)])


def test_undo_takes_back_the_roll_and_then_reopens_the_last_round_as_a_review():
    match = sound_match(*GO, (SCORE, 2), TIME)
    assert_undone_in_reverse(match, [(sound.STRIKE, 0), CONFIRM, *GO_ALL_IN[:2]])
    assert (match.state.phase, match.state.turn) == ("review", A)


def test_a_start_is_cancelled_only_when_the_caller_allows_it():
    match = sound_match(*GO)
    assert_refused(match, match.undo, "Nothing to undo")
    assert match.undo(cancel_start=True) == START
    assert match.state.phase == "ready"


def test_undo_reaches_under_the_buzzer_and_never_gives_time_back():
    match = sound_match(*GO, (SCORE, 2), FOUL, TIME)
    for kind, scores in ((FOUL, [2, 0]), (SCORE, [0, 0])):
        assert match.undo() == kind
        assert (match.state.phase, match.state.scores) == ("review", scores)
    assert_refused(match, lambda: match.undo(cancel_start=True), "Nothing to undo")


def test_undo_reopens_a_win_as_a_review():
    match = sound_match(*GO, (SCORE, 3), *END, target=3)
    assert match.undo() == CONFIRM
    assert (match.state.phase, match.state.winner, match.state.scores) == ("review", None, [3, 0])


def test_undo_reopens_a_tie_breaker_win_as_a_review():
    match = play(tie_breaker(30, 30), *GO_TIE, (GUESS, A), (SCORE, 1))
    match.undo()
    assert (match.state.phase, match.state.winner, match.state.tied) == ("review", None, [A, B])
    match.undo()
    assert play(match, (GUESS, B), (SCORE, 1)).state.winner == B


def test_undo_reopens_the_round_that_led_to_a_tie_breaker():
    match = tie_breaker(30, 30)
    match.undo()
    assert play(match, correct(A, 28), CONFIRM).state.winner == B


def test_undo_brings_a_dealt_card_back():
    match = sound_match(GO[0], (DEAL, FIRST), START, PASS, (DEAL, SECOND))
    assert match.undo() == PASS
    assert (match.state.card, match.state.scores) == (FIRST, [0, 0])


def test_undoing_a_roll_takes_its_card_and_its_switch_with_it():
    match = sound_match(GO[0], (sound.SWITCH, sound.ACTION), (DEAL, FIRST))
    assert match.undo() == ROLL
    assert match.state.pack() == sound.SoundGame().pack()


def test_undo_goes_back_through_a_round_of_advice():
    steps = [(plan.ROLL, plan.WILD), (plan.CHOOSE, plan.PSYCHIC), (plan.TRADE, P2), (plan.PICK, 1)]
    steps += [plan.CARDS_IN, *ranks(P2, P3, P4), correct(P3, 20), plan.CONFIRM]
    assert_undone_in_reverse(plan_match(finish=20), steps)


def test_undo_brings_a_swapped_list_back():
    first, second = ([(plan.DEAL, ticket) for ticket in range(n, n + 3)] for n in (0, 3))
    match = plan_match(TO_RANKING[0], *first, plan.DISCARD, *second)
    assert match.undo() == plan.DISCARD
    assert match.state.todo == [0, 1, 2]


def test_end_round_is_undone_in_one_step():
    match = plan_match(*TO_RANKING, *ranks(P2))
    before = match.state.pack()
    assert play(match, plan.ABANDON, plan.CONFIRM).undo() == plan.ABANDON
    assert match.state.pack() == before


def test_undo_reaches_back_no_further_than_the_last_confirmed_round():
    second_round = plan_round(P3, P4, 0)
    match = plan_match(*plan_round(P2, P3, P4), *second_round)
    for _ in second_round:
        match.undo()
    assert (match.state.scores, match.state.turn) == ([0, 5, 4, 3], P2)
    assert_refused(match, match.undo, "Nothing to undo")
