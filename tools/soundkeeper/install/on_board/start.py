"""Runs once, before any of the firmware. The build adds the call of `start`."""

from __future__ import annotations

import sys

import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def start(folders: Iterable[tuple[str, Iterable[tuple[str, int]]]]) -> None:
    for folder, sizes in folders:
        _check_sizes(folder, dict(sizes))
    # Each import of these would otherwise search the drive for a module to take their place.
    for name in ("array", "binascii", "collections", "json", "struct"):
        sys.modules[name] = __import__(name)
    # Our modules are in the working folder, which is the quickest to search and needs no path.
    sys.path[:] = ["", "/lib", "/"]
    __import__("_loader")
    del sys.modules[__name__]


def _check_sizes(folder: str, sizes: dict[str, int]) -> None:
    for name, _, _, size in storage.getmount("/").ilistdir(folder):  # type: ignore[misc]
        if sizes.pop(name.lower(), size) != size:
            raise ImportError(name + " is damaged or from another release")
    for name in sizes:
        raise ImportError(name + " is missing")
