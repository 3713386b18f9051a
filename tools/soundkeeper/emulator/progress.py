"""Tell the user that the emulator is still at work."""

from __future__ import annotations

import time
from typing import TextIO


class Progress:
    """Shows emulated time: in place on a terminal, and as an occasional line in a log."""

    def __init__(self, out: TextIO) -> None:
        self._out = out
        self._end, self._interval = ("\r", 0.2) if out.isatty() else ("\n", 10.0)
        self._due = 0.0

    def __call__(self, emulated_ms: float) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + self._interval
            line = f"emulating: {emulated_ms / 1000:6.1f} s since power-on"
            print(line, end=self._end, file=self._out, flush=True)

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        if self._out.isatty():
            print("\x1b[K", end="", file=self._out, flush=True)
