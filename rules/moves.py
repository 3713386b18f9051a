"""What every game is made of: moves, refusals, and a state that accepts one or raises the other.

A move is one small integer, a kind and a value, so that a history costs no objects on the board.
The numbers of the kinds and the order of each game's `FIELDS` are part of the saved format.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Kinds that mean the same in every game. Each game numbers its own from 5 to 15.
CONFIRM = 0
ROLL = 1  # value: the face
CHOOSE = 2  # value: what an All-in or a Wild becomes
CORRECT = 3  # value: correction(side, score)
DEAL = 4  # value: the card

# A history changes by edits: a move to add, or this, which removes the last one.
DROP = -1

# Phases that mean the same in every game.
ROLLING = "roll"
CHOOSING = "choose"
WON = "won"

MAX_CORRECTION = 999

NO_SUCH_MOVE = "No such move"
NO_SUCH_VALUE = "No such value"
NOTHING_TO_UNDO = "Nothing to undo"
NO_CHANGE = "Score unchanged"
GAME_OVER = "The game is over"
NOT_NOW = "Not now"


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


class State:
    """Where a game stands. Teams and seats are numbered from 0."""

    FIELDS: tuple[str, ...] = ()  # each a number, a string, None or a flat list
    # The reason for refusing a move that belongs to another phase, by the present phase.
    NEXT_STEP: dict[str, str] = {}

    phase: str
    scores: list[int]
    winner: int | None

    def apply(self, kind: int, value: int) -> None:
        """Make a move, or raise `Refusal` before changing anything."""
        raise NotImplementedError

    def take_back(self, moves: list[int], cancel_start: bool) -> tuple[int, list[int]]:
        """How to undo: where to cut `moves`, which led here, and what to play after the cut."""
        raise NotImplementedError

    def pack(self) -> list[Any]:
        """A copy of the state as data that JSON can hold."""
        return [_copy(getattr(self, name)) for name in self.FIELDS]

    def unpack(self, packed: list[Any]) -> None:
        for index, name in enumerate(self.FIELDS):
            setattr(self, name, _copy(packed[index]))

    def _require_phase(self, *phases: str) -> None:
        if self.phase not in phases:
            raise Refusal(self.NEXT_STEP.get(self.phase, NOT_NOW))

    def _read_correction(self, value: int) -> tuple[int, int]:
        """The side that a CORRECT move names, and the change to its score."""
        side, score = value & 7, value >> 3
        require(self.phase != WON, GAME_OVER)
        require(side < len(self.scores) and score <= MAX_CORRECTION, NO_SUCH_VALUE)
        require(score != self.scores[side], NO_CHANGE)
        return side, score - self.scores[side]


def _copy(value: object) -> object:
    return list(value) if isinstance(value, list) else value
