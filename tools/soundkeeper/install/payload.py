"""What gets installed: the firmware, its libraries, their licences and the pages to print."""

from functools import cache
from importlib.metadata import distribution

from soundkeeper import drive, fonts
from soundkeeper.drive import Files

ENTRY_POINT = "code.py"
# CircuitPython runs these by name, and only as source.
SCRIPTS = ("boot.py", ENTRY_POINT)
# This stays source so that it can report an .mpy file that does not load.
FAILURE_SCREEN = "failure.py"


def payload() -> Files:
    """Every file to install, by its path on the drive."""
    return drive.firmware_files() | drive.library_files() | _licences() | _handouts()


def is_deck(name: str) -> bool:
    return name.startswith("content/")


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
def _handouts() -> Files:
    from soundkeeper.printing.handouts import handouts  # the PDF library is slow to import

    return handouts()


def _licences() -> Files:
    licences = {"licenses/soundkeeper.txt": (drive.FIRMWARE_ROOT / "LICENSE").read_bytes()}
    licences["licenses/fira-sans-condensed.txt"] = fonts.licence()
    for library in drive.LIBRARIES:
        (licence,) = (file for file in distribution(library).files or () if file.name == "LICENSE")
        licences[f"licenses/{library}.txt"] = licence.read_binary()
    return licences
