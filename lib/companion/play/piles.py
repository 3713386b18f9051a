"""The cards that a match deals from: in each pile the built-in ones, and then the owner's."""

from __future__ import annotations

from binascii import crc32

from micropython import const

from companion.storage.entries import PILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from companion.decks.index import Page
    from companion.play.built_in import BuiltInDeck

    CardAt = Callable[[list[Page], int, int], tuple[int, str, str] | None]

SET_ASIDE = 6  # in place of a pile: built-in cards that are retired or too hard, by their number

_SMALL_INT = const(0x3FFFFFFF)  # the board keeps anything larger on the heap


def checksum_with(checksum: int, points: int, text: bytes) -> int:
    """A pile's checksum, with one more card in it."""
    return crc32(text, checksum ^ (points + 1)) & _SMALL_INT


def fingerprint_of(checksums: list[int]) -> int:
    """The same for as long as the piles' cards are."""
    return crc32(" ".join(map(str, checksums)).encode()) & _SMALL_INT


class Piles:
    topics: list[str] | None = None

    def __init__(self, built_in: BuiltInDeck | None) -> None:
        self.built_in = built_in
        self.built_in_sizes = built_in.sizes if built_in else [0] * PILES
        self.sizes = self.built_in_sizes
        self.checksums = built_in.checksums if built_in else [0] * PILES

    def add_own(
        self,
        sizes: list[int],
        checksums: list[int],
        topics: list[str] | None,
        pages: list[Page],
        card_at: CardAt,
    ) -> None:
        """`card_at` is passed in, so that the built-in cards alone need none of the reader."""
        self.sizes = [ours + theirs for ours, theirs in zip(self.built_in_sizes, sizes)]
        self.checksums, self.topics = checksums, topics
        self._pages, self._card_at = pages, card_at

    def read(self, pile: int, place: int) -> tuple[int, str, str] | None:
        """A card's points, text and any topic; None if its file has changed or gone."""
        deck = self.built_in
        if deck and (pile == SET_ASIDE or place < deck.sizes[pile]):
            points, text = deck.card(place if pile == SET_ASIDE else deck.starts[pile] + place)
            return points, text.decode(), ""
        return self._card_at(self._pages, pile, place - self.built_in_sizes[pile])
