"""Any board wired as docs/build-your-own.md says, with its pins named in `settings.toml`."""

from __future__ import annotations

import board
import displayio
from busio import I2C
from digitalio import DigitalInOut
from microcontroller import Pin
from neopixel import NeoPixel
from pwmio import PWMOut
from rotaryio import IncrementalEncoder

from companion.boards.board import Board
from companion.boards.cables import Cables
from companion.boards.controls import Controls
from companion.boards.drive import setting
from companion.boards.i2c_bus import HERTZ, I2cBus
from companion.boards.outputs import Buzzer, Pixels
from companion.boards.ssd1306 import SSD1306
from companion.ui import keys
from companion.ui.display import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Part = TypeVar("Part")

_PREFIX = "SOUNDKEEPER_"
_KEYS = [f"KEY{key + 1}" for key in keys.EVERY] + ["PUSH"]
# The Raspberry Pi Pico's. An RP2040 needs the encoder on neighbouring pins.
_DEFAULTS = {f"KEY{key + 1}": f"GP{key + 2}" for key in keys.EVERY}
_DEFAULTS.update(KNOB_A="GP14", KNOB_B="GP15", PUSH="GP16", PIEZO="GP17", PIXELS="GP18")
_DEFAULTS.update(SDA="GP20", SCL="GP21", ADDRESS="0x3C", KNOB_DIRECTION="normal", KNOB_COUNTS="4")


def connect() -> Board:
    """Raises ValueError, in words that fit the screen and start with the setting's name."""
    displayio.release_displays()  # a failure screen's display and its pins outlive a reload
    owners: dict[Pin, str] = {}
    sda, scl = _pin("SDA", owners), _pin("SCL", owners)
    key_pins = [_pin(name, owners) for name in _KEYS]
    knob_a, knob_b = _pin("KNOB_A", owners), _pin("KNOB_B", owners)
    if _choice("KNOB_DIRECTION", "normal", "reversed") == "reversed":
        knob_a, knob_b = knob_b, knob_a
    counts = int(_choice("KNOB_COUNTS", "4", "2", "1"))
    piezo = _pin("PIEZO", owners)
    strip = None if _setting("PIXELS") in ("", "NONE") else _pin("PIXELS", owners)
    encoder = _part("KNOB_B", lambda: IncrementalEncoder(knob_a, knob_b, divisor=counts))
    controls = Controls(key_pins, encoder)
    buzzer = Buzzer(_part("PIEZO", lambda: PWMOut(piezo, variable_frequency=True)), None)
    pixels = Pixels(None if strip is None else NeoPixel(strip, keys.COUNT, auto_write=False))
    # The bus comes last, so that it is free for the screen that says what is wrong with the rest.
    bus = I2cBus(lambda: I2C(scl, sda, frequency=HERTZ))
    oled = _oled(bus)
    display = Display(oled.send)
    return Board(display, controls, buzzer, pixels, Cables(bus, controls, display, oled))


def _setting(name: str) -> str:
    return setting(name, _DEFAULTS[name]).strip().upper()


def _choice(name: str, *values: str) -> str:
    value = _setting(name).lower()
    if value not in values:
        raise ValueError(f"{_PREFIX}{name}: use " + " or ".join(values))
    return value


def _pin(name: str, owners: dict[Pin, str]) -> Pin:
    pin = getattr(board, _setting(name), None)
    if not isinstance(pin, Pin):
        raise ValueError(f"{_PREFIX}{name}: no pin is called {_setting(name)[:20]}")
    if pin in owners:
        raise ValueError(f"{_PREFIX}{name} has the same pin as {_PREFIX}{owners[pin]}")
    owners[pin] = name
    _part(name, lambda: DigitalInOut(pin)).deinit()  # the board itself may be using it
    return pin


def _part(name: str, build: Callable[[], Part]) -> Part:
    try:
        return build()
    except (RuntimeError, ValueError) as error:
        raise ValueError(f"{_PREFIX}{name}: {error}") from None


def _oled(bus: I2cBus) -> SSD1306:
    address = _setting("ADDRESS")
    try:
        oled = SSD1306(bus, int(address, 0))
        if bus.open() and oled.start():
            return oled
        cause = "nothing answers"
    except ValueError as error:
        cause = str(error)
    bus.close()
    raise ValueError(
        f"{_PREFIX}SDA, {_PREFIX}SCL and {_PREFIX}ADDRESS: "
        f"No display ({cause}). Check them, and its wires"
    )
