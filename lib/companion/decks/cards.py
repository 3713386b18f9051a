"""Which rows of a file are cards, and what is wrong with the others."""

from __future__ import annotations

import re

from micropython import const

from companion.decks import ANY_CATEGORY, SOUNDS
from companion.decks.cells import FILLER, PILES, bare, is_empty, keyword, points_in
from companion.decks.index import cell
from companion.decks.letters import Speller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from companion.decks.index import Rows
    from companion.decks.letters import Font
    from companion.decks.shape import Layout

_BEYOND_ASCII = re.compile(b"[^ -~]")
# A deck spells its categories and points in few ways, so each is worked out once.
_MAX_SPELLINGS = const(48)
_LONGEST_SPELLING = const(64)
_HEADER = const(-1)


class Cards:
    """`pile` and `points` are those of the last card. Each `Rows` is left ready for dealing."""

    def __init__(self, kind: str, font: Font, fits: Callable[[bytes], bool]) -> None:
        self.pile = self.points = 0
        self.speller: Speller | None = None  # until a card needs it
        self._no_category = ANY_CATEGORY if kind == SOUNDS else 0
        self._font = font
        self._fits = fits

    def begin(self, rows: Rows, layout: Layout) -> None:
        self._rows = rows
        self._layout = layout
        self._piles = {b"": self._no_category}
        self.pile, self.points, rows.worth = self._no_category, 0, {b"": 0}

    def text_of(self, cells: list[bytes]) -> bytes:
        """Empty for a header, or a row with no card. Raises ValueError if it cannot be used."""
        rows = self._rows
        text = rows.text(cells)
        if not text.lstrip(FILLER) and self._is_blank(cells):
            return b""
        if rows.width and not self._read_columns(cells, text):
            return b""
        if _BEYOND_ASCII.search(text) or b"  " in text:
            text = self._spelled(text)
            if not text.lstrip(FILLER) and self._is_blank(cells):
                return b""
        if not text:
            raise ValueError("No text in the card's column")
        if not self._fits(text):
            raise ValueError("Too long for the screen; shorten it to 100 characters")
        return text

    def _is_blank(self, cells: list[bytes]) -> bool:
        """In a sheet of activities and advice, the other column may be the longer."""
        return is_empty(cells) or not is_empty([cell(cells, self._layout.other)])

    def _read_columns(self, cells: list[bytes], text: bytes) -> bool:
        """False for the header, which joined files repeat."""
        rows = self._rows
        category, worth = cell(cells, rows.columns[1]), cell(cells, rows.columns[2])
        pile = self._piles.get(category)
        self.pile = self._pile_of(category) if pile is None else pile
        if self.pile == _HEADER or (not category and self._is_title(text, worth)):
            return False
        points = rows.worth.get(worth)
        self.points = self._points_of(worth) if points is None else points
        spills = not rows.text_is_last and len(cells) > rows.width and rows.separator != b"\t"
        if spills and not is_empty(cells[rows.width :]):
            raise ValueError("More cells than the header; quote text that has commas")
        return True

    def _is_title(self, text: bytes, worth: bytes) -> bool:
        """Beside its points, `Answer` is a card."""
        title: bytes = self._layout.title
        is_near = bool(title) and 0 <= len(text) - len(title) <= 4
        return is_near and bare(text) == title and not points_in(worth)

    def _pile_of(self, category: bytes) -> int:
        name = keyword(category)
        pile = _HEADER if name and name == self._layout.category else PILES.get(name, ANY_CATEGORY)
        if pile == ANY_CATEGORY and (_BEYOND_ASCII.search(category) or b"  " in category):
            self._spelled(category.strip())
        if len(self._piles) < _MAX_SPELLINGS and len(category) < _LONGEST_SPELLING:
            self._piles[category] = pile
        return pile

    def _points_of(self, worth: bytes) -> int:
        points, known = points_in(worth), self._rows.worth
        if points is None or len(worth) > _LONGEST_SPELLING or len(known) > _MAX_SPELLINGS:
            raise ValueError("Points must be 1, 2 or 3")
        known[worth] = points
        return points

    def _spelled(self, text: bytes) -> bytes:
        speller = self.speller = self.speller or Speller(self._font)
        spelled = speller.spell(text)
        if spelled != text:
            self._rows.spell = speller.spell_anyhow
        return spelled
