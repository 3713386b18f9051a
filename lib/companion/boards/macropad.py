"""The Adafruit MacroPad RP2040. Adafruit's helper for it would take 40 KB more of the heap."""

from __future__ import annotations

import board
from busio import I2C
from digitalio import DigitalInOut
from memorymap import AddressRange
from neopixel import NeoPixel
from pwmio import PWMOut
from rotaryio import IncrementalEncoder

from companion.boards.board import Board
from companion.boards.cables import Cables
from companion.boards.controls import Controls
from companion.boards.i2c_bus import HERTZ, I2cBus
from companion.boards.outputs import Buzzer, Pixels
from companion.ui import keys
from companion.ui.display import Display

_SET_SOCKET_PADS = 0x4001_E054  # sets bits in the pad registers of GPIO 20 and 21
_PULL_UP = b"\x08\x00\x00\x00"


def connect() -> Board:
    board.DISPLAY.auto_refresh = False
    # Only a change of group makes CircuitPython clear the screen when it brings its console back.
    board.DISPLAY.root_group = None
    amplifier = DigitalInOut(board.SPEAKER_ENABLE)
    amplifier.switch_to_output(value=False)
    key_pins = [getattr(board, f"KEY{key + 1}") for key in keys.EVERY] + [board.BUTTON]
    encoder = IncrementalEncoder(board.ROTB, board.ROTA)  # B closes first when turned clockwise
    display, controls = Display(_send), Controls(key_pins, encoder)
    return Board(
        display,
        controls,
        Buzzer(PWMOut(board.SPEAKER, variable_frequency=True), amplifier),
        Pixels(NeoPixel(board.NEOPIXEL, keys.COUNT, auto_write=False)),
        Cables(I2cBus(_open_socket), controls, display),
    )


def _open_socket() -> I2C:
    """The button board has the bus's pull-ups, and `I2C` leaves the RP2040's own off.

    Without them, pulling the cable out could leave the clock low, and block the loop for a second.
    """
    i2c = I2C(board.SCL, board.SDA, frequency=HERTZ)
    AddressRange(start=_SET_SOCKET_PADS, length=8)[:] = _PULL_UP * 2
    return i2c


def _send(page: int, column: int, pixels: memoryview) -> None:
    """The SH1106 has two columns to the left of its panel. What follows a command is pixels."""
    bus = board.DISPLAY.bus
    column += 2
    bus.send(0xB0 | page, b"")
    bus.send(0x10 | column >> 4, b"")
    bus.send(column & 15, pixels)
