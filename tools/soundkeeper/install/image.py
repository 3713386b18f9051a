"""One UF2 that holds both CircuitPython and a filled drive."""

from dataclasses import dataclass
from pathlib import Path

from soundkeeper.drive import Files
from soundkeeper.errors import UserError
from soundkeeper.install import circuitpython, fat, uf2
from soundkeeper.install.circuitpython import Board, Version
from soundkeeper.install.payload import DECK_FOLDER

# As on a drive that CircuitPython formats. The hidden ones keep a computer from indexing the drive
# or putting its trash there.
EMPTY_FILES = (
    ".fseventsd/no_log",
    ".metadata_never_index",
    ".Trashes",
    ".Trash-1000",
    "settings.toml",
)


@dataclass(frozen=True)
class Base:
    """A CircuitPython that Soundkeeper can be joined to."""

    program: bytes
    board: Board
    version: Version


def read_base(path: Path) -> Base:
    flash = uf2.read_flash(path)
    board = circuitpython.find_board(flash.program)
    version = circuitpython.find_version(flash.program)
    if board is None:
        title = circuitpython.find_board_title(flash.program)
        ours = " or the ".join(known.title for known in circuitpython.BOARDS)
        raise UserError(
            f"{path} is for another board{f' ({title})' if title else ''}, not the {ours}; "
            "on another board, install CircuitPython and use soundkeeper deploy"
        )
    if flash.drive:
        raise UserError(
            f"{path} is already joined with a drive; drag it onto the board as it is, or start "
            "from CircuitPython's own .uf2"
        )
    if version is None:
        raise UserError(f"{path} does not say which CircuitPython it is: {uf2.ADVICE}")
    if version.major < circuitpython.OLDEST:
        raise UserError(
            f"{path} is CircuitPython {version.name}, too old; download version "
            f"{circuitpython.OLDEST} from circuitpython.org/board/{board.board_id}"
        )
    return Base(flash.program, board, version)


def join(base: Base, files: Files) -> bytes:
    """The UF2. It does not write `nvm`, so the saved match and the settings survive it."""
    files = dict.fromkeys(EMPTY_FILES, b"") | {f"{DECK_FOLDER}/": b""} | files
    drive = fat.used_part(files, base.board.drive_size)
    return uf2.encode({0: base.program, circuitpython.DRIVE_START: drive})
