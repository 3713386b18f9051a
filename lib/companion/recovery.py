"""Rebuilds the save from whatever the flash sector holds. It is in memory only at power-on."""

from __future__ import annotations

import json
import struct
from binascii import crc32

from micropython import const

from companion import varint
from companion.journal import BLANK, MAGIC, SIZE, SNAPSHOT_HEAD, VERSION, Journal, record_check
from companion.save import Save, SavedMatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

_UNREADABLE = "Could not read a save"
_TORN_RECORD_SIZE = const(24)  # a longer unreadable tail is more than one cut-off move


def recover(memory: ByteArray) -> tuple[Save, str]:
    """The save, and what to tell the table if any of it is lost. Nothing is written."""
    image = bytes(memory[0:SIZE])
    end = len(image.rstrip(BLANK))
    found = _newest_snapshot(image)
    if found is None:
        return Save(Journal(memory, end, None)), _UNREADABLE if end else ""
    version, snapshot, at, chain = found
    end = max(end, at)
    if version != VERSION:
        return Save(Journal(memory, end, None)), "Save is too new"
    records, at, chain = _records(image, at, end, chain)
    save = Save(Journal(memory, end, chain if at == end else None))
    try:
        _fill(save, snapshot, records)
    except (LookupError, TypeError, ValueError):  # a sound checksum on what we never wrote
        return Save(Journal(memory, end, None)), _UNREADABLE
    if save.match and not save.match.finished and not save.can_resume():
        return save, "Could not resume game"
    return save, "Part of save was lost" if end - at > _TORN_RECORD_SIZE else ""


def _newest_snapshot(image: bytes) -> tuple[int, bytes, int, int] | None:
    """The version, body, end and CRC of the last one whose checksum holds."""
    start = image.rfind(MAGIC)
    while start >= 0:
        body = start + struct.calcsize(SNAPSHOT_HEAD)
        if body <= SIZE:
            _, version, length = struct.unpack_from(SNAPSHOT_HEAD, image, start)
            chain = crc32(image[start : body + length])
            check = struct.pack("<I", chain)
            if image.startswith(check, body + length):
                return version, image[body : body + length], body + length + len(check), chain
        start = image.rfind(MAGIC, 0, start)
    return None


def _records(image: bytes, at: int, end: int, chain: int) -> tuple[list[bytes], int, int]:
    """The sound records from `at`, a mark being an empty one; where they stop; and their CRC."""
    records = []
    while at < end:
        after = at + 1 + image[at]
        next_chain = crc32(image[at:after], chain)
        check = record_check(next_chain) if image[at] else b""
        if image[after : after + len(check)] != check:
            break
        records.append(image[at + 1 : after])
        at, chain = after + len(check), next_chain
    return records, at, chain


def _fill(save: Save, snapshot: bytes, records: list[bytes]) -> None:
    text, edits = snapshot.split(b"\n", 1)
    fields = json.loads(text.decode())
    save.settings, save.drawn = dict(fields["settings"]), list(fields["drawn"])
    if "match" in fields:
        match = save.match = SavedMatch(*fields["match"][:3])
        for entry in varint.decode(edits):
            save.apply(entry)
        match.clock_marks, match.finished, match.crashes = fields["match"][3:6]
    for record in records:
        for entry in varint.decode(record):
            save.apply(entry)
        if save.match and not record:
            save.match.clock_marks += 1
