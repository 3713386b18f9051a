"""Deck files on the desktop, read by the firmware's own reader."""

# ruff: noqa: E402

from collections.abc import Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

import freetype

from soundkeeper.drive import FIRMWARE_ROOT, make_firmware_importable
from soundkeeper.errors import UserError
from soundkeeper.fonts import load_font, ttf_path

make_firmware_importable()

from companion.decks import ACTIVITIES, ADVICE, ANY_CATEGORY, LIST, SOUNDS
from companion.decks.cells import is_empty
from companion.decks.files import MAX_FILES, TOO_MANY_FILES, how_to_export, is_deck_name
from companion.decks.index import Rows, cell
from companion.decks.letters import Speller
from companion.decks.library import Library
from companion.decks.lines import COMMENT, NO_CARDS
from companion.decks.samples import Shape
from companion.decks.shape import find_decks, find_shape
from companion.ui.text import SURE_FIT_BYTES, fits_body
from rules.sound import CATEGORIES

__all__ = ["ACTIVITIES", "ADVICE", "BUILT_IN", "CATEGORIES", "LIST", "NOUNS", "SOUNDS"]
__all__ += ["Card", "Layout", "Reading", "Skipped", "counted", "read_decks", "shown"]

Result = TypeVar("Result")

BUILT_IN = FIRMWARE_ROOT / "content/en"
NOUNS = {
    SOUNDS: ("sound card", "sound cards"),
    ACTIVITIES: ("activity", "activities"),
    ADVICE: ("advice card", "advice cards"),
    LIST: ("card in a plain list", "cards in plain lists"),
}


@dataclass(frozen=True)
class Card:
    file: str
    line: int
    kind: str
    category: str  # one of CATEGORIES, the deck's own, or empty
    points: int  # 0 if it has none
    shown: str  # on the device
    typed: str


@dataclass(frozen=True)
class Skipped:
    file: str
    line: int  # 0 is the whole file
    cause: str

    def __str__(self) -> str:
        if self.line:
            return f"{self.file}: line {self.line} skipped: {self.cause}"
        return f"{self.file}: file skipped: {self.cause}"


@dataclass
class Layout:
    """How a file was read, and the lines that were taken for something other than cards."""

    shape: Shape
    comments: set[int] = field(default_factory=set)
    headers: set[int] = field(default_factory=set)


@dataclass
class Reading:
    """What the device would make of some files, were they alone in `content/`."""

    cards: list[Card] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    hidden: list[Path] = field(default_factory=list)
    layouts: dict[str, Layout] = field(default_factory=dict)

    def of_kind(self, kind: str) -> list[Card]:
        return [card for card in self.cards if card.kind == kind]

    def problems(self) -> list[str]:
        hidden = [f"{path}: a hidden file, which the device ignores" for path in self.hidden]
        return hidden + [str(skipped) for skipped in self.skipped]


def read_decks(paths: Iterable[Path]) -> Reading:
    """Read files, and the decks in folders, in the order given."""
    reading = Reading()
    files = _files(paths)
    decks: list[str] = []
    for path in files:
        if path.name.startswith((".", "~$")):
            reading.hidden.append(path)
        elif not is_deck_name(_name(path)):
            cause = "The device reads only .csv, .tsv and .txt; save it as CSV UTF-8"
            reading.skipped.append(Skipped(str(path), 0, how_to_export(_name(path)) or cause))
        elif len(decks) == MAX_FILES:
            reading.skipped.append(Skipped(str(path), 0, TOO_MANY_FILES))
        else:
            decks.append(str(path))
    for deck in decks:
        with suppress(ValueError, OSError):  # the reading reports it
            reading.layouts[deck] = Layout(finish(find_shape(deck)))
    for kind in (SOUNDS, ACTIVITIES, ADVICE):
        _NotingLibrary(kind, reading).read(decks)
    for deck, layout in reading.layouts.items():
        if LIST in layout.shape.columns:  # it is only ever played alone
            _NotingLibrary(LIST, reading).read([deck])
    heard_of = {card.file for card in reading.cards} | {skip.file for skip in reading.skipped}
    reading.skipped += [Skipped(deck, 0, NO_CARDS) for deck in decks if deck not in heard_of]
    order = {str(path): number for number, path in enumerate(files)}
    reading.cards.sort(key=lambda card: order[card.file])
    # A file that is no deck at all is reported for each kind.
    reading.skipped = sorted(
        dict.fromkeys(reading.skipped), key=lambda skipped: (order[skipped.file], skipped.line)
    )
    return reading


def built_in_decks(language: str) -> Path:
    """The folder of that language's cards, or of the English ones if it has none."""
    folder = BUILT_IN.with_name(language)
    return folder if folder.is_dir() else BUILT_IN


def shown(text: str) -> str:
    """A file's name, or any other text, with a `?` for what the screen cannot show."""
    return Speller(load_font()).spell_anyhow(text.encode(errors="replace")).decode()


def finish(steps: Generator[object, None, Result]) -> Result:
    """What a job returns that the board would do in short steps."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count} {singular if count == 1 else plural or singular + 's'}"


def _name(path: Path) -> str:
    """A desktop's file names need not be UTF-8."""
    return path.name.encode(errors="replace").decode()


def _files(paths: Iterable[Path]) -> list[Path]:
    files: dict[Path, Path] = {}
    for path in paths:
        if path.is_dir() and not how_to_export(_name(path)):
            inside = sorted(path.iterdir(), key=lambda file: _name(file).encode().lower())
            found = [
                file
                for file in inside
                if (is_deck_name(_name(file)) and file.is_file()) or how_to_export(_name(file))
            ]
            if not found:
                raise UserError(f"there is no .csv, .tsv or .txt file in {path}")
        elif path.exists():
            found = [path]
        else:
            raise UserError(f"there is no deck file {path}")
        for file in found:
            files.setdefault(file.resolve(), file)
    return list(files.values())


class _PrintFont:
    """Advice is only printed, so it may use all of the typeface."""

    def has(self, code: int) -> bool:
        return chr(code).isprintable() and all(face.get_char_index(code) for face in _faces())

    def compose(self, base: int, mark: int) -> int:
        return load_font().compose(base, mark)


@cache
def _faces() -> list[freetype.Face]:
    return [freetype.Face(str(ttf_path(weight))) for weight in ("Regular", "Bold")]


def _fits_screen(text: bytes) -> bool:
    return len(text) <= SURE_FIT_BYTES or fits_body(load_font(), text.decode())


class _NotingLibrary(Library):
    """A library that notes every card and problem, where the device has room for few."""

    def __init__(self, kind: str, reading: Reading) -> None:
        if kind == ADVICE:
            super().__init__(kind, _PrintFont(), lambda text: True)
        else:
            super().__init__(kind, load_font(), _fits_screen)
        self._kind = kind
        self._reading = reading

    def read(self, paths: list[str]) -> None:
        decks, problems, _ = finish(find_decks(paths, self._kind, with_lists=False))
        for problem in problems:
            self.skip(*problem)
        for _step in self.load(decks):
            pass

    def keep(self, rows: Rows, line: int, cells: list[bytes], text: bytes) -> None:
        pile, points = self.cards.pile, self.cards.points
        if self._kind == SOUNDS and pile != ANY_CATEGORY:
            category = CATEGORIES[pile]
        else:
            category = shown(cell(cells, rows.columns[1]).decode())
        typed = " ".join(normalize("NFC", rows.text(cells).decode()).split())
        self._reading.cards.append(
            Card(rows.path, line, self._kind, category, points, text.decode(), typed)
        )

    def pass_over(self, rows: Rows, line: int, cells: list[bytes] | str | int) -> None:
        super().pass_over(rows, line, cells)
        layout = self._reading.layouts[rows.path]
        if cells == COMMENT:
            layout.comments.add(line)
        elif isinstance(cells, list) and not is_empty([rows.text(cells)]):
            layout.headers.add(line)

    def skip(self, path: str, line: int, cause: str) -> None:
        super().skip(path, line, cause)
        self._reading.skipped.append(Skipped(path, line, cause))
        if not line:
            self._reading.cards = [
                card for card in self._reading.cards if (card.file, card.kind) != (path, self._kind)
            ]
