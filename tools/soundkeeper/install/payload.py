"""What gets installed: the firmware, its libraries, their licences and the pages to print."""

from contextlib import suppress
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from soundkeeper import drive, fonts
from soundkeeper.drive import Files
from soundkeeper.locales import ENGLISH, language_codes
from soundkeeper.source_tree import FIRMWARE_ROOT

ENTRY_POINT = "code.py"
# CircuitPython runs these by name, and only as source.
SCRIPTS = ("boot.py", ENTRY_POINT)
# This stays source so that it can report an .mpy file that does not load.
FAILURE_SCREEN = "failure.py"
DECK_FOLDER = "content"


def payload(language: str = ENGLISH) -> Files:
    """Every file to install, by its path on the drive. None is in the owner's folder of decks.

    It has every language. `language` is the one that the device starts in, and that of the PDFs.
    """
    files = drive.firmware_files(language) | drive.library_files()
    return files | _licences() | _handouts(language)


def first_language(words: bytes) -> str:
    """The language that the install with this words.bin starts in; see docs/languages.md."""
    with suppress(IndexError, ValueError):
        first, count, length = words[8:11]
        code = words[11 + 4 * count :][:length].decode().split()[first]
        if code in language_codes():
            return code
    return ENGLISH


def release_path(name: str, language: str) -> Path:
    """Where a file for players goes by default, so that each language has its own."""
    path = Path("dist", name)
    return path if language == ENGLISH else path.with_stem(f"{path.stem}-{language}")


def is_deck(name: str) -> bool:
    return name.startswith(f"{DECK_FOLDER}/")


def is_handout(name: str) -> bool:
    """Whether this is a page to print, which a full drive can do without."""
    return name.endswith(".pdf") and not is_deck(name)


def is_python(name: str) -> bool:
    return name.endswith(".py") and not is_deck(name)


def is_module(name: str) -> bool:
    return (is_python(name) or name.endswith(".mpy")) and name not in (*SCRIPTS, FAILURE_SCREEN)


def is_library(name: str) -> bool:
    """Whether this is one of Adafruit's files, which other programs on the drive may share."""
    return name.startswith("lib/") and not name.startswith("lib/companion/")


@cache
def _handouts(language: str) -> Files:
    from soundkeeper.printing.handouts import handouts  # the PDF library is slow to import

    return handouts(language)


def _licences() -> Files:
    licences = {"licenses/soundkeeper.txt": (FIRMWARE_ROOT / "LICENSE").read_bytes()}
    licences["licenses/fira-sans-condensed.txt"] = fonts.licence()
    # Only the one file holds CircuitPython, but on a Mac an update replaces this whole folder.
    notices = Path(__file__).with_name("circuitpython-licences.txt")
    licences["licenses/circuitpython.txt"] = notices.read_bytes()
    for library in drive.LIBRARIES:
        (licence,) = (file for file in distribution(library).files or () if file.name == "LICENSE")
        licences[f"licenses/{library}.txt"] = licence.read_binary()
    return licences
