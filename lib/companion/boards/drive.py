"""The CIRCUITPY drive: where our files and the owner's are, and what `settings.toml` says."""

from __future__ import annotations

import os
from binascii import crc32

import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


def setting(name: str, default: str) -> str:
    """A message that starts with a setting's name is shown as something to mend in its file."""
    try:
        return str(os.getenv("SOUNDKEEPER_" + name, default))
    except ValueError:  # from CircuitPython 10.0, which takes any bare word for a number
        raise ValueError(f"SOUNDKEEPER_{name}: put its value in quotes") from None


class Drive:
    content_folder = "/content"
    font_path = "/lib/companion/font.bin"
    cards_folder = "/lib/companion/cards"
    words_path = "/lib/companion/words.bin"

    def ilistdir(self, folder: str) -> Iterable[tuple[Any, ...]]:
        """Each entry's name and type in turn. `os.listdir` would block, and may fill the heap."""
        return storage.getmount("/").ilistdir(folder)

    def seed(self) -> int:
        return crc32(setting("SEED", "").encode() or os.urandom(8))
