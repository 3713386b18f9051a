"""The decision about a file's shape. It leaves memory before the cards are read."""

from __future__ import annotations

import os
from collections import namedtuple

from companion.decks import LIST, SOUNDS
from companion.decks.cells import bare, is_empty, keyword
from companion.decks.header import find_header
from companion.decks.index import Rows, cell
from companion.decks.lines import NOT_UTF_8, cause_of
from companion.decks.no_header import shape_by_contents
from companion.decks.samples import CATEGORY, POINTS, is_number, sample

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from companion.decks.samples import Row, Shape

    Problem = tuple[str, int, str]  # a path, a line or 0 for the whole file, and the cause

# What indexing needs to know beyond `Rows`: the first row's line, the comment mark, the header's
# names for the card and the category, and the column of any other kind's cards, or -1.
Layout = namedtuple("Layout", ("line", "comment", "title", "category", "other"))


def find_shape(path: str) -> Generator[None, None, Shape]:
    """In short steps. Raises ValueError for a file that is ambiguous, or no deck."""
    with open(path, "rb") as file:
        start = file.read(256)
        if start.count(b"\0") > 1 or start[:2] in (b"\xff\xfe", b"\xfe\xff"):  # UTF-16, or not text
            raise ValueError(NOT_UTF_8)
        top: Row = (3 if start[:3] == b"\xef\xbb\xbf" else 0, 1, [])
        shape: Shape = (yield from find_header(file, top)) or (
            yield from shape_by_contents(file, top)
        )
        if 0 not in shape.columns.values():
            rows = yield from sample(file, (shape.offset, shape.line, []), shape.separator)
            firsts = [cells[0].lstrip() for _, _, cells in rows[bool(shape.header) :]]
            if all(first[:1] == b"#" and is_number(first) for first in firsts):
                shape.comment = b"# "  # the rows are numbered #1, #2 and so on
    return shape


def find_decks(
    paths: list[str], kind: str, with_lists: bool
) -> Generator[None, None, tuple[list[tuple[Rows, Layout]], list[Problem], int]]:
    """In short steps: those with cards of this kind, any problems, and how many are plain lists."""
    decks, problems, lists = [], [], 0
    for path in paths:
        yield None
        try:
            status = os.stat(path)
            shape = yield from find_shape(path)
        except (ValueError, OSError, MemoryError) as error:
            problems.append((path, 0, cause_of(error)))
            continue
        if shape.has_doubtful_titles:
            cause = (
                f"Everything above line {shape.line} is taken for titles, as that line reads as a "
                "header. If it is a card, delete it; if not, put an empty line above it"
            )
            problems.append((path, 1, cause))
        lists += LIST in shape.columns
        role = LIST if with_lists and LIST in shape.columns else kind
        if role in shape.columns:
            rows, layout = _rows_of(shape, role)
            rows.path, rows.stamp = path, (status[6], status[8])
            decks.append((rows, layout))
    return decks, problems, lists


def _rows_of(shape: Shape, role: str) -> tuple[Rows, Layout]:
    columns, header = shape.columns, shape.header
    text = columns[role]
    rows = Rows(shape.offset, shape.separator)
    rows.columns = text, columns.get(CATEGORY, -1), columns.get(POINTS, -1)
    rows.run_on, rows.width = shape.run_on, shape.width
    rows.text_is_last = is_empty(header[text + 1 :]) if header else text + 1 >= shape.width
    title, category = bare(cell(header, text)), keyword(cell(header, rows.columns[1]))
    others = [column for column in columns.values() if column != text and role != SOUNDS]
    return rows, Layout(
        shape.line,
        shape.comment,
        title,
        category,
        max(others + [-1]),
    )
