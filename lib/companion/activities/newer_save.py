"""The question before anything replaces a save that a newer release wrote."""

from __future__ import annotations

from companion.ui import activity
from companion.ui.lists import ListScreen
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.context import Context
    from companion.ui.lists import Row
    from companion.ui.scene import Scene


class NewerSaveQuestion(ListScreen):
    """It opens on keeping the save, so ROLL alone never loses it."""

    def __init__(self, context: Context, next_activity: int) -> None:
        super().__init__(context)
        self._next_activity = next_activity

    def rows(self) -> list[Row]:
        return [(_("Keep the save"), "", ""), (_("Erase it and go on"), "", "")]

    def go_on(self) -> None:
        if self.selected:
            self.context.save.too_new = False
        self.context.go(self._next_activity if self.selected else activity.GAME_LIST)

    def go_back(self) -> None:
        self.context.go(activity.GAME_LIST)

    def describe(self, scene: Scene) -> None:
        super().describe(scene)
        scene.prompt(_("Save is too new"))
        scene.prompt(_("A newer version can open it"))
