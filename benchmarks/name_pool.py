"""CircuitPython's pool of interned names, read from the emulated chip's RAM.

The pool is a chain of `qstr_pool_t` (py/qstr.h). Each link has twice the room of the last, and
needs it in one piece of the heap.
"""

from typing import NamedTuple

from soundkeeper.emulator.machine import Emulator
from soundkeeper.errors import FirmwareError

_RAM = 0x2000_0000
_HEADER_WORDS = 6
_COUNT_BITS = 0x7FFF_FFFF


class NamePool(NamedTuple):
    names: int
    room: int


class _Link(NamedTuple):
    earlier_names: int  # with those built into CircuitPython
    room: int
    names: int


def name_pool(emulator: Emulator) -> NamePool:
    words = memoryview(emulator.chip.rp2040.sram).cast("B").cast("I")
    # A link is known by its pointers into itself: to a byte of hash, and of length, for each name.
    links = [
        _Link(words[at + 1] & _COUNT_BITS, words[at + 2], words[at + 3])
        for at in range(len(words) - _HEADER_WORDS)
        if words[at + 4] == _RAM + 4 * (at + _HEADER_WORDS + words[at + 2])
        and words[at + 5] - words[at + 4] == words[at + 2] > 0
    ]
    if not links:
        raise FirmwareError("this CircuitPython keeps its names in another way than 10.2")
    first, last = min(links), max(links)
    in_full_links = last.earlier_names - first.earlier_names
    return NamePool(in_full_links + last.names, in_full_links + last.room)
