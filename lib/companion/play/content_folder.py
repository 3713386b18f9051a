"""What the owner has in content/, as far as that can be told without the deck reader."""

from __future__ import annotations

import os
from binascii import crc32

from micropython import const

from companion.play.built_in import Index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from companion.ui.hardware import Drive

_MOST_WATCHED = const(100)  # each look at a file searches the whole folder
_ENTRIES_A_STEP = const(16)
_ONCE_OURS = (b"sounds.csv", b"activities.csv", b"advice.csv")


def built_in_name(kind: str) -> str:
    """A deck in content/ with this name replaces the built-in one."""
    return kind + ".csv"


def owners_entries(drive: Drive) -> Iterator[tuple[Any, ...]]:
    """As from `ilistdir`, but for hidden files and the decks that an older release left there."""
    try:
        for entry in drive.ilistdir(drive.content_folder):
            name = entry[0].encode().lower()
            is_ours = name in _ONCE_OURS and _is_unedited(drive, entry[0])
            if not (is_ours or name.startswith(b".")):
                yield entry
    except OSError:
        pass  # there is no such folder


def survey(drive: Drive, name: str) -> Generator[None, None, tuple[bool, str | None]]:
    """Whether the owner has any file, and the one with this name in any letter case."""
    count, namesake = 0, None
    for count, entry in enumerate(owners_entries(drive), 1):
        if entry[0].encode().lower() == name.encode():
            namesake = entry[0]
        if not count % _ENTRIES_A_STEP:
            yield None
    return count > 0, namesake


def signature(drive: Drive) -> int:
    """It changes when a file comes, goes or is saved, if that is among the folder's first."""
    total = 0
    try:
        for entry, _number in zip(drive.ilistdir(drive.content_folder), range(_MOST_WATCHED)):
            status = os.stat(drive.content_folder + "/" + entry[0])
            total += crc32(repr((entry[0], status[6], status[8])).encode())
    except (OSError, UnicodeError):
        return -1
    return total


def _is_unedited(drive: Drive, name: str) -> bool:
    path = drive.content_folder + "/" + name
    released, _entries = Index(drive).section("released files")
    size = os.stat(path)[6]
    checksums = [checksum for length, checksum in released if length == size]
    if not checksums:
        return False
    checksum = 0
    with open(path, "rb") as file:
        while data := file.read(1024):
            checksum = crc32(data, checksum)
    return checksum in checksums
