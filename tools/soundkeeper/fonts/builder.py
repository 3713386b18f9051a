"""Packs glyphs and pictures into the file that `companion.ui.font` reads. See docs/drawing.md."""

import struct
import unicodedata
from collections.abc import Mapping, Sequence
from string import digits

from companion.data_file import HEADER_BYTES
from companion.ui import font
from companion.ui.pictures import BAND, PLACES
from companion.words import checksum
from soundkeeper.data_files import sealed
from soundkeeper.device import HEIGHT, WIDTH
from soundkeeper.fonts.glyphs import Rows, Style, rasterise
from soundkeeper.fonts.plain_forms import plain_forms
from soundkeeper.fonts.typeface import BLOCK, CHARACTERS

_STYLES = {
    # Eight columns at most, so that four lines hold any 64 characters.
    font.TINY: Style("Regular", 9, True, widest=7, gap=1, space=2),
    font.SMALL: Style("Regular", 11, True, widest=11, gap=1, space=3, headroom=1),
    font.MEDIUM: Style("Bold", 14, False, widest=14, gap=1, space=3),
    font.LARGE: Style("Bold", 18, True, widest=18, gap=1, space=4),
    font.HUGE: Style("Bold", 26, True, widest=22, gap=2, space=5),
    font.CLOCK: Style("Bold", 36, True, widest=28, gap=2, space=7),
    font.BOLD: Style("Bold", 11, True, widest=11, gap=1, space=3, headroom=1),
}
_ASCII_BLOCKS = range(128 // BLOCK)
_BULLETS_BLOCK = ord("•") // BLOCK  # the lifelines are drawn with them all through a round
_CLOCK_CHARACTERS = digits + " !+-.:?"
_BITS = str.maketrans(".#", "01")
_COMBINING_ACCENTS = range(0x300, 0x370)


def build(pictures: Mapping[str, Rows], common_blocks: Sequence[int]) -> bytes:
    """`common_blocks` get the slots after ASCII's, in their order, and HUGE has no others."""
    common = list(dict.fromkeys([*_ASCII_BLOCKS, _BULLETS_BLOCK, *common_blocks]))
    blocks = common + sorted({ord(character) // BLOCK for character in CHARACTERS} - set(common))
    slots = [chr(block * BLOCK + index) for block in blocks for index in range(BLOCK)]
    present = sum(1 << slot for slot, character in enumerate(slots) if character in CHARACTERS)
    body = bytes(blocks.index(block) if block in blocks else 0 for block in range(font.BLOCKS))
    body += present.to_bytes(len(slots) // 8, "little")

    body_start = HEADER_BYTES + 12 + 16 * len(_STYLES)
    counts = {font.HUGE: len(common) * BLOCK, font.CLOCK: len(_ASCII_BLOCKS) * BLOCK}
    sizes = b""
    for size in sorted(_STYLES):
        count, at = counts.get(size, len(slots)), body_start + len(body)
        sizes += struct.pack("<IIII", count, at, at + count, at + 3 * count)
        body += _glyphs(size, slots[:count])
    accented = body_start + len(body)
    body += _accented_letters() + _plain_forms()
    header = struct.pack("<III", len(slots), accented, body_start + len(body)) + sizes
    return sealed(font.FORMAT, header + body + _pictures(pictures))


def _glyphs(size: int, slots: Sequence[str]) -> bytes:
    """Each slot's width, each slot's first column, and the columns. Equal glyphs share theirs."""
    characters = CHARACTERS.intersection(_CLOCK_CHARACTERS if size == font.CLOCK else slots)
    glyphs = rasterise(_STYLES[size], font.HEIGHTS[size], font.BASELINES[size], characters)
    column_bytes = 2 if font.HEIGHTS[size] <= 16 else 4
    packed = {character: _columns(rows, column_bytes) for character, rows in glyphs.items()}
    cells = [packed.get(character, packed["?"]) for character in slots]
    columns, starts = b"", {}
    for cell in dict.fromkeys(cells):
        starts[cell] = len(columns) // column_bytes
        columns += cell
    widths = bytes(len(cell) // column_bytes for cell in cells)
    return widths + struct.pack(f"<{len(cells)}H", *(starts[cell] for cell in cells)) + columns


def _pictures(pictures: Mapping[str, Rows]) -> bytes:
    """A hash table of their names, and the bands."""
    if len(pictures) >= PLACES:
        raise ValueError(f"the font has room for only {PLACES - 1} pictures")
    table, bands = [(0, 0)] * PLACES, b""
    for name, rows in pictures.items():
        width, height, offset = len(rows[0]), len(rows), 8 * PLACES + len(bands)
        if width > WIDTH or height > HEIGHT:
            raise ValueError(f"the picture {name} is larger than the screen")
        if offset >> 17:
            raise ValueError("the pictures take more than the 128 KB that the font has for them")
        place = key = checksum(name)
        while table[place % PLACES][1]:
            place += 1
        table[place % PLACES] = key, offset << 13 | width - 1 << 6 | height - 1
        bands += b"".join(_columns(rows[top : top + BAND], 4) for top in range(0, height, BAND))
    return b"".join(struct.pack("<II", *entry) for entry in table) + bands


def _columns(rows: Rows, column_bytes: int) -> bytes:
    """A number for each column, with the top row in its lowest bit."""
    bits = ("".join(column)[::-1].translate(_BITS) for column in zip(*rows, strict=True))
    return b"".join(int(column, 2).to_bytes(column_bytes, "little") for column in bits)


def _accented_letters() -> bytes:
    """A hash table of each letter and combining accent that Unicode joins into one of ours."""
    table = [(0, 0, b"")] * font.ACCENTED
    for base in sorted(CHARACTERS):
        for mark in _COMBINING_ACCENTS:
            letter = unicodedata.normalize("NFC", base + chr(mark))
            if letter in CHARACTERS:
                place = ord(base) * 113 + mark
                while table[place % len(table)][2]:
                    place += 1
                table[place % len(table)] = ord(base), mark, letter.encode()
    return b"".join(struct.pack("<HH3s", *entry) for entry in table)


def _plain_forms() -> bytes:
    """Their number, and then each after its code point, in order."""
    forms = sorted(plain_forms().items())
    entries = (struct.pack("<H3s", ord(character), form.encode()) for character, form in forms)
    return struct.pack("<H", len(forms)) + b"".join(entries)
