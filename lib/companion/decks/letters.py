"""What people type, in the letters that a font has."""

from __future__ import annotations

import re

from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Font(Protocol):
        def has(self, code: int) -> bool: ...

        def compose(self, base: int, mark: int) -> int: ...


# For the few letters that a font lacks: each without its accent, by code point from U+00C0 and
# from U+1E00. A dot is a gap.
LATIN = (
    b"AAAAAA.CEEEEIIIIDNOOOOOxOUUUUY..aaaaaa.ceeeeiiiidnooooo/ouuuuy.yAaAaAaCcCcCcCcDd"
    b"DdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi..JjKkkLlLlLlLlLlNnNnNn.NnOoOoOo..RrRrRrSsSsSs"
    b"SsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzsbBBb...Cc.DDd..E.FfG...IKkl..NnOOo..Pp.....tTtTU"
    b"u.VYyZz......................AaIiOoUuUuUuUuUu.AaAa..GgGgKkOoOo..j...Gg..NnAa..Oo"
    b"AaAaEeEeIiIiOoOoRrRrUuUuSsTt..HhNd..ZzAaEeOoOoOoOoYy"
)
_LATIN_ADDITIONAL = (
    b"AaBbBbBbCcDdDdDdDdDdEeEeEeEeEeFfGgHhHhHhHhHhIiIiKkKkKkLlLlLlLlMmMmMmNnNnNnNnOoOo"
    b"OoOoPpPpRrRrRrRrSsSsSsSsSsTtTtTtTtUuUuUuUuUuVvVvWwWwWwWwWwXxXxYyZzZzZzhtwyasss.."
    b"AaAaAaAaAaAaAaAaAaAaAaAaEeEeEeEeEeEeEeEeIiIiOoOoOoOoOoOoOoOoOoOoOoOoUuUuUuUuUuUu"
    b"UuYyYyYyYy"
)
# Each word is a plain form, a colon, and the characters that are shown as it.
_SPELLED = (
    "':\u2018\u2019\u201a\u201b\u2032\u2039\u203a\u02bb\u02bc\xb4 "
    '":\u201c\u201d\u201e\u201f\u2033\xab\xbb '
    "-:\u2010\u2011\u2012\u2013\u2014\u2015\u2212 "
    "...:… !:¡ ?:¿ *:•· 1/2:½ 1/4:¼ 3/4:¾ AE:ÆǢǼ ae:æǣǽ OE:Œ oe:œ ss:ß SS:ẞ Th:Þ th:þ "
    "IJ:Ĳ ij:ĳ fi:ﬁ fl:ﬂ e:ə "
).encode()
_SPACES = (0xA0, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000)
_INVISIBLE = (0xAD, 0x2060, 0xFE0F, 0xFEFF)
_BEYOND_ASCII = re.compile(b"[^ -~]")
# In UTF-8, anything but that, U+00C0 to U+017F and U+0400 to U+045F.
_BEYOND_EUROPEAN = re.compile(b"[^ -~\x80-\xbf\xc3-\xc5\xd0\xd1]|\xd1[\xa0-\xbf]")


class MissingLetterError(ValueError):
    pass


def wrong_alphabet() -> str:
    return _("Written in letters that the font lacks; it has Latin, Greek and Cyrillic")


class Speller:
    def __init__(self, font: Font) -> None:
        self._font = font
        # Finds what may need spelling. A font with Cyrillic has the usual accented letters too.
        self.unusual = _BEYOND_EUROPEAN if font.has(ord("Я")) else _BEYOND_ASCII

    def spell_anyhow(self, text: bytes) -> bytes:
        return self.spell(text, b"?")

    def spell(self, text: bytes, stand_in: bytes = b"") -> bytes:
        """UTF-8 `text` with its accents on their letters, single spaces and nothing invisible.

        A character with no glyph becomes `stand_in`, or without one raises ValueError.
        """
        if self._is_as_shown(text):
            return text
        letters: list[bytes] = []
        base = start = 0
        for end in range(1, len(text) + 1):
            if end < len(text) and text[end] & 0xC0 == 0x80:
                continue
            letter = text[start:end]
            code = letter[0] & (0x7F >> len(letter) if len(letter) > 1 else 0xFF)
            for byte in letter[1:]:
                code = code << 6 | byte & 0x3F
            start = end
            if 0x300 <= code < 0x370:  # macOS writes an accent after its letter
                code = self._font.compose(base, code)
                if not code:
                    continue
                letters[-1] = _utf8(code)
            elif 0x20 <= code < 0x7F:
                letters.append(letter)
            else:
                letters.append(self._form(code, letter, stand_in))
            base = code
        return b" ".join(b"".join(letters).split())

    def _is_as_shown(self, text: bytes) -> bool:
        """Most text is, and this finds it so without using the heap."""
        code = left = 0
        for byte in text:
            if byte >= 0xC0:
                left = 1 + (byte >= 0xE0) + (byte >= 0xF0)
                code = byte & 0x3F >> left
            elif byte >= 0x80:
                code, left = code << 6 | byte & 0x3F, left - 1
                if not left and not self._font.has(code):
                    return False
            elif not 0x20 <= byte < 0x7F:
                return False
        return b"  " not in text and text.strip() == text

    def _form(self, code: int, letter: bytes, stand_in: bytes) -> bytes:
        if 0x200B <= code <= 0x200F or code in _INVISIBLE:
            return b""
        if 0x2000 <= code <= 0x200A or code in _SPACES or letter.isspace():
            return b" "
        if self._font.has(code):
            return letter
        form = b"."
        if 0 <= code - 0xC0 < len(LATIN):
            form = LATIN[code - 0xC0 : code - 0xBF]
        elif 0 <= code - 0x1E00 < len(_LATIN_ADDITIONAL):
            form = _LATIN_ADDITIONAL[code - 0x1E00 : code - 0x1DFF]
        if form != b".":
            return form
        at = _SPELLED.find(letter) if code > 0x7F else -1
        if at >= 0:
            start = _SPELLED.rfind(b" ", 0, at) + 1
            return _SPELLED[start : _SPELLED.find(b":", start)]
        if stand_in:
            return stand_in
        cause = _("The font lacks character {code}; remove or replace it")
        raise MissingLetterError(cause.format(code=f"U+{code:04X}"))


def _utf8(code: int) -> bytes:
    """The board would keep each `chr` in its pool of names for good."""
    if code < 0x80:
        return bytes((code,))
    if code < 0x800:
        return bytes((0xC0 | code >> 6, 0x80 | code & 0x3F))
    return bytes((0xE0 | code >> 12, 0x80 | code >> 6 & 0x3F, 0x80 | code & 0x3F))
