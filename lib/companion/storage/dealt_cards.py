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
_BLOCK_BYTES = const(256)
_KEPT_FOR_THE_NEXT_MATCH = const(128)


def card_id(text: bytes) -> bytes:
    """Its first three bytes are the same for a copy in other letter case."""
    return (crc32(text.lower()) & 0xFFFFFF | crc32(text) & 0xFF000000).to_bytes(ID_BYTES, "little")


class DealtCards:
    def __init__(self) -> None:
        self.blocks: list[bytes] = []  # the latest cards' ids, in pieces that the heap can find
        self.next_ticket = 0
        self.match_began_at = 0
        self.seen_from = [0] * entries.PILES  # the earlier tickets' cards may come again
        self.on_entry: Callable[[bytes], None] | None = None

    def count(self) -> int:
        return sum(map(len, self.blocks)) // ID_BYTES

    def first_ticket(self) -> int:
        return self.next_ticket - self.count()

    def id_of(self, ticket: int) -> bytes:
        block, at = self._place_of(ticket)
        return self.blocks[block][at : at + ID_BYTES]

    def tickets_of(self, id_start: bytes) -> list[int]:
        """The latest first."""
        tickets, first = [], self.next_ticket
        for ids in reversed(self.blocks):
            first -= len(ids) // ID_BYTES
            at = ids.rfind(id_start)
            while at >= 0:
                if not at % ID_BYTES:
                    tickets.append(first + at // ID_BYTES)
                at = ids.rfind(id_start, 0, at + len(id_start) - 1)
        return tickets

    def has_seen(self, card: bytes, pile: int) -> bool:
        tickets = self.tickets_of(card[:3])
        return bool(tickets) and tickets[0] >= self.seen_from[pile]

    def add(self, card: bytes) -> int:
        """Returns its ticket."""
        self.keep_latest(MOST_CARDS - 1)
        if not self.blocks or len(self.blocks[-1]) >= _BLOCK_BYTES:
            self.blocks.append(b"")
        self.blocks[-1] += card
        self.next_ticket += 1
        self._note((entries.CARD_DEALT,), card)
        return self.next_ticket - 1

    def replace(self, ticket: int, card: bytes) -> int:
        """Returns the ticket."""
        block, at = self._place_of(ticket)
        ids = self.blocks[block]
        self.blocks[block] = ids[:at] + card + ids[at + ID_BYTES :]
        self._note((entries.CARD_REPLACED, ticket), card)
        return ticket

    def renew(self, pile: int, seen_from: int) -> None:
        self.seen_from[pile] = seen_from
        self._note((entries.PILE_RENEWED, pile, seen_from))

    def begin_match(self) -> None:
        """The last match's cards stay seen, so that a new Deck or Hardest does not repeat them."""
        self.keep_latest(_KEPT_FOR_THE_NEXT_MATCH)
        self.match_began_at = self.next_ticket

    def keep_latest(self, count: int) -> None:
        while (excess := (self.count() - count) * ID_BYTES) > 0:
            self.blocks[0] = self.blocks[0][excess:]
            if not self.blocks[0]:
                del self.blocks[0]

    def _place_of(self, ticket: int) -> tuple[int, int]:
        """A block, and an offset in it."""
        block, at = 0, (ticket - self.first_ticket()) * ID_BYTES
        while at >= len(self.blocks[block]):
            block, at = block + 1, at - len(self.blocks[block])
        return block, at

    def _note(self, numbers: tuple[int, ...], card: bytes = b"") -> None:
        if self.on_entry:
            self.on_entry(varint.encode(numbers) + card)
