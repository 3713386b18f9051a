"""The computer's end of the status port."""

import json

from soundkeeper.device import Status


class StatusReader:
    """Gathers the port's bytes into lines, and keeps the newest."""

    def __init__(self) -> None:
        self._partial = b""
        self._line = b""
        self._heard_ms = 0.0

    def feed(self, data: bytes, now_ms: float) -> None:
        *lines, self._partial = (self._partial + data).split(b"\n")
        if lines:
            self._line, self._heard_ms = lines[-1], now_ms

    def latest(self, now_ms: float) -> Status | None:
        """The newest line, with a running clock counted down since it came."""
        if not self._line:
            return None
        status: Status = json.loads(self._line)
        if status["phase"] == "live":
            status["ms_left"] = max(0, status["ms_left"] - round(now_ms - self._heard_ms))
        return status
