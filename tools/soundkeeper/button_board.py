"""Adafruit's LED Arcade Button 1x4 STEMMA QT board (product 5296), at its I2C registers.

It follows the board's firmware, `example_pid5296` in Adafruit_seesawPeripheral: a message is a
module, a register and big-endian data, and a read answers the last message. The EEPROM is left out.
"""

from collections.abc import Callable, Iterable

ADDRESS = 0x3A
SWITCH_PINS = (18, 19, 20, 2)
LIGHT_PINS = (12, 13, 0, 1)

_CHIP_ID, _PRODUCT = 0x87, 5296
_BUFFER_SIZE = 32
_CHECK_MS = 3  # between two looks for changed pins
# The chip's 21 pins, without the address jumpers, the interrupt line and the bus itself.
_PINS = frozenset(range(21)) - {3, 4, 5, 6, 9, 10, 11}

_ID, _VERSION, _RESET = (0x00, 0x01), (0x00, 0x02), (0x00, 0x7F)
_OUTPUTS, _INPUTS, _LEVELS, _HIGH, _LOW = ((0x01, register) for register in range(0x02, 0x07))
_WATCH, _CHANGES, _PULL_UP, _NO_PULL = (0x01, 0x08), (0x01, 0x0A), (0x01, 0x0B), (0x01, 0x0C)
_PWM = (0x08, 0x01)

SAMPLE_LEVELS = bytes(_LEVELS)


class ButtonBoard:
    """One board, from the moment it gets power. A pin that nothing drives or pulls reads low."""

    _changed: set[int]

    def __init__(self, now_ms: Callable[[], float], pressed: Iterable[int] = ()) -> None:
        self._now_ms = now_ms
        self._grounded = {SWITCH_PINS[button] for button in pressed}
        self._register = (0, 0)
        self._sampled: set[int] = set()
        self._last_checked: set[int] = set()
        self._checks = 0.0
        self._reset()

    def press(self, button: int, down: bool) -> None:
        self._check_for_changes()
        (self._grounded.add if down else self._grounded.discard)(SWITCH_PINS[button])

    def lights(self) -> list[int]:
        """From 0 to 255."""
        return [self._duty.get(pin, 0) if pin in self._outputs else 0 for pin in LIGHT_PINS]

    def write(self, message: bytes) -> None:
        if len(message) > _BUFFER_SIZE:
            return
        self._check_for_changes()
        module, register, *data = message.ljust(6, b"\0")[:6]
        self._register = module, register
        if self._register == _RESET:
            self._reset()
        elif message == SAMPLE_LEVELS:
            self._sampled = self._high_pins()
        elif self._register == _PWM:
            pin, duty = data[:2]  # the low byte of the duty is dropped
            if pin in LIGHT_PINS:
                self._outputs.add(pin)
                self._duty[pin] = duty
        else:
            mask = int.from_bytes(data, "big")
            self._set_pins({pin for pin in _PINS if mask >> pin & 1})

    def read(self, count: int) -> bytes:
        self._check_for_changes()
        answer = b""
        if self._register == _ID:
            answer = bytes((_CHIP_ID,))
        elif self._register == _VERSION:
            answer = (_PRODUCT << 16).to_bytes(4, "big")
        elif self._register in (_LEVELS, _CHANGES):
            pins = self._sampled if self._register == _LEVELS else self._changed
            answer = sum(1 << pin for pin in pins).to_bytes(4, "big")
            self._changed = set()
        return answer.ljust(count, b"\xff")[:count]

    def _reset(self) -> None:
        self._outputs: set[int] = set()
        self._pulled_up: set[int] = set()
        self._duty: dict[int, int] = {}
        self._watched: set[int] = set()
        self._changed = set()

    def _set_pins(self, pins: set[int]) -> None:
        if self._register == _OUTPUTS:
            self._outputs |= pins
        elif self._register in (_INPUTS, _NO_PULL):
            self._outputs -= pins
            self._pulled_up -= pins
        elif self._register == _PULL_UP:
            self._outputs -= pins
            self._pulled_up |= pins
        elif self._register in (_HIGH, _LOW):
            self._drive(pins, self._register == _HIGH)
        elif self._register == _LEVELS:
            self._drive(pins, True)
            self._drive(set(_PINS - pins), False)
        elif self._register == _WATCH:
            self._watched |= pins

    def _drive(self, pins: set[int], high: bool) -> None:
        """As Arduino's `digitalWrite`, which sets the pull-up of an input."""
        self._duty.update(dict.fromkeys(pins, 255 * high))
        inputs = pins - self._outputs
        self._pulled_up = self._pulled_up | inputs if high else self._pulled_up - inputs

    def _high_pins(self) -> set[int]:
        driven_high = {pin for pin in self._outputs if self._duty.get(pin)}
        return (self._pulled_up - self._outputs | driven_high) - self._grounded

    def _check_for_changes(self) -> None:
        """Catch up with the firmware's loop. No pin has moved since this was last called."""
        checks = self._now_ms() // _CHECK_MS
        if checks != self._checks:
            self._checks = checks
            high = self._high_pins() & self._watched
            self._changed |= (high ^ self._last_checked) & self._watched
            self._last_checked = high
