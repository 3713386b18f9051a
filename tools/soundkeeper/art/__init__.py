"""Soundkeeper's one-bit pictures, for the screen, the scoreboard and the printed sheets.

Each text file here, or in a game's own folder, holds several. A picture is its name in square
brackets and then its rows, with `#` for ink and `.` for none. A line after `;` is a comment.
"""

import re
from pathlib import Path

from soundkeeper.source_tree import FIRMWARE_ROOT


def pictures(*folders: Path) -> dict[str, list[str]]:
    """The rows of every picture, by name. Raises ValueError, with the line, for a slip."""
    found: dict[str, list[str]] = {}
    folders = folders or (
        Path(__file__).parent,
        *sorted(FIRMWARE_ROOT.glob("lib/companion/games/*")),
    )
    for path in (path for folder in folders for path in sorted(folder.glob("[!.]*.txt"))):
        rows: list[str] | None = None
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            line, where = line.strip(), f"{path.name}, line {number}"
            if not line or line.startswith(";"):
                continue
            if heading := re.fullmatch(r"\[(.+)]", line):
                if heading[1] in found:
                    raise ValueError(f"{where}: there is already a picture called {heading[1]}")
                rows = found[heading[1]] = []
            elif rows is None:
                raise ValueError(f"{where}: a picture starts with its [name]")
            elif line.strip("#."):
                raise ValueError(f"{where}: a row is drawn with # and . only")
            elif rows and len(line) != len(rows[0]):
                raise ValueError(f"{where}: this row is {len(line)} wide, not {len(rows[0])}")
            else:
                rows.append(line)
    return found
