"""Screens that the knob scrolls: ROLL goes on and UNDO goes back."""

from __future__ import annotations

from micropython import const

from companion.ui import colours, keys
from companion.ui.font import BASELINES, BOLD, MEDIUM, SMALL
from companion.ui.scene import CENTRE, LEFT, LEFT_EDGE, RIGHT
from companion.ui.screen import Screen
from companion.ui.text import PROMPT_TOP, WIDTH, wrap
from companion.ui.widgets import panel
from companion.words import N_
from rules.moves import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.context import Context
    from companion.ui.font import Font
    from companion.ui.scene import Scene

    Row = tuple[str, str, str]  # a label, and perhaps a value and a small picture

VISIBLE_ROWS = 4
ROW_WIDTH = 121  # the scroll marks have the rest
_MARKS_X = const(125)
_ROW_HEIGHT = const(12)
_SELECTED_HEIGHT = const(16)
_VALUE_GAP = const(16)  # a form's arrows stand in it
_PICTURE_WIDTH = const(13)  # with its gap


class Page(Screen):
    can_go_back = True  # if not, UNDO is refused and stays dark
    top = 0  # the first line in view

    def go_on(self) -> None:
        raise NotImplementedError

    def go_back(self) -> None:
        raise NotImplementedError

    def press(self, key: int) -> None:
        if key == keys.ROLL:
            self.go_on()
        elif key == keys.UNDO and self.can_go_back:
            self.go_back()
        else:
            raise Refusal(N_("Use the knob or ROLL"))

    def describe(self, scene: Scene) -> None:
        scene.light(colours.GREEN, keys.ROLL)
        if self.can_go_back:
            scene.light(colours.SLATE, keys.UNDO)

    def describe_scroll_marks(self, scene: Scene, line_count: int, x: int = _MARKS_X) -> None:
        if self.top:
            scene.picture(x, 1, "more above", CENTRE)
        if self.top + VISIBLE_ROWS < line_count:
            scene.picture(x, 47, "more below", CENTRE)


class ListScreen(Page):
    """The selected row is larger, on a lit bar."""

    width = ROW_WIDTH
    selected_sizes: tuple[int, ...] = (MEDIUM, BOLD, SMALL)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.selected = 0

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def turn(self, clicks: int) -> None:
        self.selected = (self.selected + clicks) % len(self.rows())

    def push(self) -> None:
        self.go_on()

    def describe(self, scene: Scene) -> None:
        super().describe(scene)
        lines, first, end = self._lay_out(scene)
        # Scroll as little as brings the selected row into view, its first line above all.
        top_line = min(self.top, len(lines) - VISIBLE_ROWS)
        self.top = max(0, min(first, max(top_line, end - VISIBLE_ROWS)))
        top = 0
        for place in range(self.top, min(len(lines), self.top + VISIBLE_ROWS)):
            label, value, picture = lines[place]
            lit, is_large = first <= place < end, place == first
            sizes = self.selected_sizes if is_large else (SMALL,)
            size = scene.size_for(label + value, self._room(lines[place]), sizes)
            baseline = top + ((13 if size == MEDIUM else 12) if is_large else 10)
            if is_large:
                height = _SELECTED_HEIGHT + _ROW_HEIGHT * (end - first - 1)
                panel(scene, 0, top, self.width, min(height, PROMPT_TOP - top))
                scene.selected = baseline - BASELINES[size]
            if picture:
                scene.picture(LEFT_EDGE, baseline - 9, picture, LEFT, lit)
            left = LEFT_EDGE + (_PICTURE_WIDTH if picture else 0)
            scene.text(left, baseline - BASELINES[size], label, size, LEFT, lit)
            if value:
                self.describe_value(scene, baseline, value, size, lit)
            top += _SELECTED_HEIGHT if is_large else _ROW_HEIGHT
        self.describe_scroll_marks(scene, len(lines), (self.width + WIDTH + 1) // 2)

    def describe_value(self, scene: Scene, baseline: int, value: str, size: int, lit: bool) -> None:
        scene.text(self.width - 2, baseline - BASELINES[size], value, size, RIGHT, lit)

    def _room(self, row: Row) -> int:
        """For its label and its value together."""
        label, value, picture = row
        room = self.width - 2 - (_PICTURE_WIDTH if picture else 0)
        return room - ((_VALUE_GAP if label else 2) if value else 0)

    def _lay_out(self, scene: Scene) -> tuple[list[Row], int, int]:
        """The rows, with a long value under its label, and where the selected one is in them."""
        lines: list[Row] = []
        first = end = 0
        for index, row in enumerate(self.rows()):
            start, (label, value, picture) = len(lines), row
            if len(value) < 4 or scene.font.width(label + value, SMALL) <= self._room(row):
                lines.append(row)
            else:
                lines.append((label, "", picture))
                lines += [("", part, "") for part in wrapped(scene.font, value, self.width - 4)]
            if index == self.selected:
                first, end = start, len(lines)
        return lines, first, end


def wrapped(font: Font, words: str, width: int) -> list[str]:
    """Measuring is quicker than wrapping."""
    return [words] if font.width(words, SMALL) <= width else wrap(font, words, SMALL, width)
