"""Draws cards so that none repeats until its pile is used up, across matches and power cuts.

A drawn card is named by a ticket, which the rules carry without knowing what it says.
"""

from __future__ import annotations

from binascii import crc32
from collections import namedtuple

from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from companion.decks import ANY_CATEGORY
from companion.decks.index import card_at
from companion.dice import shuffled_index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from companion.decks.index import Page
    from companion.ui.context import Context

_REMEMBERED_CARDS = const(4)
_MOST_COPIES = const(200)  # their draws fit one record of the journal
_LONGEST_SEARCH_MS = const(500)
_SEEN_BYTES = const(900)  # three for each of a pile's last 300 cards


Card = namedtuple("Card", ("ticket", "points", "text", "pile", "topic"))


class Dealer:
    topics: list[str] | None = None

    # `play.shuffles` sets these. A ticket holds the edition, so it never names another deck's card.
    edition = -1
    seed = 0
    outdated = False  # a file has changed since it was indexed
    reshuffled = False

    def __init__(
        self,
        context: Context,
        pages: list[Page],
        sizes: list[int],
        counters: Sequence[int],
        signature: int,
    ) -> None:
        """`counters` says where the save counts each pile's draws. `signature` is the folder's."""
        self.sizes = sizes
        self.counters = counters
        self.signature = signature
        self._context = context
        self._pages = pages
        self._cards: dict[int, Card] = {}
        self._seen = [b""] * len(sizes)

    def choose(self, weights: list[int]) -> int:
        """An index into `weights`, by the dice."""
        index, place = 0, self._context.dice.below(sum(weights))
        while place >= weights[index]:
            place -= weights[index]
            index += 1
        return index

    def draw(self, category: int | None) -> Card | None:
        """The next card's points and ticket; None if it cannot be read.

        With no category, it is from any pile. Copies of cards already seen are passed over, but
        not for so long that the loop stalls.
        """
        save, sizes, counters = self._context.save, self.sizes, self.counters
        piles = [
            pile
            for pile, size in enumerate(sizes)
            if size and (category is None or pile in (category, ANY_CATEGORY))
        ]
        tries = _MOST_COPIES
        among: Sequence[int] = range(len(sizes))
        while True:
            # The save counts a reshuffle as one more draw, after a pile's last card.
            left = [sizes[pile] - save.drawn[counters[pile]] % (sizes[pile] + 1) for pile in piles]
            if not any(left):
                for pile in piles:
                    save.note(counters[pile])
                    self._seen[pile] = b""
                among = piles  # or a pile of other piles' cards could never deal
                self.reshuffled = True
                continue
            pile = piles[self.choose(left) if category is None or len(piles) > 1 else 0]
            ticket = self.ticket(pile, save.drawn[counters[pile]])
            card = self.card(ticket)
            if card is None:
                return None
            save.note(counters[pile])
            tries -= 1
            is_late = ticks_diff(ticks_ms(), self._context.now) > _LONGEST_SEARCH_MS
            if self.is_new(pile, card.text, among) or is_late or not tries:
                return card

    def ticket(self, pile: int, draws: int) -> int:
        size = self.sizes[pile]
        place = shuffled_index(self.seed + pile, size, draws - draws // (size + 1))
        return place >> 13 << 19 | self.edition << 16 | pile << 13 | place & 0x1FFF

    def is_new(self, pile: int, text: str, among: Sequence[int]) -> bool:
        """Whether none of these piles has shown this text. From now on, `pile` has."""
        mark = (crc32(text.encode().lower()) & 0xFFFFFF).to_bytes(3, "little")
        for other in among:
            if mark in self._seen[other]:
                return False
        self._seen[pile] = mark + self._seen[pile][: _SEEN_BYTES - 3]
        return True

    def card(self, ticket: int) -> Card | None:
        """Its points, its text and any category of the deck's own; None if its deck has changed."""
        card = self._cards.get(ticket)
        pile, place = self.pile_of(ticket), ticket >> 19 << 13 | ticket & 0x1FFF
        if card is None and ticket >> 16 & 7 == self.edition and place < self.sizes[pile]:
            found = card_at(self._pages, pile, place)
            if found is None:
                self.outdated = True
            else:
                if len(self._cards) >= _REMEMBERED_CARDS:
                    self._cards.clear()
                card = self._cards[ticket] = Card(ticket, found[0], found[1], pile, found[2])
        return card

    def text(self, ticket: int) -> str | None:
        card = self.card(ticket)
        return card and card.text

    def pile_of(self, ticket: int) -> int:
        return ticket >> 13 & 7
