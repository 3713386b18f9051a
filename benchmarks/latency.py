"""How long after a key went down its light and its pixels changed, in milliseconds."""

from dataclasses import dataclass

from soundkeeper.device import HEIGHT, KEY_NUMBERS, WIDTH
from soundkeeper.emulator.machine import Emulator, frame_image
from soundkeeper.errors import FirmwareError
from soundkeeper.script import TAP_DOWN_MS

# Bands of pixel rows, each clear of the ticking clock on its screen.
WHOLE_SCREEN = (0, HEIGHT)
TALLY = (39, HEIGHT)
CARD = (13, 52)

# Presses this far apart drift across the clock's second, so some land in its redraw.
SWEEP_MS = 1017.0


@dataclass(frozen=True)
class Press:
    board: Emulator
    key: int
    time_us: float
    frame_before: bytes

    def to_light(self) -> float:
        """Until the key flashed white."""
        for change in self.board.led_log.since(self.time_us):
            colour = change.value[self.key]
            if colour != "000000" and colour == colour[:2] * 3:
                return (change.time_us - self.time_us) / 1000
        raise FirmwareError(f"key {self.key} did not flash")

    def to_pixels(self, rows: tuple[int, int] = WHOLE_SCREEN) -> float:
        """Until the last change so far in these rows."""
        box = (0, rows[0], WIDTH, rows[1])
        shown, last_us = frame_image(self.frame_before).crop(box), None
        for change in self.board.pixel_log.since(self.time_us):
            if (band := frame_image(change.value).crop(box)) != shown:
                shown, last_us = band, change.time_us
        if last_us is None:
            raise FirmwareError(f"key {self.key} changed nothing on the screen")
        return (last_us - self.time_us) / 1000


def press(board: Emulator, name: str, total_ms: float = SWEEP_MS) -> Press:
    """Tap a key, and let `total_ms` pass from when it went down."""
    pressed = Press(board, KEY_NUMBERS[name], board.now_us, board.pixel_log.value)
    board.set_key(pressed.key, True)
    board.wait(TAP_DOWN_MS)
    board.set_key(pressed.key, False)
    board.wait(total_ms - TAP_DOWN_MS)
    return pressed
