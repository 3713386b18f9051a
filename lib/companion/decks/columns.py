"""What the columns of a table hold, which has the cards, and whether that is beyond doubt."""

from __future__ import annotations

from companion.decks import ALL, ANY_CATEGORY, KINDS, LINES, SOUNDS
from companion.decks.index import cell
from companion.decks.names import CATEGORY, POINTS, points_in
from companion.decks.table import NUMBERS, SPARSE, WORDS, Table, are_run_on, filled, is_number, most


def study(table: Table, last_rows: list[list[bytes]]) -> None:
    """`last_rows` show how high the numbers of a sorted table go."""
    named = table.named
    cards = [named[kind] for kind in KINDS if kind in named]
    table.is_certain = bool(cards) or table.is_list
    table.answer = cards[0] if cards else 0, bool(cards)
    if table.is_list or (cards and (CATEGORY in named or SOUNDS not in named)):
        return
    for at in range(min(max(map(len, table.rows)), 250)):  # an answer keeps its column in a byte
        if table.values(at):
            table.contents[at] = _content(table, at)
    if cards:  # the header need not name the die's categories
        named.update([(CATEGORY, at) for at in table.having(CATEGORY) if at not in named.values()])
        return
    numbers = table.having(NUMBERS)
    tops = [text for at in numbers for text in table.values(at, table.rows[:1])]
    table.has_heading = bool(named or tops) and not any(map(is_number, tops))
    body = table.rows[table.has_heading :]
    scales = [at for at in numbers if _may_be_points(at, table.values(at, body))]
    if len(scales) == 1:
        fit = [bool(points_in(text)) for text in table.values(scales[0], body + last_rows)]
        if all(fit) or (most(fit) and table.having(CATEGORY)):
            table.contents[scales[0]] = POINTS
    certain = _certain_answer(table, numbers)
    table.answer, table.is_certain = certain or _likely_answer(table), bool(certain)


def _content(table: Table, column: int) -> str:
    body = table.rows[1:] or table.rows
    cells, below = table.values(column), table.values(column, body)
    if most([is_number(text) for text in below]):
        return NUMBERS
    is_heading_alone = len(cells) == 1 < len(table.rows)
    if most([table.names.pile(text) < ANY_CATEGORY for text in cells]) and not is_heading_alone:
        return CATEGORY
    return WORDS if 2 * len(below) > len(body) else SPARSE


def _may_be_points(column: int, values: list[bytes]) -> bool:
    are_distinct = len(set(values)) == len(values) > 1
    counts_rows = not column and are_distinct and (len(values) > 3 or values == sorted(values))
    return any(map(points_in, values)) and not counts_rows


def _certain_answer(table: Table, numbers: list[int]) -> tuple[int, bool] | None:
    top, words, texts = table.rows[0], table.having(WORDS), table.having(WORDS, SPARSE, CATEGORY)
    not_of_the_die = [at for at in texts if table.names.pile(cell(top, at)) == ANY_CATEGORY]
    if len(texts) > 1 and not not_of_the_die:
        return ALL, True
    if table.has_heading:  # a first column of numbers is that of the rows
        unnamed = [at for at in texts + [n for n in numbers if n] if at not in table.named.values()]
        is_clear = table.named and len(unnamed) == 1 and unnamed[0] in words
        return (unnamed[0], True) if is_clear else None
    if len(words) != 1 or not (numbers or table.having(CATEGORY)):
        return None
    # With no numbers to go by, an odd category at the top may be a heading.
    doubts = table.having(SPARSE) if numbers else [at for at in not_of_the_die if at not in words]
    return None if any(table.values(at, [top]) for at in doubts) else (words[0], False)


def _likely_answer(table: Table) -> tuple[int, bool]:
    """The one that is offered first. The players say whether it is right."""
    rows, words = table.rows, table.having(WORDS)
    if len(rows) == 1 and filled(rows[0]) > 2:
        return ALL, False
    below = [table.values(at, rows[1:]) for at in words]
    repeating = [at for at, cells in zip(words, below) if 2 * len(set(cells)) <= len(cells)]
    has_numbers = bool(table.having(NUMBERS, POINTS))
    if not (repeating or has_numbers or table.having(CATEGORY) or table.named):
        widths = [filled(cells) for cells in rows]
        tapers = widths == sorted(widths, reverse=True) and widths[0] > max(2, widths[-2:][0])
        if tapers and table.is_regular:
            return ALL, True  # a column for each topic, and some end sooner
        if are_run_on(rows):
            return ALL, False
        if not table.is_regular and not any(map(table.has_topics_beside, words)):
            return LINES, False
    # A heading is unlike the cells below it.
    odd = [table.values(at).count(cell(rows[0], at).strip()) == 1 for at in repeating]
    odd += [table.names.pile(cell(rows[0], at)) == ANY_CATEGORY for at in table.having(CATEGORY)]
    has_heading = table.has_heading or (any(odd) and not has_numbers)

    def merit(column: int) -> tuple[int, ...]:
        cells = table.values(column, rows[has_heading:])
        is_code = most([text[-1:].isdigit() and b" " not in text for text in cells])
        is_varied = 4 * len(set(cells)) > 3 * (len(rows) - has_heading)
        is_short = most([len(text.split()) <= 3 for text in cells])
        has_topics = is_short and table.has_topics_beside(column)
        return column not in table.named.values(), not is_code, is_varied, has_topics, -column

    return max(words or sorted(table.contents) or [0], key=merit), has_heading
