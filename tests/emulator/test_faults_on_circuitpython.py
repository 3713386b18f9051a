"""Bad installs, crashes and a busy computer, against CircuitPython itself."""

from contextlib import suppress

import busy_computer
import pytest

from soundkeeper import script
from soundkeeper.device import KEY_NUMBERS
from soundkeeper.drive import drive_files
from soundkeeper.errors import FirmwareError
from soundkeeper.install.mpy import compile_modules
from soundkeeper.simulator.reading import Reader

machine = pytest.importorskip("soundkeeper.emulator.machine", reason="needs the emulate extra")

ROLL = KEY_NUMBERS["ROLL"]
WATCHDOG_CONTROL, ENABLED = 0x40058000, 1 << 30


def text(board):
    return " ".join(Reader().lines(board.pixel_log.value))


def run_on(board, ms):
    """Let time pass even though a traceback has been printed."""
    board.chip.run_until(board.chip.clock.nanos + ms * 1e6)


def without(name):
    return lambda files: {path: data for path, data in files.items() if name not in path}


def cut_short(name):
    return lambda files: files | {p: data[:100] for p, data in files.items() if p.endswith(name)}


def for_another_version(files):
    return files | {path: b"C\x05" + data[2:] for path, data in files.items() if ".mpy" in path}


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        ("macropad", without("neopixel"), "neopixel.mpy is missing."),
        ("macropad", cut_short("GPIO7.mpy"), "GPIO7.mpy is damaged"),
        ("macropad", cut_short("_start.mpy"), "_start.mpy is damaged"),
        ("macropad", cut_short("bitmap_label.mpy"), "bitmap_label.mpy is damaged"),
        ("macropad", for_another_version, "A .mpy file is damaged"),
        ("macropad", cut_short("font.bin"), "font.bin is damaged"),
        ("pico", without("font.bin"), "font.bin is missing."),
        ("pico", for_another_version, "A .mpy file is damaged"),
    ],
)
def test_a_bad_install_is_named_on_the_screen(find_uf2, name, damage, cause):
    files = damage(compile_modules(drive_files()))
    board = machine.Emulator(find_uf2(name), files, board=name, ready=lambda _: True)
    with pytest.raises(FirmwareError, match="Traceback"):
        board.wait(5000)
    run_on(board, 1000)
    assert text(board).startswith(f"Please install again {cause}")


def in_a_match(uf2, files):
    board = machine.Emulator(uf2, compile_modules(files))
    for _ in range(2):
        script.tap(board, ROLL)
        script.await_loading(board)
    assert board.status()["phase"] == "roll"
    return board


@pytest.mark.parametrize("console_is_read", [True, False])
def test_a_crash_says_sorry_and_restarts(find_uf2, console_is_read):
    files = drive_files()
    files["lib/companion/dice.py"] += b"\nDice.below = lambda *_: 1 // 0\n"
    board = in_a_match(find_uf2("macropad"), files)
    if not console_is_read:
        busy_computer.stop_reading_console(board)
    with suppress(FirmwareError):
        script.tap(board, ROLL)
    board.set_key(ROLL, False)
    run_on(board, 1500)
    assert text(board) == "Sorry! Something went wrong. Restarting..."
    run_on(board, 2500)
    assert board.chip.was_reset != console_is_read
    if console_is_read:
        assert "ZeroDivisionError" in board.console
        assert b'"resumable":"sound"' in board._usb.data


def test_a_long_copy_in_a_match_turns_the_watchdog_off(find_uf2):
    board = in_a_match(find_uf2("macropad"), drive_files())
    assert board.chip.rp2040.read_uint32(WATCHDOG_CONTROL) & ENABLED
    copy = busy_computer.Copy(board)
    board.wait(10_000)
    assert copy.written > 500_000
    assert not board.chip.rp2040.read_uint32(WATCHDOG_CONTROL) & ENABLED
