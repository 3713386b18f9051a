"""What had to be skipped."""

from __future__ import annotations

from companion.words import _


class Report:
    def __init__(self, most: int = 10) -> None:
        self.problems: list[tuple[str, int, str]] = []  # a path, a line or 0, and the cause
        self.unnamed = 0  # problems beyond the first `most`
        self.skipped = 0  # lines and files
        self._most = most

    def add(self, path: str, line: int, cause: str | Exception, count: int = 1) -> None:
        if isinstance(cause, MemoryError):
            cause = _("Too much to hold in memory; remove some columns, or some decks")
        elif isinstance(cause, OSError):
            cause = _("Cannot be read; copy it again")
        self.skipped += count
        if len(self.problems) < self._most:
            self.problems.append((path, line, str(cause)))
        else:
            self.unnamed += 1

    def state(self) -> tuple[int, int, int]:
        return len(self.problems), self.unnamed, self.skipped

    def go_back(self, state: tuple[int, int, int]) -> None:
        named, self.unnamed, self.skipped = state
        del self.problems[named:]
