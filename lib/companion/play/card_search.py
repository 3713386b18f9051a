"""Finds the cards that have been dealt in the decks as they are now."""

from __future__ import annotations

from array import array

from micropython import const

from companion.play.dealer import GONE
from companion.play.piles import SET_ASIDE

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
        self.locations = array("l", (GONE for _card in range(dealt.count() if is_needed else 0)))
        self._piles = piles
        self._ambiguous: list[bytes] = []

    def look_in_built_in(self) -> Iterator[None]:
        deck = self._piles.built_in
        if not (deck and self.locations):
            return
        for number in range(deck.count):
            card = deck.id_of(number)
            if card in self.dealt.ids:
                pile, place = SET_ASIDE, number
                for each, start in enumerate(deck.starts):
                    if 0 <= number - start < deck.sizes[each]:
                        pile, place = each, number - start
                self.found(card, pile, place)
            if not number % _CARDS_A_STEP:
                yield None

    def found(self, card: bytes, pile: int, place: int) -> None:
        """If two different texts have this id, neither is taken for the card."""
        indexes, read = self.dealt.indexes_of(card), self._piles.read
        if not indexes or card in self._ambiguous:
            return
        location, earlier = place << 3 | pile, self.locations[indexes[0]]
        if earlier != GONE:
            one, other = read(earlier & 7, earlier >> 3), read(pile, place)
            if not (one and other) or one[1] == other[1]:
                return
            self._ambiguous.append(card)
            location = GONE
        for index in indexes:
            self.locations[index] = location
