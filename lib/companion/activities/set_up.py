"""A match's options, and the question about an unfinished one."""

from __future__ import annotations

from companion.catalogue import title_of
from companion.decks import answers
from companion.ui import activity
from companion.ui.form import FormScreen
from companion.ui.options import Option
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.game import Game
    from companion.play.session import Session
    from companion.ui.context import Context
    from companion.ui.options import Chosen


class SetUpForm(FormScreen):
    """The decks are looked for only when the Deck row is about to be edited."""

    def __init__(self, context: Context, game: Game, session: Session) -> None:
        session.dealer = session.rematch_base = None
        session.resuming = False
        options = game.options()
        # It has no value of its own, so it shares the Deck row's.
        self._columns_row = Option(
            "deck",
            _("Columns"),
            None,
            lambda chosen: (chosen["deck"],),
            lambda deck: _("Change"),
            _("Choose the cards' column again"),
            self._is_answered_table,
        )
        for at, option in enumerate(options):
            if option.key == "deck":
                option.values = (None, session.chosen["deck"])
                options.insert(at + 1, self._columns_row)
                break
        super().__init__(context, options, session.chosen)
        self._session = session
        self._on_entry = dict(session.chosen)

    def roll_prompt(self) -> str:
        return _("ROLL starts the game")

    def go_on(self) -> None:
        save = self.context.save
        is_unfinished = save.match and save.can_resume() and title_of(save.match.game)
        if self._session.keeps_score and is_unfinished:
            self._ask_before_replacing()
        else:
            self._start()

    def go_back(self) -> None:
        # Just looking must not replace a save that we cannot read.
        if self.chosen != self._on_entry:
            self._session.remember_options(self.context.save)
        self.context.go(activity.GAME_LIST)

    def push(self) -> None:
        kind = self._session.deck_kind
        if self.selected_option() is self._columns_row:
            from companion.activities.table_question import ask

            self.replace_with(ask(self.context, self._session, lambda: self, lambda: self))
        elif kind and not self.before_edit and self.selected_option().key == "deck":
            from companion.activities.deck_names import find_decks

            self.replace_with(find_decks(self.context, kind, self._edit_deck))
        else:
            super().push()

    def _is_answered_table(self, chosen: Chosen) -> bool:
        known = self.context.save.settings.get(answers.SAVED_AS, "")
        return self._session.deals() and bool(answers.entry_for(known, chosen["deck"] or ""))

    def _edit_deck(self, labels: list[str]) -> FormScreen:
        decks: list[str | None] = [None]
        decks.extend(labels)
        self.selected_option().values = decks
        self.settle()
        super().push()
        return self

    def _start(self) -> None:
        self.context.go(self._session.way_to_match())

    def _ask_before_replacing(self) -> None:
        from companion.ui.text_screen import TextScreen

        question = TextScreen(
            self.context,
            ["# " + _("A game is unfinished"), _("A new one replaces it for good.")],
            _("ROLL starts a new one"),
            self._start,
            lambda: question.replace_with(self),
        )
        self.replace_with(question)
