"""Writes the whole save at once. That is rare, so this is in memory only meanwhile."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from companion.storage.dealt_cards import ID_BYTES
from companion.storage.entries import as_json
from companion.storage.journal import BLANK, MAGIC, SIZE, SNAPSHOT_FRAMING, SNAPSHOT_HEAD, VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from companion.storage.dealt_cards import DealtCards
    from companion.storage.journal import Journal
    from companion.storage.saved_match import SavedMatch

_LEAST_ROOM = const(512)  # that an erase leaves
_CARDS_IN_PLAY = const(64)  # a round's log may show this many
_SMALLEST_BUFFER = const(512)
_BLANK_RUN = const(128)


class Snapshot:
    """It is made in small pieces, as the heap may have no room for it in one."""

    def __init__(
        self,
        settings: dict[str, Any],
        shuffles: list[list[int]],
        cards: DealtCards,
        matches: list[SavedMatch],
    ) -> None:
        """`matches` are the saved one, and then the one before it if that can be gone back to."""
        self._settings = settings
        self._shuffles = shuffles
        self._cards = cards
        self._matches = matches

    def append_to(self, journal: Journal) -> bool:
        """False if it does not fit."""
        size = self._size()
        if size > journal.free():
            return False
        for piece in self._framed(journal, size):
            journal.write(piece)
        return True

    def replace_all_in(self, journal: Journal, room_wanted: int) -> None:
        """This erases, which stalls the key scan. A power cut during it loses the save.

        Only a write erases, and it keeps the bytes that it does not cover. So one write holds the
        snapshot and blanks for all the rest, unless the heap has no piece that large.
        """
        self._shorten(room_wanted)
        size = self._size()
        covered = max(size, journal.end)
        buffer, filled = _largest_buffer(covered), 0
        journal.end = 0
        for piece in _padded(self._framed(journal, size), covered - size):
            while piece:
                part = piece[: len(buffer) - filled]
                buffer[filled : filled + len(part)] = part
                piece, filled = piece[len(part) :], filled + len(part)
                if filled == len(buffer) or journal.end + filled == covered:
                    journal.write(memoryview(buffer)[:filled])
                    filled = 0
        journal.end = size

    def _shorten(self, room_wanted: int) -> None:
        """Earlier matches' cards give way to the room wanted, and this one's to the least room."""
        cards = self._cards
        spare = SIZE - self._size() + cards.count() * ID_BYTES
        kept = max(cards.next_ticket - cards.match_began_at, (spare - room_wanted) // ID_BYTES)
        cards.keep_latest(max(_CARDS_IN_PLAY, min(kept, (spare - _LEAST_ROOM) // ID_BYTES)))
        # This takes two matches, each stopped in a round of hundreds of moves.
        if spare < cards.count() * ID_BYTES:
            del self._matches[1:]

    def _size(self) -> int:
        return SNAPSHOT_FRAMING + sum(map(len, self._body()))

    def _framed(self, journal: Journal, size: int) -> Iterator[bytes]:
        """Once its last piece has been taken, records can build on it."""
        head = struct.pack(SNAPSHOT_HEAD, MAGIC, VERSION, size - SNAPSHOT_FRAMING)
        journal.chain, chain = None, crc32(head)
        yield head
        for piece in filter(None, self._body()):
            chain = crc32(piece, chain)
            yield piece
        yield struct.pack("<I", chain)
        journal.chain, journal.snapshot_bytes = chain, size

    def _body(self) -> Iterator[bytes]:
        settings, cards = self._settings, self._cards
        matches, histories = [], []
        for match in self._matches:
            base, history = match.base_and_history()
            options = None if match.options == settings.get(match.game) else match.options
            progress = [match.number, match.clock_ms, match.finished, match.crashes, len(history)]
            progress.append(match.first_ticket)
            matches.append([match.game, options, match.language, base, match.room] + progress)
            histories.append(history)
        tickets = [cards.count(), cards.next_ticket, cards.match_began_at, cards.seen_from]
        yield from _json_pieces(
            {"settings": settings, "shuffles": self._shuffles, "cards": tickets, "matches": matches}
        )
        yield b"\n"
        yield from cards.blocks
        yield from histories


def _json_pieces(value: object) -> Iterator[bytes]:
    if isinstance(value, dict) and dict in map(type, value.values()):
        for index, name in enumerate(value):
            yield (b"," if index else b"{") + as_json(name) + b":"
            yield from _json_pieces(value[name])
        yield b"}"
    elif isinstance(value, list) and list in map(type, value):
        for index, item in enumerate(value):
            yield b"," if index else b"["
            yield from _json_pieces(item)
        yield b"]"
    else:
        yield as_json(value)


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
