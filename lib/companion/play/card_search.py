"""Finds the cards that have been dealt in the decks as they are now."""

from __future__ import annotations

from array import array

from micropython import const

from companion.play.dealer import GONE
from companion.storage.dealt_cards import MOST_CARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from companion.play.piles import Piles
    from companion.storage.dealt_cards import DealtCards

_CARDS_A_STEP = const(64)


class CardSearch:
    def __init__(self, dealt: DealtCards, piles: Piles, is_needed: bool) -> None:
        """A match that has yet to begin has no card to show again, and is spared the search."""
        self.dealt = dealt
        self.is_needed = is_needed and dealt.count() > 0
        self.numbers = array("H", [GONE] * MOST_CARDS)  # as the dealer keeps them
        self._piles = piles
        self._ambiguous: list[bytes] = []

    def look_in_built_in(self) -> Iterator[None]:
        deck = self._piles.built_in
        if not (deck and self.is_needed):
            return
        for number in range(deck.count):
            self.found(deck.id_of(number), number)
            if not number % _CARDS_A_STEP:
                yield None

    def found(self, card: bytes, number: int) -> None:
        """If two different texts have this id, neither is taken for the card."""
        tickets = self.dealt.tickets_of(card)
        if not tickets or card in self._ambiguous:
            return
        earlier = self.numbers[tickets[0] % MOST_CARDS]
        if earlier != GONE:
            one, other = self._piles.read(earlier), self._piles.read(number)
            if not (one and other) or one[1] == other[1]:
                return
            self._ambiguous.append(card)
            number = GONE
        for ticket in tickets:
            self.numbers[ticket % MOST_CARDS] = number
