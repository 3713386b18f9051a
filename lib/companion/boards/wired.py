"""Any board wired as docs/build-your-own.md says, with its pins named in `settings.toml`."""

from __future__ import annotations

import board
import displayio
from adafruit_displayio_ssd1306 import SSD1306
from busio import I2C
from digitalio import DigitalInOut
from i2cdisplaybus import I2CDisplayBus
from microcontroller import Pin
from neopixel import NeoPixel
from pwmio import PWMOut
from rotaryio import IncrementalEncoder

from companion.boards.board import Board
from companion.boards.controls import Controls
from companion.boards.drive import setting
from companion.boards.outputs import Buzzer, Pixels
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
_I2C_HERTZ = 400_000

panel: SSD1306 | None = None  # for failure.py


def connect() -> Board:
    """Raises ValueError, in words that fit the screen and start with the setting's name."""
    displayio.release_displays()  # a display and its pins outlive a reload
    owners: dict[Pin, str] = {}
    # The display comes first, so that it can show what is wrong with the rest.
    display = _display(_pin("SDA", owners), _pin("SCL", owners))
    key_pins = [_pin(name, owners) for name in _KEYS]
    knob_a, knob_b = _pin("KNOB_A", owners), _pin("KNOB_B", owners)
    if _choice("KNOB_DIRECTION", "normal", "reversed") == "reversed":
        knob_a, knob_b = knob_b, knob_a
    counts = int(_choice("KNOB_COUNTS", "4", "2", "1"))
    piezo = _pin("PIEZO", owners)
    strip = None if _setting("PIXELS") in ("", "NONE") else _pin("PIXELS", owners)
    encoder = _part("KNOB_B", lambda: IncrementalEncoder(knob_a, knob_b, divisor=counts))
    return Board(
        display,
        Controls(key_pins, encoder),
        Buzzer(_part("PIEZO", lambda: PWMOut(piezo, variable_frequency=True)), None),
        Pixels(None if strip is None else NeoPixel(strip, keys.COUNT, auto_write=False)),
    )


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


def _display(sda: Pin, scl: Pin) -> Display:
    global panel
    typed = _setting("ADDRESS")
    try:
        address = int(typed, 0)
        i2c = I2C(scl, sda, frequency=_I2C_HERTZ)
        bus = I2CDisplayBus(i2c, device_address=address)
    except (RuntimeError, ValueError) as error:
        raise ValueError(
            f"{_PREFIX}SDA, {_PREFIX}SCL and {_PREFIX}ADDRESS: "
            f"No display ({error}). Check them, and its wires"
        ) from None
    panel = SSD1306(bus, width=128, height=64, auto_refresh=False)

    def send(page: int, column: int, pixels: memoryview) -> None:
        # The display's bus can send only commands. After 0x00 come commands; after 0x40, pixels.
        i2c.try_lock()
        try:
            i2c.writeto(address, bytes((0, 0x21, column, 127, 0x22, page, page)))
            i2c.writeto(address, b"\x40" + pixels)
        except OSError:
            pass  # a loose wire costs the picture, and must not end the match
        finally:
            i2c.unlock()

    return Display(send)
