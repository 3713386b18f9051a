from array import array
from itertools import pairwise

import pygame
import pytest

from soundkeeper.window.speaker import SAMPLE_RATE, Speaker, waveform


@pytest.mark.parametrize("hz", [110, 523, 1319, 2000, 3951])
def test_the_wave_is_in_tune_and_loops_without_a_jump(hz):
    samples = array("h", waveform(hz))
    cycles = sum(earlier < 0 <= later for earlier, later in pairwise(samples + samples[:1]))
    assert cycles * SAMPLE_RATE / len(samples) == pytest.approx(hz, rel=0.001)
    assert samples[0] == 0
    assert samples[-1] == pytest.approx(-samples[1], abs=1)


def test_no_audio_device_means_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    speaker = Speaker()
    speaker.play(440)
    speaker.play(0)
    assert pygame.mixer.get_init() is None
