"""The Adafruit MacroPad RP2040. Adafruit's helper for it would take 40 KB more of the heap."""

from __future__ import annotations

import board
from digitalio import DigitalInOut
from neopixel import NeoPixel
from pwmio import PWMOut
from rotaryio import IncrementalEncoder

from companion.boards.board import Board
from companion.boards.controls import Controls
from companion.boards.outputs import Buzzer, Pixels
from companion.ui import keys
from companion.ui.display import Display


def connect() -> Board:
    board.DISPLAY.auto_refresh = False
    amplifier = DigitalInOut(board.SPEAKER_ENABLE)
    amplifier.switch_to_output(value=False)
    key_pins = [getattr(board, f"KEY{key + 1}") for key in keys.EVERY] + [board.BUTTON]
    encoder = IncrementalEncoder(board.ROTB, board.ROTA)  # B closes first when turned clockwise
    return Board(
        Display(_send),
        Controls(key_pins, encoder),
        Buzzer(PWMOut(board.SPEAKER, variable_frequency=True), amplifier),
        Pixels(NeoPixel(board.NEOPIXEL, keys.COUNT, auto_write=False)),
    )


def _send(page: int, column: int, pixels: memoryview) -> None:
    """The SH1106 has two columns to the left of its panel. What follows a command is pixels."""
    bus = board.DISPLAY.bus
    column += 2
    bus.send(0xB0 | page, b"")
    bus.send(0x10 | column >> 4, b"")
    bus.send(column & 15, pixels)
