"""The lights of the keys and the team buttons: a scene's own, and the answer to the last press."""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

from companion.ui import colours, keys
from companion.ui.scene import ALARM, LIT, PULSING, STEADY
from companion.ui.timer import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from companion.ui.hardware import Buttons, Pixels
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
_BUTTON_LEVELS = (0, 24, 160)  # DARK, DIM and LIT, which leaves room for a press to flash
_BUTTON_FLASH = const(255)


class Lights:
    def __init__(self, pixels: Pixels) -> None:
        self._pixels = pixels
        self._buttons: Buttons | None = None
        self._buttons_outdated = False
        self._button_states: Sequence[int] = ()
        self._button_keys: Sequence[int] = ()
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

    def set_buttons(self, buttons: Buttons | None) -> None:
        self._buttons, self._buttons_outdated = buttons, True

    def show(self, scene: Scene, button_keys: Sequence[int], now: int) -> None:
        self._colours = scene.lights
        if scene.buttons != self._button_states:
            self._buttons_outdated = True
        self._button_states, self._button_keys = scene.buttons, button_keys
        if scene.effect != self._effect:
            self._effect, self._effect_start = scene.effect, now

    def answer(self, pressed: Sequence[int], refused: bool, now: int) -> None:
        """Flash the keys once, or blink them twice if the press was refused."""
        self._answered, self._refused = pressed, refused
        if pressed and pressed[0] in self._button_keys:
            self._buttons_outdated = True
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
        if self._buttons_outdated and self._buttons:
            self._update_buttons(self._buttons, now)

    def _update_buttons(self, buttons: Buttons, now: int) -> None:
        flashed = self._answered if self._answer.running and not self._refused else ()
        levels = [0] * len(keys.BUTTONS)
        for button, key in enumerate(self._button_keys):
            state = self._button_states[button]
            if key in flashed and state in (LIT, PULSING):
                levels[button] = _BUTTON_FLASH
            elif state == PULSING:
                levels[button] = _BUTTON_FLASH >> _pulse_halvings(now)
            else:
                levels[button] = _BUTTON_LEVELS[state]
        buttons.set_lights(levels)
        self._buttons_outdated = bool(flashed) or PULSING in self._button_states

    def _with_effect(self, now: int) -> list[int]:
        elapsed = max(0, ticks_diff(now, self._effect_start))
        if self._effect == ALARM:
            return [colours.OFF if elapsed // _EFFECT_STEP_MS % 2 else colours.ALARM] * keys.COUNT
        halvings = _pulse_halvings(elapsed)
        return [colour >> halvings & _HALVED_MASKS[halvings] for colour in self._colours]


def _pulse_halvings(ms: int) -> int:
    return _PULSE_HALVINGS[ms // _EFFECT_STEP_MS % len(_PULSE_HALVINGS)]
