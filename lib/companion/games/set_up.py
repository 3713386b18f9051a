"""What comes before a match: options, the question about an unfinished one, and the decks.

None of this stays in memory during play, and the deck reader stays only as far as dealing needs.
"""

from __future__ import annotations

from companion.decks.letters import shown
from companion.decks.library import Library, deck_names
from companion.games.dealer import Dealer
from companion.games.deck_screens import ShufflingScreen, deck_report, short_name
from companion.options import Option, settle
from companion.screens.form import FormScreen
from companion.screens.lists import TextScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.games.sitting import Sitting
    from companion.screens.lists import Action

_ALL_DECKS = "All"
_REPLACE = ("A game is unfinished.", "", "A new one replaces it for good.")


class SetUp:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._table = table = sitting.table
        game = sitting.game
        names = deck_names(table.content_folder, game.deck_kind)
        self._deck_files = {short_name(shown(name)): name for name in names}
        decks = [_ALL_DECKS] + sorted(self._deck_files)
        deck = Option("Deck", _ALL_DECKS, lambda chosen: decks if game.deals(chosen) else ())
        self._options = list(game.options) + [deck]
        settle(self._options, sitting.chosen)

    def show_options(self) -> None:
        chosen = self._sitting.chosen
        self._table.show(FormScreen(self._table, self._options, chosen, self._ask, self._leave))

    def start(self) -> None:
        if self._sitting.game.deals(self._sitting.chosen):
            self.shuffle(self._report_on_decks, resuming=False)
        else:
            self._sitting.begin()

    def shuffle(self, then: Action, resuming: bool) -> None:
        """Read the decks behind a progress bar."""
        sitting, table = self._sitting, self._table
        only = self._deck_files.get(sitting.chosen["Deck"], "")
        library = self._library = Library(table.content_folder, sitting.game.deck_kind, only)

        def finish() -> None:
            sitting.dealer = Dealer(library.index, sitting.game.deck_kind, table)
            then()

        table.show(ShufflingScreen(table, library.load(), finish, resuming))

    def _ask(self) -> None:
        table = self._table
        self._sitting.dealer = None
        if self._sitting.game.keeps_score and table.save.unfinished:
            prompt = "ROLL: new  UNDO: back"
            table.show(TextScreen(table, _REPLACE, prompt, self.start, self.show_options))
        else:
            self.start()

    def _leave(self) -> None:
        self._sitting.remember_options()
        self._sitting.go_home()

    def _report_on_decks(self) -> None:
        sitting, library = self._sitting, self._library
        cards = library.index.total()
        enough = cards >= sitting.game.fewest_cards
        if enough and not library.problem_count:
            sitting.begin()
            return
        prompt, go_on = "Knob: more ROLL: play", sitting.begin
        if not enough:
            prompt, go_on = "Too few cards. ROLL", self.show_options
        report = deck_report(library, cards)
        self._table.show(TextScreen(self._table, report, prompt, go_on, self.show_options))
