"""The simulated device. The firmware runs as a coroutine, and time passes only while it sleeps."""

import traceback
from collections.abc import Callable
from functools import partial

from greenlet import getcurrent, greenlet
from PIL import Image

from soundkeeper.device import FIRST_BUTTON, Status
from soundkeeper.drive import Files
from soundkeeper.errors import FirmwareError
from soundkeeper.i2c import I2cWires
from soundkeeper.oled import frame_image
from soundkeeper.simulator.circuit import Circuit
from soundkeeper.simulator.filesystem import VERSION, Filesystem
from soundkeeper.simulator.flash import ERASE_MS, Flash
from soundkeeper.simulator.interpreter import Interpreter
from soundkeeper.simulator.pins import pin_modules
from soundkeeper.simulator.reading import Reader
from soundkeeper.simulator.serial import Console, Frozen, SerialPort
from soundkeeper.simulator.system import Reload, Reset, Supervisor, system_modules
from soundkeeper.simulator.wiring import WIRINGS, Wiring
from soundkeeper.status import StatusReader

_BOOT_MS = 20  # enough for the first screen and its status line
# Once nothing has happened for this long, each sleep is stretched, so that a month takes seconds.
_STILL_MS = 310_000
_STRETCHED_MS = 600_000
_BETWEEN_BURSTS_MS = 1


class _WatchdogReset(BaseException):
    pass


class Simulator:
    """A `Device`. It reads `files` live: changing them is a computer writing to the drive."""

    def __init__(
        self,
        files: Files,
        memory: bytes | None = None,
        board: str | Wiring = "macropad",
        version: tuple[int, ...] = VERSION,
        *,
        buttons: bool = False,
    ) -> None:
        self.files = files
        self.flash = Flash(memory)
        self.flash.on_erase = self._stall_for_erase
        self.port = SerialPort()
        self.console = Console()
        self.refresh_ms = 0.0  # how long a refresh of the OLED blocks the firmware
        self.on_status_bytes: Callable[[bytes], None] | None = None
        # Hears of each crash or hang that the firmware recovers from. Unset, `wait` raises.
        self.on_fault: Callable[[str], None] | None = None
        self._wiring = WIRINGS[board] if isinstance(board, str) else board
        self._version = version
        self.wires = I2cWires(lambda: self.circuit.now_ms, self._wiring.display_address)
        self._bursts_ms: list[float] = []
        self._closed: set[str] = set()
        self._faults: list[str] = []
        self._firmware: greenlet | None = None
        self.circuit = Circuit(self._wiring, self.wires, self._closed, 0.0)
        self.plug_buttons(buttons)
        self.unplug()

    def set_key(self, key: int, down: bool) -> None:
        if key >= FIRST_BUTTON:
            self.wires.press(key - FIRST_BUTTON, down)
        else:
            (self._closed.add if down else self._closed.discard)(self._wiring.keys[key])
        self._stirred_ms = self.circuit.now_ms
        if self.circuit.scanner:
            self.circuit.scanner.settled = False

    def plug_buttons(self, plugged: bool) -> None:
        self.wires.plug_buttons(plugged)
        self._stirred_ms = self.circuit.now_ms

    def turn(self, clicks: int) -> None:
        self.circuit.clicks += clicks
        self._stirred_ms = self.circuit.now_ms

    def wait(self, ms: float) -> None:
        assert self._firmware is not None
        self._until_ms += ms
        if not self._firmware.dead:
            self._firmware.parent = getcurrent()
            self._firmware.switch()
        faults, self._faults = self._faults, []
        if self._firmware.dead or (faults and self.on_fault is None):
            raise FirmwareError("\n".join(faults) or "code.py has ended")
        for fault in faults:
            assert self.on_fault
            self.on_fault(fault)

    def unplug(self) -> None:
        if self._firmware:
            self._firmware.parent = getcurrent()
            self._firmware.throw()
        self._until_ms = self._stirred_ms = self._next_burst_ms = 0.0
        self._reader = StatusReader()
        self.wires.power_on()
        self._firmware = greenlet(self._run)
        self.wait(_BOOT_MS)

    def interrupt(self) -> None:
        """Press Ctrl-C at the console."""
        assert self._firmware is not None
        self._firmware.parent = getcurrent()
        self._firmware.throw(KeyboardInterrupt)

    def hold_up(self, *spans_ms: float) -> None:
        """Stretch the firmware's next sleeps, as a computer does by writing to the drive.

        Each span is one burst of writing, in which no Python runs.
        """
        self._bursts_ms += spans_ms

    def frame(self) -> Image.Image:
        return frame_image(self.circuit.oled.frame)

    def screen(self) -> list[str]:
        return self._text.lines(self.circuit.oled.frame)

    def leds(self) -> list[str]:
        sent = self.circuit.pixel_bytes  # green first
        return [bytes((sent[at + 1], sent[at], sent[at + 2])).hex() for at in range(0, 36, 3)]

    def buttons(self) -> list[int] | None:
        return self.wires.button_lights()

    def tone(self) -> int:
        return self.circuit.tone()

    def status(self) -> Status | None:
        return self._reader.latest(self.circuit.now_ms)

    def memory(self) -> bytes:
        return bytes(self.flash.image)

    def _run(self) -> None:
        """What CircuitPython does from power-on: `boot.py` after a reset, then `code.py`."""
        self.supervisor = Supervisor("POWER_ON")
        now_ms = 0.0
        while True:
            try:
                if self.supervisor.run_reason == "STARTUP":
                    self.port.reset_output_buffer()
                    self.console.out_waiting = 0
                    self._start_python(now_ms).run("boot.py")
                elif self.console.stalled:
                    self.console.write("soft reboot")
                self._start_python(now_ms).run("code.py")
                return
            except Reload:
                self.supervisor.run_reason = "SUPERVISOR_RELOAD"
            except Reset:
                self.supervisor = Supervisor("SOFTWARE")
            except Frozen:
                self._faults.append("The board froze, waiting for its console to be read.")
                return
            except _WatchdogReset:
                self._faults.append("The firmware hung, and the watchdog reset the board.")
                self.supervisor = Supervisor("WATCHDOG")
            except KeyboardInterrupt:
                return
            except Exception:
                self._faults.append(traceback.format_exc())
                return
            now_ms = self.circuit.now_ms

    def _start_python(self, now_ms: float) -> Interpreter:
        self.circuit = circuit = Circuit(self._wiring, self.wires, self._closed, now_ms)
        circuit.on_refresh = self._block_for_refresh
        circuit.block = self._sleep
        filesystem = Filesystem(self.files, self._version)
        modules = pin_modules(circuit) | {
            "os": filesystem.os_module(),
            "storage": filesystem.storage_module(),
        }
        self.supervisor.display = circuit.panel
        modules |= system_modules(
            circuit,
            self.supervisor,
            self.flash,
            self.port,
            self._sleep,
            self._report_fault,
            self.console,
        )
        built_ins = {"open": filesystem.open, "print": partial(print, file=self.console)}
        self.interpreter = Interpreter(self.files, modules, built_ins)
        self._text = Reader()
        self.interpreter.on_module = self._text.module_loaded
        self._reported = ""
        self._refreshing = False
        return self.interpreter

    def _report_fault(self, text: str) -> None:
        """The firmware has caught an exception. It may look at the same one several times."""
        if not self._reported:
            self._reported = text
            self._faults.append(text)

    def _block_for_refresh(self) -> None:
        """The pages that are sent between two sleeps make one refresh."""
        self._stirred_ms = self.circuit.now_ms
        if self.refresh_ms and not self._refreshing:
            self._sleep(self.refresh_ms)
            self._refreshing = True

    def _stall_for_erase(self) -> None:
        self._sleep(ERASE_MS, scanning=False)

    def _sleep(self, ms: float, scanning: bool = True) -> None:
        circuit = self.circuit
        self._refreshing = False
        if data := self.port.drain():
            self._reader.feed(data, circuit.now_ms)
            if self.on_status_bytes:
                self.on_status_bytes(data)
        if circuit.now_ms - self._stirred_ms > _STILL_MS:
            skipped = min(_STRETCHED_MS, self._until_ms - circuit.now_ms)
            circuit.now_ms += skipped
            circuit.fed_ms += skipped
        elif self._bursts_ms and circuit.now_ms >= self._next_burst_ms:
            ms += self._bursts_ms.pop(0)
            self._next_burst_ms = circuit.now_ms + ms + _BETWEEN_BURSTS_MS
        wake_ms = circuit.now_ms + ms
        while wake_ms > self._until_ms:
            circuit.advance(self._until_ms, scanning)
            caller = getcurrent().parent
            assert caller is not None
            caller.switch()
        circuit.advance(wake_ms, scanning)
        if circuit.hung():
            raise _WatchdogReset
