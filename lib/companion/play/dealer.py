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

GONE = -1  # in place of a location, which is `place << 3 | pile`

_REMEMBERED_CARDS = const(4)
_MOST_COPIES = const(100)  # to read any more for one card would stall the round


class Dealer:
    outdated = False  # a file has changed since it was indexed
    reshuffled = False

    def __init__(
        self, piles: Piles, dealt: DealtCards, locations: array[int], save: Save, dice: Dice
    ) -> None:
        """`locations` are those of the latest dealt cards. The save's latest shuffle is used."""
        self.sizes = piles.sizes
        self.topics = piles.topics
        self._piles = piles
        self._dealt = dealt
        self._locations = locations
        self._save = save
        self._dice = dice
        self._cards: dict[int, Card] = {}
        self._seen = [self._seen_places(pile) for pile in range(len(piles.sizes))]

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
        for copies in range(_MOST_COPIES + 1):
            pile, place = self._next_unseen(category)
            found = self._read(pile, place)
            if found is None:
                return None
            self._seen[pile] |= 1 << place
            identity = card_id(found[1].encode())
            if copies == _MOST_COPIES or not dealt.has_seen(identity, pile):
                break
        if replacing is None:
            ticket = dealt.add(identity)
            if len(self._locations) > MOST_CARDS:
                self._locations = self._locations[1:]
            self._locations.append(GONE)
        else:
            ticket = replacing
            dealt.replace(ticket, identity)
        self._locations[ticket - dealt.next_ticket] = place << 3 | pile
        return self._remember(ticket, pile, found)

    def card(self, ticket: int) -> Card | None:
        """None if no deck has it any more, or if the dealer is `outdated`."""
        age = self._dealt.next_ticket - ticket
        location = self._locations[-age] if 0 < age <= len(self._locations) else GONE
        if ticket in self._cards or location == GONE:
            return self._cards.get(ticket)
        return self._remember(ticket, location & 7, self._read(location & 7, location >> 3))

    def _next_unseen(self, category: int | None) -> tuple[int, int]:
        """A pile, and a place in it."""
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
            if not self._seen[pile] >> place & 1:
                return pile, place

    def _reshuffle(self, piles: list[int]) -> None:
        """Earlier matches' cards come back first, and this one's only when there is no other."""
        dealt = self._dealt
        self.reshuffled = True
        for pile in piles:
            self._save.note_draw(pile)
        for seen_from in (dealt.match_began_at, dealt.next_ticket):
            if any(self._seen[pile] + 1 != 1 << self.sizes[pile] for pile in piles):
                return
            for pile in piles:
                if seen_from > dealt.seen_from[pile] or seen_from == dealt.next_ticket:
                    dealt.renew(pile, seen_from)
                    self._seen[pile] = self._seen_places(pile)

    def _seen_places(self, pile: int) -> int:
        """A bit for each place in the pile. Copies elsewhere are found as they come up."""
        seen = 0
        first = self._dealt.next_ticket - len(self._locations)
        for ticket, location in enumerate(self._locations, first):
            if location & 7 == pile and ticket >= self._dealt.seen_from[pile]:
                seen |= 1 << (location >> 3)
        return seen

    def _read(self, pile: int, place: int) -> tuple[int, str, str] | None:
        found = self._piles.read(pile, place)
        self.outdated = self.outdated or found is None
        return found

    def _remember(self, ticket: int, pile: int, found: tuple[int, str, str] | None) -> Card | None:
        if found is None:
            return None
        if len(self._cards) >= _REMEMBERED_CARDS:
            self._cards.clear()
        card = self._cards[ticket] = Card(ticket, found[0], found[1], pile, found[2])
        return card
