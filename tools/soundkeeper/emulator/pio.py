"""Run PIO programs only when they have something to do.

CircuitPython uses two: one sends bytes to the NeoPixels, and one watches the knob's pins for
ever. Stepping them in time with the processor would slow the emulator several times over.
"""

from collections.abc import Callable

from rp2040py.peripherals import pio_registers
from rp2040py.peripherals.peripheral import ATOMIC_NORMAL
from rp2040py.peripherals.pio import RPPIO
from rp2040py.peripherals.state_machine import StateMachine
from rp2040py.rp2040 import RP2040

_NS_PER_CYCLE = 8
_FIRST_BLOCK, _BLOCK_SPACING = 0x50200, 0x100
_STEPS_TO_SETTLE = 32  # A PIO program has no more instructions than this.


class OnDemandPio:
    """Stands in for a PIO block on the bus, and steps it after a write or a change of input."""

    def __init__(self, mcu: RP2040, block: RPPIO, stall: Callable[[float], None]) -> None:
        self._block = block
        self._stall = stall
        self.read_uint32 = block.read_uint32
        mcu.peripherals[_FIRST_BLOCK + _BLOCK_SPACING * block.index] = self

    def reset(self) -> None:
        self._block.reset()

    def write_uint32(self, offset: int, value: int) -> None:
        self.write_uint32_atomic(offset, value, ATOMIC_NORMAL)

    def write_uint32_atomic(self, offset: int, value: int, atomic_type: int) -> None:
        self._block.write_uint32_atomic(offset, value, atomic_type)
        if pio_registers.TXF0 <= offset <= pio_registers.TXF3:
            self._send(self._block.machines[(offset - pio_registers.TXF0) // 4])
        elif offset == pio_registers.CTRL:
            self.settle()

    def settle(self) -> None:
        """Let every running program see the pins as they now are."""
        for machine in self._block.machines:
            for _ in range(_STEPS_TO_SETTLE):
                if not machine.enabled or machine.waiting:
                    break
                machine.step()
        self._block.check_changed_pins()

    def _send(self, machine: StateMachine) -> None:
        """Shift out what was written, holding the processor for as long as that takes."""
        ns_per_step = _NS_PER_CYCLE * machine.div_fp / 256
        cycles = machine.cycles
        while machine.enabled and not machine.waiting:
            machine.step()
            self._block.check_changed_pins()
            self._stall((machine.cycles - cycles) * ns_per_step)
            cycles = machine.cycles
