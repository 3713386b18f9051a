"""Where each card is, in half a byte a line, and how its row is read."""

from __future__ import annotations

import os
from binascii import hexlify

from micropython import const

from companion.decks import ANY_CATEGORY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from re import Pattern
    from typing import BinaryIO

    # A file, the page's first block in it, its codes, and how many cards it has for each pile.
    Page = tuple["Rows", int, bytes, tuple[int, ...]]

BLOCK_BYTES = 512
_WINDOW = const(1016)  # a block, the byte before it, and the longest row that can start in it
_USUAL_WINDOW = const(600)  # less garbage, and so fewer collections

# Each line, or each cell that may be a card, has a hexadecimal digit: its pile, or one of these.
NO_CARD = b"e"
END_OF_BLOCK = b"f"


class Rows:
    """A file's rows from `start` on. Indexing and dealing both read them through this."""

    path: str
    stamp: tuple[int, float]  # the file's size and time of change, when it was indexed
    columns: tuple[int, int, int]  # of the text, the category and the points; -1 for none
    width = 0  # how many columns there are; 0 if a line is taken whole
    is_list = False  # the card is in whichever cell comes first
    text_is_last = True
    run_on = False  # the separator ends a card, as a line end does
    headings: Sequence[tuple[int, bytes]] = ()  # if each of these columns has a topic's cards
    bullet: Pattern[bytes] | None = None
    by_topic = False  # the piles are the deck's own topics
    worth: dict[bytes, int]  # for each way in which the file writes its points
    # These are set only if a card needs them, so that their modules can leave memory otherwise.
    split_quoted: Callable[[bytes, bytes, int, bytes], tuple[list[bytes], int]] | None = None
    spell: Callable[[bytes], bytes] | None = None

    def __init__(self, start: int, separator: bytes) -> None:
        self.start = start
        self.separator = separator

    def block(self, file: BinaryIO, number: int) -> bytes:
        """It begins with the byte before the block, and lines that start in it run on past it.

        Every line ends in LF, and no byte moves.
        """
        file.seek(self.start + number * BLOCK_BYTES - (number > 0))
        data = file.read(_USUAL_WINDOW) if number else b"\n" + file.read(_USUAL_WINDOW - 1)
        if b'"' in data or data.find(b"\n", BLOCK_BYTES) < 0:
            data += file.read(_WINDOW - _USUAL_WINDOW)
            data += b"\n" if len(data) < _WINDOW else b""
        return data.replace(b"\r\n", b" \n").replace(b"\r", b"\n") if b"\r" in data else data

    def text(self, cells: list[bytes]) -> bytes:
        """A row's card, with any commas that should have been quoted."""
        separator, start = self.separator, self.columns[0]
        while self.is_list and start + 1 < len(cells) and not cells[start].strip():
            start += 1
        end = start + 1 if self.width else len(cells)
        # A spreadsheet's unnamed column fits the header's width and has no space before it.
        spills = end < len(cells) and (len(cells) > self.width or cells[end].startswith(b" "))
        if spills and self.text_is_last and separator != b"\t":
            while end < len(cells) and cells[end].strip():
                end += 1
        text = separator.join(cells[start:end]) if end > start + 1 else cell(cells, start)
        text = text.strip() if self.width and not self.is_list else text.lstrip().rstrip(b" \t,;")
        bullet = self.bullet and self.bullet.match(text)
        return text[len(bullet.group(1)) :].lstrip() if bullet else text


def cell(cells: list[bytes], column: int) -> bytes:
    return cells[column] if 0 <= column < len(cells) else b""


def card_at(pages: list[Page], pile: int, place: int) -> tuple[int, str, str] | None:
    """A card's points, text and any topic; None if its file has changed or gone."""
    for rows, first_block, packed, counts in pages:  # noqa: B007
        if place < counts[pile]:
            break
        place -= counts[pile]
    codes, digit = hexlify(packed), b"%d" % pile
    at = codes.replace(digit, NO_CARD, place).find(digit)
    line, column = divmod(at - codes.rfind(END_OF_BLOCK, 0, at) - 1, len(rows.headings) or 1)
    try:
        status = os.stat(rows.path)
        if (status[6], status[8]) != rows.stamp:
            return None
        with open(rows.path, "rb") as file:
            data = rows.block(file, first_block + codes.count(END_OF_BLOCK, 0, at))
        lines = data.replace(rows.separator, b"\n") if rows.run_on else data
        at = 0
        for _ in range(line + 1):
            at = lines.find(b"\n", at) + 1
        if rows.split_quoted:
            cells = rows.split_quoted(data, lines, at, rows.separator)[0]
        else:
            cells = lines[at : lines.find(b"\n", at)].split(rows.separator)
        if rows.headings:
            column, heading = rows.headings[column]
            cells = [cells[column], heading]
        text = rows.text(cells)
        has_topic = pile == ANY_CATEGORY or rows.by_topic
        category = cell(cells, rows.columns[1] if has_topic else -1).strip()
        if rows.spell:
            text, category = rows.spell(text), rows.spell(category)
        return rows.worth[cell(cells, rows.columns[2])], text.decode(), category.decode()
    except (OSError, ValueError, LookupError):
        return None
