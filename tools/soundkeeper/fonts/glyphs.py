"""Rasterises the typeface in one bit, with every glyph inside its line."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path
from string import digits

import freetype

from soundkeeper import art
from soundkeeper.fonts.typeface import ttf_path

Rows = list[str]  # of "#" and ".", as in `soundkeeper.art`

_DRAWN = art.pictures(Path(__file__).parent)
_ACCENT_BESIDE = "ďľťĽģΆΈΉΊΌΎΏ"  # or otherwise not as Unicode's decomposition says
_TOO_SMALL_FOR_ACCENTS = 11  # pixels; up to this size they are drawn, not rasterised
_DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı"}  # noqa: RUF001


@dataclass(frozen=True)
class Style:
    weight: str
    pixels: int
    autohint: bool  # FreeType's hinting in place of the typeface's own, where that looks better
    widest: int  # columns of ink
    gap: int
    space: int
    headroom: int = 0  # blank rows at the top, as screens set these lines closer than their height


def rasterise(
    style: Style, height: int, baseline: int, characters: frozenset[str]
) -> dict[str, Rows]:
    """Each character as `height` rows, which end in the gap before the next one."""
    height, baseline = height - style.headroom, baseline - style.headroom
    face = freetype.Face(str(ttf_path(style.weight)))
    face.set_pixel_sizes(0, style.pixels)
    glyphs = {c: _glyph(face, style, height, baseline, c) for c in characters - {" "}}
    for character in glyphs:
        name = f"{style.weight} {style.pixels} {character}"
        if name in _DRAWN:
            below = _DRAWN.get(f"{name} below", [])
            glyphs[character] = _placed(_DRAWN[name], below, height, baseline)
    if style.pixels <= _TOO_SMALL_FOR_ACCENTS:
        glyphs["ȷ"] = _glyph(face, style, height, baseline, "ȷ")
        glyphs |= {c: _with_drawn_accents(glyphs, c, style, baseline) for c in glyphs}
    # With digits of one width, a clock or a score does not jitter as it changes.
    digit_width = max(len(glyphs[digit][0]) for digit in digits)
    for digit in digits:
        glyphs[digit] = [row.center(digit_width, ".") for row in glyphs[digit]]
    spaced = {c: [row + "." * style.gap for row in rows] for c, rows in glyphs.items()}
    spaced[" "] = ["." * style.space] * height
    return {c: ["." * len(rows[0])] * style.headroom + rows for c, rows in spaced.items()}


def _glyph(face: freetype.Face, style: Style, height: int, baseline: int, character: str) -> Rows:
    if not face.get_char_index(character):
        raise ValueError(f"the typeface has no U+{ord(character):04X}")
    flags = freetype.FT_LOAD_RENDER | freetype.FT_LOAD_TARGET_MONO
    face.load_char(character, flags | freetype.FT_LOAD_FORCE_AUTOHINT * style.autohint)
    bitmap, top = face.glyph.bitmap, face.glyph.bitmap_top
    bits = "".join(f"{byte:08b}" for byte in bitmap.buffer).translate({48: ".", 49: "#"})
    stride = 8 * bitmap.pitch
    rows = [bits[start : start + bitmap.width] for start in range(0, len(bits), stride)]
    blank = "." * bitmap.width
    rows = [blank] * -top + rows + [blank] * (top - len(rows))
    top = max(0, top)
    placed = _placed(rows[:top], rows[top:], height, baseline)
    columns = _trim(_trim(_transpose(placed))[::-1])[::-1]
    return _transpose(_squeeze(columns, style.widest))


def _placed(above: Rows, below: Rows, height: int, baseline: int) -> Rows:
    """The rows above and below the baseline, squeezed or padded to `height` in all."""
    blank = "." * len((above or below)[0])
    above = _squeeze(_trim(above[::-1]), baseline)
    below = _squeeze(_trim(below), height - baseline)
    return [
        *[blank] * (baseline - len(above)),
        *above[::-1],
        *below,
        *[blank] * (height - baseline - len(below)),
    ]


def _with_drawn_accents(glyphs: dict[str, Rows], letter: str, style: Style, baseline: int) -> Rows:
    """Two accents, as Vietnamese has, go side by side."""
    parts = unicodedata.normalize("NFD", letter)
    accents = {c: _DRAWN[name] for c in parts if (name := unicodedata.name(c)) in _DRAWN}
    base = unicodedata.normalize("NFC", "".join(c for c in parts if c not in accents))
    base = _DOTLESS.get(base, base)
    if not accents or letter in _ACCENT_BESIDE or base not in glyphs:
        return glyphs[letter]
    marks = [".".join(row) for row in zip(*accents.values(), strict=True)]
    marks = _trim(_transpose(_squeeze(_transpose(marks), style.widest))[::-1])[::-1]
    # With a gap under a tall accent, a capital would be no higher than a small letter.
    if not (style.headroom and letter.isupper() and len(marks) > 1):
        marks.append("")
    body = glyphs[base]
    upper = _squeeze(_trim(body[:baseline][::-1]), baseline - len(marks))[::-1]
    width = max(len(marks[0]), len(body[0]))
    rows = [row.center(width, ".") for row in (*marks, *upper, *body[baseline:])]
    return ["." * width] * (len(body) - len(rows)) + rows


def _trim(lines: Rows) -> Rows:
    while lines and "#" not in lines[-1]:
        lines = lines[:-1]
    return lines


def _squeeze(lines: Rows, most: int) -> Rows:
    """Merge the most alike neighbours until `most` lines are left.

    A capital under two accents thus gets shorter stems, and keeps both accents.
    """
    if not most:
        return []
    while len(lines) > most:
        pairs = list(zip(lines, lines[1:], strict=False))  # noqa: RUF007
        costs = [sum(a != b for a, b in zip(*pair, strict=True)) for pair in pairs]
        at = costs.index(min(costs))
        merged = "".join(min(a, b) for a, b in zip(*pairs[at], strict=True))
        lines = [*lines[:at], merged, *lines[at + 2 :]]
    return lines


def _transpose(lines: Rows) -> Rows:
    return ["".join(line) for line in zip(*lines, strict=True)]
