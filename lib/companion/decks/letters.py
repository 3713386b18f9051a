"""What people type, in the ASCII that the screen's font has.

Text stays in bytes throughout the reader: the board looks every new `str` up among its interned
names, which costs more than parsing the line.
"""

from __future__ import annotations

import re

_BEYOND_FONT = re.compile(b"[^ -~]")
# Each letter without its accent, by code point from U+00C0 and from U+1E00. A dot is a gap.
_LATIN = (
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


class DeckError(ValueError):
    """A line or a file cannot be used. The message fits the screen and says how to mend it."""


def plain(text: bytes, stand_in: bytes = b"") -> bytes:
    """UTF-8 `text` in ASCII, with single spaces.

    A character with no plain form becomes `stand_in`, or without one raises DeckError.
    """
    text = b" ".join(text.split())
    found = _BEYOND_FONT.search(text)
    if not found:
        return text
    while found:
        lead = found.group(0)[0]
        at = text.find(found.group(0))
        character = text[at : at + 1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0)]
        code = ord(character.decode())
        form = None
        if 0 <= code - 0xC0 < len(_LATIN):
            form = _LATIN[code - 0xC0 : code - 0xBF]
        elif 0 <= code - 0x1E00 < len(_LATIN_ADDITIONAL):
            form = _LATIN_ADDITIONAL[code - 0x1E00 : code - 0x1DFF]
        elif 0x300 <= code < 0x370 or 0x200B <= code <= 0x200F or code in _INVISIBLE:
            form = b""  # macOS writes an accent as a mark of its own, after the letter
        elif 0x2000 <= code <= 0x200A or code in _SPACES:
            form = b" "
        if form is None or form == b".":
            at = _SPELLED.find(character)
            if at < 0 and not stand_in:
                raise DeckError(f"The font lacks character U+{code:04X}; use Latin letters")
            start = _SPELLED.rfind(b" ", 0, at) + 1
            form = stand_in if at < 0 else _SPELLED[start : _SPELLED.find(b":", start)]
        text = text.replace(character, form)
        found = _BEYOND_FONT.search(text)
    return b" ".join(text.split())


def shown(text: str) -> str:
    """A file's name, or any other text, with a `?` for what the screen cannot show."""
    try:
        return plain(text.encode(), b"?").decode()
    except UnicodeError:
        return "?"
