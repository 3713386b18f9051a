"""A page of text."""

from __future__ import annotations

from companion.ui import keys
from companion.ui.font import BOLD, SMALL
from companion.ui.lists import ROW_WIDTH, VISIBLE_ROWS, Page, wrapped
from companion.ui.scene import CENTRE, LEFT_EDGE
from companion.ui.widgets import KNOB, ROLL_KEY, UNDO_KEY, panel
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from companion.ui.context import Context
    from companion.ui.scene import Scene

_PITCH = 13


class TextScreen(Page):
    """Paragraphs to read, and a prompt that says what ROLL does.

    A paragraph that starts with "# " is a heading of one line.
    """

    def __init__(
        self,
        context: Context,
        paragraphs: Sequence[str],
        prompt: str,
        go_on: Callable[[], None],
        go_back: Callable[[], None] | None = None,
    ) -> None:
        """With no `go_back`, UNDO does the same as ROLL."""
        super().__init__(context)
        self._unwrapped = list(paragraphs)
        self._lines: list[str] = []
        self._prompt = prompt
        self._go_on = go_on
        self._go_back = go_back
        self._seen = False

    def tick(self) -> None:
        self._seen = self._seen or self.context.drawn

    def ignores(self, key: int) -> bool:
        """Presses that queued up during loading cannot have been an answer to this."""
        return key == keys.ROLL and not self._seen

    def go_on(self) -> None:
        self._go_on()

    def go_back(self) -> None:
        (self._go_back or self._go_on)()

    def turn(self, clicks: int) -> None:
        top = self.top + clicks
        self._wrap_as_far_as(top)
        self.top = top % max(1, len(self._lines) - VISIBLE_ROWS + 1)

    def describe(self, scene: Scene) -> None:
        super().describe(scene)
        self._wrap_as_far_as(self.top)
        for row, line in enumerate(self._lines[self.top : self.top + VISIBLE_ROWS]):
            top = row * _PITCH
            if line.startswith("# "):
                panel(scene, 0, top, ROW_WIDTH, _PITCH - 1)
                room = ROW_WIDTH - 3
                scene.line(ROW_WIDTH // 2, top + 10, line[2:], room, (BOLD, SMALL), CENTRE, True)
            else:
                scene.text(LEFT_EDGE, top, line)
        self.describe_scroll_marks(scene, len(self._lines))
        if self.top + VISIBLE_ROWS < len(self._lines):
            scene.prompt(_("Turn knob to read on"), KNOB)
        scene.prompt(self._prompt, ROLL_KEY)
        if self._go_back:
            scene.prompt(_("UNDO goes back"), UNDO_KEY)

    def _wrap_as_far_as(self, top: int) -> None:
        """Wrapping is slow, so it keeps one line ahead of the view. Above the start is the end."""
        font, room = self.context.font, ROW_WIDTH - LEFT_EDGE
        while self._unwrapped and not 0 <= top < len(self._lines) - VISIBLE_ROWS:
            words = self._unwrapped.pop(0)
            self._lines += [words] if words.startswith("# ") else wrapped(font, words, room)
