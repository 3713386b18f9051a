"""A file that the build made for the firmware, which is read a little at a time from flash.

It starts with four bytes that name its format, and the CRC-32 of all that follows those eight.
"""

from __future__ import annotations

from binascii import crc32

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
            raise self.damaged()

    def read(self, offset: int, length: int) -> bytes:
        self.stream.seek(offset)
        data = self.stream.read(length)
        if len(data) < length:
            raise self.damaged()
        return data

    def check(self) -> None:
        """Read the whole file, and compare its checksum."""
        expected = int.from_bytes(self.read(4, 4), "little")
        chunk = memoryview(bytearray(2048))
        checksum = 0
        while length := self.stream.readinto(chunk):
            checksum = crc32(chunk[:length], checksum)
        if checksum != expected:
            raise self.damaged()

    def damaged(self) -> ImportError:
        return ImportError(f"{self._name} is damaged or from another release")
