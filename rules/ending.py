"""How That Sound Game ends: at a target or after so many turns, and who is then in the running."""

from __future__ import annotations

# The `turns` setting is one of these, or the number of turns that each team performs.
ANY = "any"
EQUAL = "equal"
MAX_TURNS = 9


class Ending:
    """The side of a `SoundGame` that says who performs next, and when nobody does."""

    scores: list[int]
    target: int
    turn: int
    turns: str | int
    tied: list[int]
    performed: list[int]  # each team's confirmed rounds, tie-breakers aside
    turns_each: int | None  # what every team's count must reach, once the end is fixed

    def turns_left(self, team: int) -> int | None:
        """A turn under way counts. None while no end is fixed."""
        return None if self.turns_each is None else self.turns_each - self.performed[team]

    def count_turn(self) -> None:
        if not self.tied:
            self.performed[self.turn] += 1
        if self.turns == EQUAL:
            self.turns_each = max(self.performed) if self.at_target() else None

    def next_turn(self) -> int:
        """The next team in line, passing over those that have had all their turns."""
        teams = len(self.scores)
        line = [(self.turn + step) % teams for step in range(1, teams + 1)]
        return ([team for team in line if self.turns_left(team)] or line)[0]

    def finalists(self) -> list[int]:
        """Who wins as things stand, or plays the tie-breaker. Nobody while the game goes on."""
        if self.turns == ANY:
            return self.at_target()
        if min(self.performed) != self.turns_each:
            return []
        most = max(self.scores)
        return [team for team, score in enumerate(self.scores) if score == most]

    def at_target(self) -> list[int]:
        return [team for team, score in enumerate(self.scores) if score >= self.target]

    def play_on(self) -> None:
        """After a raised target, nothing may end the game for a team that now falls short."""
        reached = self.at_target()
        still_tied = [team for team in reached if team in self.tied]
        tie_is_off = bool(self.tied) and len(still_tied) < 2
        self.tied = [] if tie_is_off else still_tied
        if tie_is_off or not reached:
            self.turns_each = None
