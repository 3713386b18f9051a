"""What That Sound Game and Party Play share: a Sound Master performs cards against the clock."""

from __future__ import annotations

from rules.moves import DEAL, N_, NO_SUCH_VALUE, NOTHING_TO_UNDO, SECONDS, State, kind_of, require

CATEGORIES = (
    N_("Action"),
    N_("Incident"),
    N_("Object"),
    N_("Nature"),
    # Translators: the category of people, places and personas.
    N_("The P's"),
)

START = 5
TIME = 6
SWITCH = 7  # value: the category to use, as the deck has no card in the one in play

FROM_THE_BOX = 0  # the value of a DEAL that could find no card
# Added to the ticket of a card with no points, so that its value is never 0, nor a slip like 4.
_NO_POINTS_OFFSET = 1 << 14

READY = "ready"
LIVE = "live"


def card(points: int | None, ticket: int) -> int:
    """The value of a DEAL move. The ticket is the dealer's name for the card.

    A card with None for its points is worth whatever the SCORE move says.
    """
    if points is None:
        require(ticket >= 0, NO_SUCH_VALUE)
        return (ticket + _NO_POINTS_OFFSET) << 2
    require(1 <= points <= 3, NO_SUCH_VALUE)
    return ticket << 2 | points


def points_of(dealt: int) -> int:
    return dealt & 3


def ticket_of(dealt: int) -> int:
    ticket = dealt >> 2
    return ticket if dealt & 3 or ticket < _NO_POINTS_OFFSET else ticket - _NO_POINTS_OFFSET


class Performance(State):
    """`card` is the open card if the device dealt it, and None with the boxed cards."""

    card: int | None
    category: int | None
    seconds: int  # the setting
    round_seconds: int  # the length of this round, which is fixed once its clock has started

    def _deal(self, dealt: int) -> None:
        """An open card is replaced at no cost, as it must be when its deck has gone."""
        self._require_phase(READY, LIVE)
        require(dealt & 3 or dealt >> 2 >= _NO_POINTS_OFFSET or not dealt, NO_SUCH_VALUE)
        self.card = dealt or None

    def _change_seconds(self, value: int, started: bool) -> None:
        self.seconds = self._read_change(value, SECONDS, self.seconds)
        if not started:
            self.round_seconds = self.seconds

    def _last_step(self, moves: list[int], end: int, cancel_start: bool) -> int:
        """Where the last step before `end` begins. A deal belongs to the move that led to it."""
        index = end - 1
        while index >= 0 and kind_of(moves[index]) in (DEAL, SWITCH):
            index -= 1
        require(index >= 0 and kind_of(moves[index]) != TIME, NOTHING_TO_UNDO)
        require(cancel_start or kind_of(moves[index]) != START, NOTHING_TO_UNDO)
        return index
