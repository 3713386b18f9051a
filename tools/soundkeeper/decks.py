"""Deck files on the desktop, read by the firmware's own reader."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from soundkeeper.drive import FIRMWARE_ROOT, make_firmware_importable
from soundkeeper.errors import UserError

make_firmware_importable()

from companion.decks import ACTIVITIES, ADVICE, SOUNDS  # noqa: E402
from companion.decks.columns import Header  # noqa: E402
from companion.decks.files import DeckFile, deck_files  # noqa: E402
from companion.decks.index import Source, is_deck_name  # noqa: E402
from companion.decks.letters import shown  # noqa: E402
from companion.decks.library import Library  # noqa: E402
from rules.sound import CATEGORIES  # noqa: E402

__all__ = ["ACTIVITIES", "ADVICE", "BUILT_IN", "CATEGORIES", "NOUNS", "SOUNDS"]
__all__ += ["Card", "Reading", "Skipped", "counted", "read_decks", "shown"]

BUILT_IN = FIRMWARE_ROOT / "content"
NOUNS = {
    SOUNDS: ("sound card", "sound cards"),
    ACTIVITIES: ("activity", "activities"),
    ADVICE: ("advice card", "advice cards"),
}


@dataclass(frozen=True)
class Card:
    file: str
    line: int
    kind: str
    category: str  # empty, and points 0, unless it is a sound card
    points: int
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
class Reading:
    """What the device would make of some files, were they alone in `content/`."""

    cards: list[Card] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    hidden: list[Path] = field(default_factory=list)

    def of_kind(self, kind: str) -> list[Card]:
        return [card for card in self.cards if card.kind == kind]


def read_decks(paths: Iterable[Path]) -> Reading:
    """Read files, and the decks in folders, in the order given."""
    reading = Reading()
    files = _files(paths)
    decks = []
    for path in files:
        if path.name.startswith((".", "~$")):
            reading.hidden.append(path)
        elif is_deck_name(path.name):
            decks.append(path)
        else:
            cause = "The device reads only .csv, .tsv and .txt; save it as CSV UTF-8"
            reading.skipped.append(Skipped(str(path), 0, cause))
    for kind in NOUNS:
        for _ in _Witness(decks, kind, reading).load():
            pass
    order = {str(path): number for number, path in enumerate(files)}
    reading.cards.sort(key=lambda card: order[card.file])
    # A file that is no deck at all is reported for each kind.
    reading.skipped = sorted(
        dict.fromkeys(reading.skipped), key=lambda skipped: (order[skipped.file], skipped.line)
    )
    return reading


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count} {singular if count == 1 else plural or singular + 's'}"


def _files(paths: Iterable[Path]) -> list[Path]:
    files: dict[Path, Path] = {}
    for path in paths:
        if path.is_dir():
            found = [Path(deck.path) for deck in deck_files(str(path))]
            if not found:
                raise UserError(f"there is no .csv, .tsv or .txt file in {path}")
        elif path.is_file():
            found = [path]
        else:
            raise UserError(f"there is no deck file {path}")
        for file in found:
            files.setdefault(file.resolve(), file)
    return list(files.values())


class _Witness(Library):
    """A library that notes every card and problem, where the device has room for few."""

    def __init__(self, paths: list[Path], kind: str, reading: Reading) -> None:
        super().__init__("", kind)
        self._paths = paths
        self._reading = reading

    def _list(self) -> list[DeckFile]:
        return [DeckFile(str(path), path.name) for path in self._paths]

    def _keep(
        self,
        source: Source,
        header: Header,
        offset: int,
        line: int,
        cells: list[bytes],
        card: tuple[int, int, bytes],
    ) -> None:
        pile, points, text = card
        category = CATEGORIES[pile] if self._kind == SOUNDS else ""
        typed = " ".join(header.typed(cells).decode().split())
        self._reading.cards.append(
            Card(source.path, line, self._kind, category, points, text.decode(), typed)
        )

    def _skip(self, deck: DeckFile, line: int, cause: str) -> None:
        self._reading.skipped.append(Skipped(deck.path, line, cause))
