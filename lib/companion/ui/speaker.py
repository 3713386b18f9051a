"""Plays tunes without blocking: the PWM holds a note while the loop runs on."""

from __future__ import annotations

from micropython import const

from companion.ui.timer import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.hardware import Buzzer

    Tune = tuple[tuple[int, int], ...]  # Hz (0 is a rest) and milliseconds

RATTLE = ((1400, 20), (0, 60), (1100, 20), (0, 60), (1600, 20))
FANFARE = ((1047, 130), (1319, 130), (1568, 130), (2093, 260), (1568, 130), (2093, 520))
_WAKING_MS = const(150)


class Speaker:
    """An amplifier stays mute for a while after it wakes, and would swallow a short note."""

    def __init__(self, buzzer: Buzzer) -> None:
        self.muted = False
        self._buzzer = buzzer
        self._notes: list[tuple[int, int]] = []
        self._note = Timer()
        self._pitch = 0
        self._ready = self._amplified = False

    def keep_ready(self, ready: bool) -> None:
        """Whether to keep the amplifier awake, so that a tune can start at once."""
        self._ready = ready and not self.muted

    def play(self, tune: Tune, now: int, even_if_muted: bool = False) -> None:
        """Cut off whatever is playing. An empty tune is silence."""
        self._notes = list(tune) if even_if_muted or not self.muted else []
        self._note.start(now, _WAKING_MS if self._notes and not self._amplified else 0)

    def update(self, now: int) -> None:
        pitch = self._pitch
        # Each note starts where the last one ended, so a late pass does not stretch the tune.
        while self._note.expire(now):
            pitch = 0
            if self._notes:
                pitch, ms = self._notes.pop(0)
                self._note.start(self._note.end, ms)
        if pitch != self._pitch:
            self._pitch = pitch
            self._buzzer.set_tone(pitch)
        if self._amplified != (self._ready or self._note.running):
            self._amplified = not self._amplified
            self._buzzer.set_amplifier(self._amplified)
