"""The watchdog, which restarts a match that hangs."""

from __future__ import annotations

import microcontroller
from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const
from watchdog import WatchDogMode

import supervisor

_TIMEOUT_SECONDS = const(8)
_QUIET_MS = const(10_000)


class Watchdog:
    def __init__(self) -> None:
        self._timer = microcontroller.watchdog
        if self._timer is not None:
            self._timer.timeout = _TIMEOUT_SECONDS
        self._stalled_at: int | None = None  # while a computer is writing to the drive

    def feed(self, armed: bool) -> None:
        if self._stalled_at is not None:
            armed = False
            if ticks_diff(ticks_ms(), self._stalled_at) > _QUIET_MS:
                self._stalled_at = None
        if self._timer is not None:
            self._timer.mode = WatchDogMode.RESET if armed else None
            if armed:
                self._timer.feed()

    def stand_by(self) -> None:
        """Stay off until the drive has long been quiet.

        A computer that writes to the drive starves Python, and a reset could damage the drive.
        """
        self._stalled_at = ticks_ms()
        self.feed(False)

    def has_fired(self) -> bool:
        # The reset reason outlasts a reload, which must not count the same hang again.
        return (
            microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
            and supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
        )
