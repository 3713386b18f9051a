"""Party Play: no teams and no score. A random card, the timer, the next card."""

from __future__ import annotations

from rules.moves import (
    CHANGE,
    DEAL,
    N_,
    NOTHING_TO_UNDO,
    kind_of,
    require,
    require_setting,
)
from rules.performance import LIVE, READY, START, TIME, Performance

NEXT = 8

NO_CARD = N_("ROLL deals a card")


class Party(Performance):
    FIELDS = ("phase", "card", "seconds", "round_seconds")
    NEXT_STEP = {READY: N_("Clock not started"), LIVE: N_("The clock is running")}

    def __init__(self, seconds: int = 60) -> None:
        require_setting("seconds", seconds, 1, 999)
        self.seconds = self.round_seconds = seconds
        self._defaults = (seconds, seconds)
        self.phase = READY
        self.card = None
        self.category = None
        self.scores = []

    def rematch(self) -> Party:
        return Party(self.seconds)

    def take_back(self, moves: list[int], cancel_start: bool) -> tuple[int, list[int]]:
        if moves and kind_of(moves[-1]) == TIME:
            # The turn's cards are over and done with, but a change outlives it.
            cut = self._last_step(moves, len(moves) - 1, False)
            require(kind_of(moves[cut]) == CHANGE, NOTHING_TO_UNDO)
            return cut, [TIME]
        return self._last_step(moves, len(moves), cancel_start), []

    def _start(self, _: int) -> None:
        self._require_phase(READY)
        require(self.card is not None, NO_CARD)
        self.phase = LIVE

    def _next(self, _: int) -> None:
        require(self.card is not None, NO_CARD)
        self.card = None

    def _time(self, _: int) -> None:
        self._require_phase(LIVE)
        self.phase = READY
        self.card = None
        self.round_seconds = self.seconds

    def _change(self, value: int) -> None:
        self._change_seconds(value, self.phase == LIVE)

    MOVES = {DEAL: Performance._deal, START: _start, TIME: _time, NEXT: _next, CHANGE: _change}
