"""Reads text back from bitmaps, so that `screen` reports what was drawn and not what was meant."""

import functools
from typing import Any
from weakref import WeakKeyDictionary

import terminalio
from displayio import Bitmap

_WIDTH, _HEIGHT = 6, 12
_known: WeakKeyDictionary[Bitmap, str] = WeakKeyDictionary()


def read_text(bitmap: Bitmap) -> str:
    """The line of text in a bitmap; empty if it is a shape instead."""
    if bitmap not in _known:
        is_text = bitmap.height == _HEIGHT and bitmap.width % _WIDTH == 0
        lefts = range(0, bitmap.width if is_text else 0, _WIDTH)
        _known[bitmap] = "".join(_characters()[_cell(bitmap, left)] for left in lefts)
    return _known[bitmap]


def text_lines(pieces: list[tuple[int, int, int, str]]) -> list[str]:
    """Join the (left, top, scale, text) that share a row, with the gaps between them as spaces."""
    rows: dict[int, tuple[int, str]] = {}
    for left, top, scale, words in sorted(pieces):
        start, line = rows.get(top, (left, ""))
        rows[top] = start, line.ljust((left - start) // (_WIDTH * scale)) + words
    return [line for _, (_, line) in sorted(rows.items())]


def _cell(bitmap: Bitmap, left: int) -> bytes:
    return bytes(bitmap[left + x, y] for y in range(_HEIGHT) for x in range(_WIDTH))


@functools.cache
def _characters() -> dict[bytes, str]:
    font: Any = terminalio.FONT  # the board's stubs omit a glyph's bitmap
    return {_cell(font.get_glyph(code).bitmap, 0): chr(code) for code in range(32, 127)}
