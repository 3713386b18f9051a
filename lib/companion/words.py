"""Messages in the players' language, read from words.bin. docs/languages.md has its format.

A message is found by a checksum of its English. The build puts that checksum in the place of the
English, which then takes no heap. A message that the language lacks is given in English.
"""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from companion.data_file import HEADER_BYTES, DataFile

FORMAT = b"SKW1"
BUCKETS = const(256)
PLURAL_COUNTS = const(200)  # a higher count takes the form of the last with the same two digits
_CACHED = const(24)  # a screen's worth
_LONGEST_CACHED = const(48)  # a paragraph is read only once, and would tie up the heap


class _Catalogue:
    def __init__(self) -> None:
        self.file: DataFile | None = None
        self.codes = ["en"]
        self.sections: tuple[int, ...] = ()  # where each language starts; English is the first
        self.first = self.current = 0
        self.recent: dict[object, str] = {}

    def find(self, key: int, language: int, count: int | None = None) -> str | None:
        """The message in that language or else in English, in the form that suits `count`."""
        file = self.file
        if not file:
            return None
        section = self.sections[language]
        start, end = struct.unpack("<II", file.read(section + PLURAL_COUNTS + key % BUCKETS * 4, 8))
        bucket = file.read(start, end - start)
        start = bucket.find(struct.pack("<I", key))
        if start < 0:
            return self.find(key, 0, count) if language else None
        forms = bucket[start + 4 : bucket.find(b"\0", start + 4)].split(b"\1")
        if count is None or len(forms) == 1:
            return forms[0].decode()
        count = count if count < PLURAL_COUNTS else 100 + count % 100
        return forms[file.read(section + count, 1)[0]].decode()

    def remember(self, key: object, text: str) -> str:
        if len(self.recent) == _CACHED:
            self.recent.clear()
        if len(text) <= _LONGEST_CACHED:
            self.recent[key] = text
        return text

    def english(self, message: str | int) -> str:
        """For a message that is not in the file."""
        if isinstance(message, int):
            raise ImportError("words.bin is from another release")
        return message


_catalogue = _Catalogue()


def open_catalogue(path: str) -> None:
    """Start in the install's first language. Raises ImportError if the file is not sound."""
    file = DataFile(path, "words.bin", FORMAT)
    file.check()
    first, count, length = file.read(HEADER_BYTES, 3)
    _catalogue.sections = file.unpack(f"<{count}I")
    _catalogue.codes = file.unpack(f"{length}s")[0].decode().split()
    _catalogue.file, _catalogue.first = file, first
    use(None)


def use(code: str | None) -> None:
    """None, like a language that this install lacks, means the install's first language."""
    codes = _catalogue.codes
    _catalogue.current = codes.index(code) if code in codes else _catalogue.first
    _catalogue.recent.clear()


def current_language() -> str:
    return _catalogue.codes[_catalogue.current]


def languages() -> list[tuple[str, str]]:
    """Each language's code and own name, with English first."""
    # Translators: The name of your language, in that language.
    return list(zip(_catalogue.codes, in_every_language(N_("English"))))


def in_every_language(message: str | int) -> list[str]:
    """In the order of `languages`."""
    key = checksum(message)
    return [
        _catalogue.find(key, language) or _catalogue.english(message)
        for language in range(len(_catalogue.codes))
    ]


def checksum(message: str | int, context: str = "") -> int:
    """Thirty bits, which CircuitPython holds without allocating."""
    if isinstance(message, int):
        return message
    return crc32((context + "\4" + message if context else message).encode()) & 0x3FFFFFFF


def N_(message: str) -> str:
    """Marks a message that `_` translates later."""
    return message


def _(message: str | int) -> str:
    text = _catalogue.recent.get(message)
    if text is None:
        text = _catalogue.find(checksum(message), _catalogue.current)
        text = _catalogue.remember(message, text or _catalogue.english(message))
    return text


def pgettext(context: str, message: str | int) -> str:
    """For English that is translated differently in different places."""
    if isinstance(message, int):
        return _(message)
    return _catalogue.find(checksum(message, context), _catalogue.current) or message


def ngettext(singular: str | int, plural: str | int, count: int) -> str:
    count = abs(count)
    text = _catalogue.recent.get((singular, count))
    if text is None:
        text = _catalogue.find(checksum(singular), _catalogue.current, count)
        text = text or _catalogue.english(singular if count == 1 else plural)
        _catalogue.remember((singular, count), text)
    return text
