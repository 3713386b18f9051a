"""`soundkeeper deploy`: install the firmware on a CIRCUITPY drive, or into a folder."""

import argparse
import os
import sys
from pathlib import Path

from soundkeeper.install.discovery import check_drive, find_drive, volumes
from soundkeeper.install.installer import install
from soundkeeper.install.mpy import compile_modules
from soundkeeper.install.payload import payload
from soundkeeper.install.plan import BackUp, Plan, make_plan
from soundkeeper.install.volume import Volume


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive",
        type=Path,
        nargs="?",
        metavar="DRIVE",
        help="the drive, or any existing folder (default: find CIRCUITPY)",
    )
    parser.add_argument(
        "--mpy-cross",
        type=_program,
        metavar="PATH",
        help="CircuitPython's mpy-cross, to install .mpy files, which start faster",
    )


def run(args: argparse.Namespace) -> int:
    root = args.drive or find_drive(volumes())
    check_drive(root)
    files = payload()
    if args.mpy_cross is not None:
        files = compile_modules(files, args.mpy_cross)
    volume = Volume(root.resolve())
    plan = make_plan(volume, files)
    install(volume, plan.steps, sys.stdout)
    _report(plan, volume.root)
    return 0


def _program(name: str) -> str:
    """A file in this folder is run from here; any other bare name is looked up on the PATH."""
    return os.path.abspath(name) if os.path.isfile(name) else name


def _report(plan: Plan, root: Path) -> None:
    for name in plan.kept_decks:
        print(f"Kept your {name}. To get ours as well, rename yours and deploy again.")
    backups = [step for step in plan.steps if isinstance(step, BackUp)]
    if backups:
        names = ", ".join(step.name for step in backups)
        print(f"Backed up in {root / backups[0].folder}: {names}")
    if plan.steps:
        print(f"Soundkeeper is installed on {root}.")
        print("Eject the drive, then press the board's reset button or plug it in again.")
    else:
        print(f"Soundkeeper on {root} is up to date.")
