"""Telling what each file is: a list, a table whose columns are certain, or one to ask about."""

from __future__ import annotations

import os
from collections import namedtuple

from companion.decks import KINDS, LIST, SOUNDS
from companion.decks.answers import stored_answer
from companion.decks.files import how_to_export
from companion.decks.header import find_header
from companion.decks.letters import wrong_alphabet
from companion.decks.lines import no_cards, not_utf_8
from companion.decks.names import CATEGORY, Names
from companion.decks.samples import (
    MOST_TITLES,
    NEAR_BYTES,
    are_run_on,
    filled,
    is_prose,
    most,
    sample,
)
from companion.decks.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import BinaryIO

    from companion.decks.report import Report
    from companion.decks.samples import Row

# The decks to index, their labels, the labels of plain lists that were left out, and of tables
# that await their question.
Found = namedtuple("Found", ("decks", "labels", "lists", "unanswered"))


def find_decks(
    files: list[tuple[str, str]], kind: str, by_name: bool, answers: str | None, report: Report
) -> Generator[None, None, Found]:
    """Those with cards of this kind. With None for `answers`, each table has its likely one."""
    found = Found([], [], [], [])
    names = None
    for label, path in files:
        yield None
        names = names or Names()
        try:
            table = yield from read_top(path, names)
        except (ValueError, OSError, MemoryError) as error:
            report.add(path, 0, error)
            continue
        answer = table.certain
        kinds: list[str] = []
        if not answer and answers is None:
            from companion.decks.likely import likely_answer

            answer = likely_answer(table)
        elif not answer:
            answer, kinds = stored_answer(answers or "", label, table)
        if not answer:
            found.unanswered.append(label)
            continue
        columns = table.columns(answer)
        serves_any = bool(kinds) or LIST in columns or (SOUNDS in columns and not table.certain)
        if kind in (kinds or columns) or (by_name and serves_any):
            found.decks.append(table.deck(answer, kind))
            found.labels.append(label)
        elif serves_any:
            found.lists.append(label)
    return found


def read_top(path: str, names: Names) -> Generator[None, None, Table]:
    """Raises ValueError for a file that is no deck."""
    status = os.stat(path)
    with open(path, "rb") as file:
        first = yield from _first_row(file)
        separators = [b","]
        file.seek(0)
        while file.tell() < NEAR_BYTES and (data := file.read(1024)):
            separators += [s for s in (b";", b"\t", b"|") if s in data and s not in separators]

        table = yield from _below_header(file, first, separators, names)
        if not table or filled(table.top[2]) == 1:  # `Words` may be the title of any table
            unnamed = yield from _without_header(file, first, separators, names)
            is_columns = not unnamed.is_list and (not unnamed.is_prose or are_run_on(unnamed.rows))
            table = unnamed if is_columns or not table else table
        if not table.is_list and not (table.certain and CATEGORY in table.named):
            from companion.decks.columns import study

            near_end = max(table.top[0], status[6] - 256)
            last_rows = yield from sample(file, (near_end, 0, []), table.separator)
            study(table, [row[2] for row in last_rows[1:]])
    text = b"".join([b"".join(cells) for cells in table.rows])
    if not table.certain and text.lower() == text.upper() and _is_other_alphabet(text):
        raise ValueError(wrong_alphabet())  # no answer would help
    table.path, table.stamp = path, (status[6], status[8])
    return table


def _is_other_alphabet(text: bytes) -> bool:
    """In UTF-8, the letters from Latin to Cyrillic begin with 0xC3 to 0xD3."""
    return min([byte for byte in set(text) if byte >= 0xC3] or [0]) > 0xD3


def _first_row(file: BinaryIO) -> Generator[None, None, Row]:
    start = file.read(256)
    if start.count(b"\0") > 1 or start[:2] in (b"\xff\xfe", b"\xfe\xff"):  # UTF-16, or not text
        raise ValueError(not_utf_8())
    rows = yield from sample(file, (3 if start[:3] == b"\xef\xbb\xbf" else 0, 1, []), b",")
    if not rows:
        raise ValueError(no_cards())
    file.seek(rows[0][0])
    start = b"".join(file.read(64).split())
    if start[:1] in b"[{" and start.lstrip(b"[{")[:1] == b'"':
        raise ValueError(how_to_export("deck.json"))
    return rows[0]


def _below_header(
    file: BinaryIO, first: Row, separators: list[bytes], names: Names
) -> Generator[None, None, Table | None]:
    table, best = None, (0, 0, 0)
    for separator in separators:
        header = yield from find_header(file, first, separator, names)
        if header:
            named = names.columns(header[2])
            rank = len(named), filled(header[2]), len(header[2])
            if rank > best:
                table = Table(first, (yield from sample(file, header, separator)), separator, names)
                table.named, best = named, rank
                cards = [named[kind] for kind in KINDS if kind in named]
                table.certain = (cards[0], True) if cards else None
    return table


def _without_header(
    file: BinaryIO, first: Row, separators: list[bytes], names: Names
) -> Generator[None, None, Table]:
    best: tuple[int, ...] = ()
    for candidate in separators:
        sampled = yield from sample(file, first, candidate)
        rank = _rank([row[2] for row in sampled], candidate)
        if rank > best:
            best, rows, separator = rank, sampled, candidate
    is_padded = bool(best[0])  # most rows have the separator, if only at their ends
    is_wide = [filled(row[2]) > 1 and not (is_padded and is_prose(row[2])) for row in rows]
    titles = 0
    while any(is_wide[titles + 1 :]) and _is_title(rows[titles : titles + 3], is_padded):
        titles += 1
    if _is_table([row[2] for row in rows[titles:]], is_wide[titles:], titles, is_padded):
        return Table(first, rows[titles:], separator, names)
    if not is_padded and separator not in b",\t":
        separator, rows = b",", (yield from sample(file, first, b","))
    table = Table(first, rows, separator, names)
    table.is_list, table.certain = True, (0, False)
    return table


def _is_title(rows: list[Row], is_padded: bool) -> bool:
    """The first of these, if a table follows."""
    cells = rows[0][2]
    if not is_prose(cells):
        return filled(cells) == 1 and bool(cells[0].strip())
    has_gap = rows[1][1] - rows[0][1] > max(1, rows[-1][1] - rows[1][1])
    return has_gap or (is_padded and len(cells) != len(rows[1][2]))


def _is_table(rows: list[list[bytes]], is_wide: list[bool], titles: int, is_padded: bool) -> bool:
    """A list may have commas in some of its cards, and a few stray cells."""
    wide, is_near = sum(is_wide), titles <= MOST_TITLES
    if is_prose(rows[0]):
        is_usual = 2 * wide > titles + len(rows) and 4 * wide >= 3 * (len(rows) - 1)
        return is_usual or (is_near and are_run_on(rows))
    starts_wide = is_near and sum(is_wide[:2]) == 2
    has_full_top = not titles and filled(rows[0]) == len(rows[0])
    if is_padded and wide and (has_full_top or not all(cells[0] for cells in rows)):
        return True
    return starts_wide or (wide > 1 and 3 * wide > titles + len(rows)) or are_run_on(rows)


def _rank(rows: list[list[bytes]], separator: bytes) -> tuple[int, ...]:
    """Highest for the separator between columns, which a cell's own signs come after."""
    widths = [0 if is_prose(cells) else len(cells) for cells in rows]
    if not most([width > 1 for width in widths]):
        return 0, 100 * sum(map(len, rows)) // len(rows)
    commonest = max(widths, key=widths.count)
    is_regular = most([width == commonest for width in widths])
    first_cells = sum([len(cells[0]) for cells in rows]) // len(rows)
    return 1, separator == b"\t", is_regular, widths[0] > 1, -first_cells
