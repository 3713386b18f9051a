"""Fitting words to the screen."""

from __future__ import annotations

from adafruit_display_text import wrap_text_to_pixels
from micropython import const

from companion.ui.font import HEIGHTS, LARGE, TINY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from companion.ui.font import Font

WIDTH = 128
BODY_TOP = 12
BODY_HEIGHT = 40
PROMPT_TOP = 52
SURE_FIT_BYTES = 64  # any text this short in UTF-8 fits the body

_SPACE = const(32)
_ZERO = const(48)
_WIDEST = const(32)  # "P"


class _Ruler:
    """A font in which each character is as wide as it is far from "0".

    The library measures a character at a time, and interns each one. So it is given a few
    for each word, as wide as that word, which is quicker and costs no heap in any alphabet.
    """

    def __init__(self, space: int) -> None:
        self._space = space

    def get_glyph(self, code: int) -> _Ruler:
        self.shift_x = self._space if code == _SPACE else code - _ZERO
        return self


def wrap(font: Font, words: str, size: int, width: int = WIDTH) -> list[str]:
    """Break between words; only a word longer than a whole line is split."""
    slots = font.slots(words)
    return _wrap(words, slots, font.widths(slots, size), width, split=True)


def fit(
    font: Font, words: str, width: int = WIDTH, height: int = BODY_HEIGHT, largest: int = LARGE
) -> tuple[int, list[str]]:
    """The largest size at which the words fit a box, and their lines.

    If none does, the smallest, with too many lines.
    """
    slots = font.slots(words)
    if largest > LARGE and not font.covers(slots, largest):
        largest = LARGE
    for size in range(largest, TINY - 1, -1):
        most = height // HEIGHTS[size]
        if most:
            widths = font.widths(slots, size)
            length = sum(widths)
            if length <= width:
                return size, [words]
            if length <= most * width:
                lines = _wrap(words, slots, widths, width, split=size == TINY)
                if 0 < len(lines) <= most:
                    return size, lines
    if len(words.encode()) <= SURE_FIT_BYTES:
        # Long words waste the ends of lines, and it is better to break them than to lose them.
        return TINY, _wrap(words, bytes(len(slots)), font.widths(slots, TINY), width, split=True)
    return TINY, wrap(font, words, TINY, width)


def fits_body(font: Font, words: str) -> bool:
    """Whether a card can be shown whole."""
    return len(fit(font, words, largest=TINY)[1]) * HEIGHTS[TINY] <= BODY_HEIGHT


def _wrap(words: str, slots: Sequence[int], widths: bytes, width: int, split: bool) -> list[str]:
    """No lines at all if a word is too wide, and may not be split."""
    starts = [0]  # of each word, or piece of one
    lengths = []
    length = index = space = 0
    for slot in slots:
        if slot == _SPACE:
            space = widths[index]
            starts.append(index + 1)
            lengths.append(length)
            length = 0
        else:
            length += widths[index]
            if length > width:
                if not split:
                    return []
                starts.append(index)
                lengths.append(width)
                length = widths[index]
        index += 1
    starts.append(index)
    lengths.append(length)
    stand_in = b" ".join([b"P" * (n // _WIDEST) + bytes((_ZERO + n % _WIDEST,)) for n in lengths])
    ruler: Any = _Ruler(space)
    lines = []
    first = 0
    # The library leaves the last pixel of a line unused.
    for line in wrap_text_to_pixels(stand_in.decode(), width + 1, ruler):
        end = first + line.count(" ") + 1
        lines.append(words[starts[first] : starts[end]].strip())
        first = end
    return lines
