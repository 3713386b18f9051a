"""Runs on the board. Prints the free heap four times a second, when the program sleeps."""

import gc
import sys
import time

import supervisor


class WatchedTime:
    quarter = 0

    def sleep(self, seconds: float) -> None:
        quarter = supervisor.ticks_ms() // 250
        if quarter != self.quarter:
            self.quarter = quarter
            gc.collect()
            print("probe heap", gc.mem_free())  # type: ignore[attr-defined]
        time.sleep(seconds)

    def __getattr__(self, name: str) -> object:
        return getattr(time, name)


sys.modules["time"] = WatchedTime()  # type: ignore[assignment]
