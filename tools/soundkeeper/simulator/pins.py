"""The modules that drive pins. Unlike Blinka's, they refuse what a board refuses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import Any

import digitalio

from soundkeeper.simulator.circuit import Circuit
from soundkeeper.simulator.i2c import I2c, PadRegisters
from soundkeeper.simulator.panel import I2cDisplayBus, Panel, SpiBus
from soundkeeper.simulator.scanner import Scanner

_BlinkaInOut: Any = digitalio.DigitalInOut
_ON = b"\xaf\x00"  # CircuitPython starts a built-in display itself


@dataclass(frozen=True)
class Pin:
    id: str


def pin_modules(circuit: Circuit) -> dict[str, object]:
    wiring = circuit.wiring

    class DigitalInOut(_BlinkaInOut):  # type: ignore[misc]
        def __init__(self, pin: Pin) -> None:
            circuit.claim(pin.id)
            self.id = pin.id
            super().__init__(pin)
            self._pin.write = lambda level: circuit.levels.update({pin.id: bool(level)})

        def deinit(self) -> None:
            circuit.release(self.id)
            super().deinit()

    class PWMOut:
        def __init__(self, pin: Pin, *, variable_frequency: bool = False) -> None:
            circuit.claim(pin.id)
            vars(self).update(pin=pin, variable=variable_frequency, frequency=500, duty_cycle=0)

        def __setattr__(self, name: str, value: int) -> None:
            fields = vars(self)
            if name == "frequency" and not (fields["variable"] and value > 0):
                raise ValueError("Invalid frequency")
            fields[name] = value
            circuit.pitches[fields["pin"].id] = fields["frequency"] if fields["duty_cycle"] else 0

    class IncrementalEncoder:
        def __init__(self, pin_a: Pin, pin_b: Pin, divisor: int = 4) -> None:
            if abs(wiring.pins.index(pin_a.id) - wiring.pins.index(pin_b.id)) != 1:
                raise RuntimeError("Pins must be sequential GPIO pins")
            circuit.claim(pin_a.id)
            circuit.claim(pin_b.id)
            # CircuitPython counts up when `pin_a` closes first.
            senses = {wiring.encoder: 1, wiring.encoder[::-1]: -1}
            self._sense = senses.get((pin_a.id, pin_b.id), 0)
            self._divisor = divisor

        @property
        def position(self) -> int:
            return int(self._sense * circuit.clicks * wiring.counts_per_click / self._divisor)

    def keys(
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> Scanner:
        if value_when_pressed:
            raise ValueError("the simulated switches pull their pins low")
        for pin in pins:
            circuit.claim(pin.id)
        interval_ms = max(1, round(interval * 1000))
        ids = [pin.id for pin in pins]
        circuit.scanner = Scanner(ids, interval_ms, debounce_threshold, max_events)
        return circuit.scanner

    def neopixel_write(output: DigitalInOut, data: bytes) -> None:
        if output.id == wiring.pixels:
            circuit.pixel_bytes = bytes(data)

    def i2c(scl: Pin, sda: Pin, *, frequency: int = 100_000) -> I2c:
        return I2c(circuit, scl.id, sda.id)

    def i2c_display_bus(bus: I2c, *, device_address: int) -> I2cDisplayBus:
        if circuit.wires.part_at(device_address) is not circuit.wires.oled:
            raise ValueError(f"Unable to find I2C Display at {device_address:x}")
        return I2cDisplayBus(circuit.wires.oled)

    board = SimpleNamespace(board_id=wiring.board_id, **{name: Pin(name) for name in wiring.pins})
    vars(board).update({alias: Pin(name) for alias, name in wiring.aliases.items()})
    if wiring.built_in_display:
        board.DISPLAY = circuit.panel = Panel(
            SpiBus(circuit.oled, lambda: circuit.on_refresh()), _ON
        )
    return {
        "board": board,
        "busdisplay": SimpleNamespace(BusDisplay=Panel),
        "busio": SimpleNamespace(I2C=i2c),
        "digitalio": SimpleNamespace(DigitalInOut=DigitalInOut, Direction=digitalio.Direction),
        "i2cdisplaybus": SimpleNamespace(I2CDisplayBus=i2c_display_bus),
        "keypad": SimpleNamespace(Keys=keys),
        "memorymap": SimpleNamespace(AddressRange=partial(PadRegisters, circuit)),
        "neopixel_write": SimpleNamespace(neopixel_write=neopixel_write),
        "pwmio": SimpleNamespace(PWMOut=PWMOut),
        "rotaryio": SimpleNamespace(IncrementalEncoder=IncrementalEncoder),
    }
