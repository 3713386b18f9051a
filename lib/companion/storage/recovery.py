"""Rebuilds the save from whatever the flash sector holds. It is in memory only at power-on."""

from __future__ import annotations

import json
import struct
from binascii import crc32

from micropython import const

from companion.storage import entries, varint
from companion.storage.dealt_cards import ID_BYTES
from companion.storage.journal import (
    BLANK,
    MAGIC,
    SIZE,
    SNAPSHOT_FRAMING,
    SNAPSHOT_HEAD,
    VERSION,
    record_check,
)
from companion.storage.saved_match import SavedMatch
from companion.words import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from companion.storage.save import Save

    # It fills in a save from a snapshot's body and the records after it, with b"" for each mark.
    Reader = Callable[[Save, bytes, Iterator[bytes]], None]

_UNREADABLE = N_("Could not read a save")
_RECORD_FRAMING = const(4)
_LONGEST_PRESS = const(40)


def recover(save: Save, read_older: Reader) -> str:
    """Fill in a blank save, and return what to tell the table if any is lost. It only reads."""
    journal = save.journal
    image = bytes(journal.memory[0:SIZE])
    end = journal.end = len(image.rstrip(BLANK))
    found = _newest_snapshot(image)
    if found is None:
        return _UNREADABLE if end else ""
    version, body, at, chain = found
    end = journal.end = max(end, at)
    journal.snapshot_bytes = len(body) + SNAPSHOT_FRAMING
    if version > VERSION:
        save.too_new = True
        return N_("Save is too new")
    records = _Records(image, at, chain)
    try:
        (_read if version == VERSION else read_older)(save, body, records.sound_ones())
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError):
        save.clear()  # a sound checksum on what we never wrote
        return _UNREADABLE
    # A torn record is in the way of the next, and new records must not follow an old snapshot.
    if records.end == end and version == VERSION:
        journal.chain = records.chain
    return "" if _was_cut_short(image[records.end : end]) else N_("Part of save was lost")


def _newest_snapshot(image: bytes) -> tuple[int, bytes, int, int] | None:
    """The version, body, end and CRC of the last one whose checksum holds."""
    start = image.rfind(MAGIC)
    while start >= 0:
        body = start + struct.calcsize(SNAPSHOT_HEAD)
        if body <= SIZE:
            _magic, version, length = struct.unpack_from(SNAPSHOT_HEAD, image, start)
            chain = crc32(image[start : body + length])
            check = struct.pack("<I", chain)
            if image.startswith(check, body + length):
                return version, image[body : body + length], body + length + len(check), chain
        start = image.rfind(MAGIC, 0, start)
    return None


class _Records:
    """`end` and `chain` follow the records as they are read."""

    def __init__(self, image: bytes, start: int, chain: int) -> None:
        self._image = image
        self.end = start
        self.chain = chain

    def sound_ones(self) -> Iterator[bytes]:
        image = self._image
        while self.end < SIZE and image[self.end] != BLANK[0]:
            at = self.end
            after = at + 1 + image[at]
            chain = crc32(image[at:after], self.chain)
            check = record_check(chain) if image[at] else b""
            if image[after : after + len(check)] != check:
                return
            yield image[at + 1 : after]
            self.end, self.chain = after + len(check), chain


def _was_cut_short(tail: bytes) -> bool:
    """Whether these bytes are only writes that never ended: a record, and snapshots after it."""
    record, *snapshots = tail.split(MAGIC)
    if len(record) > 1:
        # Damage can make a length read too high, so only a record of JSON is believed to be long.
        is_json = entries.SETTING <= record[1] <= entries.NEW_MATCH
        length = record[0] if is_json else min(record[0], _LONGEST_PRESS)
        if len(record) > length + _RECORD_FRAMING:
            return False
    return all(
        len(MAGIC + rest) <= int.from_bytes(rest[1:3], "little") + SNAPSHOT_FRAMING
        for rest in snapshots
    )


def _read(save: Save, body: bytes, records: Iterator[bytes]) -> None:
    _read_snapshot(save, body)
    for record in records:
        if record:
            _replay(save, iter(record))
        else:
            save.mark_clock(save.match.next_mark_ms() if save.match else 0)
        save.unwritten.clear()


def _read_snapshot(save: Save, body: bytes) -> None:
    text, rest = body.split(b"\n", 1)
    fields, cards = json.loads(text.decode()), save.cards
    save.settings, save.shuffles = dict(fields["settings"]), list(fields["shuffles"])
    count, next_ticket, cards.match_began_at, cards.seen_from = fields["cards"]
    cards.next_ticket = next_ticket - count
    for at in range(0, count * ID_BYTES, ID_BYTES):
        cards.add(rest[at : at + ID_BYTES])
        save.unwritten.clear()
    rest = rest[count * ID_BYTES :]
    for item in fields["matches"]:
        game, options, language, base, room = item[:5]
        options = save.settings[game] if options is None else options
        match = SavedMatch(game, options, language, base, room)
        match.number, match.clock_ms, match.finished, match.crashes, length = item[5:10]
        match.first_ticket = item[10]
        match.history, rest = bytearray(rest[:length]), rest[length:]
        if save.match:
            save.won = match
        else:
            save.match = match


def _replay(save: Save, data: Iterator[int]) -> None:
    numbers = varint.decode(data)
    for entry in numbers:
        if entry < entries.PILES:
            save.note_draw(entry)
        elif entry == entries.CARD_DEALT:
            save.cards.add(_take_id(data))
        elif entry == entries.CARD_REPLACED:
            save.cards.replace(next(numbers), _take_id(data))
        elif entry == entries.PILE_RENEWED:
            save.cards.renew(next(numbers), next(numbers))
        elif entry == entries.CLOCK_SET:
            save.set_clock(next(numbers))
        elif entry == entries.SETTING:
            save.remember(*json.loads(bytes(data).decode()))
        elif entry == entries.SHUFFLE:
            save.use_shuffle(json.loads(bytes(data).decode()))
        elif entry == entries.NEW_MATCH:
            save.begin_match(*json.loads(bytes(data).decode()))
        else:
            save.note(entry)


def _take_id(data: Iterator[int]) -> bytes:
    return bytes([next(data) for _byte in range(ID_BYTES)])
