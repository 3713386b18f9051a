"""`busio.I2C` as it behaves on an RP2040, and the pad registers that hold its pull-ups."""

from errno import ENODEV, ETIMEDOUT

from soundkeeper.i2c import Part
from soundkeeper.simulator.circuit import Circuit

_TIMEOUT_MS = 1000
_SET_PAD_BITS = 0x4001_E004  # that of GPIO 0
_PULL_UP_BIT = 0x08
_CLOCK_GPIO = 21


class I2c:
    def __init__(self, circuit: Circuit, scl: str, sda: str) -> None:
        wires = circuit.wires
        circuit.claim(scl)
        circuit.claim(sda)
        self._circuit = circuit
        self._pins = scl, sda
        self._locked = False
        self._open = True
        if self._pins != circuit.wiring.i2c_pins or wires.stuck or not wires.pulled_up:
            self.deinit()
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")

    def deinit(self) -> None:
        if self._open:
            self._open = self._circuit.clock_pulled_up = False
            for pin in self._pins:
                self._circuit.release(pin)

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def writeto(self, address: int, data: bytes, *, start: int = 0, end: int | None = None) -> None:
        wires = self._circuit.wires
        shown = wires.oled.pixels_taken
        self._reach(address).write(bytes(data[start:end]))
        if wires.oled.pixels_taken != shown:
            self._circuit.on_refresh()

    def readfrom_into(
        self, address: int, buffer: bytearray, *, start: int = 0, end: int | None = None
    ) -> None:
        buffer[start:end] = self._reach(address).read(len(buffer[start:end]))

    def _reach(self, address: int) -> Part:
        circuit = self._circuit
        if not self._open:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        if not self._locked:
            raise RuntimeError("Function requires lock")
        if circuit.wires.stuck or not (circuit.wires.pulled_up or circuit.clock_pulled_up):
            circuit.block(_TIMEOUT_MS)
            raise OSError(ETIMEDOUT, "ETIMEDOUT")
        part = circuit.wires.part_at(address)
        if part is None:
            raise OSError(ENODEV, "No such device")
        return part


class PadRegisters:
    """A `memorymap.AddressRange`. Only the pull-up of the I2C clock line has any effect."""

    def __init__(self, circuit: Circuit, *, start: int, length: int) -> None:
        self._circuit = circuit
        self._addresses = range(start, start + length)

    def __setitem__(self, place: slice, data: bytes) -> None:
        written = dict(zip(self._addresses[place], data, strict=True))
        if written.get(_SET_PAD_BITS + 4 * _CLOCK_GPIO, 0) & _PULL_UP_BIT:
            self._circuit.clock_pulled_up = True
