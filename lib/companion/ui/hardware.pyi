"""What `ui` needs of a board. It is only for the type checker, so it is not on the drive."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

# Which button, and the times of the polls before and after its first edge.
ButtonPress = tuple[int, int, int]

class KeyEvent(Protocol):
    @property
    def key_number(self) -> int: ...
    @property
    def pressed(self) -> bool: ...
    @property
    def timestamp(self) -> int: ...

class KeyEvents(Protocol):
    def __bool__(self) -> bool: ...
    def get(self) -> KeyEvent | None: ...

class Controls(Protocol):
    key_events: KeyEvents

    def knob_position(self) -> int: ...

class Buttons(Protocol):
    polled_at: int
    undecided: bool
    presses: list[ButtonPress]

    def poll(self) -> None: ...
    def set_lights(self, levels: Sequence[int]) -> None: ...

class Pixels(Protocol):
    def set_lights(self, colours: list[int], brightness: float) -> None: ...

class Buzzer(Protocol):
    def set_tone(self, hertz: int) -> None: ...
    def set_amplifier(self, on: bool) -> None: ...

class Drive(Protocol):
    content_folder: str
    cards_folder: str

    def ilistdir(self, folder: str) -> Iterable[tuple[Any, ...]]: ...
