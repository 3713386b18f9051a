"""Turns key events and knob movement into gestures, each with the time when it happened."""

from __future__ import annotations

from adafruit_debouncer import Button
from adafruit_ticks import ticks_diff
from micropython import const

from companion.ui import keys
from companion.ui.timer import within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from companion.ui.hardware import Controls

    # Kind, time, and: the keys that went down together; the key; the clicks; nothing; nothing.
    Gesture = tuple[int, int, list[int]]

PRESS, RELEASE, TURN, PUSH, HOLD = range(5)
_HOLD_MS = const(700)
# An arcade switch chatters for 10 ms as it opens, and no finger is this quick.
_BOUNCE_MS = const(25)
_DEBOUNCED_MS = const(8)  # by now the scan has reported a push that began with a turn


class Gestures:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._position = 0
        self._turned_at: int | None = None
        self._released_at: list[int | None] = [None] * keys.INPUTS
        self._knob_is_down = False
        self._knob_down_at: int | None = None  # None once the push has become a hold
        # A debouncer on the pin would miss a push made during a redraw, so this one is fed the
        # level that the background scan saw.
        self._knob = Button(
            lambda: self._knob_is_down,
            value_when_pressed=True,
            long_duration_ms=_HOLD_MS,
            interval=0,
        )

    def poll(self, now: int) -> list[Gesture]:
        gestures: list[Gesture] = []
        knob_was_pushed = self._knob_down_at is not None
        while event := self._controls.key_events.get():
            key, at = event.key_number, event.timestamp
            if not event.pressed:
                self._released_at[key] = at
            elif within(_BOUNCE_MS, self._released_at[key], at):
                continue
            if key == keys.KNOB:
                self._knob_changed(event.pressed, at, gestures)
            elif not event.pressed:
                gestures.append((RELEASE, at, [key]))
            else:
                _add_press(key, at, gestures)
        if self._knob_down_at is not None:
            self._knob.update()
            if self._knob.long_press:
                self._knob_down_at = None
                gestures.append((HOLD, now, []))
        clicks = self._clicks(now, without_waiting=bool(gestures))
        # A thumb that pushes the knob often turns it too.
        if clicks and not (knob_was_pushed or self._knob_is_down):
            gestures.insert(0, (TURN, now, [clicks]))
        return gestures

    def _clicks(self, now: int, without_waiting: bool) -> int:
        """Those since the last call, once it is known whether the knob was down for them."""
        clicks = self._controls.knob_position() - self._position
        if not clicks:
            self._turned_at = None
            return 0
        if self._turned_at is None:
            self._turned_at = now
        if not without_waiting and within(_DEBOUNCED_MS, self._turned_at, now):
            return 0
        self._position += clicks
        self._turned_at = None
        return clicks

    def _knob_changed(self, is_down: bool, at: int, gestures: list[Gesture]) -> None:
        self._knob_is_down = is_down
        # The first update notices a new level, and the second accepts it.
        self._knob.update()
        self._knob.update()
        if self._knob.pressed:
            self._knob_down_at = at
        elif self._knob.released and self._knob_down_at is not None:
            held = ticks_diff(at, self._knob_down_at) >= _HOLD_MS
            self._knob_down_at = None
            gestures.append((HOLD if held else PUSH, at, []))


def as_keys(pressed: list[int], button_keys: Sequence[int]) -> list[int]:
    """With each team button replaced by the key that it stands for, if there is one."""
    result = [key for key in pressed if key not in keys.BUTTONS]
    for button, key in enumerate(button_keys):
        if keys.BUTTONS[button] in pressed and key not in result:
            result.append(key)
    return result


def _add_press(key: int, at: int, gestures: list[Gesture]) -> None:
    """One scan reports the lowest key first, so equal times say nothing about who was first."""
    for kind, earlier, together in gestures:
        if kind == PRESS and earlier == at:
            together.append(key)
            return
    gestures.append((PRESS, at, [key]))
