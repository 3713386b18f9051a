"""Which pins each simulated board has, and what is soldered to them."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Wiring:
    board_id: str
    pins: tuple[str, ...]
    keys: tuple[str, ...]  # in reading order, then the knob's switch
    encoder: tuple[str, str]  # in the order in which they close on a clockwise turn
    speaker: str
    pixels: str | None
    i2c_pins: tuple[str, str]  # SCL and SDA
    amplifier: str | None = None
    display_address: int | None = None  # of an I2C display
    built_in_display: bool = False
    aliases: dict[str, str] = field(default_factory=dict)
    counts_per_click: int = 4


_MACROPAD_KEYS = (*(f"KEY{number}" for number in range(1, 13)), "BUTTON")
_MACROPAD_PARTS = ("ROTA", "ROTB", "SPEAKER", "SPEAKER_ENABLE", "NEOPIXEL", "LED", "SCL", "SDA")

WIRINGS = {
    "macropad": Wiring(
        board_id="adafruit_macropad_rp2040",
        pins=(*_MACROPAD_KEYS, *_MACROPAD_PARTS),
        keys=_MACROPAD_KEYS,
        encoder=("ROTB", "ROTA"),
        speaker="SPEAKER",
        pixels="NEOPIXEL",
        i2c_pins=("SCL", "SDA"),
        amplifier="SPEAKER_ENABLE",
        built_in_display=True,
    ),
    "pico": Wiring(
        board_id="raspberry_pi_pico",
        pins=tuple(f"GP{number}" for number in range(29)),
        keys=(*(f"GP{number}" for number in range(2, 14)), "GP16"),
        encoder=("GP14", "GP15"),
        speaker="GP17",
        pixels="GP18",
        i2c_pins=("GP21", "GP20"),
        display_address=0x3C,
        aliases={"A0": "GP26", "A1": "GP27", "A2": "GP28", "LED": "GP25"},
    ),
}
