"""A 128x64 SSD1306 display on I2C. A loose wire costs the picture, and never the match.

Adafruit's driver goes through `I2CDisplayBus`, which cannot send pixels alone and ignores errors:
on a stuck line it would block for a second on each of its start-up commands.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.boards.i2c_bus import I2cBus

_COMMANDS, _PIXELS = b"\x00", b"\x40"
_START = (
    b"\xae"  # off
    b"\x20\x00\xa1\xc8"  # filled from left to right, and upright
    b"\xa8\x3f\xda\x12"  # 64 rows, wired alternately
    b"\xa6\x81\xcf"  # not inverted; contrast
    b"\xd5\x80\xd9\xf1\xdb\x40"  # clock, pre-charge and deselect level
    b"\x8d\x14\xaf"  # charge pump; on
)
_SET_COLUMNS, _SET_PAGES, _LAST_COLUMN = const(0x21), const(0x22), const(127)
_STATUS_OFF = const(0x40)


class SSD1306:
    def __init__(self, bus: I2cBus, address: int) -> None:
        self._bus = bus
        self._address = address
        self._working = self._gives_status = False

    def start(self) -> bool:
        """True if it answered. It then needs a whole frame."""
        self._working = self._bus.transfer(self._address, _COMMANDS + _START)
        self._gives_status = self._working and self._says_it_is_on()  # not every module can
        return self._working

    def needs_starting(self) -> bool:
        """After an error, or after a loss of power that fell between two writes."""
        return not self._working or (self._gives_status and not self._says_it_is_on())

    def send(self, page: int, column: int, pixels: memoryview) -> None:
        bus, address = self._bus, self._address
        window = bytes((_SET_COLUMNS, column, _LAST_COLUMN, _SET_PAGES, page, page))
        self._working = (
            self._working
            and bus.transfer(address, _COMMANDS + window)
            and bus.transfer(address, _PIXELS + pixels)
        )

    def _says_it_is_on(self) -> bool:
        status = bytearray(1)
        return self._bus.transfer(self._address, b"", status) and not status[0] & _STATUS_OFF
