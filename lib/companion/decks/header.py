"""Finding a header with known names in it, below any titles."""

from __future__ import annotations

from micropython import const

from companion.decks import ACTIVITIES, ADVICE, ANY_CATEGORY, SOUNDS
from companion.decks.index import cell
from companion.decks.names import keyword
from companion.decks.samples import (
    MOST_TITLES,
    NEAR_LINES,
    RUN_ON_CELLS,
    filled,
    is_number,
    is_prose,
    most,
    rows_near,
    sample,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import BinaryIO

    from companion.decks.names import Names
    from companion.decks.samples import Row

_NEAR_TOP = const(5)  # rows


def find_header(
    file: BinaryIO, first: Row, separator: bytes, names: Names
) -> Generator[None, None, Row | None]:
    """A card or a title can say `word` too, so a header must also stand where headers do."""
    found = None
    earlier: dict[str, int] = {}  # what that one names
    above, widest, wide_rows, last_chance = first, 1, 0, NEAR_LINES
    for titles, row in enumerate(rows_near(file, first, separator)):
        cells = row[2]
        width = filled(cells)
        is_in_list = titles > _NEAR_TOP and width == 1 and row[1] == above[1] + 1
        named = {} if is_in_list else names.columns(cells)
        if is_prose(cells) and width < RUN_ON_CELLS:  # as a title may be
            width = 1
        if len(named) == 3:
            return row
        if named and titles <= last_chance:
            below = (yield from sample(file, row, separator))[1:]
            has_gap = not titles or (bool(below) and row[1] - above[1] > below[0][1] - row[1])
            if filled(cells) > 1:
                is_rare = len(named) > 1 or (titles == 1 and _is_for_plan(named) and 1 < width < 4)
                is_wider = filled(cells) > widest and (width > 1 or _are_wide(below))
                stands_out = has_gap or is_wider or (is_rare and titles <= _NEAR_TOP)
                is_header = stands_out and _heads_table(cells, named, below, names)
            elif _is_for_plan(named):
                has_title = titles == 1 and bool(below and (found or b" " in above[2][0].strip()))
                has_phrases = most([len(row[2][0].split()) > 2 for row in below])
                is_card = _is_for_plan(earlier) and (earlier != named or titles == last_chance)
                is_header = not is_card and has_gap + has_title + has_phrases > (titles > _NEAR_TOP)
            else:
                repeats = earlier == named and keyword(above[2][0]) == keyword(cells[0])
                is_header = SOUNDS in named and titles <= MOST_TITLES and (has_gap or repeats)
            if is_header:
                # It may yet prove to be a title, as `Activities` is above `Activity`.
                is_sure = (width > 1 or len(named) > 1) and (SOUNDS in named or _is_for_plan(named))
                found, earlier, last_chance = row, named, titles + MOST_TITLES * (not is_sure)
        above, widest, wide_rows = row, max(widest, width), wide_rows + (width > 1)
        if wide_rows > _NEAR_TOP:
            break
    return found


def _is_for_plan(named: dict[str, int]) -> bool:
    """These names are seldom cards, unlike `card` and `word`."""
    return ACTIVITIES in named or ADVICE in named


def _are_wide(rows: list[Row]) -> bool:
    return most([len(row[2]) > 1 for row in rows])


def _heads_table(cells: list[bytes], named: dict[str, int], below: list[Row], names: Names) -> bool:
    if any(is_number(name) or names.pile(name) != ANY_CATEGORY for name in cells):
        return False
    if filled(cells) >= RUN_ON_CELLS:  # it may be a long line of cards
        widths = [len(row[2]) for row in below]
        is_widest = SOUNDS in named and bool(below) and len(cells) >= max(widths)
        is_even = most([width == len(cells) for width in widths])
        is_typed = is_prose(cells) and not (below and any(map(is_number, below[0][2])))
        if not (is_even or is_widest) or (is_typed and len(named) == 1):
            return False
    if not _is_for_plan(named):
        return len(named) > 1 or not is_prose(cells) or _are_wide(below)
    column = min(named.values())  # `Activity` may be these cards' topic
    return not any(cell(row[2], column) == cells[column] and row[2] != cells for row in below)
