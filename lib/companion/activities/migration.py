"""Opens a save of format 1 or 2, as docs/save-format.md describes them. Nothing else knows those.

Their tickets name a card by its place in a pile. `read_older` runs at power-on, and `find_cards`,
which may have to read decks, when the game list is first left.
"""

from __future__ import annotations

import json
import struct

from micropython import const

from companion.activities.progress import ProgressScreen
from companion.decks import ACTIVITIES, ANY_CATEGORY, SOUNDS
from companion.dice import place_after
from companion.import_scope import ImportScope
from companion.play import content_folder
from companion.play.built_in import FALLBACK_LANGUAGE, BuiltInDeck
from companion.play.piles import checksum_with, fingerprint_of
from companion.storage import entries, varint
from companion.storage.dealt_cards import ID_BYTES, MOST_CARDS, card_id
from companion.storage.save import SEVERAL_CHOICES
from companion.storage.saved_match import CLOCK_MARK_MS, SavedMatch, entry_for
from companion.words import _
from rules.moves import DEAL, DROP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import Any

    from companion.activities.progress import Job
    from companion.decks.letters import Font
    from companion.storage.save import Save
    from companion.ui.context import Context
    from companion.ui.screen import Screen

    Steps = Iterator[int | None]  # with the percentage done, if that is known
    Place = tuple[int, int]  # a pile, and a place in it
    # The release whose built-in deck was among them, or 0; the owner's files; and Hardest.
    Decks = tuple[int, list[tuple[str, str]], int]

_OPTIONS = {
    "device": "sound brightness warning card_time",
    "sound": "deck teams target starts dealt lifelines onomatopoeia seconds hardest",
    "plan": "deck players finish starts dealt",
    "party": "deck seconds hardest",
}
_VALUES = {"On": True, "Off": False, "Device": True, "Box": False, "Always": 0, "All": None}
_KINDS = {"sound": SOUNDS, "party": SOUNDS, "plan": ACTIVITIES}
_COUNTERS = {SOUNDS: (0, 1, 2, 3, 4, 6), ACTIVITIES: (5, 7, 7, 7, 7, 7)}  # by pile; 7 stays 0
_CATEGORIES = {b"action": 0, b"incident": 1, b"object": 2, b"nature": 3, b"thep": 4, b"p": 4}

_FINGERPRINT, _EDITION, _SEED, _CHOICE, _DRAWS = range(5)
_FORMAT_1 = const(-1)  # in place of a shuffle's choice
_DRAW_COUNTS = const(8)
_CLOCK_STARTED = const(9)
_FIRST_MOVE = const(16)
_ROOM = const(1000)  # for the rest of the match

# Where the rules kept tickets.
_TO_DO = const(3)
_OPEN_CARD = const(5)
_LOG = const(19)
_CORRECTED = const(6)
_NO_POINTS_OFFSET = const(1 << 14)


def read_older(save: Save, body: bytes, records: Iterator[bytes]) -> None:
    text, history = body.split(b"\n", 1)
    fields = json.loads(text.decode())
    settings, drawn = dict(fields["settings"]), list(fields["drawn"])
    save.settings = {name: _options(name, settings[name]) for name in _OPTIONS if name in settings}
    if "won" in fields:
        game, options, base, number, length = fields["won"]
        save.won = _match(game, options, base, history[:length])
        save.won.number, save.won.finished, history = number, True, history[length:]
    if "match" in fields:
        game, options, base, marks, finished, crashes, number = (fields["match"] + [1])[:7]
        match = save.match = _match(game, options, base, history)
        match.clock_ms, match.finished = marks * CLOCK_MARK_MS, finished
        match.crashes, match.number = crashes, number
    for record in records:
        _replay(save, drawn, record)
        save.unwritten.clear()
    save.older_shuffles = {}
    for kind, counters in _COUNTERS.items():
        stored = settings.get(kind) or []
        stored = [stored + [_FORMAT_1]] if stored and isinstance(stored[0], int) else stored
        latest = [shuffle + [drawn[counter] for counter in counters] for shuffle in stored[:1]]
        save.older_shuffles[kind] = latest + [shuffle + [0] * 5 for shuffle in stored[1:]]


def _options(name: str, values: list[Any]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for key, value in zip(_OPTIONS.get(name, "").split(), values):
        if key == "starts":
            options[key] = int(value[1]) - 1 if name == "plan" else "ABCD".index(value)
        else:
            options[key] = _VALUES.get(value, value)
    return options


def _match(game: str, options: list[Any], base: list[Any], history: bytes) -> SavedMatch:
    match = SavedMatch(game, _options(game, options), FALLBACK_LANGUAGE, base, _ROOM)
    match.history.extend(varint.encode(map(_entry, varint.decode(history))))
    return match


def _entry(old: int) -> int:
    return old if old < _FIRST_MOVE else entry_for(old - _FIRST_MOVE)


def _replay(save: Save, drawn: list[int], record: bytes) -> None:
    if save.match and not record:
        save.mark_clock(save.match.next_mark_ms())
    for entry in varint.decode(record):
        if entry < _DRAW_COUNTS:
            drawn[entry] += 1
        elif save.match and entry == _CLOCK_STARTED:
            save.set_clock(0)
        elif save.match:
            save.note(_entry(entry))


def find_cards(context: Context, next_activity: int) -> Screen:
    def job() -> Job:
        yield from _Conversion(context).run()
        context.go(next_activity)
        return None

    screen = ProgressScreen(context, _("Loading"), job())
    screen.defers_input = True
    return screen


class _Conversion:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._save = save = context.save
        self._matches = [match for match in (save.won, save.match) if match]
        self._files: list[tuple[str, str]] = []
        self._tickets: list[int] = []  # the old ones. Each one's index is its new ticket.

    def run(self) -> Steps:
        save = self._save
        assert save.older_shuffles is not None
        yield from self._list_files()
        for match in self._matches:
            _change_tickets(match, self._new_ticket)
        save.cards.seen_from = [len(self._tickets)] * entries.PILES
        for kind, shuffles in save.older_shuffles.items():
            for shuffle in shuffles:
                yield from self._convert(kind, shuffle)
        save.older_shuffles = None
        save.unwritten.clear()  # the first change writes a snapshot of it all

    def _new_ticket(self, old: int) -> int:
        if old not in self._tickets:
            self._tickets.append(old)
            self._save.cards.add(bytes(ID_BYTES))  # no card's id, until its own is found
        return self._tickets.index(old)

    def _list_files(self) -> Steps:
        """Format 1 spelled decks' names without their accents."""
        context = self._context
        if not (yield from content_folder.survey(context.drive, ""))[0]:
            return
        from companion.activities.own_decks import list_decks
        from companion.decks.report import Report

        self._files = yield from list_decks(context, Report(most=0))
        plain = yield from list_decks(context, Report(most=0), _AsciiFont(context.font))
        renamed = {old[0]: new[0] for old, new in zip(plain, self._files)}
        for options in list(self._save.settings.values()) + [
            each.options for each in self._matches
        ]:
            if options.get("deck") in renamed and options["deck"] not in dict(self._files):
                options["deck"] = renamed[options["deck"]]

    def _convert(self, kind: str, shuffle: list[int]) -> Steps:
        """Keep a shuffle's place, and find the match's cards if they came from it."""
        save, is_format_1 = self._save, shuffle[_CHOICE] == _FORMAT_1
        seed, draws = shuffle[_SEED], shuffle[_DRAWS : _DRAWS + entries.PILES]
        tickets = {}
        if save.match and _KINDS.get(save.match.game) == kind:
            for ticket, old in enumerate(self._tickets):
                if old >> 16 & 7 == shuffle[_EDITION]:
                    tickets[ticket] = old >> 13 & 7, old >> 19 << 13 | old & 0x1FFF
        fingerprint = shuffle[_FINGERPRINT]
        found = (yield from self._decks_of(kind, shuffle)) if tickets or is_format_1 else None
        if found:
            decks, sizes = found
            if is_format_1:  # which did not count reshuffles
                draws = [n + max(n - 1, 0) // size if size else 0 for n, size in zip(draws, sizes)]
            seen = (
                _last_drawn(seed, sizes, draws, MOST_CARDS - save.cards.count()) if tickets else []
            )
            tally = _Tally(seen + list(tickets.values()))
            yield from self._read(kind, decks, self._context.font, tally)
            for ticket, place in tickets.items():
                save.cards.replace(ticket, tally.ids[place])
            for place in seen:
                save.cards.add(tally.ids[place])
            fingerprint = fingerprint_of(tally.checksums)
        if found or not is_format_1:
            save.shuffles.append([fingerprint, SEVERAL_CHOICES, seed] + draws)

    def _decks_of(
        self, kind: str, shuffle: list[int]
    ) -> Generator[int | None, None, tuple[Decks, list[int]] | None]:
        """Those that give this shuffle's fingerprint, and the sizes of their piles."""
        is_format_1 = shuffle[_CHOICE] == _FORMAT_1
        font = _AsciiFont(self._context.font) if is_format_1 else self._context.font
        for decks in self._likely_decks(kind, (1,) if is_format_1 else (2, 1)):
            tally = _Tally([])
            yield from self._read(kind, decks, font, tally)
            summed = tally.checksums[:ANY_CATEGORY] if is_format_1 else tally.checksums
            if fingerprint_of(summed) == shuffle[_FINGERPRINT]:
                return decks, tally.sizes
        return None

    def _likely_decks(self, kind: str, releases: tuple[int, ...]) -> list[Decks]:
        """Decks may have been added since, and an update may have removed the built-in ones."""
        ours, likely = content_folder.built_in_name(kind), []
        choices = [(match.game, match.options) for match in self._matches]
        for game, options in choices + list(self._save.settings.items()):
            deck, hardest = options.get("deck"), options.get("hardest", 3)
            files = [file for file in self._files if deck in (None, file[0])]
            each: list[Decks] = []
            if deck in (None, ours):
                each += [(release, [], hardest) for release in releases]
            if files and not deck and ours not in [file[0].lower() for file in files]:
                each += [(release, files, hardest) for release in releases]
            if files:
                each.append((0, files, hardest))
            likely += [decks for decks in each if _KINDS.get(game) == kind and decks not in likely]
        return likely

    def _read(self, kind: str, decks: Decks, font: Font, tally: _Tally) -> Steps:
        """The built-in deck was a file among the others, in order of name."""
        release, files, hardest = decks
        ours = content_folder.built_in_name(kind).encode()
        before = [file for file in files if file[1].rpartition("/")[2].encode().lower() < ours]
        is_chosen = len(files) == 1 and not release
        yield from self._read_files(kind, before, is_chosen, hardest, font, tally)
        if release:
            yield from self._read_released(kind, release, hardest, tally)
        yield from self._read_files(kind, files[len(before) :], is_chosen, hardest, font, tally)

    def _read_released(self, kind: str, release: int, hardest: int, tally: _Tally) -> Steps:
        deck = BuiltInDeck(self._context.drive, FALLBACK_LANGUAGE, kind, 3)
        count, start = deck.index.section(f"format {release}/{kind}")
        for at in range(start, start + 3 * count, 3):
            number, pile_and_points = struct.unpack("<HB", deck.index.read(at, 3))
            if pile_and_points & 3 <= hardest:
                tally.add(pile_and_points >> 2, pile_and_points & 3, deck.card(number)[1])
            if not at % 32:
                yield None

    def _read_files(
        self,
        kind: str,
        files: list[tuple[str, str]],
        is_chosen: bool,
        hardest: int,
        font: Font,
        tally: _Tally,
    ) -> Steps:
        if not files:
            return
        from companion.activities.own_decks import find_shapes, fits_screen
        from companion.decks.report import Report

        report = Report(most=0)
        found = yield from find_shapes(files, kind, is_chosen, None, report)
        second_stage = ImportScope()
        from companion.decks.library import Library

        class TalliedLibrary(Library):
            def keep(self, text: bytes) -> None:
                cards, pile = self.cards, 0
                if kind == SOUNDS:
                    pile = cards.pile if cards.pile == ANY_CATEGORY else _pile_of(cards.category)
                tally.add(pile, cards.points, text)

        fits = fits_screen(self._context)
        yield from TalliedLibrary(kind, font, fits, report, hardest).load(found.decks)
        second_stage.unload()


class _Tally:
    """The piles that some cards make, and the ids of the cards in the places wanted."""

    def __init__(self, wanted: list[Place]) -> None:
        self.sizes = [0] * entries.PILES
        self.checksums = [0] * entries.PILES
        self.ids = {place: bytes(ID_BYTES) for place in wanted}

    def add(self, pile: int, points: int, text: bytes) -> None:
        if (pile, self.sizes[pile]) in self.ids:
            self.ids[pile, self.sizes[pile]] = card_id(text)
        self.sizes[pile] += 1
        self.checksums[pile] = checksum_with(self.checksums[pile], points, text)


class _AsciiFont:
    def __init__(self, font: Font) -> None:
        self._font = font

    def plain(self, code: int) -> bytes | None:
        return self._font.plain(code)

    def has(self, code: int) -> bool:
        return False

    def compose(self, base: int, mark: int) -> bytes:
        return b""


def _pile_of(category: bytes) -> int:
    """Only the English names were known."""
    name = bytes([byte for byte in category.lower() if byte < 0x80 and byte not in b" \t'"])
    return _CATEGORIES.get(name[:-1] if name.endswith(b"s") else name, ANY_CATEGORY)


def _last_drawn(seed: int, sizes: list[int], draws: list[int], most: int) -> list[Place]:
    """Since each pile was last reshuffled."""
    share = most // max(1, sum(map(bool, draws)))
    return [
        (pile, place_after(seed, pile, size, drawn))
        for pile, size in enumerate(sizes)
        for drawn in range(draws[pile] - min(share, draws[pile] % (size + 1)), draws[pile])
    ]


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
