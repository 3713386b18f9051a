"""The files that make up a Soundkeeper drive.

Deploy, the bundle, the simulator and the emulator all start from this one list, so a file that is
missing from it fails on the desktop as it would on the board.
"""

import json
from collections.abc import Iterable, Mapping
from importlib.metadata import distribution
from pathlib import Path

from soundkeeper.built_in import built_in_files
from soundkeeper.errors import UserError
from soundkeeper.fonts import font_file
from soundkeeper.locales import ENGLISH, words_file
from soundkeeper.scoreboard_page import PAGE_NAME, joined_page
from soundkeeper.source_tree import FIRMWARE_ROOT, read_sources

SCOREBOARD_SOURCES = FIRMWARE_ROOT / "scoreboard"
FIRMWARE_PATTERNS = (
    "boot.py",
    "code.py",
    "failure.py",
    "lib/companion/**/*.py",
    "rules/**/*.py",
)
FONT = "lib/companion/font.bin"
WORDS = "lib/companion/words.bin"
# Each distribution, and those of its files that the firmware imports.
LIBRARIES = {
    "adafruit-circuitpython-debouncer": ("adafruit_debouncer.py",),
    "adafruit-circuitpython-display-text": (
        "adafruit_display_text/__init__.py",
        "adafruit_display_text/bitmap_label.py",
    ),
    "adafruit-circuitpython-neopixel": ("neopixel.py",),
    "adafruit-circuitpython-ticks": ("adafruit_ticks.py",),
}

Files = dict[str, bytes]


def firmware_files(language: str = ENGLISH) -> Files:
    """Our own files, by their path on the drive. The device starts in `language`."""
    return (
        read_sources(*FIRMWARE_PATTERNS)
        | built_in_files()
        | {
            FONT: font_file(),
            WORDS: words_file(language),
            PAGE_NAME: joined_page(SCOREBOARD_SOURCES),
        }
    )


def library_files() -> Files:
    """Adafruit's files from the installed packages, by their path on the drive."""
    return {
        f"lib/{name}": Path(str(distribution(library).locate_file(name))).read_bytes()
        for library, names in LIBRARIES.items()
        for name in names
    }


def drive_files(
    decks: Iterable[Path] = (), settings: Mapping[str, int | str] = {}, language: str = ENGLISH
) -> Files:
    """A whole drive, with extra decks in `content/` and `settings` as its `settings.toml`."""
    files = with_decks(firmware_files(language) | library_files(), decks)
    if settings:
        lines = (f"{name} = {json.dumps(value)}\n" for name, value in settings.items())
        files["settings.toml"] = "".join(lines).encode()
    return files


def with_decks(files: Files, decks: Iterable[Path]) -> Files:
    """`files`, and each of `decks` in `content/`."""
    files = files.copy()
    added: dict[str, Path] = {}
    for deck in decks:
        if deck.is_dir():
            raise UserError(f"{deck} is a folder; give each deck in it its own --deck")
        if not deck.is_file():
            raise UserError(f"there is no deck file {deck}")
        first = added.setdefault(deck.name.lower(), deck)
        if not first.samefile(deck):
            raise UserError(f"{first} and {deck} would be one file in content/; rename one")
        files[f"content/{first.name}"] = deck.read_bytes()
    return files
