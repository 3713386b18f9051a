"""The device's tone on the computer's speakers."""

import math
from array import array

import pygame

SAMPLE_RATE = 44_100
# The mixer fades in one step a buffer, so a long buffer would make the steps audible.
BUFFER_SAMPLES = 256
LOOP_SECONDS = 0.05
AMPLITUDE = 4_000
# A square wave's first harmonics, weakened and cut off early so that it is not shrill.
HARMONICS = {1: 1.0, 3: 0.2, 5: 0.06}
HIGHEST_OVERTONE_HZ = 9_000
FADE_MS = 35


class Speaker:
    """Plays one tone at a time, fading between them. With no audio device it is silent."""

    def __init__(self) -> None:
        self._hz = 0
        self._sound: pygame.mixer.Sound | None = None
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 1, BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error:
            self._available = False
        else:
            self._available = True

    def play(self, hz: int) -> None:
        """Sound `hz` until further notice; 0 is silence."""
        if hz == self._hz or not self._available:
            return
        if self._sound:
            self._sound.fadeout(FADE_MS)
        self._hz = hz
        self._sound = pygame.mixer.Sound(buffer=waveform(hz)) if hz else None
        if self._sound:
            self._sound.play(loops=-1, fade_ms=FADE_MS)


def waveform(hz: int) -> bytes:
    """Signed 16-bit samples of a whole number of cycles, so that they loop without a click."""
    cycles = math.ceil(hz * LOOP_SECONDS)
    length = round(cycles * SAMPLE_RATE / hz)
    step = math.tau * cycles / length
    partials = [
        (multiple * step, weight * AMPLITUDE)
        for multiple, weight in HARMONICS.items()
        if multiple == 1 or multiple * hz <= HIGHEST_OVERTONE_HZ
    ]
    samples = (sum(size * math.sin(rate * n) for rate, size in partials) for n in range(length))
    return array("h", map(round, samples)).tobytes()
