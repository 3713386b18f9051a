"""What `ui` needs of a board. It is only for the type checker, so it is not on the drive."""

from collections.abc import Iterable
from typing import Any, Protocol

from keypad import EventQueue

class Controls(Protocol):
    key_events: EventQueue

    def knob_position(self) -> int: ...

class Pixels(Protocol):
    def set_lights(self, colours: list[int], brightness: float) -> None: ...

class Buzzer(Protocol):
    def set_tone(self, hertz: int) -> None: ...

class Drive(Protocol):
    content_folder: str

    def ilistdir(self, folder: str) -> Iterable[tuple[Any, ...]]: ...
