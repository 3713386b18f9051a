"""Which GPIO each part of a board is wired to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SpiOled:
    """An SH1106 on SPI."""

    bus: int
    select: int
    data_or_command: int


@dataclass(frozen=True)
class I2cPins:
    bus: int
    sda: int
    scl: int


@dataclass(frozen=True)
class Wiring:
    circuitpython_board: str
    switches: tuple[int, ...]  # The twelve keys, then the knob.
    encoder: tuple[int, int]  # In the order in which they close on a clockwise turn.
    lights: int
    speaker: int
    amplifier: int | None
    i2c: I2cPins
    spi_oled: SpiOled | None = None
    display_address: int | None = None  # Of an SSD1306 on I2C.


BOARDS = {
    "macropad": Wiring(
        circuitpython_board="adafruit_macropad_rp2040",
        switches=(*range(1, 13), 0),
        encoder=(18, 17),
        lights=19,
        speaker=16,
        amplifier=14,
        i2c=I2cPins(bus=0, sda=20, scl=21),
        spi_oled=SpiOled(bus=1, select=22, data_or_command=24),
    ),
    "pico": Wiring(
        circuitpython_board="raspberry_pi_pico",
        switches=(*range(2, 14), 16),
        encoder=(14, 15),
        lights=18,
        speaker=17,
        amplifier=None,
        i2c=I2cPins(bus=0, sda=20, scl=21),
        display_address=0x3C,
    ),
}
