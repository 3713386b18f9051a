"""Deck files on the desktop, read by the firmware's own reader."""

# ruff: noqa: E402

import sys
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

import freetype

from soundkeeper.errors import UserError
from soundkeeper.fonts import load_font, ttf_path
from soundkeeper.locales import speaking
from soundkeeper.source_tree import FIRMWARE_ROOT, make_firmware_importable

make_firmware_importable()

from companion.decks import (
    ACTIVITIES,
    ADVICE,
    ALL,
    ANY_CATEGORY,
    KINDS,
    LINES,
    LIST,
    MAX_FILES,
    SOUNDS,
)
from companion.decks.files import how_to_export, is_deck_name
from companion.decks.letters import Speller
from companion.decks.library import Library
from companion.decks.lines import COMMENT, HEADER, no_cards
from companion.decks.names import Names, keyword
from companion.decks.report import Report
from companion.decks.shape import read_top
from companion.decks.table import Table
from companion.ui.text import SURE_FIT_BYTES, fits_body
from companion.words import current_language
from rules.sound import CATEGORIES

__all__ = ["ACTIVITIES", "ADVICE", "BUILT_IN", "CATEGORIES", "LIST", "NOUNS", "SOUNDS"]
__all__ += ["Card", "Layout", "Reading", "Skipped", "counted", "keyword", "read_decks", "shown"]

Result = TypeVar("Result")

BUILT_IN = FIRMWARE_ROOT / "content/en"
NOUNS = {
    SOUNDS: ("sound card", "sound cards"),
    ACTIVITIES: ("activity", "activities"),
    ADVICE: ("advice card", "advice cards"),
    LIST: ("card in a plain list", "cards in plain lists"),
}
COLUMN_WORDS = {"all": ALL, "lines": LINES}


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

    table: Table
    answer: tuple[int, bool]
    columns: dict[str, int]
    comments: set[int] = field(default_factory=set)
    headers: set[int] = field(default_factory=set)


@dataclass
class Reading:
    """What the device would make of some files, were they alone in `content/`."""

    cards: list[Card] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    hidden: list[Path] = field(default_factory=list)
    layouts: dict[str, Layout] = field(default_factory=dict)
    unanswered: dict[str, Table] = field(default_factory=dict)  # each is among `skipped` too

    def of_kind(self, kind: str) -> list[Card]:
        return [card for card in self.cards if card.kind == kind]

    def problems(self) -> list[str]:
        hidden = [f"{path}: a hidden file, which the device ignores" for path in self.hidden]
        return hidden + [str(skipped) for skipped in self.skipped]


def read_decks(
    paths: Iterable[Path], column: str | None = None, top_row: str | None = None
) -> Reading:
    """Read files, and the decks in folders, in the order given.

    `column` and `top_row` answer for the tables that need it or, if none does, for every file.
    """
    reading, report = Reading(), Report(most=sys.maxsize)
    files = _files(paths)
    with speaking(current_language()):  # which makes every language's headings known
        tables = _tables(files, reading, report)
        answered = [table for table in tables if not table.is_certain] or tables
        for table in tables:
            try:
                answer = _answer(table, *((column, top_row) if table in answered else (None, None)))
                reading.layouts[table.path] = Layout(table, answer, table.columns(answer))
            except ValueError as error:
                reading.unanswered[table.path] = table
                report.add(table.path, 0, error)
        for kind in KINDS:
            _NotingLibrary(kind, reading, report).read(reading.layouts.values())
        for layout in reading.layouts.values():  # a plain list is only ever played alone
            _NotingLibrary(LIST, reading, report).read([layout])
        heard_of = {card.file for card in reading.cards} | {each[0] for each in report.problems}
        for deck in reading.layouts.keys() - heard_of:
            report.add(deck, 0, no_cards())
    order = {str(path): number for number, path in enumerate(files)}
    reading.cards.sort(key=lambda card: order[card.file])
    # A sheet of activities and advice is read twice.
    problems = sorted(dict.fromkeys(report.problems), key=lambda each: (order[each[0]], each[1]))
    reading.skipped = [Skipped(*problem) for problem in problems]
    return reading


def _tables(files: list[Path], reading: Reading, report: Report) -> list[Table]:
    names, tables, decks = Names(), [], 0
    for path in files:
        if path.name.startswith((".", "~$")):
            reading.hidden.append(path)
            continue
        decks += is_deck_name(_name(path))
        try:
            if cause := how_to_export(_name(path)):
                raise ValueError(cause)
            if decks > MAX_FILES:
                raise ValueError("Over 32 deck files; join or remove some")
            table = finish(read_top(str(path), names))
            if not is_deck_name(_name(path)):
                raise ValueError("The device reads only .csv, .tsv and .txt; save it as CSV UTF-8")
            tables.append(table)
        except (ValueError, OSError) as error:
            report.add(str(path), 0, error)
    return tables


def _answer(table: Table, column: str | None, top_row: str | None) -> tuple[int, bool]:
    """Raises ValueError, with the table's columns and the flags to use, if there is none."""
    likely, has_heading = table.answer
    has_heading = top_row == "heading" if top_row else has_heading
    if column is None and table.is_certain:
        return likely, has_heading
    chosen = None if column is None else COLUMN_WORDS.get(column) or int(column) - 1
    if chosen is not None and (chosen < 0 or table.values(chosen)):
        return chosen, has_heading
    lines = [f"Column {column} is empty" if column else "Say which column has the cards"]
    rows = [title[2] for title in table.titles if table.top_row_is_title] + table.rows
    for at in range(max(map(len, table.rows))):
        if texts := table.values(at, rows)[:4]:
            cells = [shown(text.decode(errors="replace"))[:24] for text in texts]
            lines.append(f"Column {at + 1}: " + " | ".join(cells))
    word = next((word for word, at in COLUMN_WORDS.items() if at == likely), likely + 1)
    lines += [
        "Use --column N, all (every cell) or lines (whole lines), and --top-row heading or card.",
        f"Most likely: --column {word} --top-row {'heading' if has_heading else 'card'}",
        "The device asks this when you choose the file under Deck.",
    ]
    raise ValueError("\n  ".join(lines))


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

    def compose(self, base: int, mark: int) -> bytes:
        return load_font().compose(base, mark)

    def plain(self, code: int) -> bytes | None:
        return load_font().plain(code)


@cache
def _faces() -> list[freetype.Face]:
    return [freetype.Face(str(ttf_path(weight))) for weight in ("Regular", "Bold")]


def _fits_screen(text: bytes) -> bool:
    return len(text) <= SURE_FIT_BYTES or fits_body(load_font(), text.decode())


class _NotingLibrary(Library):
    """A library that notes every card, where the device keeps only their places."""

    def __init__(self, kind: str, reading: Reading, report: Report) -> None:
        if kind == ADVICE:
            super().__init__(kind, _PrintFont(), lambda text: True, report)
        else:
            super().__init__(kind, load_font(), _fits_screen, report)
        self._reading = reading

    def read(self, layouts: Iterable[Layout]) -> None:
        kind = self.kind
        for _step in self.load(
            [x.table.deck(x.answer, kind) for x in layouts if kind in x.columns]
        ):
            pass

    def keep(self, text: bytes) -> None:
        cards, rows = self.cards, self.cards.rows
        is_own = cards.pile == ANY_CATEGORY
        category = shown(cards.category.decode()) if is_own else CATEGORIES[cards.pile]
        typed = " ".join(normalize("NFC", rows.text(cards.cells).decode()).split())
        self._reading.cards.append(
            Card(
                rows.path, cards.lines.line, self.kind, category, cards.points, text.decode(), typed
            )
        )

    def pass_over(self, what: int) -> None:
        layout = self._reading.layouts[self.cards.rows.path]
        if what in (COMMENT, HEADER):
            (layout.comments if what == COMMENT else layout.headers).add(self.cards.lines.line)

    def forget(self, path: str) -> None:
        cards = self._reading.cards
        cards[:] = [card for card in cards if (card.file, card.kind) != (path, self.kind)]
