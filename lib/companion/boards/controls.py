"""The keys, which are scanned in the background, and the knob."""

from __future__ import annotations

import keypad
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from microcontroller import Pin
    from rotaryio import IncrementalEncoder

    from companion.ui.hardware import KeyEvents

_SCAN_SECONDS = 0.001  # at the default 20 ms, a lower key beats one pressed before it
_STEADY_SCANS = const(5)


class Controls:
    def __init__(self, key_pins: Sequence[Pin], encoder: IncrementalEncoder) -> None:
        """`key_pins` are the twelve keys in reading order, then the knob's switch.

        The encoder must count up as the knob turns clockwise.
        """
        self._scanner = keypad.Keys(
            key_pins,
            value_when_pressed=False,
            interval=_SCAN_SECONDS,
            debounce_threshold=_STEADY_SCANS,
        )
        self.key_events: KeyEvents = self._scanner.events
        self._encoder = encoder

    def knob_position(self) -> int:
        return self._encoder.position
