"""`soundkeeper emulate`: play a key script on real CircuitPython."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from soundkeeper.commands import compiling, options
from soundkeeper.emulator.progress import Progress
from soundkeeper.errors import UserError
from soundkeeper.install.circuitpython import MACROPAD, find_board, find_version
from soundkeeper.install.uf2 import read_flash
from soundkeeper.locales import ENGLISH
from soundkeeper.script import play_script


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "uf2",
        type=Path,
        metavar="UF2",
        help="CircuitPython from circuitpython.org, or a file from `soundkeeper image`",
    )
    options.add_script_argument(parser)
    options.add_device_options(parser)
    compiling.add_options(parser)
    parser.set_defaults(board=None)


def run(args: argparse.Namespace) -> int:
    if find_spec("rp2040py") is None:
        raise UserError('the emulator is not installed; in a clone, run: pip install ".[emulate]"')
    from soundkeeper.emulator.machine import Emulator

    flash = read_flash(args.uf2)
    if flash.drive:
        _refuse_drive_options(args)
        files, board = None, args.board or (find_board(flash.program) or MACROPAD).name
    else:
        files = compiling.as_chosen(options.chosen_files(args), args, find_version(flash.program))
        board = args.board or MACROPAD.name
    memory = options.read_memory(args.memory)
    with options.open_script(args.script) as script, Progress(sys.stderr) as progress:
        emulator = Emulator(args.uf2, files, memory, board, buttons=args.buttons, progress=progress)
        try:
            play_script(emulator, script, sys.stdout)
        finally:
            options.write_memory(args.memory, emulator.memory())
    return 0


def _refuse_drive_options(args: argparse.Namespace) -> None:
    chosen = args.deck, args.source, args.mpy_cross, args.seed is not None, args.language != ENGLISH
    if any(chosen):
        raise UserError(
            f"{args.uf2} has its own drive, which --deck, --seed, --language, --source and "
            "--mpy-cross cannot change; leave them out, or name CircuitPython's own .uf2"
        )
