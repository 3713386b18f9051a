"""Getting a deck ready, and dealing from it."""

import csv
import io
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks import drives
from benchmarks.latency import CARD, press
from benchmarks.player import Player
from benchmarks.report import Row, at_least, at_most
from soundkeeper.emulator.machine import Emulator

_BUILT_IN = "content/sounds.csv"
_MOST_CARDS = 5000
_DEALS = 29


def built_in(uf2: Path) -> list[Row]:
    board = Emulator(uf2, drives.firmware())
    ready_s = _seconds_to_get_ready(board)
    Player(board).start_round()
    keys = islice(cycle(("1", "PASS")), _DEALS)
    deals = [press(board, key).to_pixels(CARD) for key in keys]
    return [
        at_most("The built-in deck ready", 1.5, "s", ready_s),
        at_most("Key down to the next card on the screen, median", 120, "ms", median(deals)),
    ]


def largest(uf2: Path) -> list[Row]:
    files = drives.firmware()
    files[_BUILT_IN] = _repeated(files[_BUILT_IN], _MOST_CARDS)
    board = Emulator(uf2, drives.with_probe(files, "heap"))
    ready_s = _seconds_to_get_ready(board)
    player = Player(board)
    player.start_round()
    player.tap("1", "PASS", "2", "3")
    return [
        at_most("5,000 cards ready", 15, "s", ready_s),
        at_least("Free heap with 5,000 cards", 20, "KB", min(drives.free_kb(board.console))),
    ]


def _seconds_to_get_ready(board: Emulator) -> float:
    """From ROLL on the set-up screen to the first turn on the screen."""
    player = Player(board)
    player.set_up("sound", Cards="Device")
    start = press(board, "ROLL", 100)
    player.await_phase("roll")
    return start.to_pixels() / 1000


def _repeated(deck: bytes, count: int) -> bytes:
    """A deck of `count` cards like these, numbered to keep them distinct."""
    lines = (line for line in deck.decode().splitlines() if not line.startswith("#"))
    header, *cards = filter(None, csv.reader(lines))
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(header)
    for number, (category, points, answer) in enumerate(islice(cycle(cards), count)):
        writer.writerow((category, points, f"{answer} {number // len(cards)}"))
    return out.getvalue().encode()
