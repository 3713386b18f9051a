"""Checksummed appends to one flash sector. docs/save-format.md gives the bytes and the reasons.

Writing to blank bytes erases nothing, so a power cut can spoil only the record being written.
`snapshot` writes what the records build on, and `recovery` reads it all back.
"""

from __future__ import annotations

from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

SIZE = 4096
VERSION = 3
BLANK = b"\xff"
MAGIC = b"\xfeSK"
SNAPSHOT_HEAD = "<3sBH"  # magic, version, length
SNAPSHOT_FRAMING = 10  # the head and the checksum

_MARK = b"\x00"  # half-programmed, no other byte can look like it
_MAX_RECORD = const(253)


class Journal:
    """A snapshot, then records and one-byte marks that build on it."""

    def __init__(self, memory: ByteArray) -> None:
        self.memory = memory
        self.end = 0  # from here on it is blank
        self.snapshot_bytes = 0  # of the latest
        self.chain: int | None = None  # the CRC of all since the snapshot, if more can build on it

    def free(self) -> int:
        return SIZE - self.end

    def reclaimable(self) -> int:
        """About how many bytes an erase would free."""
        return self.end - self.snapshot_bytes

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
        self.write(framed)
        self.chain = chain
        return True

    def write(self, data: bytes | memoryview) -> None:
        self.memory[self.end : self.end + len(data)] = data
        self.end += len(data)


def record_check(chain: int) -> bytes:
    # The top bit is clear, so a record whose last byte is still blank can never pass.
    return (chain & 0x7FFFFF).to_bytes(3, "little")
