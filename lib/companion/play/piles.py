"""The cards that a match deals from: in each pile the built-in ones, and then the owner's."""

from __future__ import annotations

from binascii import crc32

from micropython import const

from companion.decks import ANY_CATEGORY
from companion.storage.entries import PILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from companion.decks.index import Page
    from companion.play.built_in import BuiltInDeck

    CardAt = Callable[[list[Page], int, int], tuple[int, str, str] | None]

_SMALL_INT = const(0x3FFFFFFF)  # the board keeps anything larger on the heap


def checksum_with(checksum: int, points: int, text: bytes) -> int:
    """A pile's checksum, with one more card in it."""
    return crc32(text, checksum ^ (points + 1)) & _SMALL_INT


def fingerprint_of(checksums: list[int]) -> int:
    """The same for as long as the piles' cards are."""
    return crc32(" ".join(map(str, checksums)).encode()) & _SMALL_INT


class Piles:
    """Each card has a number: the built-in deck's own, and after those the owner's by pile."""

    topics: list[str] | None = None
    earlier_topics: Sequence[int] = ()  # as `Library` takes them

    def __init__(self, built_in: BuiltInDeck | None) -> None:
        self.built_in = built_in
        self.sizes = built_in.sizes if built_in else [0] * PILES
        self.checksums = built_in.checksums if built_in else [0] * PILES
        self.count = built_in.count if built_in else 0  # with those that are retired or too hard
        self.own_starts = [self.count] * PILES

    def add_own(
        self,
        sizes: list[int],
        checksums: list[int],
        topics: list[str] | None,
        pages: list[Page],
        card_at: CardAt,
    ) -> None:
        """`card_at` is passed in, so that the built-in cards alone need none of the reader."""
        self.sizes = [ours + theirs for ours, theirs in zip(self.sizes, sizes)]
        self.own_starts = [self.count + sum(sizes[:pile]) for pile in range(PILES)]
        self.count += sum(sizes)
        self.checksums, self.topics = checksums, topics
        self._pages, self._card_at = pages, card_at

    def number_at(self, pile: int, place: int) -> int:
        deck = self.built_in
        if deck and place < deck.sizes[pile]:
            return deck.starts[pile] + place
        return self.own_starts[pile] + place - (deck.sizes[pile] if deck else 0)

    def pile_of(self, number: int) -> int:
        """A retired card is of any category."""
        deck, pile = self.built_in, ANY_CATEGORY
        starts = deck.starts if deck and number < deck.count else self.own_starts
        while number < starts[pile]:
            pile -= 1
        return pile

    def read(self, number: int) -> tuple[int, str, str] | None:
        """A card's points, text and any topic; None if its file has changed or gone."""
        if self.built_in and number < self.built_in.count:
            points, text = self.built_in.card(number)
            return points, text.decode(), ""
        pile = self.pile_of(number)
        return self._card_at(self._pages, pile, number - self.own_starts[pile])
