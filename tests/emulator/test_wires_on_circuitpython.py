"""The firmware's buttons, displays and loose wires, against CircuitPython's own drivers."""

import io
from contextlib import suppress

import pytest

from soundkeeper.device import BOARDS
from soundkeeper.drive import drive_files
from soundkeeper.errors import FirmwareError
from soundkeeper.install.mpy import compile_modules
from soundkeeper.script import play_script

machine = pytest.importorskip("soundkeeper.emulator.machine", reason="needs the emulate extra")

FIRST_ROLL_IS_PLAIN = {"SOUNDKEEPER_SEED": 3}


def play(board, script):
    play_script(board, script.split(", "), io.StringIO())
    return board.status()


def in_a_round(uf2, name):
    board = machine.Emulator(uf2, compile_modules(drive_files([], FIRST_ROLL_IS_PLAIN)), board=name)
    play(board, "tap ROLL, tap ROLL, tap ROLL, wait 400, tap ROLL, buttons on, wait 2800")
    assert (board.status()["phase"], board.buttons()) == ("live", [0, 160, 0, 0])
    return board


def picture(board):
    """Without the bottom line, whose prompts take turns."""
    return board.pixel_log.value[: 6 * 128]


@pytest.mark.parametrize("name", BOARDS)
def test_pulling_the_buttons_out_holds_nothing_up(find_uf2, name):
    board = in_a_round(find_uf2(name), name)
    status = play(board, "tap BUTTON_B, buttons off, wait 10, tap 2")
    assert status["scores"] == {"A": 0, "B": 2}
    status = play(board, "buttons on, wait 1200, tap BUTTON_B, tap 1")
    assert status["scores"] == {"A": 0, "B": 3}


@pytest.mark.parametrize("name", BOARDS)
def test_a_stuck_line_costs_one_second_and_all_comes_back_in_a_pause(find_uf2, name):
    board = in_a_round(find_uf2(name), name)
    board.wires.stick(True)
    assert play(board, "tap 3, wait 900")["scores"]["A"] == 3
    board.wires.stick(False)
    assert play(board, "wait 1200, tap BUTTON_B, tap 1")["scores"]["A"] == 4
    assert play(board, "tap KNOB, wait 1200")["phase"] == "paused"
    assert play(board, "tap KNOB, tap BUTTON_B")["stealing"] == ["B"]


def test_a_display_that_lost_power_gets_its_picture_back(find_uf2):
    board = machine.Emulator(find_uf2("pico"), compile_modules(drive_files()), board="pico")
    first = picture(board)
    play(board, "turn 1")
    board.wires.plug_display(False)
    play(board, "turn -1, wait 1000")
    board.wires.plug_display(True)
    assert not any(picture(board))
    board.wait(1200)
    assert picture(board) == first


def test_after_ctrl_c_nothing_of_our_picture_is_left_under_the_console(find_uf2):
    files = drive_files()
    stop = b"\ndef stop(*_): raise KeyboardInterrupt\nLights.answer = stop\n"
    files["lib/companion/ui/lights.py"] += stop
    consoles = []
    for clicks in (0, 1):
        board = machine.Emulator(find_uf2("macropad"), compile_modules(files))
        with suppress(FirmwareError):
            play(board, f"turn {clicks}, tap ROLL")
        board.chip.run_until(board.chip.clock.nanos + 1e9)
        assert "KeyboardInterrupt" in board.console
        consoles.append(board.pixel_log.value)
    assert any(consoles[0])
    assert consoles[0] == consoles[1]
