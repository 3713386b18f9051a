"""`soundkeeper uninstall`: give a board its old job back."""

import argparse
import sys
from collections.abc import Iterator

from soundkeeper.commands import options
from soundkeeper.drive import Files
from soundkeeper.install import removal
from soundkeeper.install.backups import backup_folders
from soundkeeper.install.discovery import check_place, find_drive, volumes
from soundkeeper.install.mpy import compile_modules
from soundkeeper.install.payload import payload
from soundkeeper.install.uncompiled import shrunk_source
from soundkeeper.install.volume import Volume
from soundkeeper.locales import language_codes


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_drive_argument(parser)


def run(args: argparse.Namespace) -> int:
    root = args.drive or find_drive(volumes(), "uninstall")
    check_place(root)
    volume = Volume(root.resolve())
    known = removal.known_files(volume, _this_release())
    edited = removal.edited(volume, known)
    if not removal.uninstall(volume, known, sys.stdout):
        print(f"Soundkeeper is not installed on {volume.root}.")
        return 0
    for name in edited:
        print(f"Kept your {name}.")
    for folder in backup_folders(volume):
        print(f"Still in {volume.root / folder}: {', '.join(volume.contents(folder))}")
    print(f"Soundkeeper is removed from {volume.root}.")
    print("Eject the drive, then press the board's reset button or plug it in again.")
    return 0


def _this_release() -> Iterator[Files]:
    for language in language_codes():
        yield compile_modules(payload(language))
        yield shrunk_source(payload(language))
