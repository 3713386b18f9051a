"""Where a file's table or list starts, at a header or below any titles, and how it ends."""

from __future__ import annotations

from micropython import const

from companion.decks import ACTIVITIES, ADVICE, ANY_CATEGORY, KINDS, SOUNDS
from companion.decks.index import BLOCK_BYTES, Rows, cell
from companion.decks.lines import Lines
from companion.decks.names import FILLER, is_empty, keyword
from companion.decks.table import RUN_ON_CELLS, are_run_on, filled, is_number, is_typed, most

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

    from companion.decks.names import Names
    from companion.decks.table import Row

NEAR_BYTES = 8192
_NEAR_LINES = const(100)
_FEW_TITLES = const(5)
_LAST_BYTES = const(256)
_SAMPLE_ROWS = const(16)
_SAMPLE_CELLS = const(128)  # the heap holds fewer rows of a wide table, but four at least


def _rows_near(file: BinaryIO, first: Row, separator: bytes) -> Iterator[Row]:
    """Those from `first` on that are neither empty nor comments."""
    lines = Lines(Rows(first[0], separator), first[1])
    for cells in lines.scan(file, b""):
        if lines.offset > first[0] + NEAR_BYTES or lines.line >= first[1] + _NEAR_LINES:
            return
        if isinstance(cells, list) and not is_empty(cells):
            text = separator.join(cells).lstrip()
            # `#` may also name the first column, or number its rows.
            comment = text[:1] == b"#" and text[1:2] not in b",;\t|0123456789"
            if not (comment or text[:3] == b"```" or text[:4] == b"sep="):
                yield lines.offset, lines.line, cells


def sample(file: BinaryIO, first: Row, separator: bytes) -> list[Row]:
    found, cells = [], 0
    for row in _rows_near(file, first, separator):
        found.append(row)
        cells += len(row[2])
        if len(found) >= (4 if cells > _SAMPLE_CELLS else _SAMPLE_ROWS):
            break
    return found


def last_rows(file: BinaryIO, top: Row, separator: bytes, size: int) -> list[Row]:
    """A few, from below `top`. A spreadsheet may save many empty rows after them."""
    start, text = size, b""
    while not text and start > max(top[0], size - NEAR_BYTES):
        start = file.seek(max(top[0], start - BLOCK_BYTES))
        text = file.read(BLOCK_BYTES).rstrip(FILLER + b'\r"')
    start = max(top[0], start + len(text) - _LAST_BYTES)
    return list(_rows_near(file, (start, 0, []), separator))[1:]  # the first may be cut short


def find_header(file: BinaryIO, first: Row, separator: bytes, names: Names) -> Row | None:
    """A card or a title can say `word` too, so a header must also stand where headers do."""
    found, above, widest, wide_rows = None, first, 1, 0
    earlier: dict[str, int] = {}  # what that one names
    for titles, row in enumerate(_rows_near(file, first, separator)):
        width, is_near, gap = filled(row[2]), titles <= _FEW_TITLES, row[1] - above[1]
        named = names.columns(row[2]) if is_near or width > 1 or gap > 1 else {}
        below = sample(file, row, separator)[1:] if named else []
        is_set_off = not titles or (bool(below) and gap > below[0][1] - row[1])
        if named and width > 1:
            is_wider = width > widest and not (is_typed(row[2]) and is_typed(above[2]))
            stands_out = is_set_off or (widest < RUN_ON_CELLS and (len(named) > 1 or is_wider))
            if len(named) == 3 or (stands_out and _heads(row, named, below, names)):
                if any(kind in named for kind in KINDS):
                    return row
                found, earlier = row, named  # which may only name groups of columns
        elif ACTIVITIES in named or ADVICE in named:  # these are seldom cards
            phrases = [b" " in b"".join(each[2]).strip() for each in [above] + below]
            has_title = found == above or named == earlier or (titles == 1 and phrases[0])
            is_card = found and SOUNDS not in earlier and named != earlier
            if not is_card and (is_set_off or (is_near and (has_title or most(phrases)))):
                found, earlier = row, named
        elif SOUNDS in named:  # it may yet prove to be a title, as `Words` is above `Word`
            repeats = found == above and keyword(above[2][0]) == keyword(row[2][0])
            if is_near and (is_set_off or repeats):
                found, earlier = row, named
        if width > 1 and not is_typed(row[2]):
            widest, wide_rows = max(widest, width), wide_rows + 1
        if wide_rows > _FEW_TITLES:
            break
        above = row
    return found


def _heads(header: Row, named: dict[str, int], rows: list[Row], names: Names) -> bool:
    """Whether it heads those rows, and is not one of them, a title or a long line of cards."""
    cells, below = header[2], [row[2] for row in rows]
    if any(is_number(name) or names.pile(name) != ANY_CATEGORY for name in cells):
        return False
    column, is_even = min(named.values()), most([len(row) == len(cells) for row in below])
    if filled(cells) >= RUN_ON_CELLS:
        fits = is_even or (SOUNDS in named and below and max(map(len, below)) <= len(cells))
        if not fits or (len(named) == 1 and is_typed(cells) and not any(map(is_number, below[0]))):
            return False
    is_topic = SOUNDS not in named and any(cell(row, column) == cells[column] for row in below[:4])
    has_columns = not is_typed(cells) or most([len(row) > 1 for row in below])
    return len(named) > 1 or (has_columns and not is_topic)


def table_start(rows: list[Row], has_header: bool) -> int | None:
    """How many are titles above a table. None for a list, which may have commas and stray cells."""
    if has_header and filled(rows[0][2]) > 1:
        return 0
    titles = 0
    while titles + 1 < len(rows) and _is_title(rows, titles):
        titles += 1
    body = [row[2] for row in rows[titles:]]
    saved = [filled(cells) > 1 and not is_typed(cells) for cells in body]
    # Below `word`, typed commas are part of the cards unless the lines have equally many.
    wide = [
        is_saved or (filled(cells) > 1 and (not has_header or len(cells) == len(body[0])))
        for cells, is_saved in zip(body, saved)
    ]
    is_usual = 2 * sum(wide) > len(rows) and 4 * sum(wide) >= 3 * (len(body) - 1)
    has_gaps = any(wide) and not all(cells[0] for cells in body)
    is_full = not titles and filled(body[0]) == len(body[0]) == len(body[-1])
    starts_wide = titles <= _FEW_TITLES and saved[0] and (any(saved[1:2]) or is_full)
    is_clear = is_usual or (titles <= _FEW_TITLES and are_run_on(body))
    if not (is_clear or starts_wide or has_gaps or sum(saved) > max(1, len(rows) // 3)):
        return None
    if has_header:
        return min(titles, 1)
    # Where most rows are like the titles, those are cards too.
    are_alike = not (is_clear or most(wide) or most([not cells[0] for cells in body]))
    return titles - len(unparted(rows, titles)) if are_alike else titles


def unparted(rows: list[Row], start: int) -> list[Row]:
    """The titles with no empty line between them and the table. They may be cards."""
    at = start
    while at and not _is_set_off(rows, at - 1):
        at -= 1
    return rows[at:start]


def _is_title(rows: list[Row], at: int) -> bool:
    """If a table follows."""
    cells, below = rows[at][2], rows[at + 1][2]
    if is_typed(cells):
        is_unlike = filled(below) > 1 and not is_typed(below) and len(below) != len(cells)
        return is_unlike or _is_set_off(rows, at)
    return filled(cells) == 1 and bool(cells[0].strip())


def _is_set_off(rows: list[Row], at: int) -> bool:
    """By a wider gap than the next, as a file may be double spaced."""
    lines = [row[1] for row in rows[at : at + 3]]
    return lines[1] - lines[0] > max(1, lines[-1] - lines[1])
