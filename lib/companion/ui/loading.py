"""What is up between two activities."""

from __future__ import annotations

from companion.ui import activity
from companion.ui.screen import Screen
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.context import Context
    from companion.ui.scene import Scene

_SLOW_TO_START = (activity.RESUME, activity.DECK_READING, activity.TABLE_QUESTION, activity.MATCH)


def please_wait(scene: Scene, picture: str, words: str, done: int = 0, whole: int = 0) -> None:
    """With a `whole`, a bar shows how much of it is done."""
    scene.picture(3, 6, picture)
    scene.paragraph(words, 46, 6, 81, 40)
    if whole:
        scene.box(0, 54, 128, 8)
        filled = 2 + 124 * min(done, whole) // whole
        scene.box(filled, 55, 127 - filled, 6, True)


class LoadingScreen(Screen):
    working = True
    defers_input = True

    def __init__(self, context: Context, next_activity: int, uses_saved_match: bool) -> None:
        super().__init__(context)
        self.uses_saved_match = uses_saved_match
        self.has_scene = next_activity in _SLOW_TO_START  # before the others it would only flicker

    def describe(self, scene: Scene) -> None:
        please_wait(scene, "tumble 1", _("Loading"))
