"""The modules that speak for the chip and its supervisor."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from types import SimpleNamespace

from soundkeeper.simulator.circuit import Circuit
from soundkeeper.simulator.flash import Flash
from soundkeeper.simulator.panel import AsciiFont, Panel
from soundkeeper.simulator.pins import Pin
from soundkeeper.simulator.serial import Console, SerialPort

_LONGEST_WATCHDOG_SECONDS = 8


class Reload(BaseException):
    """`supervisor.reload()` ends `code.py` with this."""


class Reset(BaseException):
    """`microcontroller.reset()` ends everything with this."""


@dataclass
class Supervisor:
    """What lasts from power-on or a reset, through any reloads."""

    reset_reason: str
    run_reason: str = "STARTUP"
    autoreload: bool = True
    usb_devices: set[str] = field(default_factory=lambda: {"console", "hid", "midi"})
    display: Panel | None = None


class Watchdog:
    def __init__(self, circuit: Circuit) -> None:
        self.timeout = 0.0
        self._circuit = circuit

    @property
    def mode(self) -> str | None:
        return None if self._circuit.watchdog_ms is None else "RESET"

    @mode.setter
    def mode(self, mode: str | None) -> None:
        if mode and not 0 < self.timeout <= _LONGEST_WATCHDOG_SECONDS:
            raise ValueError(f"timeout must be <= {_LONGEST_WATCHDOG_SECONDS}")
        if mode != self.mode:
            self._circuit.watchdog_ms = self.timeout * 1000 if mode else None
            self.feed()

    def feed(self) -> None:
        self._circuit.fed_ms = self._circuit.now_ms


def system_modules(
    circuit: Circuit,
    supervisor: Supervisor,
    flash: Flash,
    port: SerialPort,
    sleep_ms: Callable[[float], None],
    report_fault: Callable[[str], None],
    console: Console,
) -> dict[str, object]:
    devices = supervisor.usb_devices

    def reload() -> None:
        raise Reload

    def reset() -> None:
        raise Reset

    def format_exception(error: Exception) -> list[str]:
        lines = traceback.format_exception(error)
        report_fault("".join(lines))
        return lines

    def enable_serial(*, console: bool = True, data: bool = False) -> None:
        for name, wanted in (("console", console), ("data", data)):
            (devices.add if wanted else devices.discard)(name)

    return {
        "gc": SimpleNamespace(collect=lambda: None),
        "microcontroller": SimpleNamespace(
            Pin=Pin,
            ResetReason=SimpleNamespace(WATCHDOG="WATCHDOG"),
            cpu=supervisor,
            nvm=flash,
            reset=reset,
            watchdog=Watchdog(circuit),
        ),
        "supervisor": SimpleNamespace(
            RunReason=SimpleNamespace(STARTUP="STARTUP"),
            reload=reload,
            runtime=supervisor,
            ticks_ms=circuit.ticks,
        ),
        "terminalio": SimpleNamespace(FONT=AsciiFont()),
        "time": SimpleNamespace(sleep=lambda seconds: sleep_ms(seconds * 1000)),
        "traceback": SimpleNamespace(format_exception=format_exception),
        "usb_cdc": SimpleNamespace(
            enable=enable_serial, console=console, data=port if "data" in devices else None
        ),
        "usb_hid": SimpleNamespace(disable=lambda: devices.discard("hid")),
        "usb_midi": SimpleNamespace(disable=lambda: devices.discard("midi")),
        "watchdog": SimpleNamespace(WatchDogMode=SimpleNamespace(RESET="RESET")),
    }
