"""One game from the time it is chosen until it is left: its options, its dealer, its matches."""

from __future__ import annotations

from companion import options
from companion.screens.loading import LoadingScreen
from rules.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from companion.games.dealer import Dealer
    from companion.games.game import Game
    from companion.games.set_up import SetUp
    from companion.screens.lists import Action
    from companion.table import Table


class Sitting:
    def __init__(self, table: Table, game: Game, go_home: Action) -> None:
        self.table = table
        self.game = game
        self.go_home = go_home
        self.dealer: Dealer | None = None
        self._choose(table.save.settings.get(game.name, ("All",)))

    def set_up(self) -> None:
        self._borrow_set_up(lambda set_up: set_up.show_options())

    def play_again(self) -> None:
        """A new match with the same options."""
        if self.game.deals(self.chosen) and (not self.dealer or self.dealer.index.changed()):
            self._borrow_set_up(lambda set_up: set_up.start())
        else:
            self.begin()

    def begin(self) -> None:
        match = Match(self.game.new_state(self.chosen))
        self.remember_options()
        if self.game.keeps_score:
            self.table.save.begin_match(self.game.name, self._packed(), match)
        self.game.screen(self, match).enter()

    def resume(self) -> None:
        saved = self.table.save.match
        assert saved
        self._choose(saved.options)
        match = Match(self.game.new_state(self.chosen))
        match.restore(saved.base, saved.edits)
        self.table.save.follow(match)
        enter = self.game.screen(self, match).enter
        if self.game.deals(self.chosen):
            self.read_decks(enter)
        else:
            enter()

    def read_decks(self, then: Action) -> None:
        """Index the decks for a match that is already under way."""
        saved = self.game.keeps_score
        self._borrow_set_up(lambda set_up: set_up.shuffle(then, saved), saved)

    def remember_options(self) -> None:
        self.table.save.remember(self.game.name, self._packed())

    def _borrow_set_up(self, use: Callable[[SetUp], None], resuming: bool = False) -> None:
        self.dealer = None  # there is no room for two indexes
        path = "companion.games.set_up"
        screen = LoadingScreen(self.table, path, lambda module: use(module.SetUp(self)), resuming)
        self.table.show(screen)

    # The deck is stored first, which leaves the end of the list for a game's new options.

    def _choose(self, stored: Sequence[Any]) -> None:
        self.chosen = options.unpack(self.game.options, stored[1:])
        self.chosen["Deck"] = stored[0]

    def _packed(self) -> list[Any]:
        return [self.chosen["Deck"]] + options.pack(self.game.options, self.chosen)
