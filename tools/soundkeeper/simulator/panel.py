"""The OLED: Blinka's real display engine, with a bus that ends in a picture."""

import struct
from collections.abc import Callable
from typing import Any

import busdisplay
import displayio
import fourwire
import terminalio
from PIL import Image

from soundkeeper.device import HEIGHT, WIDTH
from soundkeeper.simulator.reading import read_text, text_lines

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


class Panel:
    """Stands in for a `BusDisplay`, and keeps what its last refresh showed."""

    def __init__(self, on_refresh: Callable[[], None]) -> None:
        self.auto_refresh = True
        self._shown: list[tuple[int, int, int, displayio.Bitmap]] = []
        self._on_refresh = on_refresh
        self._bus = _PictureBus()
        self._display = _BusDisplay(self._bus, b"", width=WIDTH, height=HEIGHT, auto_refresh=False)
        # Blinka allows one display, but several simulators may be alive at once.
        _blinka.displays.clear()

    @property
    def root_group(self) -> Any:  # noqa: ANN401
        return self._display.root_group

    @root_group.setter
    def root_group(self, group: displayio.Group) -> None:
        self._display.root_group = group

    def refresh(self) -> None:
        self._display.refresh()
        self._shown = [(item.x, item.y, item.scale, item[0].bitmap) for item in self.root_group]
        self._on_refresh()

    def frame(self) -> Image.Image:
        return self._bus.picture.convert("1", dither=Image.Dither.NONE)

    def lines(self) -> list[str]:
        """The text that the last refresh drew, read from the pixels of its bitmaps."""
        pieces = [(left, top, scale, read_text(bitmap)) for left, top, scale, bitmap in self._shown]
        return text_lines([piece for piece in pieces if piece[3]])
