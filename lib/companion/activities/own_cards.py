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
        self._search = search
        self._checksums = list(piles.checksums)
        self._sightings = bytearray(MOST_CARDS)  # by ticket, wrapping round
        self._tickets = array("l")
        self._spots = array("l")
        yield from self.load(found.decks, beside_built_in=piles.built_in is not None)
        piles.add_own(self.sizes(), self._checksums, self.topics, self.pages, card_at)
        for ticket, spot in zip(self._tickets, self._spots):
            yield None
            pile, place = self.locate(spot)
            search.found(search.dealt.id_of(ticket), piles.own_starts[pile] + place)

    def begin(self, path: str) -> None:
        self._before = list(self._checksums), len(self._spots)

    def keep(self, text: bytes) -> None:
        pile = self.cards.pile if self.kind == SOUNDS else 0
        self._checksums[pile] = checksum_with(self._checksums[pile], self.cards.points, text)
        tickets = self._search.is_needed and self._search.dealt.tickets_of(card_id(text))
        if tickets and self._sightings[tickets[0] % MOST_CARDS] < _MOST_SIGHTINGS:
            self._sightings[tickets[0] % MOST_CARDS] += 1
            self._tickets.append(tickets[0])
            self._spots.append(self.spot())

    def forget(self, path: str) -> None:
        self._checksums, count = self._before
        for ticket in self._tickets[count:]:
            self._sightings[ticket % MOST_CARDS] -= 1
        self._tickets, self._spots = self._tickets[:count], self._spots[:count]
