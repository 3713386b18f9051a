"""Taking Soundkeeper off a drive, in an order that is safe to stop anywhere and start again."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import TextIO

from soundkeeper.drive import Files
from soundkeeper.install import manifest
from soundkeeper.install.backups import UNFINISHED, backup_folders, new_backup_folder
from soundkeeper.install.installer import install
from soundkeeper.install.manifest import Manifest
from soundkeeper.install.payload import DECK_FOLDER, SCRIPTS, is_library
from soundkeeper.install.plan import BackUp, Remove, Restore, Step, installed
from soundkeeper.install.volume import Volume

# What tells our boot.py or code.py, even once edited, from the user's own program.
OUR_SCRIPT = re.compile(rb"from companion\b|import companion\b|Soundkeeper starts|for unwanted in")


def known_files(volume: Volume, releases: Iterable[Files]) -> Manifest:
    """The drive's record, or if that is lost, the files that are just as one of `releases` has."""
    recorded = manifest.decode(volume.read(manifest.NAME) or b"")
    if recorded is not None:
        return recorded
    files = (file for release in releases for file in release.items())
    # With no record, a library may be the user's own.
    return manifest.describe(
        {name: data for name, data in files if not is_library(name) and volume.read(name) == data}
    )


def edited(volume: Volume, known: Manifest) -> list[str]:
    """The files of ours that the user has changed, and that stay where they are."""
    changed = known.keys() - installed(volume, known) - set(SCRIPTS)
    return sorted(name for name in changed if volume.find(name))


def uninstall(volume: Volume, known: Manifest, out: TextIO) -> bool:
    """Remove our files and restore the backups. Return whether there was anything to do."""
    taken: list[Step] = []

    def take(steps: list[Step]) -> None:
        install(volume, steps, out, "uninstall")
        taken.extend(steps)

    take(_removals(volume, known))
    # An uninstall that was cut short may have left a folder empty.
    for folder in sorted({str(PurePosixPath(name).parent) for name in known}, reverse=True):
        volume.prune(folder)
    if known:
        volume.prune(DECK_FOLDER)
    take([Remove(name) for name in (UNFINISHED, manifest.NAME) if volume.read(name) is not None])
    # The oldest backup has the first claim on a place: it holds what was there before us.
    for folder in backup_folders(volume):
        take(_restorations(volume, folder))
        volume.prune(folder)
    return bool(taken)


def _removals(volume: Volume, known: Manifest) -> list[Step]:
    untouched = installed(volume, known)
    # An edited script cannot stay in place: our boot.py is what switches the keyboard off.
    scripts = [name for name in SCRIPTS if name not in untouched and _is_our_script(volume, name)]
    steps: list[Step] = [BackUp(name, new_backup_folder(volume)) for name in scripts]
    # The scripts go first, so that half a firmware never runs.
    return steps + [Remove(name) for name in sorted(untouched, key=lambda n: (n not in SCRIPTS, n))]


def _restorations(volume: Volume, folder: str) -> list[Step]:
    """Each file of a backup whose old place is free, with the scripts last."""
    return [
        Restore(name, folder)
        for name in sorted(volume.contents(folder), key=lambda name: name.lower() in SCRIPTS)
        if name != manifest.NAME
        and volume.is_vacant(name)
        and not (name.lower() in SCRIPTS and _is_our_script(volume, f"{folder}/{name}"))
    ]


def _is_our_script(volume: Volume, name: str) -> bool:
    return bool(OUR_SCRIPT.search(volume.read(name) or b""))
