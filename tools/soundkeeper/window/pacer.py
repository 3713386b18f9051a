"""Keeping a device's virtual clock in step with a real one."""

import time
from collections.abc import Callable

from soundkeeper.device import Device

# After a longer stall, such as a laptop's sleep, the device carries on from where it was.
LONGEST_CATCH_UP_MS = 5_000


def wall_clock_ms() -> float:
    return time.perf_counter() * 1000


class Pacer:
    """Lets time pass on a device. Each step aims at the real time, so errors do not add up."""

    def __init__(self, device: Device, clock: Callable[[], float] = wall_clock_ms) -> None:
        self._device = device
        self._clock = clock
        self._start_ms = clock()
        self.now_ms = 0

    def catch_up(self) -> None:
        lag_ms = self._clock() - self._start_ms - self.now_ms
        self._start_ms += max(0, lag_ms - LONGEST_CATCH_UP_MS)
        self.run_until(int(self._clock() - self._start_ms))

    def run_until(self, device_ms: int) -> None:
        """Run the device on, even ahead of the real time, which `catch_up` then waits for."""
        if device_ms > self.now_ms:
            self._device.wait(device_ms - self.now_ms)
            self.now_ms = device_ms

    def skip_lag(self) -> None:
        """Forget the time that has passed since the device last ran."""
        self._start_ms = self._clock() - self.now_ms
