"""What the columns of a table hold, which has the cards, and whether that is beyond doubt."""

from __future__ import annotations

from companion.decks import ALL, ANY_CATEGORY, KINDS, LINES, SOUNDS
from companion.decks.index import cell
from companion.decks.names import CATEGORY, FILLER, POINTS, points_in
from companion.decks.table import NUMBERS, SPARSE, WORDS, Table, are_run_on, filled, is_number, most

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.decks.table import Answer, Row


def study(table: Table, last_rows: list[Row]) -> None:
    """`last_rows` show any totals, and how high the numbers of a sorted table go."""
    while last_rows and _is_total(table, last_rows[-1][2]):
        offset, _line, cells = last_rows.pop()
        table.totals.append(offset)
        if table.rows[-1] == cells:
            table.rows.pop()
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
        values = table.values(scales[0], body + [row[2] for row in last_rows])
        fit = [bool(points_in(text)) for text in values]
        if all(fit) or (most(fit) and table.having(CATEGORY)):
            table.contents[scales[0]] = POINTS
    _choose_answer(table, numbers)


def _choose_answer(table: Table, numbers: list[int]) -> None:
    certain = _certain_answer(table, numbers)
    table.answer = certain or _likely_answer(table)
    # A lone `word` may be the heading of whole lines, unless they have tabs in them.
    table.is_certain = bool(certain) and (not table.title_kind or table.separator == b"\t")
    column, has_heading = table.answer
    starts_with_card = table.having(NUMBERS, POINTS, CATEGORY) or table.has_topics_beside(column)
    if table.titles_in(column) and starts_with_card and not has_heading:
        table.top_row_is_title = table.has_heading = True
        table.answer, table.is_certain = (column, True), False


def _is_total(table: Table, cells: list[bytes]) -> bool:
    """A word such as `Total`, with only numbers after it. In a list, the word alone is a card."""
    label, *sums = [text.strip() for text in cells if text.lstrip(FILLER)] or [b""]
    if not (table.names.says_total(label) and all(text[:1].isdigit() for text in sums)):
        return False
    # Points that are too few to add up the rows above are a card's own.
    is_card = any(0 < (points_in(text) or 0) < len(table.rows) - 2 for text in sums)
    return not is_card and (bool(sums) or (len(cells) > 1 and not table.is_list))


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


def _certain_answer(table: Table, numbers: list[int]) -> Answer | None:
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


def _likely_answer(table: Table) -> Answer:
    """The one that is offered first. The players say whether it is right."""
    rows, words = table.rows, table.having(WORDS)
    if len(rows) == 1 and filled(rows[0]) > 2:
        return ALL, False
    below = [table.values(at, rows[1:]) for at in words]
    repeating = [at for at, cells in zip(words, below) if 2 * len(set(cells)) <= len(cells)]
    has_numbers = bool(table.having(NUMBERS, POINTS))
    has_clues = has_numbers or table.having(CATEGORY) or table.named
    if not has_clues and (table.title_kind or not repeating):
        widths = [filled(cells) for cells in rows]
        tapers = widths == sorted(widths, reverse=True) and widths[0] > max(2, widths[-2:][0])
        if tapers and table.is_regular and len(rows[0]) == table.width:
            return ALL, True  # a column for each topic, and some end sooner
        if are_run_on(rows):
            return ALL, False
        if not table.is_regular and (
            table.title_kind or not any(map(table.has_topics_beside, words))
        ):
            return LINES, bool(table.title_kind)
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
