"""Party Play: no teams and no score. A card, the timer, the next card."""

import pytest
from rules_support import assert_refused, correct, play

from rules.match import Match
from rules.moves import CONFIRM, DEAL, ROLL
from rules.party import NEXT, Party
from rules.performance import START, TIME, card

FIRST, SECOND = card(1, 0), card(3, 9)


def party(*moves):
    return play(Match(Party()), *moves)


def test_party_play_is_a_card_the_timer_and_the_next_card():
    match = party((DEAL, FIRST), START, NEXT)
    assert (match.state.phase, match.state.card) == ("live", None)
    assert play(match, (DEAL, SECOND)).state.card == SECOND
    game = play(match, TIME).state
    assert (game.phase, game.card, game.scores, game.winner) == ("ready", None, [], None)


@pytest.mark.parametrize("move", [ROLL, CONFIRM, correct(0, 5)])
def test_party_play_has_no_die_and_no_score(move):
    assert_refused(party((DEAL, FIRST), START), move, "No such move")


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ([], START, "ROLL deals a card"),
        ([], NEXT, "ROLL deals a card"),
        ([], TIME, "Clock not started"),
        ([], (DEAL, 4), "No such value"),
        ([(DEAL, FIRST), START], START, "The clock is running"),
    ],
)
def test_party_refusals(moves, move, reason):
    assert_refused(party(*moves), move, reason)


def test_undo_brings_the_last_card_back():
    match = party((DEAL, FIRST), START, NEXT, (DEAL, SECOND))
    assert match.undo() == NEXT
    assert (match.state.phase, match.state.card) == ("live", FIRST)


def test_undo_stops_at_the_buzzer():
    match = party((DEAL, FIRST), START, NEXT, (DEAL, SECOND), TIME)
    assert_refused(match, match.undo, "Nothing to undo")
