"""`soundkeeper run`: play a key script in the simulator, as fast as it will go."""

import argparse
import sys

from soundkeeper.commands.options import (
    add_device_options,
    add_script_argument,
    chosen_files,
    open_script,
    read_memory,
    write_memory,
)
from soundkeeper.script import play_script
from soundkeeper.simulator import Simulator


def configure(parser: argparse.ArgumentParser) -> None:
    add_script_argument(parser)
    add_device_options(parser)


def run(args: argparse.Namespace) -> int:
    faults = []

    def report(fault: str) -> None:
        faults.append(fault)
        print(fault, file=sys.stderr)

    with open_script(args.script) as script:
        files, memory = chosen_files(args), read_memory(args.memory)
        simulator = Simulator(files, memory, args.board, buttons=args.buttons)
        simulator.on_fault = report
        try:
            play_script(simulator, script, sys.stdout)
        finally:
            write_memory(args.memory, simulator.memory())
    return 1 if faults else 0
