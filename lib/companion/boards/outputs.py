"""The drivers of the key lights and of the speaker."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from digitalio import DigitalInOut
    from neopixel import NeoPixel
    from pwmio import PWMOut

_HALF_DUTY = const(0x8000)


class Pixels:
    def __init__(self, strip: NeoPixel | None) -> None:
        self._strip = strip

    def set_lights(self, colours: list[int], brightness: float) -> None:
        if self._strip is not None:
            self._strip.brightness = brightness
            self._strip[:] = list(colours)
            self._strip.show()


class Buzzer:
    def __init__(self, speaker: PWMOut, amplifier: DigitalInOut | None) -> None:
        self._speaker = speaker
        self._amplifier = amplifier

    def set_tone(self, hertz: int) -> None:
        if hertz:
            self._speaker.frequency = hertz
        self._speaker.duty_cycle = _HALF_DUTY if hertz else 0

    def set_amplifier(self, on: bool) -> None:
        if self._amplifier is not None:
            self._amplifier.value = on
