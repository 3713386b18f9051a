"""What a screen wants shown: text, pictures, boxes and key lights. Nothing here draws."""

from __future__ import annotations

from companion.ui import colours, keys
from companion.ui.font import BASELINES, HEIGHTS, LARGE, SMALL, TINY
from companion.ui.text import BODY_HEIGHT, BODY_TOP, fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from companion.ui.font import Font

    # Its x and top; its size or kind; its words, name, or width and height; align; inverted.
    Item = tuple[int, int, int, Any, int, bool]

LEFT, CENTRE, RIGHT = range(3)
PICTURE, BOX = -1, -2
STEADY, PULSE, ALARM = range(3)
DARK, DIM, LIT, PULSING = range(4)  # a team button's light
# Text keeps this far from the sides. A line ends in a blank column, so it may reach RIGHT_EDGE.
LEFT_EDGE, RIGHT_EDGE, ROOM = 2, 127, 125

# A card is described again at each tick of the clock, and wrapping it takes milliseconds.
# So what one scene wrapped is kept for the next, and no longer.
wrapped: dict[tuple[str, int, int, int], tuple[int, list[str]]] = {}


class Scene:
    """An item is lit and goes on a dark ground or, if `inverted`, is dark and goes on a lit one."""

    def __init__(self, font: Font) -> None:
        self.font = font
        self.wrapped_before = dict(wrapped) if wrapped else wrapped
        wrapped.clear()
        self.items: list[Item] = []
        self.selected: int | None = None  # the top of the text in a list's selected row
        self.prompts: list[tuple[str, str]] = []
        self.points_to_keys = True  # whether the prompts' pictures are shown
        self.lights = [colours.OFF] * keys.COUNT
        self.buttons: Sequence[int] = (DARK, DARK, DARK, DARK)
        self.effect = STEADY

    def prompt(self, words: str, picture: str = "") -> None:
        """Name a next step, with a picture of where to press. Several are shown in turn."""
        self.prompts.append((words, picture))

    def text(
        self,
        x: int,
        top: int,
        words: str,
        size: int = SMALL,
        align: int = LEFT,
        inverted: bool = False,
    ) -> None:
        """One line, whose left, centre or right is at `x`. It is measured only if it is drawn."""
        if words:
            self.items.append((x, top, size, words, align, inverted))

    def line(
        self,
        x: int,
        baseline: int,
        words: str,
        room: int = ROOM,
        sizes: Sequence[int] = (SMALL,),
        align: int = LEFT,
        inverted: bool = False,
    ) -> None:
        """One line in the first of `sizes` that fits its room, or else in the smallest of all."""
        size = self.size_for(words, room, sizes)
        self.text(x, baseline - BASELINES[size], words, size, align, inverted)

    def size_for(self, words: str, room: int, sizes: Sequence[int]) -> int:
        for size in sizes:
            if self.font.width(words, size) <= room:
                return size
        return TINY

    def paragraph(
        self,
        words: str,
        left: int = LEFT_EDGE,
        top: int = BODY_TOP,
        width: int = ROOM,
        height: int = BODY_HEIGHT,
        largest: int = LARGE,
        align: int = CENTRE,
        inverted: bool = False,
    ) -> None:
        """Wrapped in the largest size that fits a box, and midway between its top and bottom."""
        size, lines = self.fit(words, width, height, largest)
        pitch = HEIGHTS[size]
        top += (height - len(lines) * pitch) // 2
        for line in lines:
            self.text(left + width * align // 2, top, line, size, align, inverted)
            top += pitch

    def fit(self, words: str, width: int, height: int, largest: int) -> tuple[int, list[str]]:
        """The size and lines that `paragraph` would take."""
        key = words, width, height, largest
        fitted = self.wrapped_before.get(key) or wrapped.get(key)
        fitted = fitted or fit(self.font, words, width, height, largest)
        if len(fitted[1]) > 1:
            wrapped[key] = fitted
        return fitted

    def picture(
        self, x: int, top: int, name: str, align: int = LEFT, inverted: bool = False
    ) -> None:
        self.items.append((x, top, PICTURE, name, align, inverted))

    def box(self, left: int, top: int, width: int, height: int, inverted: bool = False) -> None:
        if width > 0 < height:
            self.items.append((left, top, BOX, (width, height), LEFT, inverted))

    def light(self, colour: int, *lit: int) -> None:
        for key in lit:
            self.lights[key] = colour
