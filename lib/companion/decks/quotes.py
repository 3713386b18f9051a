"""Splitting a row that has quotes in it. The board has no `csv` module."""

from __future__ import annotations

from micropython import const

MAX_ROW_BYTES = 500  # a heap in use has few large holes
_QUOTE = const(0x22)


def split_quoted(saved: bytes, data: bytes, at: int, separator: bytes) -> tuple[list[bytes], int]:
    """The cells of the row at `at`, and its end: on a later line if a cell holds a line break.

    `data` is `saved`, with its separators made line ends if each cell is a row.
    """
    end = data.find(b"\n", at)
    text = data[at:end].rstrip()
    if text[0] == text[-1] == _QUOTE:  # some programs quote every cell
        cells = text[1:-1].split(b'"' + separator + b'"')
        if text.count(b'"') == 2 * len(cells):
            return cells, end
    limit = at + MAX_ROW_BYTES + 1
    cells = []
    opening = data.find(b'"', at, end)
    while opening >= 0:
        before = data[at:opening].split(separator)
        closing = opening
        # A quote is only text unless it wraps the whole cell.
        if not before.pop().strip():
            closing = data.find(b'"', opening + 1, limit)
            while closing >= 0 and data[closing + 1] == _QUOTE:
                closing = data.find(b'"', closing + 2, limit)
            row_end = data.find(b"\n", closing, limit) if closing >= 0 else -1
            stop = data.find(separator, closing, row_end)
            if stop < 0:
                stop = row_end
            if row_end >= 0 and not data[closing + 1 : stop].strip():
                cells += before
                cells.append(saved[opening + 1 : closing].replace(b'""', b'"'))
                at, end = stop + 1, row_end
                if stop == end:
                    return cells, end
            elif not 0 <= closing < end:
                raise ValueError  # the quote is not closed within MAX_ROW_BYTES
        opening = data.find(b'"', closing + 1, end)
    return cells + data[at:end].split(separator), end
