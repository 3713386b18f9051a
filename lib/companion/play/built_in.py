"""The decks that come with the firmware. The build has indexed them, so they need no reader.

docs/save-format.md describes the index.
"""

from __future__ import annotations

import json
import struct

from companion.data_file import HEADER_BYTES, DataFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from companion.ui.hardware import Drive

FORMAT = b"SKC1"
ENTRY = "<4sHBB"  # a card's id, the offset and length of its text, and its points
ENTRY_BYTES = 8
FALLBACK_LANGUAGE = "en"


class Index(DataFile):
    """Named sections, each a line of JSON and then its entries."""

    def __init__(self, drive: Drive) -> None:
        super().__init__(drive.cards_folder + "/index.bin", "cards/index.bin", FORMAT)

    def section(self, *names: str) -> tuple[Any, int]:
        """Of the first of these that there is: its JSON, and where its entries start."""
        self.stream.seek(HEADER_BYTES)
        offsets = json.loads(self.stream.readline().decode())
        self.stream.seek(
            self.stream.tell() + next(offsets[each] for each in names if each in offsets)
        )
        return json.loads(self.stream.readline().decode()), self.stream.tell()


class BuiltInDeck:
    """Cards are numbered pile by pile, the easiest first, and then come the retired ones."""

    def __init__(self, drive: Drive, language: str, kind: str, hardest: int) -> None:
        self.index = Index(drive)
        head, self._entries = self.index.section(
            f"{language}/{kind}", f"{FALLBACK_LANGUAGE}/{kind}"
        )
        path, starts, self._current, count, by_hardest = head
        self.starts: list[int] = starts
        self.count: int = count
        self.sizes: list[int] = by_hardest[hardest - 1][0]
        self.checksums: list[int] = by_hardest[hardest - 1][1]
        try:
            self._texts = open(drive.cards_folder + "/" + path, "rb")  # noqa: SIM115
        except OSError:
            raise ImportError(f"{path} is missing") from None

    def id_of(self, number: int) -> bytes:
        return self.index.read(self._entries + number * ENTRY_BYTES, 4)

    def card(self, number: int) -> tuple[int, bytes]:
        """Its points and its text."""
        entry = self.index.read(self._entries + number * ENTRY_BYTES, ENTRY_BYTES)
        _id, offset, length, points = struct.unpack(ENTRY, entry)
        if number >= self._current:
            return points, self.index.read(
                self._entries + self.count * ENTRY_BYTES + offset, length
            )
        self._texts.seek(offset)
        return points, self._texts.read(length).replace(b'""', b'"')
