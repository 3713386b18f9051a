"""Measures text, and reads its glyphs from font.bin. docs/drawing.md has the file's format.

Text is taken as UTF-8 bytes, because iterating over a `str` interns each character for ever.
"""

from __future__ import annotations

import struct
from array import array

from micropython import const

from companion.data_file import DataFile
from companion.ui.pictures import Pictures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# HUGE has only the catalogues' alphabets, and CLOCK only numbers. BOLD is as high as SMALL.
TINY, SMALL, MEDIUM, LARGE, HUGE, CLOCK, BOLD = range(7)
# Every glyph stays within its size's height. The baseline is counted from the top.
HEIGHTS = (10, 12, 16, 20, 26, 26, 12)
BASELINES = (8, 10, 13, 16, 21, 26, 10)

FORMAT = b"SKF4"
BLOCKS = const(280)  # of 32 code points each, which reaches U+22FF
ACCENTED = const(1021)  # places in the hash table of letters that a combining accent makes
_COMMON = const(320)  # the first slots, whose widths are in memory: ASCII, and six blocks more
_WIDTH = const(128)
_REMEMBERED = const(24)  # a screen's worth of widths


class Font:
    def __init__(self, path: str) -> None:
        """Raises ImportError, as a broken module would, if the file is missing or unknown."""
        file = self._file = DataFile(path, "font.bin", FORMAT)
        slots, self._accented, pictures = file.unpack("<III")
        # For each size: how many slots it has, and where their widths, starts and columns are.
        self._sizes = [file.unpack("<IIII") for _ in HEIGHTS]
        self._blocks, self._present = file.unpack(f"{BLOCKS}s{slots // 8}s")
        self._widths = [file.read(size[1], min(size[0], _COMMON)) for size in self._sizes]
        self._starts = array("H", bytes(2 * _COMMON))  # of the common glyphs in one size
        self._size_of_starts = -1
        self._measured: dict[tuple[str, int], int] = {}
        self._short_line = memoryview(array("H", bytes(2 * _WIDTH)))
        self._tall_line = memoryview(array("I", bytes(4 * _WIDTH)))
        self.pictures = Pictures(file, pictures, self._tall_line)

    def check(self) -> None:
        """Raises ImportError unless the whole file is sound."""
        self._file.check()

    def has(self, code: int) -> bool:
        """Whether a card may use this character."""
        slot = self._slot(code)
        return bool(self._present[slot >> 3] >> (slot & 7) & 1)

    def has_picture(self, name: str) -> bool:
        return self.pictures.has(name)

    def covers(self, slots: Sequence[int], size: int) -> bool:
        """Whether that size has the alphabets of all these characters."""
        return not slots or max(slots) < self._sizes[size][0]

    def compose(self, base: int, mark: int) -> bytes:
        """The letter that a combining accent makes of `base`, if any, in UTF-8."""
        place = base * 113 + mark
        while True:
            entry = self._file.read(self._accented + place % ACCENTED * 7, 7)
            if not entry[4] or struct.unpack("<HH", entry[:4]) == (base, mark):
                return entry[4:].rstrip(b"\0")
            place += 1

    def plain(self, code: int) -> bytes | None:
        """A character spelled in ASCII, if it can be. An invisible one is spelled as nothing."""
        table = self._accented + 7 * ACCENTED
        low, high = 0, int.from_bytes(self._file.read(table, 2), "little")
        while low < high:
            middle = (low + high) // 2
            entry = self._file.read(table + 2 + 5 * middle, 5)
            found = entry[0] | entry[1] << 8
            if found == code:
                return entry[2:].rstrip(b"\0")
            low, high = (middle + 1, high) if found < code else (low, middle)
        return None

    def width(self, words: str, size: int) -> int:
        """In pixels, with the blank column that follows the last glyph."""
        key = words, size
        width = self._measured.get(key)
        if width is None:
            width = sum(self.widths(self.slots(words), size))
            if len(self._measured) == _REMEMBERED:
                self._measured.clear()
            if width < 2 * _WIDTH:  # a paragraph would tie up the heap
                self._measured[key] = width
        return width

    def slots(self, words: str) -> Sequence[int]:
        """Where each character is in the font. For ASCII that is its code."""
        data = words.encode()
        if len(data) == len(words):
            return data
        slots, blocks = [], self._blocks
        lead = code = 0
        for byte in data:
            if byte < 0x80:
                slots.append(byte)
            elif byte >= 0xC0:
                lead = code = byte
            elif lead < 0xE0:  # of two bytes, as in most alphabets; this is `_slot`, made quicker
                block = blocks[lead << 1 & 0x3E | byte >> 5 & 1]
                slots.append(block and block << 5 | byte & 31)
            else:
                code = code << 6 | byte & 0x3F
                if code >> (19 if lead < 0xF0 else 25):  # the lead's top bit, after the last byte
                    slots.append(self._slot(code & 0xFFFF) if lead < 0xF0 else 0)
        return slots

    def widths(self, slots: Sequence[int], size: int) -> bytes:
        common = self._widths[size]
        count = len(common)
        return bytes([common[s] if s < count else self._rare(s, size)[1] for s in slots])

    def columns(self, words: str, size: int) -> Sequence[int]:
        """A line's pixels, as a number for each column. The next call overwrites them."""
        _, _, table, first = self._sizes[size]
        line, column_bytes = (self._short_line, 2) if HEIGHTS[size] <= 16 else (self._tall_line, 4)
        stream, widths, starts = self._file.stream, self._widths[size], self._starts
        if size != self._size_of_starts:
            self._size_of_starts = size
            stream.seek(table)
            stream.readinto(starts)
        count = len(widths)
        left = 0
        for slot in self.slots(words):
            if slot < count:
                start, width = starts[slot], widths[slot]
            else:
                start, width = self._rare(slot, size)
            stream.seek(first + start * column_bytes)
            stream.readinto(line[left : left + width])
            left += width
        return line[:left]

    def _rare(self, slot: int, size: int) -> tuple[int, int]:
        """The first column and the width of a glyph, from flash."""
        count, widths, starts, _ = self._sizes[size]
        slot = slot if slot < count else 0
        start = int.from_bytes(self._file.read(starts + 2 * slot, 2), "little")
        return start, self._file.read(widths + slot, 1)[0]

    def _slot(self, code: int) -> int:
        """Slot 0, like every slot with no character of its own, shows a question mark."""
        block = self._blocks[code >> 5] if code >> 5 < BLOCKS else 0
        return block and block << 5 | code & 31
