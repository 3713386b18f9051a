"""What the top of a file shows about its columns, and how it is read given an answer.

An answer is the column with the cards, or ALL or LINES, and whether the top row is a heading.
"""

from __future__ import annotations

import re
from collections import namedtuple

from companion.decks import ALL, ANY_CATEGORY, KINDS, LINES, LIST, SOUNDS
from companion.decks.index import Rows, cell
from companion.decks.names import CATEGORY, FILLER, POINTS, is_empty, points_in
from companion.decks.samples import is_number, is_prose, most

TYPE_CHECKING = False
if TYPE_CHECKING:
    from re import Pattern

    from companion.decks.names import Names
    from companion.decks.samples import Row

    Answer = tuple[int, bool]

WORDS = "words"
NUMBERS = "numbers"
SPARSE = "sparse"  # words, in half of the rows at most

# What indexing needs beyond `Rows`: the first row's line, the comment mark, any header's cells,
# whether it names the cards' column, the column of any other kind's cards, and the `Names`.
Layout = namedtuple("Layout", ("line", "comment", "header", "is_named", "other", "names"))

# A dash, a star, a typographer's bullet or a number, and any check box.
_BULLET = re.compile(
    b"^(([-*+>]|\xc2\xb7|\xe2\x80[\x93\x94\xa2\xa3]|\xe2[\x96\x97\x98].|\xef\x82.|[a-z]\\)"
    b"|#[0-9]+|[(#]?[0-9]+([.):]| -))( \\[.\\])?)[^0-9*]"
)


class Table:
    """A plain list is a table of one column. `certain` is the answer, if it needs no question."""

    path: str
    stamp: tuple[int, float]
    certain: Answer | None = None
    is_list = False

    def __init__(self, first: Row, rows: list[Row], separator: bytes, names: Names) -> None:
        """`first` is the file's first row. `rows` are a sample, from below any titles."""
        self.first, self.top, self.separator, self.names = first, rows[0], separator, names
        self.rows = [row[2] for row in rows]
        self.is_prose = most([is_prose(cells) for cells in self.rows])
        widths = [len(cells) for cells in self.rows]
        self.width = max(widths, key=widths.count)
        self.is_regular = most([width == self.width for width in widths]) and not self.is_prose
        self.named: dict[str, int] = {}  # by the top row
        self.contents: dict[int, str] = {}  # WORDS, NUMBERS, CATEGORY, POINTS or SPARSE
        self.has_heading = False  # for certain

    def values(self, column: int, rows: list[list[bytes]] | None = None) -> list[bytes]:
        cells = [cell(row, column).strip() for row in rows or self.rows]
        return [text for text in cells if text.lstrip(FILLER)]

    def having(self, *contents: str) -> list[int]:
        return sorted([at for at in self.contents if self.contents[at] in contents])

    def study(self, last_rows: list[list[bytes]]) -> None:
        """Find what each column holds, and whether that leaves any doubt."""
        top, body = self.rows[0], self.rows[1:] or self.rows
        for at in range(max(map(len, self.rows))):
            cells, below = self.values(at), self.values(at, body)
            categories = sum([self.names.pile(text) < ANY_CATEGORY for text in cells])
            if most([_is_number(text) for text in below]):
                self.contents[at] = NUMBERS
            elif 2 * categories > len(cells) > (len(self.rows) > 1):
                self.contents[at] = CATEGORY
            elif cells:
                self.contents[at] = WORDS if 2 * len(below) > len(body) else SPARSE
        if self.certain:  # by its header, which may not name the categories
            for at in self.having(CATEGORY):
                if SOUNDS in self.named and at not in self.named.values():
                    self.named.setdefault(CATEGORY, at)
            return
        numbers, words = self.having(NUMBERS), self.having(WORDS)
        tops = [text for at in numbers for text in self.values(at, [top])]
        self.has_heading = bool(self.named or tops) and not any(map(_is_number, tops))
        scales = [
            at for at in numbers if _is_scale(at, self.values(at, self.rows[self.has_heading :]))
        ]
        if len(scales) == 1:
            values = self.values(scales[0], self.rows[self.has_heading :] + last_rows)
            fit = [bool(points_in(text)) for text in values]
            if all(fit) or (most(fit) and self.having(CATEGORY)):
                self.contents[scales[0]] = POINTS

        texts = self.having(WORDS, SPARSE, CATEGORY)
        own = [at for at in texts if self.names.pile(cell(top, at)) == ANY_CATEGORY]
        unnamed = [
            at for at in texts + numbers if at not in self.named.values() and (at or at in texts)
        ]
        if len(texts) > 1 and not own:
            self.certain = ALL, True  # a column for each of the die's categories
        elif self.named and len(unnamed) == 1 and unnamed[0] in words:
            self.certain = unnamed[0], True
        elif len(words) == 1 and not self.has_heading and (numbers or self.having(CATEGORY)):
            doubts = self.having(SPARSE) if numbers else own
            if not any(self.values(at, [top]) for at in doubts if at not in words):
                self.certain = words[0], False

    def has_topics_beside(self, column: int) -> bool:
        """Whether there is one other column of words, and it repeats from its top row on."""
        words = self.having(WORDS)
        if len(words) != 2 or column not in words:
            return False
        topics = self.values(sum(words) - column)
        return topics.count(topics[0]) > 1 and len(set(topics)) < len(set(self.values(column)))

    def columns(self, answer: Answer) -> dict[str, int]:
        """The column of each kind of card, and of any CATEGORY and POINTS."""
        column, has_heading = answer
        if answer == (ALL, True):
            return {SOUNDS: 0, CATEGORY: 1}  # of the rows that are made of each cell
        if column < 0 or (self.is_list and answer == self.certain):
            return {LIST: 0}
        if has_heading and any(self.named.get(kind) == column for kind in KINDS):
            return self.named
        columns = {}
        words = self.having(WORDS)
        if self.has_topics_beside(column) and not has_heading:
            columns[CATEGORY] = sum(words) - column
        for role in (CATEGORY, POINTS):
            found = [self.named[role]] if has_heading and role in self.named else []
            if not found and (role == CATEGORY or len(words) - len(columns) <= 1):
                found = self.having(role)
            if found and found[-1] != column:
                columns[role] = found[-1]
        columns[SOUNDS if columns else LIST] = column
        return columns

    def deck(self, answer: Answer, kind: str) -> tuple[Rows, Layout]:
        """As a game with this kind of cards reads it."""
        column, has_heading = answer
        columns = self.columns(answer)
        top = self.first if column == LINES else self.top
        header = top[2] if has_heading else []
        rows = Rows(top[0], self.separator)
        rows.path, rows.stamp = self.path, self.stamp
        text = columns.get(kind, columns.get(LIST, columns.get(SOUNDS, 0)))
        roles = (CATEGORY, POINTS) if kind == SOUNDS else ("", "")
        rows.columns = text, columns.get(roles[0], -1), columns.get(roles[1], -1)
        if answer == (ALL, True):
            used = self.having(WORDS, SPARSE, CATEGORY)
            used += [] if answer == self.certain else self.having(NUMBERS, POINTS)
            rows.headings, rows.width = (
                [(at, cell(header, at)) for at in sorted(used) or range(len(header))],
                2,
            )
        elif column >= 0:
            rows.width, rows.is_list = len(header) or self.width, self.is_list
            later = [
                at for at in self.having(WORDS, NUMBERS, CATEGORY, POINTS) if text < at < rows.width
            ]
            rows.text_is_last = not later and is_empty(header[text + 1 :])
        rows.run_on = answer == (ALL, False)
        body = self.rows[has_heading:]
        rows.bullet = _bullet([rows.text(cells) for cells in body])
        is_numbered = all(re.match(b" *#[0-9]", cells[0]) for cells in body)  # #1, #2 and so on
        comment = b"# " if is_numbered and (text or rows.bullet) else b"#"
        other = [at for role, at in columns.items() if role in KINDS[1:] and at != text] + [-1]
        return rows, Layout(top[1], comment, header, columns is self.named, other[0], self.names)


def _is_number(text: bytes) -> bool:
    """Or a bullet in a cell of its own."""
    bullet = _BULLET.match(text + b" ")
    return is_number(text) or bool(points_in(text)) or bool(bullet and bullet.group(1) == text)


def _is_scale(column: int, values: list[bytes]) -> bool:
    """Whether these numbers go as low as points do, and are not just those of the rows."""
    are_distinct = len(set(values)) == len(values) > 1
    counts_rows = not column and are_distinct and (len(values) > 3 or values == sorted(values))
    return any(map(points_in, values)) and not counts_rows


def _bullet(texts: list[bytes]) -> Pattern[bytes] | None:
    """What stands in front of nearly every line is not part of its card."""
    marked = sum([bool(_BULLET.match(text)) for text in texts])
    if marked > 1 and 4 * marked >= 3 * len(texts):
        return _BULLET
    counts_up = all(text.startswith(b"%d " % at) for at, text in enumerate(texts, 1))
    return re.compile(b"^([0-9]+) ") if counts_up and len(texts) > 2 else None
