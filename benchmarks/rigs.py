"""What a tour is played on: the simulator alone, or with the emulator in lockstep.

Only the simulator can be read, so it finds the way. It also draws in no time, so it shows what
the emulator's screen must come to, and a half-drawn or Loading screen is never taken for that.
"""

from soundkeeper.device import WIDTH, Device
from soundkeeper.emulator.machine import Emulator
from soundkeeper.errors import FirmwareError
from soundkeeper.oled import image_frame
from soundkeeper.simulator import Simulator

_STEP_MS = 10
_ANSWERED_MS = 20  # by when the simulator has debounced a press and drawn its result
_UNANSWERED_MS = 100  # longer than a flash erase, which holds up the simulator too
_BOTTOM_LINE_MS = 40  # it is drawn after the rest
_REST_MS = 80  # for the bottom line, the status line and a collection
_PATIENCE_MS = 40_000
_ROWS_ABOVE_BOTTOM_LINE = 52
_ABOVE_BOTTOM_LINE = int.from_bytes(
    b"\xff" * WIDTH * (_ROWS_ABOVE_BOTTOM_LINE // 8)
    + bytes(((1 << _ROWS_ABOVE_BOTTOM_LINE % 8) - 1,)) * WIDTH,
    "little",
)


class Rehearsal:
    """The simulator alone, to prepare a memory that would take the emulator minutes."""

    def __init__(self, simulator: Simulator) -> None:
        self.simulator = simulator
        self.devices: list[Device] = [simulator]
        self.now_ms = 0.0

    def wait(self, ms: float) -> None:
        self.now_ms += ms
        try:
            for device in self.devices:
                device.wait(ms)
        except FirmwareError as error:
            raise FirmwareError(f"{error}\non the screen {self.simulator.screen()}") from None

    def begin(self, in_ms: float = 0) -> None:
        """Something is about to happen that the screen may answer."""

    def settle(self) -> None:
        """Wait for that answer."""
        self.wait(_UNANSWERED_MS)
        while _is_loading(self.simulator):
            self.wait(_STEP_MS)


class Lockstep(Rehearsal):
    """Both get the same gestures at the same times, and have the same dice."""

    def __init__(self, simulator: Simulator, emulator: Emulator) -> None:
        super().__init__(simulator)
        self.emulator = emulator
        self.devices.append(emulator)
        self.begin()
        self.settle()

    def wait(self, ms: float) -> None:
        while ms > 0:
            super().wait(min(ms, _STEP_MS))
            ms -= _STEP_MS
            if _is_loading(self.simulator):
                self._answers.clear()
            elif self._elapsed_ms() >= _ANSWERED_MS and self._simulated() != self._before:
                self._answers.add(self._simulated())

    def begin(self, in_ms: float = 0) -> None:
        self.began_us = self.emulator.now_us + in_ms * 1000
        self._before = self._simulated()
        self._answers: set[int] = set()  # several, if the screen is animated or has a clock

    def settle(self) -> None:
        while not self._has_caught_up():
            if self._elapsed_ms() > _PATIENCE_MS:
                raise FirmwareError(f"the emulator never showed {self.simulator.screen()}")
            self.wait(_STEP_MS)
        self.wait(_REST_MS)

    def unplug(self) -> None:
        for device in self.devices:
            device.unplug()
        self.began_us, self._before, self._answers = 0.0, 0, set()
        self.wait(_STEP_MS)
        self.settle()

    def answer_ms(self) -> float:
        """From `begin` to the last pixel above the bottom line."""
        for change in self.emulator.pixel_log.since(self.began_us):
            if _upper(change.value) in self._answers:
                return (change.time_us - self.began_us) / 1000
        raise FirmwareError(f"nothing changed on the screen {self.simulator.screen()}")

    def screen_ms(self) -> float:
        """From `begin` to the last pixel of all."""
        answered_ms = finished_ms = self.answer_ms()
        changes = self.emulator.pixel_log.since(self.began_us + answered_ms * 1000 - 1)
        for change in changes:
            ms = (change.time_us - self.began_us) / 1000
            moved_on = _upper(change.value) != _upper(changes[0].value)
            if moved_on or ms > answered_ms + _BOTTOM_LINE_MS:
                break
            finished_ms = ms
        return finished_ms

    def _has_caught_up(self) -> bool:
        if any(map(_is_loading, self.devices)):
            return False
        shown = _upper(self.emulator.pixel_log.value)
        return shown in self._answers or (
            shown == self._simulated() and self._elapsed_ms() >= _UNANSWERED_MS
        )

    def _elapsed_ms(self) -> float:
        return (self.emulator.now_us - self.began_us) / 1000

    def _simulated(self) -> int:
        return _upper(image_frame(self.simulator.frame()))


def _upper(frame: bytes) -> int:
    """The bottom line is left out, as its messages run on timers that loading delays."""
    return int.from_bytes(frame, "little") & _ABOVE_BOTTOM_LINE


def _is_loading(device: Device) -> bool:
    return bool((device.status() or {}).get("loading"))
