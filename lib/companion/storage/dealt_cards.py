"""Which card each ticket stands for, and so which cards the table has seen.

A card is known by a checksum of its text, which no edit elsewhere in a deck can change. Tickets
just count the cards as they are dealt, so a move that carries one stays a small integer.
"""

from __future__ import annotations

from binascii import crc32

from micropython import const

from companion.storage import entries, varint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ID_BYTES = 4
MOST_CARDS = 400
_KEPT_FOR_THE_NEXT_MATCH = const(128)


def card_id(text: bytes) -> bytes:
    """Its first three bytes are the same for a copy in other letter case."""
    return (crc32(text.lower()) & 0xFFFFFF | crc32(text) & 0xFF000000).to_bytes(ID_BYTES, "little")


class DealtCards:
    def __init__(self) -> None:
        self.ids = b""  # of the latest cards
        self.next_ticket = 0
        self.match_began_at = 0
        self.seen_from = [0] * entries.PILES  # the earlier tickets' cards may come again
        self.on_entry: Callable[[bytes], None] | None = None

    def count(self) -> int:
        return len(self.ids) // ID_BYTES

    def first_ticket(self) -> int:
        return self.next_ticket - self.count()

    def id_at(self, index: int) -> bytes:
        return self.ids[index * ID_BYTES : (index + 1) * ID_BYTES]

    def indexes_of(self, id_start: bytes) -> list[int]:
        indexes = []
        at = self.ids.find(id_start)
        while at >= 0:
            if not at % ID_BYTES:
                indexes.append(at // ID_BYTES)
            at = self.ids.find(id_start, at + 1)
        return indexes

    def has_seen(self, card: bytes, pile: int) -> bool:
        indexes = self.indexes_of(card[:3])
        return bool(indexes) and self.first_ticket() + indexes[-1] >= self.seen_from[pile]

    def add(self, card: bytes) -> int:
        """Returns its ticket."""
        self.keep_latest(MOST_CARDS - 1)
        self.ids += card
        self.next_ticket += 1
        self._note((entries.CARD_DEALT,), card)
        return self.next_ticket - 1

    def replace(self, ticket: int, card: bytes) -> None:
        at = (ticket - self.first_ticket()) * ID_BYTES
        self.ids = self.ids[:at] + card + self.ids[at + ID_BYTES :]
        self._note((entries.CARD_REPLACED, ticket), card)

    def renew(self, pile: int, seen_from: int) -> None:
        self.seen_from[pile] = seen_from
        self._note((entries.PILE_RENEWED, pile, seen_from))

    def begin_match(self) -> None:
        """The last match's cards stay seen, so that a new Deck or Hardest does not repeat them."""
        self.keep_latest(_KEPT_FOR_THE_NEXT_MATCH)
        self.match_began_at = self.next_ticket

    def keep_latest(self, count: int) -> None:
        if count < self.count():
            self.ids = self.ids[len(self.ids) - count * ID_BYTES :]

    def _note(self, numbers: tuple[int, ...], card: bytes = b"") -> None:
        if self.on_entry:
            self.on_entry(varint.encode(numbers) + card)
