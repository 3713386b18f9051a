"""A board's I2C wires and what is plugged into them, for the simulator and the emulator alike."""

from collections.abc import Callable
from typing import Protocol

from soundkeeper import button_board
from soundkeeper.button_board import ButtonBoard
from soundkeeper.oled import SSD1306


class Part(Protocol):
    """Something that answers at an address."""

    def write(self, message: bytes) -> None: ...

    def read(self, count: int) -> bytes: ...


class I2cWires:
    """What is plugged in stays so through a power cut, but forgets all that it was told."""

    def __init__(self, now_ms: Callable[[], float], display_address: int | None) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.oled = SSD1306()
        self.buttons: ButtonBoard | None = None
        self.stuck = False
        self._now_ms = now_ms
        self._display_address = display_address
        self._has_display = display_address is not None
        self._pressed: set[int] = set()

    @property
    def pulled_up(self) -> bool:
        """The parts carry the pull-up resistors. With no part, the lines are left to float."""
        return self._has_display or self.buttons is not None

    def part_at(self, address: int) -> Part | None:
        if self._has_display and address == self._display_address:
            return self.oled
        return self.buttons if address == button_board.ADDRESS else None

    def power_on(self) -> None:
        self.oled = SSD1306()
        self.buttons = self.buttons and ButtonBoard(self._now_ms, self._pressed)

    def plug_buttons(self, plugged: bool) -> None:
        if not plugged:
            self.buttons = None
        elif self.buttons is None:
            self.buttons = ButtonBoard(self._now_ms, self._pressed)
        self.on_change()

    def plug_display(self, plugged: bool) -> None:
        self._has_display = plugged
        if not plugged:
            self.oled = SSD1306()
        self.on_change()

    def stick(self, stuck: bool) -> None:
        """Hold the clock line low, as a pinched cable does, or let it go."""
        self.stuck = stuck
        self.on_change()

    def press(self, button: int, down: bool) -> None:
        (self._pressed.add if down else self._pressed.discard)(button)
        if self.buttons:
            self.buttons.press(button, down)

    def button_lights(self) -> list[int] | None:
        return self.buttons.lights() if self.buttons else None
