"""What the simulator and the emulator have in common: a device seen from the outside."""

from typing import Any, Protocol

from PIL import Image

WIDTH, HEIGHT = 128, 64
MEMORY_SIZE = 4096
BOARDS = ("macropad", "pico")

KNOB = 12
SOUND_KEYS = ("1", "2", "3", "A", "B", "UNCUFF", "C", "D", "UNDO", "ROLL", "FOUL", "PASS")
PLAN_KEYS = ("P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8", "UNDO", "ROLL", "TRADE", "PASS")
BUTTONS = {"BUTTON_A": 13, "BUTTON_B": 14, "BUTTON_C": 15, "BUTTON_D": 16}
FIRST_BUTTON = BUTTONS["BUTTON_A"]
KEY_NUMBERS = {
    **{name: number for names in (SOUND_KEYS, PLAN_KEYS) for number, name in enumerate(names)},
    "KNOB": KNOB,
    **BUTTONS,
}

Status = dict[str, Any]


class Device(Protocol):
    """A powered board with its first screen up. Time passes only in `wait` and `unplug`."""

    def set_key(self, key: int, down: bool) -> None:
        """Press or release a key: 0 to 11 in reading order, `KNOB`, or one of `BUTTONS`."""

    def plug_buttons(self, plugged: bool) -> None:
        """Plug the team buttons in, or pull them out."""

    def turn(self, clicks: int) -> None:
        """Turn the knob, clockwise if positive."""

    def wait(self, ms: float) -> None:
        """Let time pass. Raises `FirmwareError` if the firmware fails meanwhile."""

    def unplug(self) -> None:
        """Cut the power, and start again up to the first screen."""

    def frame(self) -> Image.Image:
        """The OLED's pixels, in mode "1"."""

    def screen(self) -> list[str] | None:
        """The visible text from top to bottom, or None if it cannot be known."""

    def leds(self) -> list[str]:
        """Twelve `rrggbb` strings, as sent to the pixels."""

    def buttons(self) -> list[int] | None:
        """The four team buttons' lights from 0 to 255, or None if they are not plugged in."""

    def tone(self) -> int:
        """The speaker's pitch in Hz, or 0 if it is silent."""

    def status(self) -> Status | None:
        """The status line as of now, or None if it cannot be known."""

    def memory(self) -> bytes:
        """The contents of `microcontroller.nvm`."""
