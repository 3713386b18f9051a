"""What outlives a power cut: settings, shuffles, dealt cards and the match, kept in the journal."""

from __future__ import annotations

from micropython import const

from companion.import_scope import ImportScope
from companion.storage import entries, varint
from companion.storage.dealt_cards import DealtCards
from companion.storage.journal import Journal
from companion.storage.saved_match import SavedMatch, entry_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from nvm import ByteArray

# A shuffle is a list of these, with a count of draws for each pile from DRAWS on.
FINGERPRINT, CHOICE, SEED, DRAWS = range(4)
SEVERAL_CHOICES = 0

_MOST_SHUFFLES = const(10)
_MAX_CRASHES = const(3)
_WORTH_AN_ERASE = const(400)


class Save:
    """Changes gather here, and `commit` writes them."""

    def __init__(self, memory: ByteArray) -> None:
        self.journal = Journal(memory)
        self.clear()

    def clear(self) -> None:
        """Only here, not in the journal."""
        self.settings: dict[str, Any] = {}
        self.shuffles: list[list[int]] = []  # the latest first
        self.cards = DealtCards()
        self.match: SavedMatch | None = None
        self.won: SavedMatch | None = None  # the match before a rematch that is not yet under way
        # Until these are dealt with, the game list leads nowhere else, and so nothing changes.
        self.too_new = False
        self.older_shuffles: list[Any] | None = None  # as the migration has read them
        self.unwritten: list[bytes] = []  # records, and an empty one for each mark
        self.cards.on_entry = self._add

    def can_resume(self) -> bool:
        match = self.match
        return match is not None and not match.finished and match.crashes < _MAX_CRASHES

    def has_last_result(self) -> bool:
        match = self.match
        return match is not None and match.finished and match.crashes < _MAX_CRASHES

    # Changes. Recovery makes them again from the records.

    def remember(self, name: str, value: object) -> None:
        if self.settings.get(name) != value:
            self.settings[name] = value
            self._add_json(entries.SETTING, [name, value])

    def use_shuffle(self, shuffle: list[int]) -> None:
        """It replaces any other of the same cards, or of an earlier edit of the same choice."""
        self.shuffles = [shuffle] + [
            other
            for other in self.shuffles
            if other[FINGERPRINT] != shuffle[FINGERPRINT]
            and (other[CHOICE] != shuffle[CHOICE] or shuffle[CHOICE] == SEVERAL_CHOICES)
        ][: _MOST_SHUFFLES - 1]
        self._add_json(entries.SHUFFLE, shuffle)

    def note_draw(self, pile: int) -> None:
        self.shuffles[0][DRAWS + pile] += 1
        # A game with no score leaves a waiting match its room.
        match = self.match
        if not match or match.live or match.finished or self.journal.free() > match.room:
            self._add(bytes((pile,)))

    def begin_match(
        self, game: str, language: str, base: list[Any] | None, room: int
    ) -> SavedMatch:
        """With the game's remembered options. Only a rematch has a `base` of its own."""
        last = self.match
        self.won = last if base else None
        self.match = SavedMatch(game, self.settings[game], language, base, room)
        self.match.number = last.number + 1 if last else 1
        self.match.first_ticket = self.cards.next_ticket
        self.cards.begin_match()
        self._add_json(entries.NEW_MATCH, [game, language, base, room])
        return self.match

    def deal_all_decks(self, language: str) -> None:
        """In the saved match, from now on. This is rare enough to be left to a snapshot."""
        match = self.match
        assert match
        match.options, match.language = dict(match.options, deck=None), language
        self.journal.chain = None

    def note_edit(self, edit: int) -> None:
        self.note(entry_for(edit))

    def note(self, entry: int) -> None:
        """Something that has happened in the saved match."""
        match, encoded = self.match, varint.encode((entry,))
        assert match
        if entry >= entries.FIRST_MOVE or entry == entries.DROPPED:
            match.crashes = 0
            if not match.live:
                match.history.extend(encoded)
        elif entry in (entries.FINISHED, entries.REOPENED):
            match.finished = entry == entries.FINISHED
        elif entry == entries.UNDER_WAY:
            self.won = None
        elif entry == entries.REMATCH_UNDONE:
            assert self.won
            self.match, self.won = self.won, None
            self.cards.match_began_at = self.match.first_ticket
        elif entry == entries.CRASHED:
            match.crashes += 1
        self._add(encoded)

    def set_clock(self, elapsed_ms: int) -> None:
        assert self.match
        if elapsed_ms != self.match.clock_ms:
            self.match.clock_ms = elapsed_ms
            self._add(varint.encode((entries.CLOCK_SET, elapsed_ms)))

    def mark_clock(self, elapsed_ms: int) -> None:
        """A mark is saved only once its time has passed, so a cut never takes time away."""
        assert self.match
        if elapsed_ms >= self.match.next_mark_ms():
            self.match.clock_ms = self.match.next_mark_ms()
            self.unwritten.append(b"")

    def count_crash(self) -> None:
        """Written alone and at once, as whatever else was waiting may be half done."""
        self.unwritten.clear()
        self.note(entries.CRASHED)
        self.journal.append(self.unwritten.pop())

    def _add(self, encoded: bytes) -> None:
        """All that one pass of the loop changes in a match is saved together or not at all."""
        last = self.unwritten[-1] if self.unwritten else b""
        if last and not entries.SETTING <= last[0] <= entries.NEW_MATCH:
            self.unwritten[-1] += encoded
        else:
            self.unwritten.append(encoded)

    def _add_json(self, entry: int, value: object) -> None:
        self.unwritten.append(bytes((entry,)) + entries.as_json(value))

    # Writing.

    def commit(self, may_erase: bool = True) -> None:
        """If the sector is full and may not be erased, the next snapshot saves the changes."""
        is_whole = self.older_shuffles is None  # an older save must not be written half converted
        if self.unwritten and is_whole and not self._append_records():
            self._write_snapshot(may_erase, 0)

    def lacks_room(self, wanted: int) -> bool:
        """Whether fewer bytes than these are blank, and an erase would help."""
        return self.journal.free() < wanted and self.journal.reclaimable() >= _WORTH_AN_ERASE

    def make_room(self, wanted: int) -> None:
        """For use between activities, when the heap has room to erase in one write."""
        if not self._append_records() or self.lacks_room(wanted):
            self._write_snapshot(True, wanted)

    def _append_records(self) -> bool:
        """False if it takes a snapshot to save everything."""
        for record in self.unwritten:
            self.journal.append(record)
        self.unwritten.clear()
        return self.journal.chain is not None

    def _write_snapshot(self, may_erase: bool, room_wanted: int) -> None:
        its_code = ImportScope()
        from companion.storage.snapshot import Snapshot

        journal, matches = self.journal, [match for match in (self.match, self.won) if match]
        snapshot = Snapshot(self.settings, self.shuffles, self.cards, matches)
        is_saved = journal.chain is not None or snapshot.append_to(journal)
        if may_erase and (not is_saved or self.lacks_room(room_wanted)):
            snapshot.replace_all_in(journal, room_wanted)
            self.won = self.won if self.won in matches else None
        its_code.unload()
