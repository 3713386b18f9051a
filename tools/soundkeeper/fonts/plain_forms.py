"""How a character of a deck is spelled in ASCII, for where there is no glyph for it."""

# ruff: noqa: RUF001

import unicodedata

_ACCENTED = (*range(0xC0, 0x250), *range(0x1E00, 0x1F00))
_SPACES = "\t\n\v\f\r\xa0\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff"
# Each word is a plain form, a colon, and the characters that Unicode does not reduce to it.
_SPELLED = """
    ':´ʻʼ‘’‚‛′‹› ":«»“”„‟″ -:‐‑‒–—―− ...:… !:¡ ?:¿ *:·• x:× /:÷ 1/4:¼ 1/2:½ 3/4:¾
    AE:ÆǢǼ ae:æǣǽ IJ:Ĳ ij:ĳ OE:Œ oe:œ SS:ẞ ss:ß Th:Þ th:þ fi:ﬁ fl:ﬂ
    a:ẚ B:ƁƂ b:ƀƃ C:Ƈ c:ƈ D:ÐĐƊƋ d:ðđƌȡ E:Ə e:ə F:Ƒ f:ƒ G:ƓǤ g:ǥ H:Ħ h:ħ I:Ɨ i:ı K:Ƙ k:ĸƙ
    L:ĿŁ l:ŀłƚ N:ŊƝȠ n:ŋƞ O:ØƟǾ o:øǿ P:Ƥ p:ƥ s:ſẛẜẝ T:ŦƬƮ t:ŧƫƭ V:Ʋ Y:Ƴ y:ƴ Z:ƵȤ z:ƶȥ
"""


def plain_forms() -> dict[str, str]:
    """It has the font's own letters too, since saves of format 1 knew cards by these forms."""
    bases = {chr(code): unicodedata.normalize("NFD", chr(code))[0] for code in _ACCENTED}
    forms = {letter: base for letter, base in bases.items() if base.isascii()}
    for word in _SPELLED.split():
        form, characters = word.split(":")
        forms |= dict.fromkeys(characters, form)
    return forms | dict.fromkeys(_SPACES, " ") | dict.fromkeys(_INVISIBLE, "")
