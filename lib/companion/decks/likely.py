"""The answer about a table that is offered first. The players say whether it is right."""

from __future__ import annotations

from companion.decks import ALL, ANY_CATEGORY, LINES
from companion.decks.index import cell
from companion.decks.names import CATEGORY, POINTS
from companion.decks.samples import are_run_on, filled, most
from companion.decks.table import NUMBERS, SPARSE, WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.decks.table import Answer, Table


def likely_answer(table: Table) -> Answer:
    rows, words = table.rows, table.having(WORDS)
    widths = [filled(cells) for cells in rows]
    below = [table.values(at, rows[1:]) for at in words]
    repeating = [at for at, cells in zip(words, below) if 2 * len(set(cells)) <= len(cells)]
    if len(rows) == 1 < widths[0] - 1:
        return ALL, False
    if not (repeating or table.having(NUMBERS, POINTS, CATEGORY)):
        is_even = len(set(map(len, rows))) == 1 or not are_run_on(rows)
        tapers = widths == sorted(widths, reverse=True) and widths[0] > max(2, widths[-2:][0])
        if is_even and tapers and not table.is_prose:
            return ALL, True  # a column for each topic, and some end sooner
        if are_run_on(rows):
            return ALL, False
        is_typed = table.is_prose or not most([len(cells) > 1 for cells in rows])
        if is_typed and not table.named and not any(map(table.has_topics_beside, words)):
            return LINES, False

    # A heading is unlike the cells below it.
    odd = [table.values(at).count(cell(rows[0], at).strip()) == 1 for at in repeating]
    odd += [table.names.pile(cell(rows[0], at)) == ANY_CATEGORY for at in table.having(CATEGORY)]
    has_heading = table.has_heading or (any(odd) and not table.having(NUMBERS, POINTS))

    def merit(column: int) -> tuple[int, ...]:
        cells = table.values(column, rows[has_heading:])
        is_code = most([text[-1:].isdigit() and b" " not in text for text in cells])
        is_varied = 4 * len(set(cells)) > 3 * (len(rows) - has_heading)
        is_short = most([len(text.split()) <= 3 for text in cells])
        is_named = column in table.named.values()
        has_topics = is_short and table.has_topics_beside(column)
        return not is_named, not is_code, is_varied, has_topics, -column

    return max(words or table.having(SPARSE, NUMBERS, CATEGORY) or [0], key=merit), has_heading
