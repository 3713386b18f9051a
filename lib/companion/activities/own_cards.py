"""Indexes the owner's cards, and finds among them those that have been dealt."""

from __future__ import annotations

from array import array

from micropython import const

from companion.decks import SOUNDS
from companion.decks.index import card_at
from companion.decks.library import Library
from companion.play.piles import checksum_with
from companion.storage.dealt_cards import card_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from companion.decks.shape import Found
    from companion.play.card_search import CardSearch
    from companion.play.piles import Piles

_MOST_SIGHTINGS = const(2)  # of one id: a second shows whether another text has it too


class OwnCards(Library):
    def add_to(self, piles: Piles, found: Found, search: CardSearch) -> Iterator[int | None]:
        dealt = self._dealt = search.dealt
        self._checksums = list(piles.checksums)
        self._sightings = bytearray(len(search.locations))
        self._sighted = array("H")  # indexes among the dealt cards
        self._spots = array("l")
        yield from self.load(found.decks, beside_built_in=piles.built_in is not None)
        piles.add_own(self.sizes(), self._checksums, self.topics, self.pages, card_at)
        for index, spot in zip(self._sighted, self._spots):
            yield None
            pile, place = self.locate(spot)
            search.found(dealt.id_at(index), pile, piles.built_in_sizes[pile] + place)

    def begin(self, path: str) -> None:
        self._before = list(self._checksums), len(self._spots)

    def keep(self, text: bytes) -> None:
        pile = self.cards.pile if self.kind == SOUNDS else 0
        self._checksums[pile] = checksum_with(self._checksums[pile], self.cards.points, text)
        indexes = self._dealt.indexes_of(card_id(text)) if self._sightings else None
        if indexes and self._sightings[indexes[0]] < _MOST_SIGHTINGS:
            self._sightings[indexes[0]] += 1
            self._sighted.append(indexes[0])
            self._spots.append(self.spot())

    def forget(self, path: str) -> None:
        self._checksums, count = self._before
        for index in self._sighted[count:]:
            self._sightings[index] -= 1
        self._sighted, self._spots = self._sighted[:count], self._spots[:count]
