"""Deciding what a deploy will do. Nothing here changes the drive."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from soundkeeper.drive import Files
from soundkeeper.install import manifest
from soundkeeper.install.backups import UNFINISHED, folders_for_install
from soundkeeper.install.manifest import Manifest
from soundkeeper.install.payload import ENTRY_POINT, is_library, is_module
from soundkeeper.install.shrinking import FOLDER
from soundkeeper.install.volume import Volume, is_hollow, mac_details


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


@dataclass(frozen=True)
class Restore:
    name: str
    folder: str


Step = Write | Remove | BackUp | Restore


@dataclass(frozen=True)
class Plan:
    steps: list[Step]
    backup_folders: list[str]


def make_plan(volume: Volume, files: Files) -> Plan:
    """The steps that install `files`, in an order that is safe to stop anywhere and plan again."""
    record = volume.read(manifest.NAME)
    recorded = None if record is None else manifest.decode(record)
    before = recorded or {}
    wanted = manifest.describe(files)
    ours = installed(volume, before)
    stale = sorted(ours - wanted.keys())

    writes = {name: data for name, data in files.items() if volume.read(name) != data}
    foreign = [name for name in writes if volume.find(name) and name.lower() not in ours]
    # The user's own copy of a library does not become ours to remove by matching ours.
    borrowed = [name for name in files if is_library(name) and name not in writes]
    after = wanted.copy()
    for name in map(str.lower, borrowed):
        if name not in ours:
            del after[name]

    leaving = {volume.place(name) for name in stale}
    leaving.update([mac_details(path) for path in leaving])
    in_the_way = {volume.place(name) for name in foreign}
    in_the_way.update(path for name in files for path in _obstacles(volume, name))
    # A deploy that was cut short can leave a folder empty.
    hollow = set(filter(is_hollow, in_the_way))
    stale = sorted(map(volume.name_of, hollow)) + stale
    displaced = sorted(
        volume.name_of(path) for path in in_the_way - hollow if _remains(path, leaving)
    )

    damaged = [manifest.NAME] if recorded is None and volume.find(manifest.NAME) else []
    folders = folders_for_install(volume, damaged + displaced)

    steps: list[Step] = []
    if damaged or displaced:
        steps.append(Write(UNFINISHED, "\n".join(folders).encode()))
    steps += [BackUp(name, folders[-1]) for name in damaged]
    # Until the end the record vouches for old and new alike, as either may be found next time.
    during = manifest.merge(before, manifest.describe(writes))
    if during != before:
        steps.append(Write(manifest.NAME, manifest.encode(during)))
    steps += [Remove(name) for name in stale]
    steps += [BackUp(name, folders[-1]) for name in displaced]
    steps += [Write(name, data) for name, data in writes.items() if name != ENTRY_POINT]
    if ENTRY_POINT in after:  # It is written after the record, so the old one may still be found.
        after[ENTRY_POINT] = after[ENTRY_POINT] | before.get(ENTRY_POINT, set())
    if after != during:
        steps.append(Write(manifest.NAME, manifest.encode(after)))
    if ENTRY_POINT in writes:
        steps.append(Write(ENTRY_POINT, writes[ENTRY_POINT]))
    if folders or volume.read(UNFINISHED) is not None:
        steps.append(Remove(UNFINISHED))
    return Plan(steps, folders)


def installed(volume: Volume, recorded: Manifest) -> set[str]:
    """The files of ours that hold nothing of the user's: those unchanged, and those left empty."""
    known = manifest.merge(recorded, manifest.released())
    found = {name: data for name in known if (data := volume.read(name)) is not None}
    # A zip that is copied over an older release leaves some of its modules, but not its record.
    compiled = {
        f"{FOLDER}/{name}".lower() for name in volume.contents(FOLDER) if name[-4:] == ".mpy"
    }
    return compiled | {
        name
        for name, data in found.items()
        if manifest.digest(data) in known[name] or (not data and name in recorded)
    }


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
