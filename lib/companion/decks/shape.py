"""Telling what each file is: a list, a table whose columns are certain, or one to ask about."""

from __future__ import annotations

import os
from collections import namedtuple

from companion.decks import LIST, SOUNDS
from companion.decks.answers import stored_answer
from companion.decks.columns import study
from companion.decks.files import how_to_export
from companion.decks.letters import wrong_alphabet
from companion.decks.lines import no_cards, not_utf_8
from companion.decks.names import Names
from companion.decks.table import Table, filled, is_typed, most
from companion.decks.top import NEAR_BYTES, find_header, last_rows, sample, table_start, unparted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import BinaryIO

    from companion.decks.report import Report
    from companion.decks.table import Row

# The decks to index, their labels, the labels of plain lists that were left out, and of tables
# that await their question.
Found = namedtuple("Found", ("decks", "labels", "lists", "unanswered"))


def find_decks(
    files: list[tuple[str, str]], kind: str, by_name: bool, answers: str | None, report: Report
) -> Generator[None, None, Found]:
    """Those with cards of this kind. With None for `answers`, each table has its likely one."""
    found, names = Found([], [], [], []), Names()
    for label, path in files:
        yield None
        try:
            table = yield from read_top(path, names)
        except (ValueError, OSError, MemoryError) as error:
            report.add(path, 0, error)
            continue
        answer, kinds = stored_answer(answers or "", label, table)
        if table.is_certain or answers is None:
            answer, kinds = table.answer, []
        if not answer:
            found.unanswered.append(label)
            continue
        columns = table.columns(answer)
        serves_any = bool(kinds) or LIST in columns or (SOUNDS in columns and not table.is_certain)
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
        first, separators = _first_row(file), [b","]
        file.seek(0)
        while file.tell() < NEAR_BYTES and (data := file.read(1024)):
            separators += [s for s in (b";", b"\t", b"|") if s in data and s not in separators]
        best: tuple[int, ...] = ()
        for separator in separators:
            yield None
            header = find_header(file, first, separator, names)
            yield None
            rows = sample(file, header or first, separator)
            start = table_start(rows, bool(header))
            candidate = Table(rows, start, separator, names)
            if not header:
                candidate.titles = unparted(rows, start or 0)
            elif start:
                (candidate.title_kind,) = names.columns(header[2])
            else:
                candidate.named = names.columns(header[2])
            if (rank := _rank(candidate)) > best:
                best, table = rank, candidate
        yield None
        rows = last_rows(file, table.top, table.separator, status[6])
    yield None
    study(table, rows)
    text = b"".join([b"".join(cells) for cells in table.rows])
    # In UTF-8, the letters from Latin to Cyrillic are ASCII or begin with 0xC3 to 0xD3.
    leads = [byte for byte in set(text) if byte >= 0xC3 or 0x40 < byte & 0xDF < 0x5B]
    if not table.is_certain and leads and min(leads) > 0xD3:
        raise ValueError(wrong_alphabet())  # no answer would help
    table.path, table.stamp = path, (status[6], status[8])
    return table


def _first_row(file: BinaryIO) -> Row:
    start = file.read(256)
    if start.count(b"\0") > 1 or start[:2] in (b"\xff\xfe", b"\xfe\xff"):  # UTF-16, or not text
        raise ValueError(not_utf_8())
    rows = sample(file, (3 if start[:3] == b"\xef\xbb\xbf" else 0, 1, []), b",")
    if not rows:
        raise ValueError(no_cards())
    file.seek(rows[0][0])
    start = b"".join(file.read(64).split())
    if start[:1] in b"[{" and start.lstrip(b"[{")[:1] == b'"':
        raise ValueError(how_to_export("deck.json"))
    return rows[0]


def _rank(table: Table) -> tuple[int, ...]:
    """Highest for the separator between columns, which a cell's own signs come after."""
    is_tab, rows = table.separator == b"\t", table.rows
    is_padded = most([len(cells) > 1 and not is_typed(cells) for cells in rows])
    if table.is_list:
        return 0, is_padded, len(table.named), is_tab
    if table.named:
        return 2, len(table.named), filled(rows[0]), len(rows[0])
    first_cells = sum([len(cells[0]) for cells in rows]) // len(rows)
    return 1, is_padded, is_tab and is_padded, table.is_regular, -first_cells
