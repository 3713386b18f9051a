"""Deciding what a deploy will do. Nothing here changes the drive."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from soundkeeper.drive import Files
from soundkeeper.install import manifest
from soundkeeper.install.manifest import Manifest
from soundkeeper.install.payload import ENTRY_POINT, is_deck, is_library, is_module
from soundkeeper.install.volume import Volume

BACKUP_PREFIX = "soundkeeper-backup-"


@dataclass(frozen=True)
class Write:
    name: str
    data: bytes


@dataclass(frozen=True)
class Remove:
    name: str


@dataclass(frozen=True)
class BackUp:
    name: str
    folder: str


Step = Write | Remove | BackUp


@dataclass(frozen=True)
class Plan:
    steps: list[Step]
    kept_decks: list[str]


def make_plan(volume: Volume, files: Files) -> Plan:
    """The steps that install `files`, in an order that is safe to stop anywhere and plan again."""
    record = volume.read(manifest.NAME)
    recorded = None if record is None else manifest.decode(record)
    before = recorded or {}
    wanted = manifest.describe(files)
    ours = {name for name in before if _is_untouched(volume, name, before)}
    stale = sorted(ours - wanted.keys())

    differing = [name for name, data in files.items() if volume.read(name) != data]
    foreign = [name for name in differing if volume.find(name) and name.lower() not in ours]
    kept = [name for name in foreign if is_deck(name) and volume.place(name).is_file()]
    writes = {name: files[name] for name in differing if name not in kept}
    # The user's own copy of a library does not become ours to remove by matching ours.
    borrowed = [name for name in files if is_library(name) and name not in writes]
    after = wanted.copy()
    for name in map(str.lower, kept + borrowed):
        if name not in ours:
            del after[name]

    folder = next(name for n in count(1) if not volume.find(name := f"{BACKUP_PREFIX}{n}"))
    leaving = {volume.place(name) for name in stale}
    in_the_way = {volume.place(name) for name in foreign if name not in kept}
    in_the_way.update(path for name in files for path in _obstacles(volume, name))
    displaced = sorted(volume.name_of(path) for path in in_the_way if _remains(path, leaving))

    steps: list[Step] = []
    if recorded is None and volume.find(manifest.NAME):
        steps.append(BackUp(manifest.NAME, folder))
    # Until the end the record vouches for old and new alike, as either may be found next time.
    during = manifest.merge(before, manifest.describe(writes))
    if during != before:
        steps.append(Write(manifest.NAME, manifest.encode(during)))
    steps += [Remove(name) for name in stale]
    steps += [BackUp(name, folder) for name in displaced]
    steps += [Write(name, data) for name, data in writes.items() if name != ENTRY_POINT]
    if after != during:
        steps.append(Write(manifest.NAME, manifest.encode(after)))
    if ENTRY_POINT in writes:
        steps.append(Write(ENTRY_POINT, writes[ENTRY_POINT]))
    return Plan(steps, kept)


def _is_untouched(volume: Volume, name: str, recorded: Manifest) -> bool:
    data = volume.read(name)
    return data is not None and manifest.digest(data) in recorded[name]


def _obstacles(volume: Volume, name: str) -> Iterator[Path]:
    """Whatever would stop `name` from being written, or be loaded in its place."""
    files, folders = _rivals(name)
    files += [str(parent) for parent in PurePosixPath(name).parents[:-1]]
    yield from (path for path in map(volume.find, files) if path and not path.is_dir())
    yield from (path for path in map(volume.find, folders) if path and path.is_dir())


def _rivals(name: str) -> tuple[list[str], list[str]]:
    """The files and the folders that CircuitPython prefers to `name`.

    It runs code.txt before code.py. It imports from the top of the drive before lib/, and in
    each place takes a folder before a .py file before an .mpy file.
    """
    if name == ENTRY_POINT:
        return ["code.txt"], []
    if not is_module(name):
        return [], []
    stem, _, suffix = name.rpartition(".")
    files, folders = [f"{stem}.py"] if suffix == "mpy" else [], [stem]
    if stem.startswith("lib/"):
        package = stem.split("/")[1]
        files += [f"{package}.py", f"{package}.mpy"]
        folders.append(package)
    return files, folders


def _remains(path: Path, leaving: set[Path]) -> bool:
    """Whether anything is left of `path` once the files in `leaving` are removed."""
    if path.is_symlink() or not path.is_dir():
        return path not in leaving
    children = list(path.iterdir())
    return not children or any(_remains(child, leaving) for child in children)
