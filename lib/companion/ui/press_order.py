"""Puts the team buttons' presses among the keys' events, in the order in which they were made."""

from __future__ import annotations

from collections import namedtuple

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms
from micropython import const

from companion.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.hardware import Buttons, KeyEvent, KeyEvents

_KEY_LAG_MS = const(5)  # a key's event bears the time of its fifth scan, not of its first edge
# Each poll takes time from drawing. Any longer, and a key could overtake an earlier button.
_BUSY_POLL_MS = const(4)

_Press = namedtuple("_Press", ("key_number", "pressed", "timestamp"))


class KeysAndButtons:
    """Stands in for the keys' queue. Whoever looks to see if a key is waiting polls the buttons.

    Presses that cannot be told apart get the same time, as keys do that are seen in one scan.
    """

    def __init__(self, key_events: KeyEvents, buttons: Buttons) -> None:
        self._key_events = key_events
        self._buttons = buttons
        self._ordered: list[KeyEvent] = []

    def __bool__(self) -> bool:
        if self._ordered:
            return True
        buttons = self._buttons
        if not 0 <= ticks_ms() - buttons.polled_at < _BUSY_POLL_MS:  # a wrap only polls early
            buttons.poll()
        # A button that is still chattering may have been first, so the rest wait for it.
        return not buttons.undecided and bool(buttons.presses or self._key_events)

    def get(self) -> KeyEvent | None:
        if self and not self._ordered:
            while event := self._key_events.get():
                self._ordered.append(event)
            while self._buttons.presses:
                self._insert(*self._buttons.presses.pop(0))
        return self._ordered.pop(0) if self._ordered else None

    def _insert(self, button: int, after: int, by: int) -> None:
        """A button's first edge is known only to lie between two polls."""
        earliest, at = ticks_add(after, _KEY_LAG_MS - 1), ticks_add(by, _KEY_LAG_MS)
        place = 0
        for event in self._ordered:
            if ticks_diff(event.timestamp, at) > 0:
                break
            place += 1
            is_key_press = event.pressed and event.key_number < keys.COUNT
            if is_key_press and ticks_diff(event.timestamp, earliest) >= 0:
                at = event.timestamp
        self._ordered.insert(place, _Press(keys.BUTTONS[button], True, at))
