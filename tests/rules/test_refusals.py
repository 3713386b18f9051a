"""Moves out of turn, and the mistakes that a desktop program can make."""

import pytest
from rules_support import (
    END,
    GO,
    GO_ALL_IN,
    SCREEN_COLUMNS,
    TO_RANKING,
    B,
    C,
    assert_refused,
    plan_match,
    plan_round,
    sound_match,
)

from rules import moves, party, plan, sound
from rules.sound import CONFIRM, DEAL, GUESS, ROLL, SCORE, START, STEAL, STRIKE, SWITCH, TIME

BEST = TO_RANKING[0]
LIST = [(plan.DEAL, ticket) for ticket in range(3)]


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], START, "ROLL the die first"),
        ([], CONFIRM, "ROLL the die first"),
        ([], sound.FOUL, "ROLL the die first"),
        ([], (DEAL, sound.card(1, 0)), "ROLL the die first"),
        (GO[:1], ROLL, "Clock not started"),
        (GO[:1], TIME, "Clock not started"),
        (GO[:1], (SWITCH, sound.NATURE), "No such value"),
        (GO[:1], (SWITCH, sound.ALL_IN), "No such value"),
        (GO, START, "The clock is running"),
        (GO, CONFIRM, "The clock is running"),
        (GO, (DEAL, 4), "No such value"),
        (GO, (STEAL, C), "No such team"),
        (GO, (STEAL, B + 8), "No such team"),
        (GO, (GUESS, B), "Only in an All-in"),
        (GO, sound.CHANGE, "No such value"),
        ([*GO, (SCORE, 1)], (STRIKE, 0), "The clock is running"),
        ([*GO, (SCORE, 1), TIME], (STRIKE, 1), "No such value"),
        ([*GO, TIME], TIME, "Time is up"),
        ([*GO, TIME], START, "Time is up"),
        (GO_ALL_IN, (GUESS, C), "No such team"),
        ([*GO_ALL_IN, (GUESS, B)], (GUESS, B), "Key already pressed"),
    ],
)
def test_that_sound_game_refuses(before, move, reason):
    assert_refused(sound_match(*before), move, reason)


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], plan.CARDS_IN, "ROLL the die first"),
        ([], (plan.TRADE, 4), "That seat is empty"),
        ([], 13, "No such move"),
        ([BEST], BEST, "Cards in? Then ROLL"),
        ([BEST], (plan.PICK, 0), "Cards in? Then ROLL"),
        ([BEST], plan.DISCARD, "Lists are in the box"),
        ([BEST, *LIST, (plan.PICK, 1)], (plan.PICK, 1), "Already picked"),
        (TO_RANKING, (plan.RANK, 4), "That seat is empty"),
        (TO_RANKING, BEST, "Rank the cards first"),
    ],
)
def test_sounds_like_a_plan_refuses(before, move, reason):
    assert_refused(plan_match(*before), move, reason)


def test_a_won_game_takes_no_more_moves():
    for kind in range(sound.CHANGE + 1):
        assert_refused(sound_match(*GO, (SCORE, 1), *END, target=1), kind, "The game is over")
    for kind in [*range(plan.JOIN + 1), plan.CHANGE]:
        assert_refused(plan_match(*plan_round(1, 2, 3), finish=5), kind, "The game is over")


def test_every_reason_fits_one_line_of_the_screen():
    modules, games = (moves, sound, plan, party), (sound.SoundGame, plan.PlanGame, party.Party)
    texts = [text for module in modules for name, text in vars(module).items() if name.isupper()]
    texts += [text for game in games for text in game.NEXT_STEP.values()]
    reasons = [text for text in texts if isinstance(text, str)]
    assert "Judge the steal first" in reasons
    assert [text for text in reasons if len(text) > SCREEN_COLUMNS or not text.isascii()] == []


@pytest.mark.parametrize("kind", [-1, 16, "ROLL", None, 1.0])
def test_a_kind_that_is_no_move_is_refused(kind):
    assert_refused(sound_match(), (kind, 0), "No such move")


@pytest.mark.parametrize("value", [-1, 10**30, "Nature", None, 1.0, [1]])
def test_a_value_that_is_no_value_is_refused(value):
    assert_refused(sound_match(), (ROLL, value), "No such value")


@pytest.mark.parametrize(("points", "ticket"), [(0, 1), (4, 1), (5, 1), (1, -1)])
def test_a_card_that_cannot_exist_is_refused(points, ticket):
    match = sound_match(*GO)
    assert_refused(match, lambda: match.play(DEAL, sound.card(points, ticket)), "No such value")


@pytest.mark.parametrize("side", [-1, 8])
def test_a_correction_for_nobody_is_refused(side):
    assert_refused(plan_match(players=8), lambda: moves.correction(side, 5), "No such value")


@pytest.mark.parametrize(
    ("game", "settings", "message"),
    [
        (sound.SoundGame, {"target": 0}, "target must be from 1 to 999, not 0"),
        (sound.SoundGame, {"target": 1000}, "target must be from 1 to 999, not 1000"),
        (sound.SoundGame, {"starts": 2}, "starts must be from 0 to 1, not 2"),
        (sound.SoundGame, {"teams": None}, "teams must be from 2 to 4, not None"),
        (plan.PlanGame, {"finish": 12.5}, "finish must be from 1 to 999, not 12.5"),
        (plan.PlanGame, {"starts": -1}, "starts must be from 0 to 3, not -1"),
    ],
)
def test_a_bad_setting_is_named(game, settings, message):
    with pytest.raises(ValueError, match=f"^{message}$"):
        game(**settings)


def test_the_queries_do_not_take_minus_one_for_the_last_side():
    assert sound_match(*GO).state.why_no_claim(-1) == "No such team"
    assert plan_match(*TO_RANKING).state.why_no_rank(-1) == "That seat is empty"
    assert plan_match().state.why_no_trade(-1) == "That seat is empty"


def test_only_a_dealt_activity_can_be_picked():
    assert_refused(plan_match(BEST, *LIST[:2]), (plan.PICK, 2), "Press 1, 2 or 3 first")


@pytest.mark.parametrize("edits", [[moves.DROP], [-15], [moves.move(ROLL), moves.DROP, moves.DROP]])
def test_restore_refuses_edits_that_no_match_made(edits):
    match = sound_match()
    with pytest.raises(moves.Refusal, match="No such move"):
        match.restore(match.base, edits)


def test_a_setting_given_as_text_is_quoted():
    with pytest.raises(ValueError, match="teams must be from 2 to 4, not '2'"):
        sound.SoundGame(teams="2")


def test_a_guess_outside_an_all_in_is_not_blamed_on_the_lifelines():
    assert_refused(sound_match(*GO, lifelines=False), (GUESS, B), "Only in an All-in")
    assert_refused(sound_match(*GO), (GUESS, 0), "Only in an All-in")
