"""`soundkeeper play`: the simulator in a window."""

import argparse
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path

from platformdirs import user_data_path

from soundkeeper.commands.options import add_device_options, chosen_files, read_memory, write_memory
from soundkeeper.demo import play_as_text
from soundkeeper.device import Device
from soundkeeper.drive import with_decks
from soundkeeper.errors import UserError
from soundkeeper.scoreboard import ScoreboardServer
from soundkeeper.simulator import Simulator
from soundkeeper.window.app import Window, open_display
from soundkeeper.window.kept_decks import add_deck, kept_decks
from soundkeeper.window.pacer import Pacer

# The page remembers team names by its address, so the port should seldom change.
USUAL_PORT = 8765
HIGHEST_PORT = 65535
IDLE_SECONDS = 0.05


def configure(parser: argparse.ArgumentParser) -> None:
    add_device_options(parser)
    parser.add_argument(
        "--scoreboard", action="store_true", help="serve the scoreboard page and print its address"
    )
    parser.add_argument(
        "--port",
        type=int,
        metavar="N",
        help=f"serve the scoreboard on this port, or any for 0 (default: {USUAL_PORT} if free)",
    )


def run(args: argparse.Namespace) -> int:
    data_folder = user_data_path("soundkeeper", appauthor=False)
    deck_folder = data_folder / "decks"
    files = with_decks(chosen_files(args), kept_decks(deck_folder, besides=args.deck))
    memory_path = args.memory or data_folder / "memory.bin"
    memory = read_memory(memory_path)
    with_scoreboard = args.scoreboard or args.port is not None
    has_display = open_display()
    if not has_display and not with_scoreboard:
        print("There is no display for the window, so here is an example game as text.\n")
        play_as_text(sys.stdout)
        return 0
    faults = []

    def report(fault: str) -> None:
        """The firmware recovers from a crash, so the game goes on."""
        faults.append(fault)
        print(fault, file=sys.stderr)

    with ExitStack() as cleanup:
        simulator = Simulator(files, memory=memory, board=args.board, buttons=args.buttons)
        simulator.on_fault = report
        save = _memory_saver(simulator, memory_path, memory)
        cleanup.callback(save)

        @cache
        def serve_scoreboard() -> str:
            server = cleanup.enter_context(_scoreboard(args.port))
            simulator.on_status_bytes = server.feed
            print(f"Scoreboard: {server.url}", flush=True)
            return server.url

        if with_scoreboard:
            serve_scoreboard()
        if has_display:
            window = Window(simulator, partial(add_deck, deck_folder, files), serve_scoreboard)
            window.run(after_frame=save)
        else:
            print("There is no display for the window. Serving until Ctrl-C.", flush=True)
            _idle(simulator)
    return 1 if faults else 0


def _memory_saver(device: Device, path: Path, saved: bytes | None) -> Callable[[], None]:
    """A function that writes the device's memory to `path` if it has changed."""

    def save() -> None:
        nonlocal saved
        if device.memory() != saved:
            saved = device.memory()
            write_memory(path, saved)

    return save


def _scoreboard(port: int | None) -> ScoreboardServer:
    if port is not None and not 0 <= port <= HIGHEST_PORT:
        raise UserError(f"there is no port {port}; choose one from 0 to {HIGHEST_PORT}")
    try:
        return ScoreboardServer(USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return ScoreboardServer(0)
        raise UserError(
            f"cannot serve on port {port} ({error.strerror}); choose another, or 0 for any"
        ) from error


def _idle(device: Device) -> None:
    pacer = Pacer(device)
    while True:
        time.sleep(IDLE_SECONDS)
        pacer.catch_up()
