"""Reads decks of one kind into an index, and notes what it must skip."""

from __future__ import annotations

from binascii import crc32, unhexlify

from micropython import const

from companion.decks import ANY_CATEGORY, MAX_CARDS, MAX_FILE_BYTES
from companion.decks.cards import Cards
from companion.decks.index import BLOCK_BYTES, END_OF_BLOCK, NO_CARD
from companion.decks.limits import check_size
from companion.decks.lines import BLOCK_ENDS, NO_CARDS, Lines, cause_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO

    from companion.decks.index import Page, Rows
    from companion.decks.letters import Font
    from companion.decks.shape import Layout, Problem

MAX_PROBLEMS = 10
_PAGE_CODES = const(500)  # dealing searches one page, and passes over the others
_MOST_PAGES = const(70)  # those of the longest file
_SMALL_INT = const(0x3FFFFFFF)  # the board keeps anything larger on the heap
_ZERO = const(0x30)


class Library:
    def __init__(
        self, kind: str, font: Font, fits: Callable[[bytes], bool], hardest: int = 3
    ) -> None:
        """`fits` says whether a card's text can be shown whole."""
        self.pages: list[Page] = []
        self.checksums = [0] * (ANY_CATEGORY + 1)  # of each pile's cards
        self.problems: list[Problem] = []
        self.problem_count = 0
        self.too_hard = 0
        self.cards = Cards(kind, font, fits)
        self._hardest = hardest

    def sizes(self) -> list[int]:
        return [sum([page[3][pile] for page in self.pages]) for pile in range(ANY_CATEGORY + 1)]

    def load(self, decks: list[tuple[Rows, Layout]]) -> Iterator[int | None]:
        """Index them in short steps, yielding the percentage done."""
        done, total = 0, sum([rows.stamp[0] for rows, _ in decks]) + 1
        for rows, layout in decks:
            before = len(self.pages), self.too_hard, self.problem_count
            checksums = list(self.checksums)
            cause = ""
            try:
                with open(rows.path, "rb") as file:
                    yield from self._check_size(rows, layout, file)
                    for offset in self._index(rows, layout, file):
                        yield 100 * (done + min(offset, rows.stamp[0])) // total
                is_empty = before == (len(self.pages), self.too_hard, self.problem_count)
                if is_empty and layout.other < 0:
                    cause = NO_CARDS
            except (ValueError, OSError, MemoryError) as error:
                cause = cause_of(error)
            if cause:
                del self.pages[before[0] :]
                self.checksums = checksums
                self.skip(rows.path, 0, cause)
            done += rows.stamp[0]

    def _check_size(self, rows: Rows, layout: Layout, file: BinaryIO) -> Iterator[None]:
        """Most files are seen at a glance to be within every limit."""
        room = MAX_CARDS - sum(self.sizes()) - self.too_hard
        size = rows.stamp[0]
        ends = returns = 0
        last = b""
        is_plain = size <= MAX_FILE_BYTES
        while is_plain and size >= 2 * room and (data := file.read(2 * BLOCK_BYTES)):
            yield None
            before, last = ends + returns, data[-1:]
            ends += data.count(b"\n") + (rows.run_on and data.count(rows.separator))
            returns += data.count(b"\r")
            goes_on = ends + returns > before or len(data) < BLOCK_BYTES
            is_plain = goes_on and max(ends, returns) <= room
        # A last line need not end.
        if not is_plain or (max(ends, returns) == room and last not in b"\r\n"):
            yield from check_size(rows, layout, file, room)

    def _index(self, rows: Rows, layout: Layout, file: BinaryIO) -> Iterator[int]:
        cards, lines = self.cards, Lines(rows, layout.line)
        cards.begin(rows, layout)
        codes = bytearray()
        block = first_block = 0
        for cells in lines.scan(file, layout.comment):
            if isinstance(cells, list):
                try:
                    text = cards.text_of(cells)
                    if text and cards.points <= self._hardest:
                        self.keep(rows, lines.line, cells, text)
                        codes.append(_ZERO + cards.pile)
                        continue
                    self.too_hard += bool(text)
                except ValueError as error:
                    cells = str(error)
            if cells != BLOCK_ENDS:
                self.pass_over(rows, lines.line, cells)
                codes.extend(NO_CARD)
                continue
            block += 1
            while codes and codes[-1] == NO_CARD[0]:
                codes[-1:] = b""
            codes.extend(END_OF_BLOCK)
            if len(codes) > _PAGE_CODES:
                self._add_page(rows, first_block, bytes(codes))
                codes, first_block = bytearray(), block
            yield lines.offset
        self._add_page(rows, first_block, bytes(codes))

    def _add_page(self, rows: Rows, first_block: int, codes: bytes) -> None:
        counts = tuple([codes.count(b"%d" % pile) for pile in range(ANY_CATEGORY + 1)])
        if any(counts):
            if len(self.pages) == _MOST_PAGES:
                raise ValueError("Too many lines in all; remove empty rows, or choose one deck")
            packed = unhexlify(codes + NO_CARD * (len(codes) % 2))
            self.pages.append((rows, first_block, packed, counts))

    # The desktop's deck check extends these, to hear of every line.

    def keep(self, rows: Rows, line: int, cells: list[bytes], text: bytes) -> None:
        pile = self.cards.pile
        checksum = self.checksums[pile] ^ (self.cards.points + 1)
        self.checksums[pile] = crc32(text, checksum) & _SMALL_INT

    def pass_over(self, rows: Rows, line: int, cells: list[bytes] | str | int) -> None:
        if isinstance(cells, str):
            self.skip(rows.path, line, cells)

    def skip(self, path: str, line: int, cause: str) -> None:
        self.problem_count += 1
        if len(self.problems) < MAX_PROBLEMS:
            self.problems.append((path, line, cause))
