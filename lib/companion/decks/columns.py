"""What the columns of a table hold, and whether that leaves any doubt about its cards."""

from __future__ import annotations

from micropython import const

from companion.decks import ALL, ANY_CATEGORY, SOUNDS
from companion.decks.index import cell
from companion.decks.names import CATEGORY, POINTS, points_in
from companion.decks.samples import is_number, most
from companion.decks.table import BULLET, NUMBERS, SPARSE, WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.decks.table import Answer, Table

_MOST_COLUMNS = const(250)  # an answer keeps its column in a byte


def study(table: Table, last_rows: list[list[bytes]]) -> None:
    """`last_rows` show how high the numbers of a sorted table go."""
    for at in range(min(max(map(len, table.rows)), _MOST_COLUMNS)):
        if table.values(at):
            table.contents[at] = _content(table, at)
    if table.certain:  # by its header, which need not name the die's categories
        for at in table.having(CATEGORY):
            if SOUNDS in table.named and at not in table.named.values():
                table.named.setdefault(CATEGORY, at)
        return
    numbers = table.having(NUMBERS)
    tops = [text for at in numbers for text in table.values(at, table.rows[:1])]
    table.has_heading = bool(table.named or tops) and not any(map(_is_number, tops))
    table.certain = _certain_answer(table, numbers)
    body = table.rows[table.has_heading :]
    scales = [at for at in numbers if _may_be_points(at, table.values(at, body))]
    if len(scales) == 1:
        fit = [bool(points_in(text)) for text in table.values(scales[0], body + last_rows)]
        if all(fit) or (most(fit) and table.having(CATEGORY)):
            table.contents[scales[0]] = POINTS


def _content(table: Table, column: int) -> str:
    body = table.rows[1:] or table.rows
    cells, below = table.values(column), table.values(column, body)
    if most([_is_number(text) for text in below]):
        return NUMBERS
    is_heading_alone = len(cells) == 1 < len(table.rows)
    if most([table.names.pile(text) < ANY_CATEGORY for text in cells]) and not is_heading_alone:
        return CATEGORY
    return WORDS if 2 * len(below) > len(body) else SPARSE


def _certain_answer(table: Table, numbers: list[int]) -> Answer | None:
    top, words = table.rows[0], table.having(WORDS)
    texts = table.having(WORDS, SPARSE, CATEGORY)
    not_of_the_die = [at for at in texts if table.names.pile(cell(top, at)) == ANY_CATEGORY]
    if len(texts) > 1 and not not_of_the_die:
        return ALL, True
    if table.has_heading:  # a first column of numbers is that of the rows
        others = texts + [at for at in numbers if at]
        unnamed = [at for at in others if at not in table.named.values()]
        is_clear = table.named and len(unnamed) == 1 and unnamed[0] in words
        return (unnamed[0], True) if is_clear else None
    if len(words) != 1 or not (numbers or table.having(CATEGORY)):
        return None
    # With no numbers to go by, an odd category at the top may be a heading.
    doubts = table.having(SPARSE) if numbers else [at for at in not_of_the_die if at not in words]
    return None if any(table.values(at, [top]) for at in doubts) else (words[0], False)


def _is_number(text: bytes) -> bool:
    """Or a bullet in a cell of its own."""
    bullet = BULLET.match(text + b" ")
    return is_number(text) or bool(points_in(text)) or bool(bullet and bullet.group(1) == text)


def _may_be_points(column: int, values: list[bytes]) -> bool:
    are_distinct = len(set(values)) == len(values) > 1
    counts_rows = not column and are_distinct and (len(values) > 3 or values == sorted(values))
    return any(map(points_in, values)) and not counts_rows
