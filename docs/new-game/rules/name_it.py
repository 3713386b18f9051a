"""Name It: roll a subject, and score a point for each thing that you name before the buzzer."""

from __future__ import annotations

from rules.moves import CONFIRM, CORRECT, NO_SUCH_VALUE, ROLL, ROLLING, WON, State, require
from rules.performance import LIVE, READY, START, TIME

SUBJECTS = 3
NAMED = 8
TIME_UP = "review"


class NameIt(State):
    FIELDS = ("phase", "turn", "subject", "scores", "winner", "round")
    round_seconds = 20

    def __init__(self, target: int) -> None:
        super().__init__(target)  # a rematch gets the same arguments
        self.target = target
        self.phase, self.turn, self.subject = ROLLING, 0, 0
        self.scores, self.round = [0, 0], 1

    def _roll(self, subject: int) -> None:
        self._require_phase(ROLLING)
        require(subject < SUBJECTS, NO_SUCH_VALUE)
        self.phase, self.subject = READY, subject

    def _start(self, _: int) -> None:
        self._require_phase(READY)
        self.phase = LIVE

    def _named(self, _: int) -> None:
        self._require_phase(LIVE, TIME_UP)
        self.scores[self.turn] += 1

    def _time(self, _: int) -> None:
        self._require_phase(LIVE)
        self.phase = TIME_UP

    def _confirm(self, _: int) -> None:
        self._require_phase(TIME_UP)
        if self.scores[self.turn] >= self.target:
            self.phase, self.winner = WON, self.turn
        else:
            self.phase, self.turn, self.round = ROLLING, 1 - self.turn, (self.round or 0) + 1

    MOVES = {
        ROLL: _roll,
        START: _start,
        NAMED: _named,
        TIME: _time,
        CONFIRM: _confirm,
        CORRECT: State._correct,
    }
