"""The names that CircuitPython has in its flash, which take no room in the heap.

To write the list again: python -m soundkeeper.install.built_in_names MACROPAD_UF2 PICO_UF2
"""

import struct
import sys
from functools import cache
from pathlib import Path

from soundkeeper.install.uf2 import FLASH_ADDRESS, read_program

LIST = Path(__file__).with_name("built-in-names.txt")
_ON_ONE_BOARD = "?"
_POOL = struct.Struct("<8xII8x")  # of py/qstr.h: the room, the count, and then the names
_ROOM_IN_FLASH = 10


@cache
def built_in_names() -> frozenset[str]:
    """Those on both boards."""
    return frozenset(filter(str.isidentifier, LIST.read_text("ascii").split()))


@cache
def names_on_either_board() -> frozenset[str]:
    """Among them is every attribute of every object that CircuitPython itself provides."""
    return frozenset(LIST.read_text("ascii").replace(_ON_ONE_BOARD, "").split())


def names_in_program(program: bytes) -> set[str]:
    words = memoryview(program).cast("I")
    names = set()
    for at in range(0, len(program) - _POOL.size, 4):
        room, count = _POOL.unpack_from(program, at)
        if room == _ROOM_IN_FLASH and 100 < count < 10_000:
            starts = [word - FLASH_ADDRESS for word in words[(at + _POOL.size) // 4 :][:count]]
            if all(0 <= start < len(program) for start in starts):
                names |= {program[start : program.index(0, start)].decode() for start in starts}
    return set(filter(str.isidentifier, names))


if __name__ == "__main__":
    macropad, pico = (names_in_program(read_program(Path(uf2))) for uf2 in sys.argv[1:])
    listed = macropad & pico | {name + _ON_ONE_BOARD for name in macropad ^ pico}
    LIST.write_text("\n".join(sorted(listed)) + "\n", "ascii")
