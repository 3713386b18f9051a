"""Where each card is, in two bytes a card. For tidy decks, this is all that dealing needs."""

from __future__ import annotations

import os
from array import array
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    Stamp = tuple[int, float]

PILES = 5
READ_FAILURES = (OSError, ValueError)
_SMALL_INT = const(0x3FFFFFFF)  # the board keeps anything larger on the heap
_RUN_LENGTH = const(248)  # an array is copied as it grows, so none gets large
TIDY_ROW_BYTES = 100
_FOLDER = const(0x4000)


class Source:
    """A deck file as it was when indexed, and how to read the card at an offset in it."""

    def __init__(
        self, path: str, indexed: Stamp, read: Callable[[BinaryIO, int], tuple[int, bytes]]
    ) -> None:
        self.path = path
        self.stamp = indexed
        self.read = read


class Index:
    """Each pile is runs of cards: a file, an offset in it, and their distances from that offset."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._listing = _listing(folder)
        self._runs: list[list[tuple[Source, int, array[int]]]] = [[] for _ in range(PILES)]
        self._checksums = [0] * PILES

    def add(self, source: Source, offset: int, card: tuple[int, int, bytes]) -> None:
        pile, points, text = card
        runs = self._runs[pile]
        run = runs[-1] if runs else None
        if (
            not run
            or run[0] is not source
            or offset - run[1] > 0xFFFF
            or len(run[2]) == _RUN_LENGTH
        ):
            run = (source, offset, array("H"))
            runs.append(run)
        run[2].append(offset - run[1])
        self._checksums[pile] = crc32(text, self._checksums[pile] ^ (points + 1)) & _SMALL_INT

    def fingerprint(self) -> int:
        """The same for as long as the usable cards are."""
        return crc32(" ".join(map(str, self._checksums)).encode()) & _SMALL_INT

    def size(self, pile: int) -> int:
        return sum([len(run[2]) for run in self._runs[pile]])

    def total(self) -> int:
        return sum(map(self.size, range(PILES)))

    def card(self, pile: int, index: int) -> tuple[int, str] | None:
        """A card's points and text, or None if its file has changed or gone since loading."""
        for source, start, distances in self._runs[pile]:
            if 0 <= index < len(distances):
                return _read(source, start + distances[index])
            index -= len(distances)
        return None

    def changed(self) -> bool:
        """Whether a deck has come, gone or been saved since loading."""
        return self._listing != _listing(self._folder)


def names_in(folder: str) -> list[str]:
    try:
        return [name for name in os.listdir(folder) if is_deck_name(name)]
    except OSError:
        return []


def is_deck_name(name: str) -> bool:
    """Computers leave hidden files and Office's `~$` locks beside the real ones."""
    name = name.strip().lower()
    return name[-4:] in (".csv", ".tsv", ".txt") and name[0] != "." and name[:2] != "~$"


def stamp(path: str) -> Stamp:
    """A file's size and time of change; a size of -1 if there is no such file."""
    try:
        status = os.stat(path)
    except OSError:
        return -1, 0
    return -1 if status[0] & _FOLDER else status[6], status[8]


def _listing(folder: str) -> int:
    return sum(
        [crc32(repr((name, stamp(folder + "/" + name))).encode()) for name in names_in(folder)]
    )


def read_tidy(file: BinaryIO, offset: int) -> tuple[int, bytes]:
    """For a file whose rows all end in their points and text as shown, and so need no parser."""
    file.seek(offset)
    cells = file.read(TIDY_ROW_BYTES).replace(b"\r", b"\n").split(b"\n")[0].split(b",")
    return int(cells[-2]) if len(cells) > 1 else 0, cells[-1]


def _read(source: Source, offset: int) -> tuple[int, str] | None:
    if stamp(source.path) != source.stamp:
        return None
    try:
        with open(source.path, "rb") as file:
            points, text = source.read(file, offset)
        return points, text.decode()
    except READ_FAILURES:
        return None
