"""The choice between compiled modules and source, for the commands that fill a drive."""

import argparse
import os
import sys

from soundkeeper.drive import Files
from soundkeeper.install.circuitpython import NEWEST_FOR_MPY, Version
from soundkeeper.install.mpy import compile_modules
from soundkeeper.install.uncompiled import shrunk_source


def add_options(parser: argparse.ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--source",
        action="store_true",
        help="use .py files, which any CircuitPython loads, but slowly",
    )
    choice.add_argument(
        "--mpy-cross",
        type=_program,
        metavar="PATH",
        help="compile with CircuitPython's own mpy-cross (default: the packaged one)",
    )


def as_chosen(files: Files, args: argparse.Namespace, version: Version | None = None) -> Files:
    """`files` in the form that the options ask for, and that this CircuitPython can load."""
    if args.source:
        return shrunk_source(files)
    if args.mpy_cross is None and version and version.major > NEWEST_FOR_MPY:
        print(
            f"CircuitPython {version.name} is newer than this Soundkeeper and may not load its "
            f"compiled files, so it gets source, which starts slower. CircuitPython "
            f"{NEWEST_FOR_MPY} gets the compiled ones.",
            file=sys.stderr,
        )
        return shrunk_source(files)
    return compile_modules(files, args.mpy_cross)


def _program(name: str) -> str:
    """A file in this folder is run from here; any other bare name is looked up on the PATH."""
    return os.path.abspath(name) if os.path.isfile(name) else name
