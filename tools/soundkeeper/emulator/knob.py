"""The knob's rotary encoder: two switches that close one after the other."""

from collections import deque

from soundkeeper.emulator.chip import Chip

_EDGE_GAP_NS = 100_000


class Encoder:
    def __init__(self, chip: Chip, clockwise_pins: tuple[int, int]) -> None:
        self._chip = chip
        self._pins = clockwise_pins
        self._edges: deque[tuple[int, bool]] = deque()
        self._alarm = chip.clock.create_alarm(self._next_edge)

    def turn(self, clicks: int) -> None:
        """Start turning. The edges reach the pins as time passes."""
        first, second = self._pins if clicks > 0 else self._pins[::-1]
        click = [(first, True), (second, True), (first, False), (second, False)]
        self._edges.extend(click * abs(clicks))
        self._alarm.schedule(_EDGE_GAP_NS)

    def _next_edge(self) -> None:
        if self._edges:
            self._chip.ground(*self._edges.popleft())
            self._alarm.schedule(_EDGE_GAP_NS)
