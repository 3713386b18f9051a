"""`keypad.Keys` on the virtual clock. Blinka scans on the wall clock, with no timestamps."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Event(NamedTuple):
    key_number: int
    pressed: bool
    timestamp: int


class EventQueue:
    def __init__(self, capacity: int) -> None:
        self._events: deque[Event] = deque()
        self._capacity = capacity

    def __len__(self) -> int:
        return len(self._events)

    def get(self) -> Event | None:
        return self._events.popleft() if self._events else None

    def put(self, event: Event) -> None:
        """A full queue loses the newest event."""
        if len(self._events) < self._capacity:
            self._events.append(event)


class Scanner:
    """Each scan reports the lowest key first, and a level counts once enough scans agree."""

    def __init__(
        self, pins: Sequence[str], interval_ms: int, threshold: int, max_events: int
    ) -> None:
        self.events = EventQueue(max_events)
        self.settled = False  # no scan would change anything until a contact moves
        self._pins = pins
        self._interval_ms = interval_ms
        self._threshold = threshold
        self._counts = [0] * len(pins)

    def scan(self, start: float, end: float, closed: set[str], ticks: Callable[[int], int]) -> None:
        """Make the scans that fall after `start` and up to `end`."""
        at = (int(start) // self._interval_ms + 1) * self._interval_ms
        while at <= end and not self.settled:
            self.settled = True
            for key, pin in enumerate(self._pins):
                step = 1 if pin in closed else -1
                if self._counts[key] != step * self._threshold:
                    self.settled = False
                    self._counts[key] += step
                    if self._counts[key] == 0:
                        self._counts[key] = step * self._threshold
                        self.events.put(Event(key, step > 0, ticks(at)))
            at += self._interval_ms
