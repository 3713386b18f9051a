"""Changes to rp2040py's peripherals: time for flash writes, and short cuts on hot paths."""

import random
from collections.abc import Callable

from rp2040py import sio
from rp2040py.peripherals import ssi, timer
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.rp2040 import RP2040

Stall = Callable[[float], None]

# Typical times for the MacroPad's W25Q64JV flash.
_FLASH_BUSY_NS = {ssi.CMD_SECTOR_ERASE: 45e6, ssi.CMD_BLOCK_ERASE: 150e6, ssi.CMD_PAGE_PROGRAM: 4e5}

_ROSC, _TIMER, _SSI, _PADS = 0x40060, 0x40054, 0x18000, 0x4001C
_ROSC_RANDOM_BIT = 0x1C


def install(mcu: RP2040, stall: Stall) -> "FastSio":
    mcu.sio = fast_sio = FastSio(mcu)
    mcu.timer = mcu.peripherals[_TIMER] = SkippingTimer(mcu, stall)
    mcu.peripherals[_ROSC] = RingOscillator(mcu, "ROSC")
    after_write(mcu.peripherals[_PADS], fast_sio.inputs_changed)

    flash = mcu.peripherals[_SSI]
    apply_command = flash._apply_command

    def apply_slowly() -> None:
        if flash._tx_buffer and flash._tx_buffer[0] in _FLASH_BUSY_NS:
            stall(_FLASH_BUSY_NS[flash._tx_buffer[0]])
        apply_command()

    flash._apply_command = apply_slowly
    return fast_sio


def after_write(peripheral: BasePeripheral, listener: Callable[[], None]) -> None:
    """Call `listener` after each write to one of the peripheral's registers."""
    write = peripheral.write_uint32

    def write_and_tell(offset: int, value: int) -> None:
        write(offset, value)
        listener()

    peripheral.write_uint32 = write_and_tell  # type: ignore[method-assign]


class RingOscillator(BasePeripheral):
    """The source of `os.urandom`, without which every power-on would roll the same dice."""

    def read_uint32(self, offset: int) -> int:
        return random.getrandbits(1) if offset == _ROSC_RANDOM_BIT else 0xFFFF_FFFF


class FastSio(sio.RPSIO):
    """Answers first, and cheaply, what a key scan and a clock reading ask for."""

    def __init__(self, rp2040: RP2040) -> None:
        super().__init__(rp2040)
        self._inputs: int | None = None

    def inputs_changed(self) -> None:
        self._inputs = None

    def read_uint32(self, offset: int) -> int | float:
        if offset == sio.DIV_CSR:
            return self.div_csr
        if offset == sio.DIV_QUOTIENT:
            self.div_csr &= 1
            return self.div_quotient
        if offset == sio.DIV_REMAINDER:
            return self.div_remainder
        if offset == sio.GPIO_IN:
            if self._inputs is None:
                self._inputs = self.rp2040.gpio_values
            return self._inputs
        return super().read_uint32(offset)

    def write_uint32(self, offset: int, value: int) -> None:
        if offset == sio.DIV_UDIVIDEND:
            self.div_dividend = value
        elif offset == sio.DIV_UDIVISOR:
            self.div_divisor = value
        else:
            super().write_uint32(offset, value)
            return
        if self.div_divisor:
            operands = self.div_dividend & 0xFFFF_FFFF, self.div_divisor & 0xFFFF_FFFF
            self.div_quotient, self.div_remainder = divmod(*operands)
            self.div_csr = 0b11
        else:
            self.update_hardware_divider(False)


class SkippingTimer(timer.RPTimer):
    """Lets time jump while the processor does nothing but watch the clock.

    CircuitPython sleeps whole milliseconds and spins through the rest, which would be most of
    the emulator's work. A spin is a loop that comes back to the same reading of the timer with
    all memory below the C stack unchanged; any Python code that makes progress changes some.
    """

    _LONGEST_LAP_NS = 20_000
    _LONGEST_JUMP_NS = 100_000  # A wait can end this much late.
    _RAM_ADDRESS = 0x2000_0000

    def __init__(self, rp2040: RP2040, stall: Stall) -> None:
        super().__init__(rp2040, "TIMER")
        self._stall = stall
        self._ram = rp2040.sram.obj.base
        self._registers = rp2040.core.registers
        self._last_read_ns = self._spin_start_ns = 0.0
        self._quick_reads = 0
        self._memory = b""

    def read_uint32(self, offset: int) -> int:
        if offset == timer.TIMERAWH:
            return int(self.clock.nanos / 1000) >> 32
        if offset != timer.TIMERAWL:
            return super().read_uint32(offset)
        now = self.clock.nanos
        if now - self._last_read_ns > self._LONGEST_LAP_NS:
            self._quick_reads = 0
        self._last_read_ns = now
        self._quick_reads += 1
        if self._quick_reads >= 4:
            self._skip_if_spinning(now)
        return int(now / 1000) & 0xFFFF_FFFF

    def _skip_if_spinning(self, now: float) -> None:
        if self._quick_reads > 4 and self._ram.startswith(self._memory):
            jump = min(3 * (now - self._spin_start_ns), self._LONGEST_JUMP_NS)
            jump = min(jump, self.clock.nanos_to_next_alarm)
            self._last_read_ns += jump
            self._stall(jump)
        else:
            self._spin_start_ns = now
            self._memory = self._ram[: 232 * 1024]
