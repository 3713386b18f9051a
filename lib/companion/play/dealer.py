"""Draws cards so that none repeats while unseen ones remain.

A shuffle gives each pile's order, across matches and power cuts. An edited deck has a new shuffle,
and then the cards that have been dealt already are passed over.
"""

from __future__ import annotations

from collections import namedtuple

from micropython import const

from companion.decks import ANY_CATEGORY
from companion.dice import place_after
from companion.storage.dealt_cards import MOST_CARDS, card_id
from companion.storage.save import DRAWS, SEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from companion.dice import Dice
    from companion.play.piles import Piles
    from companion.storage.dealt_cards import DealtCards
    from companion.storage.save import Save

# `points` is 0 if it has none, and `topic` is empty unless it is one of the deck's own.
Card = namedtuple("Card", ("ticket", "points", "text", "pile", "topic"))

GONE = 0xFFFF  # in place of a card's number

_REMEMBERED_CARDS = const(4)
_MOST_COPIES = const(100)  # to read any more for one card would stall the round


class Dealer:
    outdated = False  # a file has changed since it was indexed
    reshuffled = False

    def __init__(
        self, piles: Piles, dealt: DealtCards, numbers: array[int], save: Save, dice: Dice
    ) -> None:
        """`numbers` are the dealt cards' in `piles`, by ticket, wrapping round at `MOST_CARDS`.

        It draws from the save's latest shuffle.
        """
        self.sizes = piles.sizes
        self.topics = piles.topics
        self._piles = piles
        self._dealt = dealt
        self._numbers = numbers
        self._save = save
        self._dice = dice
        self._cards: dict[int, Card] = {}
        self._seen = bytearray(piles.count // 8 + 1)  # a bit for each number
        self._mark_dealt_as_seen()

    def choose(self, weights: list[int]) -> int:
        """An index into `weights`, by the dice."""
        index, place = 0, self._dice.below(sum(weights))
        while place >= weights[index]:
            place -= weights[index]
            index += 1
        return index

    def draw(self, category: int | None, replacing: int | None = None) -> Card | None:
        """The next card of a category, or of any; None if it cannot be read.

        It takes over the ticket `replacing`, if there is one.
        """
        dealt = self._dealt
        if replacing is not None and replacing < dealt.first_ticket():
            return None
        copies = 0
        while True:
            number = self._next_unseen(category)
            found = self._read(number)
            if found is None:
                return None
            self._mark_as_seen(number)
            identity = card_id(found[1].encode())
            if copies == _MOST_COPIES or not dealt.has_seen(identity, self._piles.pile_of(number)):
                break
            copies += 1
        ticket = dealt.add(identity) if replacing is None else dealt.replace(replacing, identity)
        self._numbers[ticket % MOST_CARDS] = number
        return self._remember(ticket, number, found)

    def card(self, ticket: int) -> Card | None:
        """None if no deck has it any more, or if the dealer is `outdated`."""
        number = self._numbers[ticket % MOST_CARDS]
        is_recent = 0 < self._dealt.next_ticket - ticket <= MOST_CARDS
        if ticket in self._cards or number == GONE or not is_recent:
            return self._cards.get(ticket)
        found = self._read(number)
        return self._remember(ticket, number, found) if found else None

    def _next_unseen(self, category: int | None) -> int:
        save, sizes = self._save, self.sizes
        shuffle = save.shuffles[0]
        piles = [
            pile
            for pile, size in enumerate(sizes)
            if size and (category is None or pile in (category, ANY_CATEGORY))
        ]
        while True:
            # A reshuffle counts as one more draw, after a pile's last card.
            left = [sizes[pile] - shuffle[DRAWS + pile] % (sizes[pile] + 1) for pile in piles]
            if not any(left):
                self._reshuffle(piles)
                continue
            pile = piles[self.choose(left) if category is None or len(piles) > 1 else 0]
            place = place_after(shuffle[SEED], pile, sizes[pile], shuffle[DRAWS + pile])
            save.note_draw(pile)
            number = self._piles.number_at(pile, place)
            if not self._is_seen(number):
                return number

    def _reshuffle(self, piles: list[int]) -> None:
        """Earlier matches' cards come back first, and this one's only when there is no other."""
        dealt = self._dealt
        self.reshuffled = True
        for pile in piles:
            self._save.note_draw(pile)
        for seen_from in (dealt.match_began_at, dealt.next_ticket):
            if any(map(self._has_unseen, piles)):
                return
            if seen_from == dealt.next_ticket or any(dealt.seen_from[p] < seen_from for p in piles):
                for pile in piles:
                    dealt.renew(pile, max(seen_from, dealt.seen_from[pile]))
                self._mark_dealt_as_seen()

    def _has_unseen(self, pile: int) -> bool:
        number_at = self._piles.number_at
        return not all(self._is_seen(number_at(pile, place)) for place in range(self.sizes[pile]))

    def _mark_dealt_as_seen(self) -> None:
        """And no others. Their copies are found as they come up."""
        dealt = self._dealt
        for at in range(len(self._seen)):
            self._seen[at] = 0
        for ticket in range(dealt.first_ticket(), dealt.next_ticket):
            number = self._numbers[ticket % MOST_CARDS]
            if number != GONE and ticket >= dealt.seen_from[self._piles.pile_of(number)]:
                self._mark_as_seen(number)

    def _mark_as_seen(self, number: int) -> None:
        self._seen[number >> 3] |= 1 << (number & 7)

    def _is_seen(self, number: int) -> bool:
        return bool(self._seen[number >> 3] >> (number & 7) & 1)

    def _read(self, number: int) -> tuple[int, str, str] | None:
        found = self._piles.read(number)
        self.outdated = self.outdated or found is None
        return found

    def _remember(self, ticket: int, number: int, found: tuple[int, str, str]) -> Card:
        if len(self._cards) >= _REMEMBERED_CARDS:
            self._cards.clear()
        points, text, topic = found
        card = self._cards[ticket] = Card(ticket, points, text, self._piles.pile_of(number), topic)
        return card
