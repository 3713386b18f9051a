"""The first screen: the games, a match that waits, and the settings."""

from __future__ import annotations

from companion.catalogue import CATALOGUE, title_of
from companion.ui import activity
from companion.ui.font import BOLD, SMALL
from companion.ui.lists import ListScreen
from companion.ui.widgets import ROLL_KEY
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.context import Context
    from companion.ui.lists import Row
    from companion.ui.scene import Scene


class _Entry:
    def __init__(self, row: Row, picture: str, leads_to: int, game: str = "") -> None:
        self.row = row
        self.picture = picture
        self.leads_to = leads_to
        self.game = game


class GameList(ListScreen):
    """The selected entry's picture stands beside the list."""

    can_go_back = False
    width = 95
    selected_sizes = (BOLD, SMALL)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        entries = self._entries = [
            _Entry((title, "", ""), name, activity.NEW_GAME, name)
            for name, title, _path in CATALOGUE
        ]
        # The globe leads someone who reads no English to the languages.
        entries.append(_Entry((_("Settings"), "", "globe"), "settings", activity.SETTINGS))
        saved = context.save.match
        title = saved and title_of(saved.game)
        if not (saved and title):
            return
        if context.save.can_resume():
            entries.insert(
                0, _Entry((_("Resume"), title, ""), "resume", activity.RESUME, saved.game)
            )
            return
        self.selected = [entry.game for entry in entries].index(saved.game)
        if context.save.has_last_result():
            entries.insert(
                0, _Entry((_("Last result"), "", ""), "crown", activity.RESUME, saved.game)
            )
            self.selected += 1

    def rows(self) -> list[Row]:
        return [entry.row for entry in self._entries]

    def go_on(self) -> None:
        entry, context = self._entries[self.selected], self.context
        context.chosen_game = entry.game
        context.go(entry.leads_to)

    def describe(self, scene: Scene) -> None:
        super().describe(scene)
        picture = self._entries[self.selected].picture
        scene.picture(
            self.width + 1, 10, picture if scene.font.has_picture(picture) else "any game"
        )
        scene.prompt(_("Turn knob, then ROLL"), ROLL_KEY)
