"""The game list, and the moment of loading between it and a game."""

from __future__ import annotations

from companion import games
from companion.screens.lists import MenuScreen
from companion.screens.screen import Screen
from companion.screens.settings import SettingsScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.scene import Scene
    from companion.screens.lists import Action
    from companion.table import Table


class HomeScreen(MenuScreen):
    def __init__(self, table: Table) -> None:
        saved = table.save.unfinished
        names = [name for name, _ in games.CATALOGUE]
        entries = [(title, self._opener(name, resume=False)) for name, title in games.CATALOGUE]
        entries.append(("Settings", self._settings))
        super().__init__(table, entries, back=None)
        if saved and saved.game in names:
            entries.insert(0, ("Resume", self._opener(saved.game, resume=True)))
        elif table.save.match and table.save.match.game in names:
            self.selected = names.index(table.save.match.game)

    def _opener(self, name: str, resume: bool) -> Action:
        return lambda: self.table.show(_OpeningScreen(self.table, name, resume))

    def _settings(self) -> None:
        self.table.show(SettingsScreen(self.table, lambda: self.table.show(self)))


class _OpeningScreen(Screen):
    """Importing a game blocks for over a second, so first this answers the press."""

    working = True
    defers_input = True

    def __init__(self, table: Table, name: str, resume: bool) -> None:
        super().__init__(table)
        self._name = name
        self._resume = resume

    def describe(self, scene: Scene) -> None:
        scene.headline("Loading")

    def tick(self) -> None:
        table = self.table
        if table.drawn:
            games.load(self._name).open(table, self._resume, lambda: _go_home(table))

    def uses_saved_match(self) -> bool:
        return self._resume


def _go_home(table: Table) -> None:
    table.save.follow(None)
    table.show(HomeScreen(table))
    games.release()
