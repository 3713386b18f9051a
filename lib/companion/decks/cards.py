"""Which rows of a file are cards, and what is wrong with the others."""

from __future__ import annotations

from micropython import const

from companion.decks import ANY_CATEGORY
from companion.decks.index import cell
from companion.decks.letters import Speller
from companion.decks.lines import BLOCK_ENDS, CONTINUED, HEADER, Lines
from companion.decks.names import FILLER, is_empty, keyword, points_in
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO

    from companion.decks.index import Rows
    from companion.decks.letters import Font
    from companion.decks.table import Layout

# A deck spells its categories and points in few ways, so each is worked out once.
_MOST_SPELLINGS = const(48)


class Cards:
    """`cells`, `category`, `pile`, `points` and `topic`, a keyword, are those of the last card."""

    def __init__(
        self, rows: Rows, layout: Layout, font: Font, fits: Callable[[bytes], bool]
    ) -> None:
        """`fits` says whether a card's text can be shown whole."""
        self.rows, self.lines = rows, Lines(rows, layout.line)
        self.cells: list[bytes] = []
        self.category, self.pile, self.points, self.topic = b"", ANY_CATEGORY, 0, b""
        self._layout = layout
        self._speller = Speller(font)
        self._fits = fits
        self._piles = {b"": (ANY_CATEGORY, b"")}
        rows.worth = {b"": 0}

    def read(self, file: BinaryIO) -> Iterator[bytes | str | ValueError | int]:
        """For each place where a card may be: its text, what is wrong, or what else is there.

        This leaves the `Rows` ready for dealing.
        """
        header, doubts, headings = self._layout.header, self._layout.doubts, self.rows.headings
        column = 0 if headings else self.rows.columns[0]
        title = cell(header, column).strip().lower()
        for cells in self.lines.scan(file, self._layout.comment):
            if not isinstance(cells, list):
                yield cells
            elif doubts and self.lines.offset in doubts:
                yield doubts[self.lines.offset]
            elif header and self._is_header(cells, cell(cells, column), title):
                yield HEADER
            elif not headings:
                yield self._card(cells)
            elif len(cells) > len(header) and not is_empty(cells[headings[-1][0] + 1 :]):
                yield _more_cells()
            else:
                for at, heading in headings:
                    text = cell(cells, at)
                    yield self._card([text, heading]) if text.lstrip(FILLER) else b""
                continue
            if headings and cells != BLOCK_ENDS:
                yield from [CONTINUED] * (len(headings) - 1)

    def _is_header(self, cells: list[bytes], text: bytes, title: bytes) -> bool:
        """Files that were joined repeat it. The first tests spare most rows the last."""
        if len(text) <= len(title) + 4 and text.lower().rstrip().endswith(title):
            return all(keyword(a) == keyword(b) for a, b in zip(cells, self._layout.header))
        return self.lines.offset == self.rows.start

    def _card(self, cells: list[bytes]) -> bytes | ValueError:
        """Empty for a row with no card."""
        rows, self.cells = self.rows, cells
        text = rows.text(cells)
        try:
            if self._speller.unusual.search(text) or b"  " in text:
                text = self.spelled(text) if text.lstrip(FILLER) else text
            if not text.lstrip(FILLER) and self._is_blank(cells):
                return b""
            if rows.width and not rows.is_list:
                self._read_columns(cells)
            if not text:
                raise ValueError(_("No text in the card's column"))
            if not self._fits(text):
                raise ValueError(_("Too long for the screen; shorten it to 100 characters"))
        except ValueError as error:
            return error
        return text

    def _is_blank(self, cells: list[bytes]) -> bool:
        """A column may be shorter than those beside it, unless they only describe its cards."""
        layout = self._layout
        if layout.is_named:
            return is_empty(cells) or not is_empty([cell(cells, layout.other)])
        return is_empty([cell(cells, column) for column in self.rows.columns[1:]])

    def _read_columns(self, cells: list[bytes]) -> None:
        rows = self.rows
        text, category, points = rows.columns
        self.category, worth = cell(cells, category), cell(cells, points)
        self.pile, self.topic = self._piles.get(self.category) or self._sort(self.category)
        if worth not in rows.worth:
            known = points_in(worth)
            if known is None or len(rows.worth) > _MOST_SPELLINGS:
                raise ValueError(_("Points must be 1, 2 or 3"))
            rows.worth[worth] = known
        self.points = rows.worth[worth]
        if len(cells) > rows.width and not rows.text_is_last and rows.separator != b"\t":
            is_split = cell(cells, text + 1)[:1] == b" " != cells[-1][:1]
            if cells[rows.width].strip() and (
                is_split or self._layout.is_named or max(rows.columns) > text
            ):
                raise ValueError(_more_cells())

    def _sort(self, category: bytes) -> tuple[int, bytes]:
        pile = self._layout.names.pile(category)
        name = self.spelled(category.strip(), b"" if pile == ANY_CATEGORY else b"?")
        if len(self._piles) == _MOST_SPELLINGS:
            self._piles.clear()
        self._piles[category] = pile, (keyword(name) or name) if pile == ANY_CATEGORY else b""
        return self._piles[category]

    def spelled(self, text: bytes, stand_in: bytes = b"") -> bytes:
        spelled = self._speller.spell(text, stand_in)
        if spelled != text:
            self.rows.spell = self._speller.spell_anyhow
        return spelled


def _more_cells() -> str:
    return _("More cells than the header; quote text that has commas")
