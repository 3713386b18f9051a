"""The history of one output, in emulated time."""

from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Change(Generic[T]):
    time_us: float
    value: T


class Log(Generic[T]):
    """A value, and each change to it since power-on."""

    def __init__(self, value: T) -> None:
        self.value = value
        self.changes: list[Change[T]] = []

    def record(self, time_ns: float, value: T) -> None:
        if value != self.value:
            self.value = value
            self.changes.append(Change(time_ns / 1000, value))

    def since(self, time_us: float) -> list[Change[T]]:
        return [change for change in self.changes if change.time_us >= time_us]
