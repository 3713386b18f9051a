"""Where the firmware's sources are, in a checkout or in the installed package."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the firmware inside the package; a checkout has it at the top.
FIRMWARE_ROOT = _PACKAGE / "firmware" if _PACKAGE.parent.name != "tools" else _PACKAGE.parents[1]


def read_sources(*patterns: str, root: Path = FIRMWARE_ROOT) -> dict[str, bytes]:
    """The files that match, by their path from `root`."""
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for pattern in patterns
        for path in sorted(root.glob(pattern))
        if not path.name.startswith(".")
    }


def make_firmware_importable() -> None:
    """Let desktop code import `rules` and `companion`.

    They go last on the path, where `code.py` cannot shadow the standard library's `code`.
    """
    for folder in (str(FIRMWARE_ROOT), str(FIRMWARE_ROOT / "lib")):
        if folder not in sys.path:
            sys.path.append(folder)
