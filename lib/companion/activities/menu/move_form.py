"""The menu's forms in which each edit is a move: Correct score and Change."""

from __future__ import annotations

from companion.ui import activity
from companion.ui.form import FormScreen
from companion.ui.options import Option
from companion.words import _
from rules.moves import CORRECT, MAX_CORRECTION, correction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from companion.play.game import Game
    from companion.play.match_screen import MatchScreen
    from companion.ui.context import Context


def correction_form(context: Context, match: MatchScreen) -> FormScreen:
    names, hint = match.SIDES, _("The total score so far")

    def rows() -> list[Option]:
        scores, values = match.state.scores, range(MAX_CORRECTION + 1)
        return [
            Option(names[side], names[side], min(scores[side], MAX_CORRECTION), values, hint=hint)
            for side in match.state.sides()
        ]

    def correct(name: str, score: int) -> None:
        side = names.index(name)
        text = _("{side} corrected to {score}").format(side=name, score=score)
        match.scorekeeper.play(CORRECT, correction(side, score), text, [side])

    form = _MoveForm(context, rows, correct)
    form.wraps = False  # one click below 0 must not give 999
    return form


def change_form(context: Context, game: Game, match: MatchScreen) -> FormScreen:
    return _MoveForm(context, lambda: game.changes(match.state), match.change)


class _MoveForm(FormScreen):
    def __init__(
        self, context: Context, rows: Callable[[], list[Option]], play: Callable[[str, int], None]
    ) -> None:
        """`rows` gives the options, each with its present value as the default."""
        super().__init__(context, rows(), {})
        self._rows = rows
        self._play = play

    def edit_finished(self, key: str) -> None:
        try:
            self._play(key, self.chosen[key])
        finally:  # the rules may have refused
            self.options = self._rows()
            self.selected = min(self.selected, len(self.options) - 1)  # its row may have gone
            self.chosen.clear()
            self.settle()

    def go_on(self) -> None:
        self.go_back()

    def go_back(self) -> None:
        self.context.go(activity.BACK_TO_MATCH)
