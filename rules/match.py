"""A match: the standings at the start of the last confirmed round, and the moves since.

Undo and resume both replay those moves. Older ones are folded into the standings, so time and
memory stay bounded however long a game lasts.
"""

from __future__ import annotations

from rules.moves import (
    CONFIRM,
    DROP,
    NO_SUCH_MOVE,
    Refusal,
    State,
    kind_of,
    move,
    require,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, Generic, TypeVar

    GameState = TypeVar("GameState", bound=State)
else:
    # The board has no `typing`; this makes `Generic[GameState]` plain `object`.
    GameState = 0
    Generic = (object,)

MAX_MOVES = 200  # with those waiting to be folded, their list stays within 1 KB on the board
FOLDED_AT_ONCE = 50


class Match(Generic[GameState]):
    """Plays moves on `state`, and can take them back."""

    def __init__(self, state: GameState) -> None:
        self.state = state
        self.base = state.pack()
        self.moves: list[int] = []
        self.on_edit: Callable[[int], None] | None = None
        self._round_start = 0
        self._foldable = 0

    def play(self, kind: int, value: int = 0) -> None:
        """Make a move, or raise `Refusal` and change nothing."""
        played = move(kind, value)
        self.state.apply(kind, value)
        self._edit(played)
        if self._foldable:
            self._fold()
            self._replay(self.moves)

    def undo(self, cancel_start: bool = False) -> int:
        """Take back the last step and return its kind, or raise `Refusal`.

        The rules have no clock, so the caller says whether a start may still be called off.
        """
        cut, replayed = self.state.take_back(self.moves, cancel_start)
        undone = self.moves[cut]
        while len(self.moves) > cut:
            self._edit(DROP)
        for played in replayed:
            self._edit(played)
        self._replay(self.moves)
        return kind_of(undone)

    def to_undo(self, cancel_start: bool = False) -> int | None:
        """The move that `undo` would take back, or None if it would refuse."""
        try:
            return self.moves[self.state.take_back(self.moves, cancel_start)[0]]
        except Refusal:
            return None

    def restore(self, base: list[Any], edits: Iterable[int]) -> None:
        """Become the match that had this `base`, then these moves or `on_edit` values."""
        self.base = base
        self.moves = []
        self._round_start = self._foldable = 0
        for edit in edits:
            require(edit >= 0 or (edit == DROP and self.moves), NO_SUCH_MOVE)
            self._record(edit)
            if self._foldable >= FOLDED_AT_ONCE:
                self._fold()  # as it goes, so that a whole game is never in memory at once
        self._fold()
        self._replay(self.moves)

    def _edit(self, edit: int) -> None:
        self._record(edit)
        if self.on_edit:
            self.on_edit(edit)

    def _record(self, edit: int) -> None:
        moves = self.moves
        if edit == DROP:
            if kind_of(moves.pop()) == CONFIRM:
                self._round_start = self._foldable
            return
        moves.append(edit)
        if kind_of(edit) == CONFIRM:
            self._foldable = max(self._foldable, self._round_start)
            self._round_start = len(moves)
        if len(moves) - self._foldable > MAX_MOVES:
            self._foldable += FOLDED_AT_ONCE

    def _fold(self) -> None:
        folded, self._foldable = self._foldable, 0
        self._replay(self.moves[:folded])
        self.base = self.state.pack()
        del self.moves[:folded]
        self._round_start = max(0, self._round_start - folded)

    def _replay(self, moves: list[int]) -> None:
        self.state.unpack(self.base)
        apply = self.state.apply
        for played in moves:
            apply(played & 15, played >> 4)  # `kind_of` and `value_of`, without two calls a move
