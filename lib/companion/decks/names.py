"""What a cell says, however it is spelled and in whichever language."""

from __future__ import annotations

from companion.decks import ACTIVITIES, ADVICE, ANY_CATEGORY, SOUNDS
from companion.words import N_, in_every_language

CATEGORY = "category"
POINTS = "points"
# Spaces, separators, an end-of-file mark, and the fence and rules of a pasted table.
FILLER = b" \t\n\x1a,;|`-:="
_UNACCENTED = (  # from U+00C0 to U+017F
    b"AAAAAA.CEEEEIIIIDNOOOOOxOUUUUY..aaaaaa.ceeeeiiiidnooooo/ouuuuy.y"
    b"AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi..JjKkkLlLlLlL"
    b"lLlNnNnNn.NnOoOoOo..RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
)


class Names:
    """The headings and the die's categories. Each list is one string, which spares the heap."""

    def __init__(self) -> None:
        self._headings = {
            # Translators: This and the next ten lists are never shown. Give every word, singular
            # and plural, that a deck might use. Avoid everyday words of the other languages.
            SOUNDS: _keywords(N_("answer, word, phrase, prompt, text, card")),
            ACTIVITIES: _keywords(N_("activity, activities")),
            ADVICE: _keywords(N_("advice, advices")),
            CATEGORY: _keywords(N_("category, categories, type, topic")),
            POINTS: _keywords(N_("points, pts, score, value")),
        }
        self._categories = (
            _keywords(N_("Action"), N_("Action, Actions")),
            _keywords(N_("Incident"), N_("Incident, Incidents")),
            _keywords(N_("Object"), N_("Object, Objects")),
            _keywords(N_("Nature"), N_("Nature, Natures")),
            _keywords(N_("The P's"), N_("The P's, P's")),
        )
        self._totals = _keywords(N_("total, subtotal, grand total, sum"))

    def says_total(self, cell: bytes) -> bool:
        return b" %s " % keyword(cell) in self._totals

    def pile(self, cell: bytes) -> int:
        name = b" %s " % keyword(cell)
        for pile, names in enumerate(self._categories):
            if name in names:
                return pile
        return ANY_CATEGORY

    def columns(self, header: list[bytes]) -> dict[str, int]:
        """The column of each kind of card that it names, and of CATEGORY and POINTS."""
        words = [b" %s " % keyword(cell) for cell in header]
        columns = {}
        for role, names in self._headings.items():
            ranked = [(names.find(word), at) for at, word in enumerate(words) if word in names]
            if ranked:
                columns[role] = min(ranked)[1]
        for_plan = {kind: columns.pop(kind) for kind in (ACTIVITIES, ADVICE) if kind in columns}
        has_answers = len(columns) == 3 and b" answer " in words
        return for_plan if for_plan and not has_answers else columns


def _keywords(*messages: str) -> bytes:
    lists = [names for message in messages for names in in_every_language(message)]
    words = [keyword(name) for name in ",".join(lists).encode().split(b",")]
    return b" %s " % b" ".join([word for word in words if word])


def keyword(cell: bytes) -> bytes:
    """A short name without its case, accents, spaces, signs or plural s."""
    word = b"".join(cell[:64].split()).replace(b"'", b"")
    if word and max(word) > 0x7F:
        word = _plain_letters(word)
    return word.lower().strip(b"*_").rstrip(b".:!").rstrip(b"s")


def _plain_letters(word: bytes) -> bytes:
    """The board's `lower` knows only ASCII."""
    letters = bytearray()
    lead = 0
    for byte in word:
        if byte < 0x80:
            letters.append(byte)
        elif byte >= 0xC0:
            lead = byte
        elif 0xC3 <= lead <= 0xC5:
            letters.append(_UNACCENTED[(lead - 0xC3) << 6 | byte & 0x3F])
        elif 0xCE <= lead < 0xE2:  # the others are signs, and accents written apart
            code = (lead & 0x1F) << 6 | byte & 0x3F
            if 0x391 <= code <= 0x3A9 or 0x400 <= code < 0x430:  # Greek and Cyrillic capitals
                code += 0x50 if 0x400 <= code < 0x410 else 0x20
            letters.extend(bytes((0xC0 | code >> 6, 0x80 | code & 0x3F)))  # `chr` would intern it
    return bytes(letters)


def points_in(cell: bytes) -> int | None:
    """0 if the cell is empty; None if it is not 1, 2 or 3."""
    if is_empty([cell]):
        return 0
    number = keyword(cell).rstrip(b"point").replace(b"e+00", b"").replace(b",", b".").lstrip(b"+0")
    if b"." in number:
        number = number.rstrip(b"0").rstrip(b".")
    return number[0] - ord("0") if number in (b"1", b"2", b"3") else None


def is_empty(cells: list[bytes]) -> bool:
    return not b"".join(cells).replace(b"\xc2\xa0", b"").lstrip(FILLER)
