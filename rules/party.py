"""Party Play: no teams and no score. A random card, the timer, the next card."""

from __future__ import annotations

from rules.moves import DEAL, NO_SUCH_MOVE, Refusal, require
from rules.performance import LIVE, READY, START, TIME, Performance

NEXT = 8

NO_CARD = "ROLL deals a card"


class Party(Performance):
    FIELDS = ("phase", "card")
    NEXT_STEP = {READY: "Clock not started", LIVE: "The clock is running"}

    def __init__(self) -> None:
        self.phase = READY
        self.card = None
        self.category = None
        self.scores = []
        self.winner = None

    def apply(self, kind: int, value: int) -> None:
        if kind == DEAL:
            self._deal(value)
        elif kind == START:
            self._require_phase(READY)
            require(self.card is not None, NO_CARD)
            self.phase = LIVE
        elif kind == NEXT:
            require(self.card is not None, NO_CARD)
            self.card = None
        elif kind == TIME:
            self._require_phase(LIVE)
            self.phase = READY
            self.card = None
        else:
            raise Refusal(NO_SUCH_MOVE)

    def take_back(self, moves: list[int], cancel_start: bool) -> tuple[int, list[int]]:
        return self._last_step(moves, len(moves), cancel_start), []
