"""Finding the board's drive, and checking that it is one to install on."""

import os
import re
import string
import sys
from pathlib import Path

from soundkeeper.errors import UserError
from soundkeeper.install import circuitpython

OLDEST_CIRCUITPYTHON = circuitpython.OLDEST
BOOT_LOG = "boot_out.txt"
BOOTLOADER_FILE = "INFO_UF2.TXT"
# A checkout has the files of a drive too, and so has an installed wheel.
ONLY_IN_SOURCE = ("tools/soundkeeper", "scoreboard/index.html")
MOUNT_PATTERNS = (
    "Volumes/*",
    "media/*",
    "media/*/CIRCUITPY*",
    "media/*/RPI-RP2*",
    "run/media/*/*",
    "mnt/*",
    "mnt/chromeos/removable/*",
)
FLASH_ADVICE = (
    f"install CircuitPython {OLDEST_CIRCUITPYTHON} from circuitpython.org/downloads: "
    "hold the knob down (BOOTSEL on a Pico) as you plug in, and copy the .uf2 file onto RPI-RP2"
)
# A line of settings.toml that names a pin.
WIRING = re.compile(
    r"^\s*SOUNDKEEPER_(KEY\d+|KNOB_[AB]|PUSH|PIEZO|PIXELS|SDA|SCL)\s*=", re.MULTILINE
)


def volumes(top: Path = Path("/")) -> list[Path]:
    """The places where this computer mounts USB drives."""
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    return sorted({path.resolve() for pattern in MOUNT_PATTERNS for path in top.glob(pattern)})


def find_drive(candidates: list[Path], command: str = "deploy") -> Path:
    """The one CircuitPython drive among `candidates`."""
    boards = [path for path in candidates if _is_board(path)]
    if len(boards) > 1:
        raise UserError(
            f"found {len(boards)} CircuitPython drives ({', '.join(map(str, boards))}); "
            f'unplug all but one, or name it: soundkeeper {command} "{boards[0]}"'
        )
    if boards:
        return boards[0]
    for path in candidates:
        _refuse_bootloader(path)
    if_new = f". If the board is new, {FLASH_ADVICE}" if command == "deploy" else ""
    raise UserError(
        "found no CIRCUITPY drive. Plug the board in with a cable that carries data and open the "
        f"drive in your file manager, or name it: soundkeeper {command} DRIVE{if_new}"
    )


def check_place(root: Path) -> None:
    """Refuse a place that is neither a board's drive nor a folder that can stand for one."""
    if not root.is_dir():
        raise UserError(f"there is no folder {root}; name the CIRCUITPY drive or a folder")
    if any((root / name).exists() for name in ONLY_IN_SOURCE):
        raise UserError(f"{root} is Soundkeeper's own source; name the CIRCUITPY drive instead")
    if (root / ".git").exists() and not boot_log(root):  # some keep a board's drive in git
        raise UserError(f"{root} is a git checkout; name the CIRCUITPY drive instead")
    _refuse_bootloader(root)


def check_drive(root: Path) -> None:
    """Refuse a place where the firmware would not run. A plain folder is fine."""
    check_place(root)
    log = boot_log(root)
    named = re.search(rb"^Board ID: *([!-~]+)", log, re.MULTILINE)
    known = [board.board_id for board in circuitpython.BOARDS]
    if named and named[1].decode() not in known and not _gives_wiring(root / "settings.toml"):
        ours = " and the ".join(board.title for board in circuitpython.BOARDS)
        raise UserError(
            f"{root} is on another board ({named[1].decode()}), and Soundkeeper knows only the "
            f"{ours}. If you have wired this one for it, name its pins in settings.toml on the "
            'drive, as in SOUNDKEEPER_KEY1 = "GP2": see docs/build-your-own.md'
        )
    version = circuitpython.find_version(log)
    if version and version.major < OLDEST_CIRCUITPYTHON:
        raise UserError(f"{root} has CircuitPython {version.name}, too old; {FLASH_ADVICE}")


def boot_log(root: Path) -> bytes:
    """What CircuitPython wrote about itself as it started. A plain folder has nothing."""
    return (root / BOOT_LOG).read_bytes() if (root / BOOT_LOG).is_file() else b""


def _gives_wiring(settings: Path) -> bool:
    return settings.is_file() and bool(WIRING.search(settings.read_text("utf-8-sig", "replace")))


def _is_board(path: Path) -> bool:
    # The log finds a renamed drive too. The name alone may be a folder left by an unplugged one.
    return os.path.isfile(path / BOOT_LOG) or (
        path.name.startswith("CIRCUITPY") and os.path.ismount(path)
    )


def _refuse_bootloader(path: Path) -> None:
    if os.path.isfile(path / BOOTLOADER_FILE):
        raise UserError(
            f"{path} is the board's bootloader, not CIRCUITPY. If the board has CircuitPython, "
            f"plug it in again without touching the knob. If not, {FLASH_ADVICE}"
        )
