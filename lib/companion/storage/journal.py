"""Checksummed appends to one flash sector. docs/save-format.md gives the bytes and the reasons.

Writing to blank bytes erases nothing, so a power cut can spoil only the record being written.
`companion.storage.recovery` reads them back.
"""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nvm import ByteArray

SIZE = 4096
VERSION = 3
BLANK = b"\xff"
MAGIC = b"\xfeSK"
SNAPSHOT_HEAD = "<3sBH"  # magic, version, length
SNAPSHOT_FRAMING = 10  # the head and the checksum

_MARK = b"\x00"  # half-programmed, no other byte can look like it
_MAX_RECORD = const(253)
_SMALLEST_BUFFER = const(512)
_BLANK_RUN = const(128)


class Journal:
    """A snapshot, then records and one-byte marks that build on it."""

    def __init__(self, memory: ByteArray, end: int, snapshot_bytes: int) -> None:
        self.chain: int | None = None  # the CRC of all since the snapshot, if more can build on it
        self._memory = memory
        self._end = end
        self._snapshot_bytes = snapshot_bytes

    def free(self) -> int:
        return SIZE - self._end

    def reclaimable(self) -> int:
        """About how many bytes an erase would free."""
        return self._end - self._snapshot_bytes

    def append(self, record: bytes) -> bool:
        """Add a record, or a mark if it is empty. False if only a snapshot can save it now."""
        chain, self.chain = self.chain, None
        if chain is None or len(record) > _MAX_RECORD:
            return False
        framed = bytes((len(record),)) + record
        chain = crc32(framed, chain)
        framed = framed + record_check(chain) if record else _MARK
        if len(framed) > self.free():
            return False
        self._write(framed)
        self.chain = chain
        return True

    def append_snapshot(self, size: int, pieces: Iterator[bytes]) -> bool:
        """False if it does not fit."""
        if size + SNAPSHOT_FRAMING > self.free():
            return False
        for piece in self._framed(size, pieces):
            self._write(piece)
        return True

    def erase_with_snapshot(self, size: int, pieces: Iterator[bytes]) -> None:
        """This stalls the key scan, and a power cut during it loses the save.

        Only a write erases, and it keeps the bytes that it does not cover. So one write holds the
        snapshot and blanks for all the rest, unless the heap has no piece that large.
        """
        end = size + SNAPSHOT_FRAMING
        covered = max(end, self._end)
        buffer, filled = _largest_buffer(covered), 0
        self._end = 0
        for piece in _padded(self._framed(size, pieces), covered - end):
            while piece:
                part = piece[: len(buffer) - filled]
                buffer[filled : filled + len(part)] = part
                piece, filled = piece[len(part) :], filled + len(part)
                if filled == len(buffer) or self._end + filled == covered:
                    self._write(memoryview(buffer)[:filled])
                    filled = 0
        self._end = end

    def _framed(self, size: int, pieces: Iterator[bytes]) -> Iterator[bytes]:
        head = struct.pack(SNAPSHOT_HEAD, MAGIC, VERSION, size)
        self.chain, chain = None, crc32(head)
        yield head
        for piece in pieces:
            chain = crc32(piece, chain)
            if piece:
                yield piece
        yield struct.pack("<I", chain)
        self.chain, self._snapshot_bytes = chain, size + SNAPSHOT_FRAMING

    def _write(self, data: bytes | memoryview) -> None:
        self._memory[self._end : self._end + len(data)] = data
        self._end += len(data)


def record_check(chain: int) -> bytes:
    # The top bit is clear, so a record whose last byte is still blank can never pass.
    return (chain & 0x7FFFFF).to_bytes(3, "little")


def _largest_buffer(size: int) -> bytearray:
    while size > _SMALLEST_BUFFER:
        try:
            return bytearray(size)
        except MemoryError:
            size = (size + 1) // 2
    return bytearray(size)


def _padded(pieces: Iterator[bytes], blanks: int) -> Iterator[bytes]:
    yield from pieces
    for left in range(blanks, 0, -_BLANK_RUN):
        yield BLANK * min(left, _BLANK_RUN)
