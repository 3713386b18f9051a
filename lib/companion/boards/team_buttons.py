"""The team buttons, on Adafruit's LED Arcade Button 1x4 board. Imported only once one answers.

The board speaks the seesaw protocol: a module, a register and big-endian data. These few registers
are written directly, because `adafruit_seesaw` alone takes more than twice the heap of all the
buttons' code, which a match cannot spare.
"""

from __future__ import annotations

from adafruit_debouncer import Debouncer
from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from companion.boards.i2c_bus import I2cBus
    from companion.ui.hardware import ButtonPress

_AS_INPUTS, _PULL_UP, _WATCH = b"\x01\x03", b"\x01\x0b", b"\x01\x08"
_LEVELS, _CHANGES, _PWM = b"\x01\x04", b"\x01\x0a", b"\x08\x01"
_SWITCH_PINS = (18, 19, 20, 2)
_LIGHT_PINS = (12, 13, 0, 1)
_SPARE_PINS = const(0b111 << 14)

_LATE_MS = const(20)  # polls further apart may not see a 60 ms tap twice
_CHATTER_MS = const(30)  # a contact that has not stayed closed by then was noise
_CLOSING_SECONDS = 0.006  # longer than the keys take, so that any key pressed earlier is known
_OPENING_SECONDS = 0.02  # an arcade switch chatters for 10 ms as it opens


class TeamButtons:
    def __init__(self, bus: I2cBus, address: int) -> None:
        self.answering = True
        self.undecided = False  # a contact has closed, and may yet prove to be a press
        self.presses: list[ButtonPress] = []
        self._bus = bus
        self._address = address
        self._answer = bytearray(4)
        self._switches = [_Switch() for _ in _SWITCH_PINS]
        self._settled = False
        self._lights: Sequence[int] = (-1, -1, -1, -1)
        pins = sum(1 << pin for pin in _SWITCH_PINS)
        for register, mask in (_AS_INPUTS, pins), (_PULL_UP, pins | _SPARE_PINS), (_WATCH, pins):
            self._transfer(register + mask.to_bytes(4, "big"))
        self._levels = self._read(_LEVELS)
        # A board that loses power between two polls forgets its pull-ups, and its switches may then
        # look pressed. Spare pins fall with them, which gives it away.
        self._spare_pins = self._levels & _SPARE_PINS
        self.polled_at = ticks_ms()

    def poll(self) -> None:
        """Presses are put in order only by the poll that saw them."""
        last = self.polled_at
        now = self.polled_at = ticks_ms()
        late = ticks_diff(now, last) > _LATE_MS
        changes = self._read(_CHANGES) if late else 0  # first, as reading the levels clears them
        levels = self._read(_LEVELS)
        if not self.answering or ~levels & self._spare_pins:
            self.answering = self.undecided = False
            return
        if self._settled and levels == self._levels and not changes:
            return
        self._levels, self._settled, self.undecided = levels, True, False
        for button, switch in enumerate(self._switches):
            pin = 1 << _SWITCH_PINS[button]
            if edge := switch.update(not levels & pin, bool(changes & pin), last, now):
                self.presses.append((button, edge[0], edge[1]))
            if not switch.settled:
                self._settled = False
                self.undecided = self.undecided or switch.first_edge is not None

    def set_lights(self, levels: Sequence[int]) -> None:
        """From 0 to 255."""
        if levels != self._lights:
            for pin, level, before in zip(_LIGHT_PINS, levels, self._lights):
                if level != before:
                    self._transfer(_PWM + bytes((pin, level, level)))
            self._lights = levels

    def _read(self, register: bytes) -> int:
        self._transfer(register, self._answer)
        return int.from_bytes(self._answer, "big")

    def _transfer(self, message: bytes, answer: bytearray | None = None) -> None:
        self.answering = self.answering and self._bus.transfer(self._address, message, answer)


class _Switch:
    """It begins as if held, so that nothing counts until it has been seen open."""

    def __init__(self) -> None:
        self.settled = False
        self.first_edge: tuple[int, int] | None = None  # the polls before and after it
        self._closed = True
        self._unwatched = False
        self._debouncer = Debouncer(lambda: self._closed, _OPENING_SECONDS)

    def update(self, closed: bool, changed: bool, last: int, now: int) -> tuple[int, int] | None:
        """Returns the first edge of a press, once it is sure."""
        if self.settled and closed == self._closed and not changed:
            return None
        debouncer, press, edge = self._debouncer, None, self.first_edge
        if (closed or changed) and not (debouncer.value or edge):
            edge = last, now
        # The rest of a tap may have passed while the loop was busy, so it counts as still held.
        if edge and ticks_diff(now, last) > _LATE_MS:
            self._unwatched = True
        self._closed = closed or self._unwatched
        debouncer.update()
        if debouncer.rose:
            press, edge, self._unwatched = edge, None, False
            debouncer.interval = _OPENING_SECONDS
        elif debouncer.fell:
            debouncer.interval = _CLOSING_SECONDS
        elif edge and not self._closed and ticks_diff(now, edge[1]) > _CHATTER_MS:
            edge = None
        self.first_edge, self.settled = edge, closed == self._closed == debouncer.value and not edge
        return press
