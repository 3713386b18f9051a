"""A file that the build made for the firmware, which is read a little at a time from flash.

It starts with four bytes that name its format, and the CRC-32 of all that follows those eight.
"""

from __future__ import annotations

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HEADER_BYTES = 8


class DataFile:
    """Raises ImportError, as a broken module would, if the file is missing or damaged."""

    def __init__(self, path: str, name: str, format_name: bytes) -> None:
        self._name = name
        try:
            self.stream = open(path, "rb")  # noqa: SIM115
        except OSError:
            raise ImportError(f"{name} is missing") from None
        if self.stream.read(4) != format_name:
            raise self._damaged()
        (self._checksum,) = self.unpack("<I")

    def read(self, offset: int, length: int) -> bytes:
        self.stream.seek(offset)
        data = self.stream.read(length)
        if len(data) < length:
            raise self._damaged()
        return data

    def unpack(self, layout: str) -> tuple[Any, ...]:
        """The values that follow whatever was read last."""
        return struct.unpack(layout, self.read(self.stream.tell(), struct.calcsize(layout)))

    def check(self) -> None:
        """Read the whole file, and compare its checksum."""
        self.stream.seek(HEADER_BYTES)
        chunk = memoryview(bytearray(2048))
        checksum = 0
        while length := self.stream.readinto(chunk):
            checksum = crc32(chunk[:length], checksum)
        if checksum != self._checksum:
            raise self._damaged()

    def _damaged(self) -> ImportError:
        return ImportError(f"{self._name} is damaged or from another release")
