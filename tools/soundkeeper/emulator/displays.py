"""The MacroPad's OLED, as a listener on the chip's SPI bus."""

from soundkeeper.emulator.chip import Chip
from soundkeeper.emulator.log import Log
from soundkeeper.emulator.wiring import SpiOled
from soundkeeper.oled import SH1106


class SpiDisplay:
    """An SH1106 that listens on an SPI bus."""

    def __init__(self, chip: Chip, wiring: SpiOled) -> None:
        self.oled = SH1106()
        self.log = Log(self.oled.frame)
        self._chip, self._wiring = chip, wiring
        self._spi = chip.rp2040.spi[wiring.bus]
        self._spi.on_transmit = self._receive
        chip.watch(wiring.select, lambda: self.log.record(chip.now_ns, self.oled.frame))

    def _receive(self, byte: int) -> None:
        if not self._chip.is_high(self._wiring.select):
            is_data = self._chip.is_high(self._wiring.data_or_command)
            (self.oled.data if is_data else self.oled.command)(bytes((byte,)))
        self._chip.stall(8e9 / self._spi.clock_frequency)
        self._spi.complete_transmit(0)
