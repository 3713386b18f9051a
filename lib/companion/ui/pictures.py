"""Reads pictures from font.bin as they are needed. docs/drawing.md has the file's format."""

from __future__ import annotations

import struct

from companion.words import checksum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from companion.data_file import DataFile

BAND = 24  # rows of a picture that are read at a time
PLACES = 251  # in the hash table of their names


class Pictures:
    def __init__(self, file: DataFile, start: int, columns: memoryview) -> None:
        """Bands are read into `columns`, which holds a screen's width of 32-bit numbers."""
        self._file, self._start, self._columns = file, start, columns
        self._entries: dict[str, int] = {}

    def has(self, name: str) -> bool:
        return bool(self._find(name))

    def size(self, name: str) -> tuple[int, int]:
        entry = self._entry(name)
        return (entry >> 6 & 127) + 1, (entry & 63) + 1

    def band(self, name: str, top: int) -> Sequence[int]:
        """The `BAND` of rows from `top`, as a number for each column, until the next drawing."""
        entry = self._entry(name)
        band = self._columns[: (entry >> 6 & 127) + 1]
        self._file.stream.seek(self._start + (entry >> 13) + top // BAND * len(band) * 4)
        self._file.stream.readinto(band)
        return band

    def _entry(self, name: str) -> int:
        entry = self._find(name)
        if not entry:
            self._file.check()  # as damage would be the likelier cause
            raise ValueError(f"there is no picture called {name}")
        return entry

    def _find(self, name: str) -> int:
        """Its offset, width and height in one number, or 0."""
        if name in self._entries:
            return self._entries[name]
        key = checksum(name)
        for place in range(key, key + PLACES):
            at = self._start + place % PLACES * 8
            found, entry = struct.unpack("<II", self._file.read(at, 8))
            if found == key or not entry:
                self._entries[name] = entry
                break
        return self._entries.get(name, 0)
