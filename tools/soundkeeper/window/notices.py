"""The window's own messages, shown one after another."""

from collections import deque
from collections.abc import Callable

LEAST_MS = 2000
MS_PER_LETTER = 60


class Notices:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._waiting: deque[str] = deque()
        self._since_ms = 0.0

    def add(self, text: str) -> None:
        if not self._waiting:
            self._since_ms = self._clock()
        # A file's name need not be valid text.
        self._waiting.append(text.encode(errors="replace").decode())

    def clear(self) -> None:
        self._waiting.clear()

    def current(self) -> str:
        """Each stays for long enough to be read."""
        waiting = self._waiting
        if waiting and self._clock() - self._since_ms > LEAST_MS + MS_PER_LETTER * len(waiting[0]):
            waiting.popleft()
            self._since_ms = self._clock()
        return waiting[0] if waiting else ""
