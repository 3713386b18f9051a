"""The kinds of file that the commands write. None may replace a file of another kind."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from soundkeeper.device import MEMORY_SIZE
from soundkeeper.errors import UserError


@dataclass(frozen=True)
class FileKind:
    name: str
    # Given the start of a file: one byte more than a memory image has, or all of a shorter one.
    matches: Callable[[bytes], bool]

    def check_replaceable(self, path: Path) -> None:
        """Refuse `path` if writing there would destroy something of another kind."""
        if path.is_dir():
            raise UserError(f"{path} is a folder; name a file")
        if not path.is_file():
            return
        with path.open("rb") as file:
            start = file.read(MEMORY_SIZE + 1)
        if start and not self.matches(start):
            raise UserError(f"{path} is not {self.name}, so it is left alone; choose another name")

    def write(self, path: Path, data: bytes) -> None:
        self.check_replaceable(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _is_memory(data: bytes) -> bool:
    """Even a damaged save has a snapshot's mark or ends in blank flash, unless it was wiped."""
    is_flash = b"\xfeSK" in data or data.endswith(b"\xff" * 4) or not any(data)
    return len(data) == MEMORY_SIZE and is_flash


def _is_our_zip(start: bytes) -> bool:
    """A spreadsheet or a text document is a zip too, so ours is known by its first file."""
    return start.startswith(b"PK\x03\x04") and start[30:].startswith(b"boot.py")


MEMORY = FileKind("a memory image", _is_memory)
PDF = FileKind("a PDF", lambda start: start.startswith(b"%PDF-"))
PNG = FileKind("a PNG picture", lambda start: start.startswith(b"\x89PNG"))
UF2 = FileKind("a UF2 file", lambda start: start.startswith(b"UF2\n"))
ZIP = FileKind("a zip of Soundkeeper", _is_our_zip)
