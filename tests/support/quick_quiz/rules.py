"""Quick Quiz: a point to whoever answers first, until one side has enough."""

from rules.moves import CONFIRM, CORRECT, WON, State, require

ANSWER = 5  # value: the side
ASKING, ANSWERED = "ask", "answered"


class Quiz(State):
    FIELDS = ("phase", "scores", "winner", "round")

    def __init__(self, target):
        super().__init__(target)  # a rematch gets the same arguments
        self.target = target
        self.phase, self.scores, self.round = ASKING, [0, 0], 1

    def _answer(self, side):
        self._require_phase(ASKING)
        require(side < len(self.scores), "No such side")
        self.scores[side] += 1
        self.phase = ANSWERED

    def _confirm(self, _):
        require(self.phase != WON, "The game is over")
        best = max(self.scores)
        if best >= self.target and self.scores.count(best) == 1:
            self.phase, self.winner = WON, self.scores.index(best)
        else:
            self.phase, self.round = ASKING, self.round + 1

    MOVES = {ANSWER: _answer, CONFIRM: _confirm, CORRECT: State._correct}
