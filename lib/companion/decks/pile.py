"""Where the cards of one category are, in two bytes each."""

from __future__ import annotations

from array import array
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.decks.files import DeckFile

SMALL_INT = 0x3FFFFFFF  # the board keeps anything larger on the heap
_RUN_LENGTH = 248  # an array is copied as it grows, so none gets large


class Pile:
    """Runs of cards, each a file, an offset in it, and the cards' distances from that offset."""

    def __init__(self) -> None:
        self.size = 0
        self.checksum = 0
        self._runs: list[tuple[DeckFile, int, array[int]]] = []

    def add(self, deck: DeckFile, offset: int, points: int, text: bytes) -> None:
        run = self._runs[-1] if self._runs else None
        if not run or run[0] is not deck or offset - run[1] > 0xFFFF or len(run[2]) == _RUN_LENGTH:
            run = (deck, offset, array("H"))
            self._runs.append(run)
        run[2].append(offset - run[1])
        self.size += 1
        self.checksum = crc32(text, self.checksum ^ (points + 1)) & SMALL_INT

    def place(self, index: int) -> tuple[DeckFile, int] | None:
        """A card's file and offset."""
        for deck, start, distances in self._runs:
            if 0 <= index < len(distances):
                return deck, start + distances[index]
            index -= len(distances)
        return None
