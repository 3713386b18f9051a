"""The key lights: a scene's colours, its effect, and the answer to the last press."""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

from companion.ui import colours, keys
from companion.ui.scene import ALARM, STEADY
from companion.ui.timer import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from companion.ui.hardware import Pixels
    from companion.ui.scene import Scene

# Sixteenths scale a colour alike on every interpreter.
BRIGHTNESS_LEVELS = (1 / 16, 2 / 16, 5 / 16, 7 / 16, 9 / 16)
# When all twelve keys flash, their red, green and blue add up to this at most, which draws 90 mA.
# In white at the top level they would draw 400, and the board asks USB for only 100.
_FLASH_CAP = 255 * 6 / 16

_FLASH_MS = const(120)
_BLINK_MS = const(70)
_EFFECT_STEP_MS = const(250)  # the alarm flashes at 2 Hz, under the 3 Hz that can trigger seizures
_PULSE_HALVINGS = (0, 1, 2, 1)
_HALVED_MASKS = (0xFFFFFF, 0x7F7F7F, 0x3F3F3F)


class Lights:
    def __init__(self, pixels: Pixels) -> None:
        self._pixels = pixels
        self._colours = [colours.OFF] * keys.COUNT
        self._effect = STEADY
        self._effect_start = 0
        self._answer = Timer()
        self._answered: Sequence[int] = ()
        self._refused = False
        self._brightness = 0.0
        self._sent: list[int] | None = None

    def set_level(self, level: int) -> None:
        """1 is the dimmest."""
        self._brightness = BRIGHTNESS_LEVELS[level - 1]
        self._sent = None

    def show(self, scene: Scene, now: int) -> None:
        self._colours = scene.lights
        if scene.effect != self._effect:
            self._effect, self._effect_start = scene.effect, now

    def answer(self, pressed: Sequence[int], refused: bool, now: int) -> None:
        """Flash the keys once, or blink them twice if the press was refused."""
        self._answered, self._refused = pressed, refused
        self._answer.start(now, 4 * _BLINK_MS if refused else _FLASH_MS)

    def update(self, now: int) -> None:
        frame = self._colours if self._effect == STEADY else self._with_effect(now)
        self._answer.expire(now)
        if self._answer.running:
            colour = colours.WHITE
            if self._refused:
                lit = (self._answer.left(now) - 1) // _BLINK_MS % 2
                colour = colours.ALARM if lit else colours.OFF
            frame = list(frame)
            for key in self._answered:
                frame[key] = colour
        if frame != self._sent:
            self._sent = frame
            brightness = self._brightness
            if frame[0] and frame.count(frame[0]) == keys.COUNT:
                brightness = min(brightness, _FLASH_CAP / sum(frame[0].to_bytes(3, "big")))
            self._pixels.set_lights(frame, brightness)

    def _with_effect(self, now: int) -> list[int]:
        step = max(0, ticks_diff(now, self._effect_start)) // _EFFECT_STEP_MS
        if self._effect == ALARM:
            return [colours.OFF if step % 2 else colours.ALARM] * keys.COUNT
        halvings = _PULSE_HALVINGS[step % len(_PULSE_HALVINGS)]
        return [colour >> halvings & _HALVED_MASKS[halvings] for colour in self._colours]
