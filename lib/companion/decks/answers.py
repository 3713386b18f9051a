"""The players' answers about tables, in the one string that the save keeps.

For each table, the latest first, it has seven bytes in hexadecimal: three of a checksum of the
label, the shape, a checksum of the column's top cell, the column, and flags. The lowest flag is
for a heading, and the others are for the kinds of game that were given the answer.
"""

from __future__ import annotations

from binascii import crc32, hexlify, unhexlify

from micropython import const

from companion.decks import KINDS, LINES, MAX_FILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.decks.table import Answer, Table

SAVED_AS = "tables"
_ENTRY = const(14)  # hexadecimal digits


def entry_for(answers: str, label: str) -> str:
    """Empty if that table has no answer."""
    entries = [answers[at : at + _ENTRY] for at in range(0, len(answers), _ENTRY)]
    return "".join([entry for entry in entries if entry.startswith(_key(label))])


def stored_answer(answers: str, label: str, table: Table) -> tuple[Answer | None, list[str]]:
    """None if the table's shape has changed since. With it, the kinds of game that gave it."""
    if entry := entry_for(answers, label):
        shape, mark, column, flags = unhexlify(entry[6:])
        marks = _marks(table, column + LINES)
        if shape == _shape(table) and (marks[0] == mark or mark not in marks):
            kinds = [kind for at, kind in enumerate(KINDS) if flags & 2 << at]
            return (column + LINES, bool(flags & 1)), kinds
    return None, []


def with_answer(answers: str, label: str, table: Table, answer: Answer, kind: str) -> str:
    kinds = stored_answer(answers, label, table)[1] + [kind]
    flags = answer[1] + sum([2 << at for at, kind in enumerate(KINDS) if kind in kinds])
    entry = bytes((_shape(table), _marks(table, answer[0])[0], answer[0] - LINES, flags))
    others = answers.replace(entry_for(answers, label), "")
    return (_key(label) + hexlify(entry).decode() + others)[: MAX_FILES * _ENTRY]


def _key(label: str) -> str:
    return f"{crc32(label.encode()) & 0xFFFFFF:06x}"


def _shape(table: Table) -> int:
    return (2 * table.width + table.has_heading) & 0xFF if table.is_regular else 0


def _marks(table: Table, column: int) -> list[int]:
    """Of the top cell of this column, and then of each: they show when columns change places."""
    marks = [crc32(text.strip()) & 0xFF for text in table.rows[0]]
    return [marks[column]] + marks if 0 <= column < len(marks) else [0]
