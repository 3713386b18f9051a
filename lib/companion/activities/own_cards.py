"""Indexes the owner's cards, and finds among them those that have been dealt."""

from __future__ import annotations

from array import array

from micropython import const

from companion.decks import SOUNDS
from companion.decks.index import card_at
from companion.decks.library import Library
from companion.play.piles import checksum_with
from companion.storage.dealt_cards import MOST_CARDS, card_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from companion.decks.shape import Found
    from companion.play.card_search import CardSearch
    from companion.play.piles import Piles

_MOST_SIGHTINGS = const(2)  # of one id: a second shows whether another text has it too


class OwnCards(Library):
    def add_to(self, piles: Piles, found: Found, search: CardSearch) -> Iterator[int | None]:
        self.earlier_topics = piles.earlier_topics
        self._search, self._first_ticket = search, search.dealt.first_ticket()
        self._checksums = list(piles.checksums)
        self._sightings = bytearray(MOST_CARDS)  # how many, for the nth ticket from the first
        self._sighted = array("i")  # a spot and that n in each, to save heap
        yield from self.load(found.decks, beside_built_in=piles.built_in is not None)
        piles.add_own(self.sizes(), self._checksums, self.topics, self.pages, card_at)
        for sighted in self._sighted:
            yield None
            spot, nth = divmod(sighted, MOST_CARDS)
            pile, place = self.locate(spot)
            card = search.dealt.id_of(self._first_ticket + nth)
            search.found(card, piles.own_starts[pile] + place)

    def begin(self, path: str) -> None:
        self._before = list(self._checksums), len(self._sighted)

    def keep(self, text: bytes) -> None:
        pile = self.cards.pile if self.kind == SOUNDS else 0
        self._checksums[pile] = checksum_with(self._checksums[pile], self.cards.points, text)
        tickets = self._search.is_needed and self._search.dealt.tickets_of(card_id(text))
        if not tickets:
            return
        nth = tickets[0] - self._first_ticket
        if self._sightings[nth] < _MOST_SIGHTINGS:
            self._sighted.append(self.spot() * MOST_CARDS + nth)
            self._sightings[nth] += 1

    def forget(self, path: str) -> None:
        """It copies nothing, as the cause may be a lack of memory."""
        self._checksums, count = self._before
        for at in range(count, len(self._sighted)):
            self._sightings[self._sighted[at] % MOST_CARDS] -= 1
        self._sighted[count:] = array("i")
