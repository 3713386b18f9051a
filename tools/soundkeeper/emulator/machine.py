"""The whole emulated board, as a `Device`."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from PIL import Image

from soundkeeper.device import FIRST_BUTTON, MEMORY_SIZE, Status
from soundkeeper.emulator.chip import Chip
from soundkeeper.emulator.displays import SpiDisplay
from soundkeeper.emulator.i2c import I2cBus
from soundkeeper.emulator.knob import Encoder
from soundkeeper.emulator.outputs import Lights, Speaker
from soundkeeper.emulator.usb import UsbHost
from soundkeeper.emulator.wiring import BOARDS
from soundkeeper.errors import FirmwareError, UserError
from soundkeeper.i2c import I2cWires
from soundkeeper.install import circuitpython
from soundkeeper.install.circuitpython import PROGRAM_SIZE
from soundkeeper.install.fat import drive_image
from soundkeeper.install.uf2 import ERASED, read_flash
from soundkeeper.oled import frame_image
from soundkeeper.status import StatusReader

Condition = Callable[["Emulator"], bool]

START_LIMIT_MS = 60_000

_SLICE_NS = 2e6
_FAILURE = re.compile(rb"Traceback \(most recent|safe mode|Code done running|Press any key")
_LAST_WORDS_NS = 300e6
_BOOT_FAILURE = re.compile(rb"boot\.py output:[ -~\r\n]*Traceback[ -~\r\n]*")
_TERMINAL_CODES = re.compile(r"\x1b\].*?\x1b\\|\x1b\[[0-9;]*[A-Za-z]|\r")


def first_screen(emulator: "Emulator") -> bool:
    """Soundkeeper sends its first status line once its first screen is drawn."""
    return emulator.status() is not None


def printed(text: str) -> Condition:
    """A condition that holds once the program has printed `text`."""
    return lambda emulator: text in emulator.console


class Emulator:
    """Boots `uf2` with `files` as its drive and `memory` as its nvm, and runs until `ready`.

    With None for `files`, the drive is the one that `soundkeeper image` put in `uf2`.

    `pixel_log`, `led_log`, `button_log` and `tone_log` hold each change since the last power-on,
    and `button_polls_us` each time that the buttons' switches were read. `progress` is called often
    with the milliseconds since then.
    """

    def __init__(
        self,
        uf2: Path,
        files: Mapping[str, bytes] | None,
        memory: bytes | None = None,
        board: str = "macropad",
        *,
        buttons: bool = False,
        ready: Condition = first_screen,
        progress: Callable[[float], None] | None = None,
    ) -> None:
        self._wiring = BOARDS[board]
        self._ready = ready
        self._progress = progress
        self._held: set[int] = set()
        self.wires = I2cWires(lambda: self.now_us / 1000, self._wiring.display_address)
        self.plug_buttons(buttons)
        flash = read_flash(uf2)
        built_for = circuitpython.find_board(flash.program)
        if built_for is None or built_for.name != board:
            raise UserError(
                f"{uf2} is not for the {board}: download the .uf2 from "
                f"circuitpython.org/board/{self._wiring.circuitpython_board}, or change --board"
            )
        if memory is not None and len(memory) != MEMORY_SIZE:
            raise ValueError(f"memory must be {MEMORY_SIZE} bytes")
        drive = flash.drive if files is None else drive_image(files, built_for.drive_size)
        start = flash.program.ljust(PROGRAM_SIZE, ERASED) + (memory or ERASED * MEMORY_SIZE)
        self._power_on(start + drive.ljust(built_for.drive_size, ERASED))

    @property
    def now_us(self) -> float:
        """Emulated time since power-on."""
        return float(self.chip.clock.nanos / 1000)

    @property
    def console(self) -> str:
        """All that has been printed since power-on."""
        return _TERMINAL_CODES.sub("", self._usb.console.decode(errors="replace"))

    def set_key(self, key: int, down: bool) -> None:
        if key >= FIRST_BUTTON:
            self.wires.press(key - FIRST_BUTTON, down)
        else:
            (self._held.add if down else self._held.discard)(key)
            self.chip.ground(self._wiring.switches[key], down)

    def plug_buttons(self, plugged: bool) -> None:
        self.wires.plug_buttons(plugged)

    def turn(self, clicks: int) -> None:
        self._encoder.turn(clicks)

    def wait(self, ms: float) -> None:
        self.wait_until(lambda _: False, ms)

    def wait_until(self, condition: Condition, limit_ms: float) -> bool:
        """Let time pass until `condition` holds, and say whether it did within the limit."""
        end_ns = self.chip.clock.nanos + limit_ms * 1e6
        while not condition(self):
            self._check_health()
            if end_ns - self.chip.clock.nanos < 1:
                return False
            self.chip.run_until(min(end_ns, self.chip.clock.nanos + _SLICE_NS))
            self._status.feed(bytes(self._usb.data), self.now_us / 1000)
            self._usb.data.clear()
            if self._progress:
                self._progress(self.now_us / 1000)
        return True

    def unplug(self) -> None:
        self._power_on(self.chip.flash)

    def frame(self) -> Image.Image:
        return frame_image(self.pixel_log.value)

    def screen(self) -> list[str] | None:
        return None

    def leds(self) -> list[str]:
        return list(self.led_log.value)

    def buttons(self) -> list[int] | None:
        return self.wires.button_lights()

    def tone(self) -> int:
        return self.tone_log.value

    def status(self) -> Status | None:
        return self._status.latest(self.now_us / 1000)

    def memory(self) -> bytes:
        return self.chip.flash[PROGRAM_SIZE : PROGRAM_SIZE + MEMORY_SIZE]

    def _power_on(self, flash: bytes) -> None:
        wiring = self._wiring
        self.chip = chip = Chip(flash)
        self._usb = UsbHost(chip)
        self._status = StatusReader()
        self._encoder = Encoder(chip, wiring.encoder)
        self.led_log = Lights(chip, wiring.lights).log
        self.tone_log = Speaker(chip, wiring.speaker, wiring.amplifier).log
        self.wires.power_on()
        i2c = I2cBus(chip, wiring.i2c, self.wires)
        self.button_log, self.button_polls_us = i2c.button_log, i2c.button_polls_us
        self.pixel_log = SpiDisplay(chip, wiring.spi_oled).log if wiring.spi_oled else i2c.pixel_log
        for key in self._held:
            chip.ground(wiring.switches[key], True)

        # USB starts after boot.py, whose output goes to a file on the drive instead.
        self.wait_until(lambda _: self._usb.connected, START_LIMIT_MS)
        if failure := _BOOT_FAILURE.search(chip.flash, PROGRAM_SIZE):
            raise FirmwareError(failure[0].decode().replace("\r", ""))
        if not self.wait_until(self._ready, START_LIMIT_MS - self.now_us / 1000):
            raise FirmwareError(f"not ready {START_LIMIT_MS} ms after power-on\n{self.console}")

    def _check_health(self) -> None:
        if self.chip.was_reset:
            raise FirmwareError(f"a watchdog or a crash reset the board\n{self.console}")
        if _FAILURE.search(self._usb.console):
            self.chip.run_until(self.chip.clock.nanos + _LAST_WORDS_NS)
            raise FirmwareError(self.console)
