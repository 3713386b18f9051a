"""The parts on the I2C bus, which may come and go: the team buttons, and any display."""

from __future__ import annotations

from adafruit_ticks import ticks_ms
from micropython import const

from companion.ui.timer import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.boards.controls import Controls
    from companion.boards.i2c_bus import I2cBus
    from companion.boards.ssd1306 import SSD1306
    from companion.boards.team_buttons import TeamButtons
    from companion.ui.display import Display

_CHECK_MS = const(1000)
_BUTTONS_ADDRESS = const(0x3A)
_ASK_VERSION, _BUTTONS_PRODUCT = b"\x00\x02", const(5296)


class Cables:
    def __init__(
        self, bus: I2cBus, controls: Controls, display: Display, oled: SSD1306 | None = None
    ) -> None:
        self.buttons: TeamButtons | None = None
        self._bus = bus
        self._controls = controls
        self._scanned_keys = controls.key_events
        self._display = display
        self._oled = oled
        self._next_check = Timer()
        self._next_check.start(ticks_ms(), 0)

    def check(self, clock_is_running: bool) -> bool:
        """Once a second, start whatever has come or come back. True if `buttons` has changed."""
        if not self._next_check.expire(ticks_ms()):
            return False
        before, oled = self.buttons, self._oled
        # Their queue goes with them, so it must be empty first.
        if self.buttons and not (self.buttons.answering or self._controls.key_events):
            self.buttons, self._controls.key_events = None, self._scanned_keys
        # A line that has stuck once may do so again, and each time costs a second.
        if not (clock_is_running and self._bus.was_stuck) and self._bus.open():
            if oled and not clock_is_running and oled.needs_starting() and oled.start():
                self._display.send_all_again()
            if not self.buttons and self._buttons_answer():
                self._start_buttons()
        self._next_check.start(ticks_ms(), _CHECK_MS)
        return self.buttons is not before

    def close(self) -> None:
        self._bus.close()

    def _buttons_answer(self) -> bool:
        version = bytearray(4)  # the product's number, and a date
        self._bus.transfer(_BUTTONS_ADDRESS, _ASK_VERSION, version)
        return int.from_bytes(version[:2], "big") == _BUTTONS_PRODUCT

    def _start_buttons(self) -> None:
        from companion.boards.team_buttons import TeamButtons
        from companion.ui.press_order import KeysAndButtons

        self.buttons = TeamButtons(self._bus, _BUTTONS_ADDRESS)
        self._controls.key_events = KeysAndButtons(self._scanned_keys, self.buttons)
