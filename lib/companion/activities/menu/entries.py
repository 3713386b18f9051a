"""The menu's own list."""

from __future__ import annotations

from companion.ui import activity
from companion.ui.lists import ListScreen
from companion.ui.widgets import ROLL_KEY, UNDO_KEY
from companion.words import N_, _
from rules.moves import require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.game import Game
    from companion.play.match_screen import MatchScreen
    from companion.ui.context import Context
    from companion.ui.lists import Row
    from companion.ui.scene import Scene

_END_ROUND = -1  # in place of an activity


class Menu(ListScreen):
    """An entry that could only refuse is left out."""

    def __init__(self, context: Context, game: Game, match: MatchScreen) -> None:
        super().__init__(context)
        self._match = match
        is_open = match.state.winner is None
        entries = (
            (match.can_end_round(), _END_ROUND, _("End round"), _("ROLL ends the round")),
            (
                game.keeps_score and is_open,
                activity.CORRECT_SCORE,
                _("Correct score"),
                _("ROLL: mend a score"),
            ),
            (not game.keeps_score, activity.SET_UP, _("Set-up"), _("ROLL: time and cards")),
            (True, activity.RULES, _("Rules"), _("ROLL: how to play")),
            (True, activity.KEYS, _("Keys"), _("ROLL: what keys do")),
            (game.can_change and is_open, activity.CHANGE, _("Change"), _("ROLL: alter this game")),
            (True, activity.GAME_LIST, _("Quit"), _("ROLL: back to the games")),
        )
        # Where each leads, its label and its prompt.
        self._entries = [entry[1:] for entry in entries if entry[0]]

    def rows(self) -> list[Row]:
        return [(entry[1], "", "") for entry in self._entries]

    def go_on(self) -> None:
        leads_to = self._entries[self.selected][0]
        if leads_to == _END_ROUND:
            self._match.end_round()
            leads_to = activity.BACK_TO_MATCH
        self.context.go(leads_to)

    def go_back(self) -> None:
        self.context.go(activity.BACK_TO_MATCH)

    def push(self) -> None:
        # A slow pause lands here, and the push meant to resume must not end the round.
        require(self._entries[self.selected][0] != _END_ROUND, N_("ROLL ends the round"))
        self.go_on()

    def hold(self) -> None:
        self.go_back()

    def describe(self, scene: Scene) -> None:
        super().describe(scene)
        scene.prompt(self._entries[self.selected][2], ROLL_KEY)
        scene.prompt(_("UNDO goes back"), UNDO_KEY)
