"""What the top of a file shows about its columns, and how it is read given an answer.

An answer is the column with the cards, or ALL or LINES, and whether the top row is a heading.
"""

from __future__ import annotations

import re
from collections import namedtuple

from companion.decks import ALL, KINDS, LINES, LIST, SOUNDS
from companion.decks.index import Rows, cell
from companion.decks.lines import GLIMPSED_CELLS
from companion.decks.names import CATEGORY, FILLER, POINTS, Names, is_empty, points_in
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    Row = tuple[int, int, list[bytes]]  # its offset, its line and its cells
    Answer = tuple[int, bool]

WORDS = "words"
NUMBERS = "numbers"
SPARSE = "sparse"  # words, in half of the rows at most
RUN_ON_CELLS = 5  # as many words between commas as this may be cards, not columns

# What indexing needs beyond `Rows`: the first row's line, the comment mark, any header's cells,
# whether it names the cards' column, the column of any other kind's cards, the `Names`, and by
# its offset the report for each row that is probably no card.
Layout = namedtuple("Layout", ("line", "comment", "header", "is_named", "other", "names", "doubts"))

# A dash, a star, a typographer's bullet or a number, and any check box.
_BULLET = re.compile(
    b"^(([-*+>]|\xc2\xb7|\xe2\x80[\x93\x94\xa2\xa3]|\xe2[\x96\x97\x98].|\xef\x82.|[a-z]\\)"
    b"|#[0-9]+|[(#]?[0-9]+([.):]| -))( \\[.\\])?)[^0-9*]"
)


class Table:
    """A plain list is a table of one column."""

    path: str
    stamp: tuple[int, float]
    answer: Answer  # only the likeliest, unless it is certain
    is_certain = has_heading = False
    title_kind = ""  # of the cards, if a lone heading such as `activity` stands above the table
    top_row_is_title = False  # `top` is surely a card, so `Top row` asks about the `titles`

    def __init__(self, rows: list[Row], start: int | None, separator: bytes, names: Names) -> None:
        """`rows` are a sample, of which `start` are titles. That is None for a list."""
        self.first, self.top, self.is_list = rows[0], rows[start or 0], start is None
        self.separator, self.names = separator, names
        self.rows = [row[2] for row in rows[start:]]
        self.titles: list[Row] = []  # those that may be cards with their other cells empty
        self.totals: list[int] = []  # the offsets of such rows at the end
        widths = [len(cells) for cells in self.rows]
        self.width = max(widths, key=widths.count)
        self.is_regular = most([len(row) == self.width and not is_typed(row) for row in self.rows])
        self.named: dict[str, int] = {}  # by the top row
        self.contents: dict[int, str] = {}  # of each column, once `columns.study` has looked

    def values(self, column: int, rows: list[list[bytes]] | None = None) -> list[bytes]:
        cells = [cell(row, column).strip() for row in rows or self.rows]
        return [text for text in cells if text.lstrip(FILLER)]

    def having(self, *contents: str) -> list[int]:
        return sorted([at for at in self.contents if self.contents[at] in contents])

    def words_beside(self, column: int) -> list[int]:
        """The other columns of words, but not notes, which many rows are without."""
        others = [at for at in self.having(WORDS) if at != column]
        return [at for at in others if 4 * len(self.values(at)) > 3 * len(self.rows)]

    def has_topics_beside(self, column: int) -> bool:
        """Whether there is one such column, and it repeats from its top row on."""
        others = self.words_beside(column)
        topics = self.values(others[0]) if len(others) == 1 else [b""]
        return topics.count(topics[0]) > 1 and len(set(topics)) < len(set(self.values(column)))

    def titles_in(self, column: int) -> list[Row]:
        return [row for row in self.titles if cell(row[2], column).strip()]

    def start(self, answer: Answer) -> tuple[Row, list[bytes]]:
        """The first row to be read, and its cells if it is a header."""
        column, has_heading = answer
        top = self.first if column == LINES else self.top
        if not has_heading:
            return (self.titles_in(column) + [top])[0], []
        return top, [] if self.top_row_is_title and column >= 0 else top[2]

    def columns(self, answer: Answer) -> dict[str, int]:
        """The column of each kind of card, and of any CATEGORY and POINTS."""
        column, has_heading = answer[0], bool(self.start(answer)[1])
        if answer == (ALL, True):
            return {SOUNDS: 0, CATEGORY: 1}  # of the rows that are made of each cell
        if column < 0 or (self.is_list and answer == (0, False)):
            return {self.title_kind or LIST: 0}
        if has_heading and any(self.named.get(kind) == column for kind in KINDS):
            return self.named
        found = {self.contents[at]: at for at in self.having(CATEGORY, POINTS)}
        if self.has_topics_beside(column) and not has_heading:
            found.setdefault(CATEGORY, self.words_beside(column)[0])
        elif self.words_beside(column):  # the numbers may be about those
            found.pop(POINTS, None)
        found.update(self.named if has_heading else {})
        columns = {role: at for role, at in found.items() if role not in KINDS and at != column}
        columns[self.title_kind or (SOUNDS if columns else LIST)] = column
        return columns

    def deck(self, answer: Answer, kind: str) -> tuple[Rows, Layout]:
        """As a game with this kind of cards reads it."""
        column, columns = answer[0], self.columns(answer)
        top, header = self.start(answer)
        rows = Rows(top[0], self.separator)
        rows.path, rows.stamp = self.path, self.stamp
        text = columns.get(kind, max(column, 0))
        roles = (CATEGORY, POINTS) if kind == SOUNDS else ("", "")
        rows.columns = text, columns.get(roles[0], -1), columns.get(roles[1], -1)
        if answer == (ALL, True):
            used = self.having(WORDS, SPARSE, CATEGORY) if self.is_certain else self.contents
            rows.headings = [(at, cell(header, at)) for at in sorted(used) or [0]]
            rows.width = 2
        elif column >= 0:
            rows.is_list = self.is_list
            rows.width = len(header) if header and not self.is_list else self.width
            later = [at for at in self.contents if text < at < rows.width]
            is_last = all(self.contents[at] == SPARSE for at in later)
            rows.text_is_last = is_last and is_empty(header[text + 1 :])
        rows.run_on = answer == (ALL, False)
        body = self.rows[1:] if header and top is self.top else self.rows
        texts = [rows.text(cells) for cells in body]
        # What stands in front of most lines is not part of their cards.
        if sum([bool(_BULLET.match(each)) for each in texts]) > max(1, len(texts) // 2):
            rows.bullet = _BULLET
        elif len(texts) > 2 and all(t.startswith(b"%d " % n) for n, t in enumerate(texts, 1)):
            rows.bullet = re.compile(b"^([0-9]+) ")
        is_numbered = all(re.match(b" *#[0-9]", cells[0]) for cells in body)  # #1, #2 and so on
        comment = b"# " if is_numbered and (text or rows.bullet) else b"#"
        other = [at for role, at in columns.items() if role in KINDS[1:] and at != text] + [-1]
        doubts = {at: _("Looks like a total; delete it, or move it up") for at in self.totals}
        for title in () if self.top_row_is_title else self.titles_in(column):
            doubts[title[0]] = _("A title? Put an empty line below it, or fill in its row")
        is_named = columns is self.named
        return rows, Layout(top[1], comment, header, is_named, other[0], self.names, doubts)


def filled(cells: list[bytes]) -> int:
    return sum([bool(text.strip()) for text in cells])


def most(flags: list[bool]) -> bool:
    return 2 * sum(flags) > len(flags)


def is_typed(cells: list[bytes]) -> bool:
    """People put a space after a comma and none before it, and spreadsheets put neither."""
    return cell(cells, 1)[:1] == b" " and not cells[0].endswith(b" ") and not is_empty(cells[1:])


def are_run_on(rows: list[list[bytes]]) -> bool:
    """Whether they are long lines of words, typed or ragged, and so no table."""
    widths = [filled(cells) for cells in rows if filled(cells) >= RUN_ON_CELLS]
    whole = set(widths[:-1] if filled(rows[-1]) >= RUN_ON_CELLS else widths)  # the last may be cut
    is_even = len(whole) == 1 < len(widths) and widths[0] != GLIMPSED_CELLS + 1
    return 2 * len(widths) >= len(rows) and (is_typed(rows[0]) or not is_even)


def is_number(text: bytes) -> bool:
    """Or a bullet in a cell of its own."""
    bullet = _BULLET.match(text + b" ")
    is_bullet = bool(bullet and bullet.group(1) == text)
    return text.strip(b" #()").replace(b".", b"").isdigit() or is_bullet or bool(points_in(text))
