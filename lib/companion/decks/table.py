"""What the top of a file shows about its columns, and how it is read given an answer.

An answer is the column with the cards, or ALL or LINES, and whether the top row is a heading.
"""

from __future__ import annotations

import re
from collections import namedtuple

from companion.decks import ALL, KINDS, LINES, LIST, SOUNDS
from companion.decks.index import Rows, cell
from companion.decks.names import CATEGORY, FILLER, POINTS, is_empty
from companion.decks.samples import is_prose, most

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
BULLET = re.compile(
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
        self.contents: dict[int, str] = {}  # of each column, once `columns.study` has looked
        self.has_heading = False  # for certain

    def values(self, column: int, rows: list[list[bytes]] | None = None) -> list[bytes]:
        cells = [cell(row, column).strip() for row in rows or self.rows]
        return [text for text in cells if text.lstrip(FILLER)]

    def having(self, *contents: str) -> list[int]:
        return sorted([at for at in self.contents if self.contents[at] in contents])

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
            used = self.having(WORDS, SPARSE, CATEGORY) if self.certain else sorted(self.contents)
            rows.headings = [(at, cell(header, at)) for at in used or range(len(header))]
            rows.width = 2
        elif column >= 0:
            rows.width, rows.is_list = len(header) or self.width, self.is_list
            later = [at for at in self.contents if text < at < rows.width]
            is_last = all(self.contents[at] == SPARSE for at in later)
            rows.text_is_last = is_last and is_empty(header[text + 1 :])
        rows.run_on = answer == (ALL, False)
        body = self.rows[has_heading:]
        rows.bullet = _bullet([rows.text(cells) for cells in body])
        is_numbered = all(re.match(b" *#[0-9]", cells[0]) for cells in body)  # #1, #2 and so on
        comment = b"# " if is_numbered and (text or rows.bullet) else b"#"
        other = [at for role, at in columns.items() if role in KINDS[1:] and at != text] + [-1]
        return rows, Layout(top[1], comment, header, columns is self.named, other[0], self.names)


def _bullet(texts: list[bytes]) -> Pattern[bytes] | None:
    """What stands in front of most lines is not part of its card."""
    marked = sum([bool(BULLET.match(text)) for text in texts])
    if marked > 1 and 2 * marked > len(texts):
        return BULLET
    counts_up = all(text.startswith(b"%d " % at) for at, text in enumerate(texts, 1))
    return re.compile(b"^([0-9]+) ") if counts_up and len(texts) > 2 else None
