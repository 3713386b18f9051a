"""The piles that the releases of formats 1 and 2 made of the decks."""

from __future__ import annotations

import struct

from micropython import const

from companion.decks import ACTIVITIES, ANY_CATEGORY, SOUNDS
from companion.import_scope import ImportScope
from companion.play import content_folder
from companion.play.built_in import FALLBACK_LANGUAGE, BuiltInDeck
from companion.play.piles import checksum_with, fingerprint_of
from companion.storage.entries import PILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from companion.activities.migration import OlderShuffle
    from companion.decks.cards import Cards
    from companion.decks.letters import Font
    from companion.ui.context import Context
    from companion.ui.options import Chosen

    File = tuple[str, str]  # a deck's label and path
    OnCard = Callable[[int, int, bytes], None]  # takes its pile, its place there and its text
    # The format whose built-in deck was among them, or 0; the owner's files; and Hardest.
    Choice = tuple[int, list[File], int]

KINDS = {"sound": SOUNDS, "party": SOUNDS, "plan": ACTIVITIES}
_CATEGORIES = {b"action": 0, b"incident": 1, b"object": 2, b"nature": 3, b"thep": 4, b"p": 4}
_NO_LETTER = b"\0"
_FORMAT_1_COLUMNS = const(21)
_FORMAT_1_LINES = const(3)


def list_files(context: Context) -> Generator[None, None, tuple[list[File], dict[str, str]]]:
    """The owner's decks, and today's label for each that format 1 spelled without its accents."""
    if not (yield from content_folder.survey(context.drive, ""))[0]:
        return [], {}
    from companion.activities.own_decks import list_decks
    from companion.decks.report import Report

    files = yield from list_decks(context, Report(most=0))
    plain = yield from list_decks(context, Report(most=0), _AsciiFont(context.font))
    labels = dict(files)
    return files, {old[0]: new[0] for old, new in zip(plain, files) if old[0] not in labels}


def likely_decks(
    shuffle: OlderShuffle, set_ups: list[tuple[str, Chosen]], all_files: list[File]
) -> list[Choice]:
    """Decks may have been added since, and an update may have removed the built-in ones."""
    ours, releases = content_folder.built_in_name(shuffle.kind), range(shuffle.format, 0, -1)
    likely: list[Choice] = []
    for game, options in set_ups:
        if KINDS.get(game) != shuffle.kind:
            continue
        deck, hardest = options.get("deck"), options.get("hardest", 3)
        files = [file for file in all_files if deck in (None, file[0])]
        choices: list[Choice] = []
        if deck in (None, ours):
            choices += [(release, [], hardest) for release in releases]
        if files and not deck and ours not in [file[0].lower() for file in files]:
            choices += [(release, files, hardest) for release in releases]
        if files:
            choices.append((0, files, hardest))
        likely += [choice for choice in choices if choice not in likely]
    return likely


class OlderDecks:
    """A card has the place that it had then, and its text as that is shown now."""

    def __init__(self, context: Context, shuffle: OlderShuffle, choice: Choice) -> None:
        self._context = context
        self._kind, self._format = shuffle.kind, shuffle.format
        self._release, self._files, self._hardest = choice

    def read(self, on_card: OnCard | None = None) -> Iterator[int | None]:
        """Fills in `sizes`."""
        self.sizes = [0] * PILES
        self._on_card = on_card
        self._checksums_then, self._checksums_now = [0] * PILES, [0] * PILES
        # The built-in deck was a file among the others, in order of name.
        ours = content_folder.built_in_name(self._kind).encode()
        names = [path.rpartition("/")[2].encode().lower() for _label, path in self._files]
        before = sum(name < ours for name in names)
        yield from self._read_files(self._files[:before])
        if self._release:
            yield from self._read_built_in()
        yield from self._read_files(self._files[before:])

    def fingerprint_then(self) -> int:
        return fingerprint_of(self._checksums_then[: ANY_CATEGORY if self._format == 1 else PILES])

    def fingerprint_now(self) -> int:
        return fingerprint_of(self._checksums_now)

    def _add(self, pile: int, points: int, text_then: bytes, text: bytes) -> None:
        if self._on_card:
            self._on_card(pile, self.sizes[pile], text)
        self.sizes[pile] += 1
        self._checksums_then[pile] = checksum_with(self._checksums_then[pile], points, text_then)
        self._checksums_now[pile] = checksum_with(self._checksums_now[pile], points, text)

    def _read_built_in(self) -> Iterator[None]:
        deck = BuiltInDeck(self._context.drive, FALLBACK_LANGUAGE, self._kind, 3)
        count, start = deck.index.section(f"format {self._release}/{self._kind}")
        for at in range(start, start + 3 * count, 3):
            number, pile_and_points = struct.unpack("<HB", deck.index.read(at, 3))
            pile, points = divmod(pile_and_points, 4)
            if points <= self._hardest:
                text = deck.card(number)[1]
                self._add(pile, points, text, text)
            if not at % 32:
                yield None

    def _read_files(self, files: list[File]) -> Iterator[int | None]:
        if not files:
            return
        from companion.activities.own_decks import find_shapes, fits_screen
        from companion.decks.letters import Speller
        from companion.decks.report import Report

        context, report, add_own = self._context, Report(most=0), self._add_own
        self._ascii = Speller(_AsciiFont(context.font))
        is_chosen = len(self._files) == 1 and not self._release
        found = yield from find_shapes(files, self._kind, is_chosen, None, report)
        for _rows, layout in found.decks:
            layout.doubts.clear()  # those releases dealt a row of totals
        second_stage = ImportScope()
        from companion.decks.library import Library

        class Reader(Library):
            def keep(self, text: bytes) -> None:
                add_own(self.cards, text)

        reader = Reader(self._kind, context.font, fits_screen(context), report, self._hardest)
        yield from reader.load(found.decks)
        second_stage.unload()

    def _add_own(self, cards: Cards, text: bytes) -> None:
        """Unless that release skipped it."""
        is_sound = self._kind == SOUNDS
        text_then = _with_bullet(cards) if cards.rows.bullet else text
        if self._format == 1:
            text_then = self._ascii.spell(text_then, _NO_LETTER)
            lacks_points = is_sound and not cards.points
            if lacks_points or _NO_LETTER in text_then or _was_too_long(text_then):
                return
        self._add(_pile_of(cards) if is_sound else 0, cards.points, text_then, text)


class _AsciiFont:
    def __init__(self, font: Font) -> None:
        self._font = font

    def plain(self, code: int) -> bytes | None:
        return self._font.plain(code)

    def has(self, code: int) -> bool:
        return False

    def compose(self, base: int, mark: int) -> bytes:
        return b""


def _with_bullet(cards: Cards) -> bytes:
    rows = cards.rows
    bullet, rows.bullet = rows.bullet, None
    text = cards.spelled(rows.text(cards.cells), b"?")
    rows.bullet = bullet
    return text


def _was_too_long(text: bytes) -> bool:
    """For format 1's screen, which broke lines between words if it could."""
    for _line in range(_FORMAT_1_LINES - 1):
        space = text.rfind(b" ", 1, _FORMAT_1_COLUMNS + 1)
        text = text[space if space > 0 else _FORMAT_1_COLUMNS :].lstrip()
    return len(text) > _FORMAT_1_COLUMNS


def _pile_of(cards: Cards) -> int:
    """Only the English names were known."""
    if cards.pile == ANY_CATEGORY:
        return ANY_CATEGORY
    name = bytes([byte for byte in cards.category.lower() if byte < 0x80 and byte not in b" \t'"])
    return _CATEGORIES.get(name[:-1] if name.endswith(b"s") else name, ANY_CATEGORY)
