"""Turns an older save's tickets, which are places in piles, into tickets for the cards' ids."""

from __future__ import annotations

from micropython import const

from companion.activities.migration.decks import KINDS, OlderDecks, likely_decks, list_files
from companion.activities.progress import ProgressScreen
from companion.dice import place_after
from companion.storage import entries, varint
from companion.storage.dealt_cards import ID_BYTES, MOST_CARDS, card_id
from companion.storage.save import SEVERAL_CHOICES
from companion.storage.saved_match import entry_for
from companion.words import _
from rules.moves import DEAL, DROP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from companion.activities.migration import OlderShuffle
    from companion.activities.migration.decks import File
    from companion.activities.progress import Job
    from companion.storage.dealt_cards import DealtCards
    from companion.storage.saved_match import SavedMatch
    from companion.ui.context import Context
    from companion.ui.screen import Screen

# Where the rules kept tickets.
_TO_DO = const(3)
_OPEN_CARD = const(5)
_LOG = const(19)
_CORRECTED = const(6)
_NO_POINTS_OFFSET = const(1 << 14)
_TICKETS = const(4096)  # more than a save can hold
_UNKNOWN_CARD = bytes(ID_BYTES)  # no card's id


def find_cards(context: Context, next_activity: int) -> Screen:
    def job() -> Job:
        yield from _Conversion(context).run()
        context.go(next_activity)
        return None

    screen = ProgressScreen(context, _("Loading"), job())
    screen.defers_input = True
    return screen


class _WantedCards:
    """Gives tickets their cards' ids, as a reading of the decks comes to their places.

    Each is one integer, as hundreds of objects would not fit beside the deck reader.
    """

    def __init__(self, cards: DealtCards) -> None:
        self._cards = cards
        self._by_pile: dict[int, list[int]] = {}

    def add(self, ticket: int, pile: int, place: int) -> None:
        self._by_pile.setdefault(pile, []).append(place * _TICKETS + ticket)

    def find_in(self, decks: OlderDecks) -> Iterator[int | None]:
        for wanted in self._by_pile.values():
            wanted.sort(reverse=True)
        return decks.read(self._take)

    def _take(self, pile: int, place: int, text: bytes) -> None:
        wanted = self._by_pile.get(pile)
        while wanted and wanted[-1] // _TICKETS == place:
            self._cards.replace(wanted.pop() % _TICKETS, card_id(text))


class _Conversion:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._save = save = context.save
        self._matches = [match for match in (save.won, save.match) if match]
        self._set_ups = [(match.game, match.options) for match in self._matches]
        self._set_ups += save.settings.items()
        self._files: list[File] = []
        self._tickets: list[int] = []  # the old ones. Each one's index is its new ticket.

    def run(self) -> Iterator[int | None]:
        save = self._save
        # No record is needed, as the first change writes a snapshot of it all.
        on_entry, save.cards.on_entry = save.cards.on_entry, None
        self._files, respelled = yield from list_files(self._context)
        for _game, options in self._set_ups:
            if options.get("deck") in respelled:
                options["deck"] = respelled[options["deck"]]
        for match in self._matches:
            _change_tickets(match, self._new_ticket)
        save.cards.seen_from = [len(self._tickets)] * entries.PILES
        for shuffle in save.older_shuffles or ():
            yield from self._convert(shuffle)
        save.older_shuffles = None
        save.cards.on_entry = on_entry

    def _new_ticket(self, old: int) -> int:
        if old not in self._tickets:
            self._tickets.append(old)
            self._save.cards.add(_UNKNOWN_CARD)
        return self._tickets.index(old)

    def _convert(self, shuffle: OlderShuffle) -> Iterator[int | None]:
        """Keep a shuffle's place, and find the match's cards if they came from it."""
        tickets = self._dealt_by(shuffle)
        if tickets or shuffle.format == 1:
            decks = yield from self._decks_of(shuffle)
            if decks:
                yield from self._take_cards(shuffle, decks, tickets)
            elif shuffle.format == 1:
                return  # no deck will ever give a fingerprint of that kind
        self._save.shuffles.append(
            [shuffle.fingerprint, SEVERAL_CHOICES, shuffle.seed] + shuffle.draws
        )

    def _dealt_by(self, shuffle: OlderShuffle) -> list[int]:
        """The new tickets of the match's cards that came from this shuffle."""
        match, cards = self._save.match, self._save.cards
        if not match or KINDS.get(match.game) != shuffle.kind:
            return []
        remembered = range(cards.first_ticket(), len(self._tickets))
        return [new for new in remembered if self._tickets[new] >> 16 & 7 == shuffle.edition]

    def _decks_of(self, shuffle: OlderShuffle) -> Generator[int | None, None, OlderDecks | None]:
        """Those that give its fingerprint."""
        for choice in likely_decks(shuffle, self._set_ups, self._files):
            decks = OlderDecks(self._context, shuffle, choice)
            yield from decks.read()
            if decks.fingerprint_then() == shuffle.fingerprint:
                return decks
        return None

    def _take_cards(
        self, shuffle: OlderShuffle, decks: OlderDecks, tickets: list[int]
    ) -> Iterator[int | None]:
        """The match's own, and those that count as seen."""
        cards, sizes = self._save.cards, decks.sizes
        if shuffle.format == 1:  # which did not count reshuffles
            shuffle.draws = [
                drawn + max(drawn - 1, 0) // size if size else 0
                for drawn, size in zip(shuffle.draws, sizes)
            ]
        shuffle.fingerprint = decks.fingerprint_now()
        if not tickets:
            return
        wanted = _WantedCards(cards)
        for ticket in tickets:
            old = self._tickets[ticket]
            wanted.add(ticket, old >> 13 & 7, old >> 19 << 13 | old & 0x1FFF)
        for pile, place in _last_drawn(shuffle, sizes, MOST_CARDS - cards.count()):
            wanted.add(cards.add(_UNKNOWN_CARD), pile, place)
        yield from wanted.find_in(decks)


def _last_drawn(shuffle: OlderShuffle, sizes: list[int], most: int) -> Iterator[tuple[int, int]]:
    """The pile and place of each, since that pile was last reshuffled."""
    draws = shuffle.draws
    share = most // max(1, sum(map(bool, draws)))
    for pile, size in enumerate(sizes):
        for drawn in range(draws[pile] - min(share, draws[pile] % (size + 1)), draws[pile]):
            yield pile, place_after(shuffle.seed, pile, size, drawn)


def _change_tickets(match: SavedMatch, new_ticket: Callable[[int], int]) -> None:
    def new_card(dealt: int) -> int:
        offset = 0 if dealt & 3 else _NO_POINTS_OFFSET
        return dealt and new_ticket((dealt >> 2) - offset) + offset << 2 | dealt & 3

    def new_log_entry(logged: int) -> int:
        if logged < 0:
            return ~new_log_entry(~logged)
        return logged if logged & 7 == _CORRECTED else new_card(logged >> 9) << 9 | logged & 0x1FF

    base, new_value = match.base, new_card if match.game == "sound" else new_ticket
    assert base is not None
    if match.game == "sound":
        base[_LOG] = [new_log_entry(logged) for logged in base[_LOG]]
        base[_OPEN_CARD] = base[_OPEN_CARD] and new_card(base[_OPEN_CARD])
    elif match.game == "plan":
        base[_TO_DO] = [new_ticket(ticket) for ticket in base[_TO_DO]]
    edits = (
        new_value(edit >> 4) << 4 | DEAL if edit != DROP and edit & 15 == DEAL else edit
        for edit in match.edits()
    )
    match.history = bytearray(varint.encode(map(entry_for, edits)))
