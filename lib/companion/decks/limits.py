"""Refusing a file that is too big, many times sooner than its cards could be read."""

from __future__ import annotations

from companion.decks.index import BLOCK_BYTES
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

    from companion.decks.index import Rows
    from companion.decks.table import Layout

MAX_CARDS = 10_000
MAX_LINES = 30_000
MAX_FILE_BYTES = 1_000_000


def check_size(rows: Rows, layout: Layout, file: BinaryIO, others: int) -> Iterator[None]:
    """`others` is how many cards the other files have."""
    size = rows.stamp[0]
    if size > MAX_FILE_BYTES:
        raise ValueError(_("File over 1 MB; split it or remove cards"))
    # Most files have too few lines and cells to need a closer look.
    ends = 1
    while ends + others <= MAX_CARDS and (data := file.read(2 * BLOCK_BYTES)):
        if file.tell() % (8 * BLOCK_BYTES) == 0:
            yield None
        ends += data.count(b"\n") or data.count(b"\r")
        ends += data.count(rows.separator) if rows.run_on or rows.headings else 0
    if ends + others <= MAX_CARDS:
        return
    between = b"\n" if rows.headings else b""
    cards, lines, quotes = -(len(rows.headings) or bool(layout.header)), layout.line - 1, 0
    for block, left in enumerate(range(size - rows.start, 0, -BLOCK_BYTES)):
        if block % 4 == 0:
            yield None
        data = rows.block(file, block)
        lines += data.count(b"\n", 0, min(left, BLOCK_BYTES))
        if lines > MAX_LINES:
            raise ValueError(_("Over 30000 lines; remove the empty rows"))
        data = data.replace(rows.separator, b"\n") if rows.run_on else data
        data = data[data.find(b"\n") : data.find(b"\n", BLOCK_BYTES)].replace(b" ", b"")
        parts = data.replace(b'""', b"").split(b'"')  # every other one is inside quotes
        data = b"q".join(parts[quotes % 2 :: 2]).replace(rows.separator, between)
        quotes += len(parts) - 1
        cards += len(data.replace(b"\t", b"").split()) - data.count(b"\n" + layout.comment)
        check_count(cards, 0)
    check_count(cards, others)


def check_count(cards: int, others: int) -> None:
    if cards > MAX_CARDS:
        raise ValueError(_("Over 10000 cards; split the file or remove cards"))
    if cards + others > MAX_CARDS:
        raise ValueError(_("Over 10000 cards in all; choose one under Deck, or remove cards"))
