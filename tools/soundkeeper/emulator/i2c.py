"""Connects the chip's I2C block, and its pins, to whatever is on the wires."""

from rp2040py.peripherals import reset
from rp2040py.peripherals.i2c import R_TX_EMPTY, I2CMode

from soundkeeper.button_board import SAMPLE_LEVELS
from soundkeeper.emulator.chip import CLOCK_HZ, Chip
from soundkeeper.emulator.log import Log
from soundkeeper.emulator.peripherals import after_write
from soundkeeper.emulator.wiring import I2cPins
from soundkeeper.i2c import I2cWires, Part

_LONGEST_READ = 32
_RESETS = 0x4000C


class I2cBus:
    """Each byte takes its time on the wire. While the clock line is low, no transfer starts."""

    def __init__(self, chip: Chip, pins: I2cPins, wires: I2cWires) -> None:
        self.pixel_log = Log(wires.oled.frame)
        self.button_log = Log(wires.button_lights())
        self.button_polls_us: list[float] = []
        self._chip, self._pins, self._wires = chip, pins, wires
        self._part: Part | None = None
        self._written = bytearray()
        self._answer = iter(b"")
        self._bits = ""
        self._clock_low = False
        self._block = block = chip.rp2040.i2c[pins.bus]
        block.on_start = self._start
        block.on_connect = self._connect
        block.on_write_byte = self._write_byte
        block.on_read_byte = self._read_byte
        block.on_stop = self._stop
        chip.watch(pins.sda, self._data_changed)
        chip.watch(pins.scl, self._clock_changed)
        after_write(chip.rp2040.peripherals[_RESETS], self._reset_if_held)
        wires.on_change = self._plugs_changed
        self._plugs_changed()

    def _reset_if_held(self) -> None:
        """Closing a bus holds its block in reset, which rp2040py only takes note of."""
        held = self._chip.rp2040.peripherals[_RESETS].read_uint32(reset.RESET)
        if held & reset.RESET_I2C0 << self._pins.bus:
            self._block.reset()

    def _plugs_changed(self) -> None:
        """A floating line reads low, as it does once CircuitPython has tested it for pull-ups."""
        self._chip.drive(self._pins.sda, self._wires.pulled_up)
        self._chip.drive(self._pins.scl, self._wires.pulled_up and not self._wires.stuck)
        self._record()

    def _record(self) -> None:
        self.pixel_log.record(self._chip.now_ns, self._wires.oled.frame)
        self.button_log.record(self._chip.now_ns, self._wires.button_lights())

    def _start(self, _repeated: bool) -> None:
        self._deliver()
        chips_pull_up = self._chip.rp2040.gpio[self._pins.scl].pullup_enabled
        if not self._wires.stuck and (self._wires.pulled_up or chips_pull_up):
            self._block.complete_start()

    def _connect(self, address: int, mode: I2CMode) -> None:
        self._pass_a_byte()
        self._part = self._wires.part_at(address)
        if self._part and mode == I2CMode.READ:
            self._answer = iter(self._part.read(_LONGEST_READ))
        self._block.complete_connect(self._part is not None)
        if self._part is None:
            # Silicon says so when an abort has emptied the queue, and the Pico SDK waits for that.
            self._block._set_interrupts(R_TX_EMPTY)

    def _write_byte(self, byte: int) -> None:
        self._pass_a_byte()
        self._written.append(byte)
        self._block.complete_write(True)

    def _read_byte(self, _acknowledge: bool) -> None:
        self._pass_a_byte()
        self._block.complete_read(next(self._answer, 0xFF))

    def _stop(self) -> None:
        self._deliver()
        self._block.complete_stop()

    def _deliver(self) -> None:
        if self._part and self._written:
            self._part.write(bytes(self._written))
            if self._part is self._wires.buttons and self._written == SAMPLE_LEVELS:
                self.button_polls_us.append(self._chip.now_ns / 1000)
            else:
                self._record()
        self._written.clear()

    def _pass_a_byte(self) -> None:
        cycles_per_bit = self._block.scl_low_period + self._block.scl_high_period
        self._chip.stall(9e9 * cycles_per_bit / CLOCK_HZ)

    def _data_changed(self) -> None:
        if not self._clock_low:  # A start or a stop.
            self._bits = ""

    def _clock_changed(self) -> None:
        """The I2C block cannot send an address alone, so CircuitPython probes with the pins."""
        was_low, self._clock_low = self._clock_low, self._chip.is_low(self._pins.scl)
        if self._clock_low and self._wires.pulled_up:
            answered = len(self._bits) == 8 and self._wires.part_at(int(self._bits[:7], 2))
            self._chip.drive(self._pins.sda, not answered)
        elif was_low:
            self._bits += "0" if self._chip.is_low(self._pins.sda) else "1"
