"""The OLED: a controller that decodes the board's commands, and Blinka's display engine."""

import struct
from collections.abc import Callable
from typing import Any

import busdisplay
import displayio
import fourwire
import terminalio
from PIL import Image

from soundkeeper.device import HEIGHT, WIDTH
from soundkeeper.oled import Oled, image_frame

# Blinka's private hooks are not in the board's type stubs, which are what mypy sees.
_blinka: Any = displayio
_BusDisplay: Any = busdisplay.BusDisplay
_FourWire: Any = fourwire.FourWire
_blinka._stop_background()  # its auto-refresh thread runs on the wall clock

_SET_COLUMNS, _SET_ROWS, _WRITE_PIXELS = 0x2A, 0x2B, 0x2C
_COMMAND = 0


class AsciiFont:
    """The board's built-in font. Blinka's also has the accents that the board would drop."""

    def get_bounding_box(self) -> tuple[int, ...]:
        return terminalio.FONT.get_bounding_box()

    def get_glyph(self, codepoint: int) -> object:
        return terminalio.FONT.get_glyph(codepoint) if 32 <= codepoint < 127 else None


class _PictureBus(_FourWire):  # type: ignore[misc]
    """Takes 16-bit pixels, as Blinka addresses the SH1106's columns wrongly."""

    def __init__(self) -> None:
        self.picture = Image.new("L", (WIDTH, HEIGHT))
        self._command = 0
        self._spans = {_SET_COLUMNS: (0, 0), _SET_ROWS: (0, 0)}

    def _send(self, data_type: int, chip_select: int, data: bytes) -> None:
        if data_type == _COMMAND:
            self._command = data[0]
        elif self._command == _WRITE_PIXELS:
            (left, right), (top, bottom) = self._spans[_SET_COLUMNS], self._spans[_SET_ROWS]
            patch = Image.frombytes("L", (right - left + 1, bottom - top + 1), bytes(data[::2]))
            self.picture.paste(patch, (left, top))
        else:
            self._spans[self._command] = struct.unpack(">HH", data)

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        pass

    def reset(self) -> None:
        pass


class SpiBus:
    """A `FourWire`: the command goes out as a command, and all that follows it as pixels."""

    def __init__(self, oled: Oled, on_pixels: Callable[[], None]) -> None:
        self.oled = oled
        self._on_pixels = on_pixels

    def send(self, command: int, data: bytes) -> None:
        self.oled.command(bytes((command,)))
        if data:
            self.oled.data(data)
            self._on_pixels()


class I2cDisplayBus:
    """An `I2CDisplayBus`, which only a `Panel` uses."""

    def __init__(self, oled: Oled) -> None:
        self.oled = oled


class Panel:
    """Stands in for a `BusDisplay`: it draws a `displayio` group on the OLED."""

    root_group: displayio.Group | None = None

    def __init__(self, bus: SpiBus | I2cDisplayBus, init_sequence: bytes, **sizes: object) -> None:
        self.bus = bus
        self.auto_refresh = True
        while init_sequence:
            command, count = init_sequence[:2]
            bus.oled.command(bytes((command,)) + init_sequence[2 : 2 + count])
            init_sequence = init_sequence[2 + count :]

    def refresh(self) -> None:
        bus = _PictureBus()
        display = _BusDisplay(bus, b"", width=WIDTH, height=HEIGHT, auto_refresh=False)
        _blinka.displays.clear()  # Blinka allows one, but several simulators may be alive at once
        display.root_group = self.root_group
        display.refresh()
        self.bus.oled.fill(image_frame(bus.picture.convert("1", dither=Image.Dither.NONE)))
