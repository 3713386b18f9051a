"""What people type, in the letters that a font has."""

from __future__ import annotations

import re

from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Font(Protocol):
        def has(self, code: int) -> bool: ...

        def compose(self, base: int, mark: int) -> bytes: ...

        def plain(self, code: int) -> bytes | None: ...


# In UTF-8, a character outside ASCII, U+00C0 to U+017F and U+0400 to U+045F; and outside Greek too.
_BEYOND_EUROPEAN = re.compile(b"[^ -~\x80-\xbf\xc3-\xc5\xd0\xd1]|\xd1[\xa0-\xbf]")
_BEYOND_GREEK = re.compile(
    b"([^ -~\x80-\xbf\xc3-\xc5\xce-\xd1]|\xce[\x80-\x90\xa2]|\xcf[\x8f-\xbf]|\xd1[\xa0-\xbf])"
    b"[\x80-\xbf]*"
)


class MissingLetterError(ValueError):
    pass


def wrong_alphabet() -> str:
    return _("Written in letters that the font lacks; it has Latin, Greek and Cyrillic")


class Speller:
    def __init__(self, font: Font) -> None:
        self._font = font
        # Both find what may need spelling: the first is quicker, and the second more exact.
        self.unusual, self.rare = _BEYOND_EUROPEAN, _BEYOND_GREEK
        if not font.has(ord("Я")):  # a font with Cyrillic has those other letters too
            self.unusual = self.rare = re.compile(b"[^ -~][\x80-\xbf]*")

    def spell_anyhow(self, text: bytes) -> bytes:
        return self.spell(text, b"?")

    def spell(self, text: bytes, stand_in: bytes = b"") -> bytes:
        """UTF-8 `text` with its accents on their letters, single spaces and nothing invisible.

        A character with no glyph becomes `stand_in`, or without one raises ValueError.
        """
        font, shown = self._font, b""
        while found := self.rare.search(text):
            before, letter, text = text.partition(found.group(0))
            shown += before
            code = ord(letter.decode())
            if 0x300 <= code < 0x370:  # macOS writes an accent after its letter
                start = len(shown.rstrip(bytes(range(0x80, 0xC0)))) - 1
                accented = shown and font.compose(ord(shown[start:].decode()), code)
                shown = shown[:start] + accented if accented else shown
                continue
            form = letter if font.has(code) else font.plain(code)
            if form is None and not stand_in:
                cause = _("The font lacks character {code}; remove or replace it")
                raise MissingLetterError(cause.format(code=f"U+{code:04X}"))
            shown += stand_in if form is None else form
        return b" ".join((shown + text).split())
