"""What every game is made of: moves, refusals, and a state that accepts one or raises the other.

A move is one small integer, a kind and a value, so that a history costs no objects on the board.
The numbers of the kinds and the order of each game's `FIELDS` are part of the saved format.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

# Kinds that mean the same in every game. Each game numbers its own from 5 to 14.
CONFIRM = 0
ROLL = 1  # value: the face
CHOOSE = 2  # value: what an All-in or a Wild becomes
CORRECT = 3  # value: correction(side, score)
DEAL = 4  # value: the card
CHANGE = 15  # value: change(setting, number)

# The settings that can change during a match. A finish line is a target.
TARGET = 0
SECONDS = 1
TEAM_COUNT = 2

# A history changes by edits: a move to add, or this, which removes the last one.
DROP = -1

# Phases that mean the same in every game.
ROLLING = "roll"
CHOOSING = "choose"
WON = "won"

# How a game was won.
BY_TARGET = "target"
BY_TIE_BREAKER = "tie-breaker"
BY_LAST_ROUND = "last round"
BY_MOST_POINTS = "most points"

MAX_CORRECTION = 999


def N_(text: str) -> str:
    """Marks a reason or a name for translation, which is left to whoever shows it."""
    return text


NO_SUCH_MOVE = N_("No such move")
NO_SUCH_VALUE = N_("No such value")
NOTHING_TO_UNDO = N_("Nothing to undo")
NO_CHANGE = N_("Score unchanged")
SAME_SETTING = N_("Setting unchanged")
GAME_OVER = N_("The game is over")
NOT_NOW = N_("Not now")


class Refusal(Exception):
    """An illegal move. Nothing has changed, and `reason` fits one line of the screen."""

    @property
    def reason(self) -> str:
        return str(self.args[0])


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Refusal(reason)


def refuse_if(reason: str | None) -> None:
    if reason:
        raise Refusal(reason)


def require_setting(name: str, value: int, lowest: int, highest: int) -> None:
    if not (isinstance(value, int) and lowest <= value <= highest):
        raise ValueError(f"{name} must be from {lowest} to {highest}, not " + repr(value))


def move(kind: int, value: int = 0) -> int:
    require(isinstance(kind, int) and 0 <= kind < 16, NO_SUCH_MOVE)
    require(isinstance(value, int) and value >= 0, NO_SUCH_VALUE)
    return value << 4 | kind


def kind_of(played: int) -> int:
    return played & 15


def value_of(played: int) -> int:
    return played >> 4


def correction(side: int, score: int) -> int:
    """The value of a CORRECT move that sets a team's or a seat's score."""
    require(0 <= side < 8, NO_SUCH_VALUE)
    return score << 3 | side


def corrected_side(value: int) -> int:
    return value & 7


def change(setting: int, number: int) -> int:
    """The value of a CHANGE move that sets the TARGET, the SECONDS or the TEAM_COUNT."""
    require(setting in (TARGET, SECONDS, TEAM_COUNT), NO_SUCH_VALUE)
    return number << 2 | setting


def setting_of(value: int) -> int:
    return value & 3


class State:
    """Where a game stands. Teams and seats are numbered from 0.

    A game needs only `FIELDS`, `MOVES`, a `phase` and `scores`; the rest has defaults.
    """

    FIELDS: tuple[str, ...] = ()  # each a number, a string, None or a flat list
    # The reason for refusing a move that belongs to another phase, by the present phase.
    NEXT_STEP: dict[str, str] = {WON: GAME_OVER}
    MOVES: dict[int, Callable[[Any, int], None]] = {}  # the method that makes each kind of move

    phase: str
    scores: list[int]
    winner: int | None = None
    # Kept up to date rather than a property, which would slow every assignment on the board.
    won_by: str | None = None
    round: int | None = None
    out: Sequence[int] = ()

    _arguments: tuple[Any, ...] = ()
    # What the last FIELDS become when an older version of the game packed the state without them.
    _defaults: tuple[Any, ...] = ()

    def __init__(self, *arguments: object) -> None:
        """A game that passes on its own constructor's arguments needs no `rematch` of its own."""
        self._arguments = arguments

    def rematch(self) -> State:
        """A fresh state for the same table, as it now stands."""
        return type(self)(*self._arguments)

    def sides(self) -> Sequence[int]:
        """The teams or seats that are in the match, or have been."""
        return range(len(self.scores))

    def apply(self, kind: int, value: int) -> None:
        """Make a move, or raise `Refusal` before changing anything."""
        method = self.MOVES.get(kind)
        if method is None:
            raise Refusal(NO_SUCH_MOVE)
        method(self, value)
        if self.winner is not None:
            self.won_by = self._why_won(self.winner)

    def take_back(self, moves: list[int], cancel_start: bool) -> tuple[int, list[int]]:
        """How to undo: where to cut `moves`, which led here, and what to play after the cut."""
        cut = len(moves) - 1
        while cut >= 0 and kind_of(moves[cut]) == DEAL:  # it belongs to the move that led to it
            cut -= 1
        require(cut >= 0, NOTHING_TO_UNDO)
        return cut, []

    def pack(self) -> list[Any]:
        """A copy of the state as data that JSON can hold."""
        return [_copy(getattr(self, name)) for name in self.FIELDS]

    def unpack(self, packed: list[Any]) -> None:
        for index, name in enumerate(self.FIELDS):
            from_end = index - len(self.FIELDS)
            value = packed[index] if index < len(packed) else self._defaults[from_end]
            setattr(self, name, _copy(value))
        self.won_by = None if self.winner is None else self._why_won(self.winner)

    def _why_won(self, winner: int) -> str:
        return BY_TARGET

    def _require_phase(self, *phases: str) -> None:
        if self.phase not in phases:
            raise Refusal(self.NEXT_STEP.get(self.phase, NOT_NOW))

    def _read_correction(self, value: int) -> tuple[int, int]:
        """The side that a CORRECT move names, and the change to its score."""
        side, score = corrected_side(value), value >> 3
        require(self.phase != WON, GAME_OVER)
        require(side in self.sides() and score <= MAX_CORRECTION, NO_SUCH_VALUE)
        require(score != self.scores[side], NO_CHANGE)
        return side, score - self.scores[side]

    def _correct(self, value: int) -> None:
        side, points = self._read_correction(value)
        self.scores[side] += points

    def _read_change(self, value: int, setting: int, present: int) -> int:
        """The new number in a CHANGE move, which must be for this `setting`."""
        number = value >> 2
        require(self.phase != WON, GAME_OVER)
        require(setting_of(value) == setting and 1 <= number <= 999, NO_SUCH_VALUE)
        require(number != present, SAME_SETTING)
        return number


def _copy(value: object) -> object:
    return list(value) if isinstance(value, list) else value
