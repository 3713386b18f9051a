"""`soundkeeper image`: one file that takes a board from the box to the list of games."""

import argparse
from pathlib import Path

from soundkeeper.commands import compiling, options
from soundkeeper.drive import with_decks
from soundkeeper.errors import UserError
from soundkeeper.file_kinds import UF2
from soundkeeper.install import manifest
from soundkeeper.install.circuitpython import MACROPAD
from soundkeeper.install.fat import FORMATS
from soundkeeper.install.image import join, read_base
from soundkeeper.install.payload import payload, release_path
from soundkeeper.install.room import fit_handouts, no_room_note

WARNING = (
    "It replaces everything on the board's drive, decks and settings.toml included, so it is for a "
    "first install or a damaged drive. The saved match and the device's settings survive. It "
    "contains CircuitPython, which is under its own licences."
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = WARNING
    parser.add_argument(
        "uf2",
        type=Path,
        metavar="UF2",
        help="CircuitPython for the MacroPad or the Pico, from circuitpython.org",
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FILE",
        help="the file to write (default: dist/soundkeeper-macropad.uf2, -pico-de.uf2 and so on)",
    )
    options.add_deck_option(parser)
    options.add_language_option(parser)
    compiling.add_options(parser)


def run(args: argparse.Namespace) -> int:
    base = read_base(args.uf2)
    out = args.out or release_path(f"soundkeeper-{base.board.name}.uf2", args.language)
    UF2.check_replaceable(out)
    if out.exists() and out.samefile(args.uf2):
        raise UserError(f"{out} is the file to be joined; choose another --out")
    ours = compiling.as_chosen(payload(args.language), args, base.version)
    shape = FORMATS[base.board.drive_size]
    files, left_out = fit_handouts(with_decks(ours, args.deck), shape.capacity, shape.cluster)
    # The added decks stay off the record, so that an update or an uninstall leaves them alone.
    record = manifest.describe(dict(files.items() & ours.items()))
    joined = join(base, files | {manifest.NAME: manifest.encode(record)})

    options.report_skipped(args.deck)
    UF2.write(out, joined)
    for deck in args.deck:
        if any(name.endswith(f"/{deck.name.lower()}") and name.endswith(".csv") for name in ours):
            print(f"{deck} replaces the built-in deck of that name. To have both, rename it.")
    if left_out:
        print(no_room_note(left_out))
    button = "the knob" if base.board is MACROPAD else "BOOTSEL"
    print(f"Wrote {out}, for the {base.board.title}, with CircuitPython {base.version.name}.")
    print(f"Hold {button} down as you plug the board in, then drag the file onto RPI-RP2.")
    print("Do not unplug it until its screen shows the list of games.")
    print(WARNING)
    return 0
