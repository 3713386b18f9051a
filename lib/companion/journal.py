"""Checksummed appends to one flash sector. docs/save-format.md gives the bytes and the reasons.

Writing to blank bytes erases nothing, so a power cut can spoil only the record being written.
"""

from __future__ import annotations

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

SIZE = 4096
VERSION = 1
MAX_RECORD = 253

# What reading found, beside whatever was sound.
DAMAGED, UNREADABLE, NEWER = 1, 2, 3

_BLANK = b"\xff"
_MARK = b"\x00"  # half-programmed, no other byte can look like it
_MAGIC = b"\xfeSK"
_SNAPSHOT_HEAD = "<3sBH"  # magic, version, length
_SNAPSHOT_HEAD_SIZE = 6
_SNAPSHOT_CHECK_SIZE = 4
_RECORD_CHECK_SIZE = 3
_TORN_RECORD_SIZE = 24  # a longer unreadable tail is more than one cut-off move


class Journal:
    """A snapshot, then records and one-byte marks that build on it."""

    def __init__(self, memory: ByteArray) -> None:
        self._memory = memory
        self._end = 0
        self._chain = 0  # the CRC so far, which ties each record to all that precede it
        self._extensible = False
        self.fault = 0

    @property
    def free(self) -> int:
        return SIZE - self._end

    def read(self) -> list[bytes]:
        """The newest sound snapshot and the records after it; a mark is an empty record."""
        image = bytes(self._memory[0:SIZE])
        self._end = len(image.rstrip(_BLANK))
        start = image.rfind(_MAGIC)
        while start >= 0:
            body = start + _SNAPSHOT_HEAD_SIZE
            if body <= SIZE:
                _, version, length = struct.unpack_from(_SNAPSHOT_HEAD, image, start)
                self._chain = crc32(image[start : body + length])
                after = body + length + _SNAPSHOT_CHECK_SIZE
                if image[body + length : after] == struct.pack("<I", self._chain):
                    self._end = max(self._end, after)
                    if version != VERSION:
                        self.fault = NEWER
                        return []
                    return self._read_records(image, after, [image[body : body + length]])
            start = image.rfind(_MAGIC, 0, start)
        self.fault = UNREADABLE if self._end else 0
        return []

    def append(self, record: bytes) -> bool:
        """Add a record, or a mark if it is empty. False if it takes a snapshot to save it."""
        if not self._extensible or len(record) > MAX_RECORD:
            return False
        framed = bytes((len(record),)) + record
        chain = crc32(framed, self._chain)
        return self._write(framed + _record_check(chain) if record else _MARK, chain)

    def append_snapshot(self, snapshot: bytes) -> bool:
        """False if it does not fit."""
        return self._write(*_frame_snapshot(snapshot))

    def erase_to(self, snapshot: bytes) -> None:
        """Start the sector afresh. This stalls the key scan, and a cut now loses the save."""
        framed, self._chain = _frame_snapshot(snapshot)
        self._memory[0:SIZE] = framed + _BLANK * (SIZE - len(framed))
        self._end = len(framed)
        self._extensible = True

    def _read_records(self, image: bytes, at: int, records: list[bytes]) -> list[bytes]:
        while at < self._end:
            check = at + 1 + image[at]
            chain = crc32(image[at:check], self._chain)
            after = check + _RECORD_CHECK_SIZE if image[at] else check
            if image[at] and image[check:after] != _record_check(chain):
                break
            records.append(image[at + 1 : check])
            at, self._chain = after, chain
        self._extensible = at == self._end
        self.fault = DAMAGED if self._end - at > _TORN_RECORD_SIZE else 0
        return records

    def _write(self, framed: bytes, chain: int) -> bool:
        if len(framed) > self.free:
            return False
        self._memory[self._end : self._end + len(framed)] = framed
        self._end += len(framed)
        self._chain = chain
        self._extensible = True
        return True


def _record_check(chain: int) -> bytes:
    # The top bit is clear, so a record whose last byte is still blank can never pass.
    return (chain & 0x7FFFFF).to_bytes(_RECORD_CHECK_SIZE, "little")


def _frame_snapshot(snapshot: bytes) -> tuple[bytes, int]:
    framed = struct.pack(_SNAPSHOT_HEAD, _MAGIC, VERSION, len(snapshot)) + snapshot
    chain = crc32(framed)
    return framed + struct.pack("<I", chain), chain
