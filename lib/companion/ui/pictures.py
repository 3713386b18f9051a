"""Reads pictures from font.bin as they are needed. docs/drawing.md has the file's format."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from companion.data_file import DataFile

BAND = 24  # rows of a picture that are read at a time


class Pictures:
    def __init__(self, file: DataFile, start: int, columns: memoryview) -> None:
        """Bands are read into `columns`, which holds a screen's width of 32-bit numbers."""
        self._file, self._start, self._columns = file, start, columns
        self._entries: dict[str, int] = {}

    def has(self, name: str) -> bool:
        return self._find(name) >= 0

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
        if entry < 0:
            self._file.check()  # as damage would be the likelier cause
            raise ValueError(f"there is no picture called {name}")
        return entry

    def _find(self, name: str) -> int:
        """Its offset, width and height in one number, or -1."""
        if name not in self._entries:
            length = int.from_bytes(self._file.read(self._start, 4), "little")
            names = self._file.read(self._start + 4, length)
            key = b"\n" + name.encode() + b"\t"
            at = names.find(key)
            self._entries[name] = (
                int(names[at + len(key) : at + len(key) + 8], 16) if at >= 0 else -1
            )
        return self._entries[name]
