"""Makes a match's moves, and tells the table and the room of each."""

from __future__ import annotations

from companion.storage.entries import FINISHED, REOPENED, UNDER_WAY
from companion.ui.speaker import FANFARE
from companion.words import _
from rules.moves import CHANGE, CHOOSE, CONFIRM, CORRECT, ROLL, change

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from companion.ui.context import Context
    from rules.match import Match

_SHARED_EVENTS = {
    CONFIRM: "confirm",
    ROLL: "roll",
    CHOOSE: "choose",
    CORRECT: "correct",
    CHANGE: "change",
}


class Scorekeeper:
    def __init__(
        self,
        context: Context,
        match: Match[Any],
        is_saved: bool,
        sides: Sequence[str],
        events: dict[int, str],
        first_real_move: int,
    ) -> None:
        """`events` names the game's own kinds of move for the status line.

        After a move of the kind `first_real_move`, a rematch can no longer be undone.
        """
        self.match = match
        self.is_saved = is_saved
        self._context = context
        self._sides = sides
        self._events = events
        self._first_real_move = first_real_move
        self._announced_scores = list(match.state.scores)

    def play(
        self, kind: int, value: int, text: str, sides: Sequence[int] = (), **details: object
    ) -> None:
        """Make a move and announce it, or raise `Refusal`. `sides` are those that it is about."""
        self.match.play(kind, value)
        if kind == self._first_real_move and self.can_undo_rematch():
            self._context.save.note(UNDER_WAY)
        self.announce(self.event_of(kind), text, sides, **details)

    def change(self, setting: int, number: int, text: str) -> None:
        """Change the target or the seconds."""
        self.play(CHANGE, change(setting, number), text, about=("target", "seconds")[setting])
        self._context.say(text)

    def undo(self, cancel_start: bool) -> None:
        if self.match.state.winner is not None:
            self._context.save.note(REOPENED)
            self._context.sound(())
        self.match.undo(cancel_start)

    def announce(self, event: str, text: str, sides: Sequence[int] = (), **details: object) -> None:
        """Tell the room of the move just made or, if it won the game, of that."""
        context, state = self._context, self.match.state
        before, scores = self._announced_scores, list(state.scores)
        self._announced_scores = scores
        if state.winner is not None and event != "undo":
            event, sides = "win", [state.winner]
            text = _("{side} wins!").format(side=self._sides[state.winner])
            context.save.note(FINISHED)
            context.sound(FANFARE)
        elif scores != before or event == "undo":
            context.say(text)
        context.announce((event, text, self._sides, sides, before, scores, details))

    def event_of(self, kind: int) -> str:
        return self._events.get(kind) or _SHARED_EVENTS.get(kind) or "move"

    def can_undo_rematch(self) -> bool:
        return self.is_saved and self._context.save.won is not None
