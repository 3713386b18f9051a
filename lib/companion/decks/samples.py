"""A look at a few rows of a file."""

from __future__ import annotations

from micropython import const

from companion.decks.index import Rows, cell
from companion.decks.lines import GLIMPSED_CELLS, Lines
from companion.decks.names import is_empty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import BinaryIO

    Row = tuple[int, int, list[bytes]]  # its offset, its line and its cells

MOST_TITLES = 3  # above a table, unless its header is beyond doubt
RUN_ON_CELLS = 5  # as many words between commas as this may be cards, not columns
NEAR_BYTES = 8192
NEAR_LINES = 100
_SAMPLE_ROWS = const(16)
_SAMPLE_CELLS = const(128)  # the heap holds fewer rows of a wide table
_FEWEST_ROWS = const(4)


def rows_near(file: BinaryIO, first: Row, separator: bytes) -> Iterator[Row]:
    """Those from `first` on that are neither empty nor comments."""
    lines = Lines(Rows(first[0], separator), first[1])
    for cells in lines.scan(file, b""):
        if lines.offset > first[0] + NEAR_BYTES or lines.line >= first[1] + NEAR_LINES:
            return
        if isinstance(cells, list) and not is_empty(cells):
            text = separator.join(cells).lstrip()
            # `#` may also name the first column, or number its rows.
            comment = text[:1] == b"#" and text[1:2] not in b",;\t|0123456789"
            if not (comment or text[:3] == b"```" or text[:4] == b"sep="):
                yield lines.offset, lines.line, cells


def sample(file: BinaryIO, first: Row, separator: bytes) -> Generator[None, None, list[Row]]:
    found, cells = [], 0
    for row in rows_near(file, first, separator):
        found.append(row)
        cells += len(row[2])
        if len(found) >= (_FEWEST_ROWS if cells > _SAMPLE_CELLS else _SAMPLE_ROWS):
            break
    yield None
    return found


def filled(cells: list[bytes]) -> int:
    return sum([bool(text.strip()) for text in cells])


def most(flags: list[bool]) -> bool:
    return 2 * sum(flags) > len(flags)


def is_prose(cells: list[bytes]) -> bool:
    """People put a space after a comma and none before it, and spreadsheets put neither."""
    after = cell(cells, 1)
    return after[:1] == b" " and bool(after.strip()) and cells[0][-1:] not in b" "


def are_run_on(rows: list[list[bytes]]) -> bool:
    """Whether they are long lines of words, typed or ragged, and so no table."""
    widths = [filled(cells) for cells in rows if filled(cells) >= RUN_ON_CELLS]
    is_even = len(set(widths[:-1] or widths)) == 1 < len(widths) and widths[0] != GLIMPSED_CELLS + 1
    return 2 * len(widths) >= len(rows) and (is_prose(rows[0]) or not is_even)


def is_number(text: bytes) -> bool:
    return text.strip(b" #()").replace(b".", b"").isdigit()
