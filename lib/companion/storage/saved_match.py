"""A match as plain data, which outlives its rules in memory."""

from __future__ import annotations

from companion.storage import entries, varint
from rules.moves import DROP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from rules.match import Match

CLOCK_MARK_MS = 4000  # a round that was cut while its clock ran gains less than this


def entry_for(edit: int) -> int:
    return entries.DROPPED if edit == DROP else edit + entries.FIRST_MOVE


class SavedMatch:
    def __init__(
        self, game: str, options: dict[str, Any], language: str, base: list[Any] | None, room: int
    ) -> None:
        self.game = game
        self.options = options
        self.language = language  # of its built-in cards
        self.base = base  # None for the state that its options give
        self.room = room  # the bytes that it is likely to take in the journal
        self.number = 1  # by which the scoreboard tells one match from the next
        self.first_ticket = 0  # the cards before it are earlier matches'
        self.history = bytearray()  # the entries that edit it; a list of a game's worth is too big
        self.clock_ms = 0  # how long the round has run, at least
        self.finished = False
        self.crashes = 0  # since the last move
        self.live: Match[Any] | None = None  # while it is played, this has the base and the moves

    def edits(self) -> Iterator[int]:
        for entry in varint.decode(self.history):
            yield DROP if entry == entries.DROPPED else entry - entries.FIRST_MOVE

    def restore(self, match: Match[Any]) -> None:
        """Bring `match`, which is new from the options, to where this one stands."""
        match.restore(self.base or match.base, self.edits())
        self.live, self.history = match, bytearray()

    def put_away(self) -> None:
        if self.live:
            base, history = self.base_and_history()
            self.live, self.base, self.history = None, base, bytearray(history)

    def base_and_history(self) -> tuple[list[Any] | None, bytes]:
        if self.live:
            return self.live.base, varint.encode(map(entry_for, self.live.moves))
        return self.base, bytes(self.history)

    def next_mark_ms(self) -> int:
        return (self.clock_ms // CLOCK_MARK_MS + 1) * CLOCK_MARK_MS
