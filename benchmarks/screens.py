"""Whole screens: the first after power-on, and those that a press brings up."""

from pathlib import Path
from statistics import median

from benchmarks import drives
from benchmarks.latency import press
from benchmarks.player import LOADING_MS, Player
from benchmarks.report import Row, at_most, quantity
from soundkeeper.emulator.machine import Emulator


def power_on(uf2: Path) -> list[Row]:
    ours = _first_screen_s(Emulator(uf2, drives.firmware()))
    theirs = _first_screen_s(drives.boot_baseline(uf2, drives.baseline()))
    times = quantity(ours, "s"), quantity(theirs, "s")
    return [Row("Power-on to the first screen", "≤ the baseline", *times, ours <= theirs)]


def _first_screen_s(board: Emulator) -> float:
    board.unplug()  # A drive's very first boot spends a second more, writing boot_out.txt.
    board.wait(500)
    return board.pixel_log.changes[-1].time_us / 1e6


def opening(uf2: Path) -> list[Row]:
    """Compiling a game is the one long wait. It is spent behind a Loading screen."""
    board = Emulator(uf2, drives.firmware())
    chosen = press(board, "ROLL", LOADING_MS)
    return [
        Row("That Sound Game chosen to its set-up", "", quantity(chosen.to_pixels() / 1000, "s"))
    ]


def new_screens(uf2: Path) -> list[Row]:
    board = Emulator(uf2, drives.firmware())
    player = Player(board)
    times: dict[str, float] = {}

    def reach(screen: str, key: str) -> None:
        board.wait(300)
        times[screen] = press(board, key, 800).to_pixels()

    player.set_up("sound", Teams=4)
    reach("the first turn", "ROLL")
    player.select_in_menu("Rules")
    reach("the rules", "ROLL")
    reach("the turn, from the rules", "ROLL")
    player.roll()
    reach("the turn, by undo", "UNDO")
    player.roll()
    reach("the countdown", "ROLL")
    player.await_phase("live")
    player.tap("1", "2", "PASS", "3", "FOUL", "1")
    player.select_in_menu("End round")
    reach("the review", "ROLL")
    reach("the next turn", "ROLL")
    reach("the review, by undo", "UNDO")
    player.select_in_menu("Correct score")
    reach("the scores to correct", "ROLL")
    reach("the review, from the scores", "ROLL")
    player.select_in_menu("Quit")
    reach("the game list", "ROLL")

    measure, slowest = "Key down to a whole new screen", max(times, key=times.__getitem__)
    return [
        at_most(f"{measure}, median", 150, "ms", median(times.values())),
        at_most(f"{measure}, worst ({slowest})", 200, "ms", times[slowest]),
    ]
