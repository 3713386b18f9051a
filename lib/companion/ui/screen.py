"""What the loop asks of a screen. A gesture that does not apply raises `Refusal`."""

from __future__ import annotations

from companion.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from companion.ui.context import Context
    from companion.ui.scene import Scene

    Status = dict[str, Any]


class Screen:
    working = False  # `tick` has a job to get on with, so the loop does not rest
    defers_input = False  # gestures wait for the next screen
    has_scene = True  # if not, the OLED and the lights stay as they are
    makes_sound = False  # the amplifier is kept awake for it
    uses_saved_match = False  # a crash here counts against the saved match
    repeatable: Sequence[int] = (keys.UNDO,)  # a double tap of any other key counts once
    button_keys: Sequence[int] = ()  # the keys that the team buttons stand for
    successor: Screen | None = None

    def __init__(self, context: Context) -> None:
        self.context = context

    def replace_with(self, screen: Screen) -> None:
        """Hand over to another screen of the same activity."""
        self.successor = screen

    def describe(self, scene: Scene) -> None:
        """Fill in the text and the lights. Called after each gesture, and on `context.redraw()`."""

    def report(self, status: Status) -> None:
        """Fill in what the room may know."""

    def tick(self) -> None:
        """Catch up with `context.now`."""

    def order_simultaneous(self, together: list[int]) -> list[int]:
        """The order in which to take keys that went down in the same millisecond."""
        return together

    def ignores(self, key: int) -> bool:
        """Whether a press is neither accepted nor refused."""
        return False

    def keys_to_flash(self, key: int) -> Sequence[int]:
        return (key,)

    def press(self, key: int) -> None:
        pass

    def release(self, key: int) -> None:
        pass

    def turn(self, clicks: int) -> None:
        pass

    def push(self) -> None:
        pass

    def hold(self) -> None:
        """Where there is no menu, a slow push is still a push."""
        self.push()

    def ms_to_go(self) -> int | None:
        """Until a running countdown or clock ends; None if there is none."""
        return None

    def buzzing(self) -> bool:
        return False
