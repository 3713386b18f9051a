"""The lights and the speaker, decoded from the chip's pins."""

from rp2040py.gpio_pin import FUNCTION_PWM

from soundkeeper.emulator.chip import CLOCK_HZ, Chip
from soundkeeper.emulator.log import Log
from soundkeeper.emulator.peripherals import after_write

LIGHT_COUNT = 12

_IO_BANK = 0x40014


class Lights:
    """A chain of WS2812 pixels: a long pulse is a one, and a pause shows what was sent."""

    _LONG_PULSE_NS = 500
    _LATCH_NS = 80_000

    def __init__(self, chip: Chip, pin: int) -> None:
        self.log = Log(("000000",) * LIGHT_COUNT)
        self._chip, self._pin = chip, pin
        self._bits: list[str] = []
        self._rise_ns: float | None = None
        self._latch = chip.clock.create_alarm(self._show)
        chip.watch(pin, self._edge)

    def _edge(self) -> None:
        now = self._chip.now_ns
        if self._chip.is_high(self._pin):
            self._rise_ns = now
        elif self._rise_ns is not None:
            self._bits.append("1" if now - self._rise_ns > self._LONG_PULSE_NS else "0")
            self._rise_ns = None
            self._latch.schedule(now - self._chip.clock.nanos + self._LATCH_NS)

    def _show(self) -> None:
        bits, self._bits = "".join(self._bits), []
        colours = list(self.log.value)
        for index in range(min(len(bits) // 24, LIGHT_COUNT)):
            grb = f"{int(bits[24 * index : 24 * index + 24], 2):06x}"
            colours[index] = grb[2:4] + grb[:2] + grb[4:]
        self.log.record(self._chip.now_ns, tuple(colours))


class Speaker:
    """The pitch of the PWM on a pin, in Hz: 0 while it is steady or the amplifier is off."""

    _SETTLE_NS = 100_000  # A change of pitch takes several register writes.

    def __init__(self, chip: Chip, pin: int, amplifier: int | None) -> None:
        self.log = Log(0)
        self._chip, self._pin, self._amplifier = chip, pin, amplifier
        self._settled = chip.clock.create_alarm(lambda: self.log.record(chip.now_ns, self._pitch()))
        after_write(chip.rp2040.pwm, self._changed)
        after_write(chip.rp2040.peripherals[_IO_BANK], self._changed)
        if amplifier is not None:
            chip.watch(amplifier, self._changed)

    def _changed(self) -> None:
        self._settled.schedule(self._SETTLE_NS)

    def _pitch(self) -> int:
        mcu = self._chip.rp2040
        pwm = mcu.pwm.channels[self._pin // 2 % 8]
        level = pwm.cc >> 16 * (self._pin % 2) & 0xFFFF
        connected = mcu.gpio[self._pin].function_select == FUNCTION_PWM
        amplified = self._amplifier is None or self._chip.is_high(self._amplifier)
        if not (connected and amplified and pwm.timer.enable and 0 < level <= pwm.top):
            return 0
        return round(float(CLOCK_HZ / pwm.timer.prescaler / (pwm.top + 1)))
