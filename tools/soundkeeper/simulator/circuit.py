"""The board's electrical state from one start to the next, and its clock."""

from collections.abc import Callable

from soundkeeper.i2c import I2cWires
from soundkeeper.oled import SH1106, Oled
from soundkeeper.simulator.panel import Panel
from soundkeeper.simulator.scanner import Scanner
from soundkeeper.simulator.wiring import Wiring

_TICKS_PERIOD = 1 << 29
_FIRST_WRAP_MS = 65_000


class Circuit:
    def __init__(self, wiring: Wiring, wires: I2cWires, closed: set[str], now_ms: float) -> None:
        self.wiring = wiring
        self.wires = wires
        self.clock_pulled_up = False  # by the chip itself
        self.closed = closed  # the pins whose switch is pressed
        self.now_ms = now_ms  # since power-on
        self.clicks = 0
        self.levels: dict[str, bool] = {}
        self.pitches: dict[str, int] = {}
        self.pixel_bytes = bytes(3 * 12)
        self.panel: Panel | None = None
        self.scanner: Scanner | None = None
        self.watchdog_ms: float | None = None
        self.fed_ms = now_ms
        self.on_refresh: Callable[[], None] = lambda: None
        self.block: Callable[[float], None] = lambda ms: None  # holds up the firmware
        self._built_in_oled = SH1106()
        self._claimed: set[str] = set()

    @property
    def oled(self) -> Oled:
        return self._built_in_oled if self.wiring.built_in_display else self.wires.oled

    def ticks(self, at_ms: float | None = None) -> int:
        """`supervisor.ticks_ms`, which wraps soon after power-on."""
        return (int(self.now_ms if at_ms is None else at_ms) - _FIRST_WRAP_MS) % _TICKS_PERIOD

    def advance(self, to_ms: float, scanning: bool = True) -> None:
        if scanning and self.scanner and not self.scanner.settled:
            self.scanner.scan(self.now_ms, to_ms, self.closed, self.ticks)
        self.now_ms = to_ms

    def claim(self, pin: str) -> None:
        if pin in self._claimed:
            raise ValueError(f"{pin} in use")
        self._claimed.add(pin)

    def release(self, pin: str) -> None:
        self._claimed.discard(pin)

    def tone(self) -> int:
        amplified = self.wiring.amplifier is None or self.levels.get(self.wiring.amplifier)
        return self.pitches.get(self.wiring.speaker, 0) if amplified else 0

    def hung(self) -> bool:
        return self.watchdog_ms is not None and self.now_ms - self.fed_ms >= self.watchdog_ms
