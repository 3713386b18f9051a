"""From the game list to a match: set-up, the question about an unfinished one, and the decks."""

from __future__ import annotations

from companion import options
from companion.decks.letters import shown
from companion.decks.library import Library, deck_names
from companion.games.dealer import Dealer
from companion.games.deck_screens import ShufflingScreen, deck_report, short_name
from companion.options import Option
from companion.screens.form import FormScreen
from companion.screens.lists import TextScreen
from rules.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.games.game import Game
    from companion.screens.lists import Action
    from companion.table import Table

_ALL_DECKS = "All"
_REPLACE = ("A game is unfinished.", "", "A new one replaces it", "for good.")


class Launcher:
    def __init__(self, table: Table, game: Game, go_home: Action) -> None:
        self.table = table
        self.game = game
        self.go_home = go_home
        self.dealer: Dealer | None = None
        names = deck_names(table.content_folder, game.deck_kind)
        self._deck_files = {short_name(shown(name)): name for name in names}
        decks = [_ALL_DECKS] + sorted(self._deck_files)
        deck = Option("Deck", _ALL_DECKS, lambda chosen: decks if game.deals(chosen) else ())
        self._options = list(game.options) + [deck]
        self.chosen = options.unpack(self._options, table.save.settings.get(game.name, ()))

    def set_up(self) -> None:
        self.dealer = None
        self.table.show(FormScreen(self.table, self._options, self.chosen, self.start, self._leave))

    def start(self) -> None:
        table = self.table
        if self.game.keeps_score and table.save.unfinished:
            prompt = "ROLL: new  UNDO: back"
            table.show(TextScreen(table, _REPLACE, prompt, self.rematch, self.set_up))
        else:
            self.rematch()

    def rematch(self) -> None:
        if self.game.deals(self.chosen) and (not self.dealer or self.dealer.library.changed()):
            self.shuffle(self._report_on_decks)
        else:
            self._begin()

    def resume(self) -> None:
        saved = self.table.save.match
        assert saved
        self.chosen = options.unpack(self._options, saved.options)
        match = Match(self.game.new_state(self.chosen))
        match.restore(saved.base, saved.edits)
        self.table.save.follow(match)

        def carry_on() -> None:
            self.game.screen(self, match).enter()

        if self.game.deals(self.chosen):
            self.shuffle(carry_on, uses_saved_match=True)
        else:
            carry_on()

    def shuffle(self, then: Action, uses_saved_match: bool = False) -> None:
        """Read the decks behind a progress bar."""
        table = self.table
        only = self._deck_files.get(self.chosen["Deck"], "")
        library = Library(table.content_folder, self.game.deck_kind, only)
        self.dealer = None  # two indexes may not fit in memory

        def finish() -> None:
            self.dealer = Dealer(library, self.game.deck_kind, table)
            then()

        table.show(ShufflingScreen(table, library.load(), finish, uses_saved_match))

    def _report_on_decks(self) -> None:
        assert self.dealer
        library = self.dealer.library
        cards = self.dealer.total()
        enough = cards >= self.game.fewest_cards
        if enough and not library.problem_count:
            self._begin()
            return
        prompt, go_on = "Knob: more ROLL: play", self._begin
        if not enough:
            prompt, go_on = "Too few cards. ROLL", self.set_up
        report = deck_report(library, cards)
        self.table.show(TextScreen(self.table, report, prompt, go_on, self.set_up))

    def _begin(self) -> None:
        match = Match(self.game.new_state(self.chosen))
        self._remember()
        if self.game.keeps_score:
            packed = options.pack(self._options, self.chosen)
            self.table.save.begin_match(self.game.name, packed, match)
        self.game.screen(self, match).enter()

    def _leave(self) -> None:
        self._remember()
        self.go_home()

    def _remember(self) -> None:
        settings = self.table.save.settings
        if self.chosen != options.unpack(self._options, settings.get(self.game.name, ())):
            self.table.save.remember(self.game.name, options.pack(self._options, self.chosen))
