"""`soundkeeper deploy`: install the firmware on a CIRCUITPY drive, or into a folder."""

import argparse
import sys

from soundkeeper.commands import compiling, options
from soundkeeper.drive import WORDS
from soundkeeper.install import manifest
from soundkeeper.install.circuitpython import find_version
from soundkeeper.install.discovery import boot_log, check_drive, find_drive, volumes
from soundkeeper.install.installer import install
from soundkeeper.install.payload import DECK_FOLDER, first_language, payload
from soundkeeper.install.plan import Plan, installed, make_plan
from soundkeeper.install.room import fit_handouts, no_room_note, on_disk
from soundkeeper.install.volume import Volume
from soundkeeper.locales import ENGLISH, language_codes


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_drive_argument(parser)
    parser.add_argument(
        "--language",
        choices=language_codes(),
        help=f"the players' language (default: that of the drive's last install, or {ENGLISH})",
    )
    compiling.add_options(parser)


def run(args: argparse.Namespace) -> int:
    root = args.drive or find_drive(volumes())
    check_drive(root)
    volume = Volume(root.resolve())
    language = args.language or first_language(volume.read(WORDS) or b"")
    files = compiling.as_chosen(payload(language), args, find_version(boot_log(root)))
    files, left_out = fit_handouts(files, _room(volume), volume.cluster_bytes())
    plan = make_plan(volume, files)
    install(volume, plan.steps, sys.stdout)
    if volume.is_vacant(DECK_FOLDER):
        volume.place(DECK_FOLDER).mkdir()
    if left_out:
        print(no_room_note(left_out))
    _report(plan, volume)
    return 0


def _room(volume: Volume) -> int:
    """The free space, and the space of the install that this one replaces."""
    recorded = manifest.decode(volume.read(manifest.NAME) or b"") or {}
    sizes = (volume.place(name).stat().st_size for name in installed(volume, recorded))
    return volume.free_bytes() + sum(on_disk(size, volume.cluster_bytes()) for size in sizes)


def _report(plan: Plan, volume: Volume) -> None:
    for folder in plan.backup_folders:
        print(f"Backed up in {volume.root / folder}: {', '.join(volume.contents(folder))}")
    if plan.steps:
        print(f"Soundkeeper is installed on {volume.root}.")
        print("Eject the drive, then press the board's reset button or plug it in again.")
    else:
        print(f"Soundkeeper on {volume.root} is up to date.")
