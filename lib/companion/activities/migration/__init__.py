"""Opens a save of format 1 or 2, as docs/save-format.md describes them. Nothing else knows those.

This part runs at power-on. It leaves the tickets as they were, each a place in a pile, for `cards`
to convert when the game list is first left.
"""

from __future__ import annotations

import json

from micropython import const

from companion.decks import ACTIVITIES, SOUNDS
from companion.play.built_in import FALLBACK_LANGUAGE
from companion.storage import entries, varint
from companion.storage.saved_match import CLOCK_MARK_MS, SavedMatch, entry_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from companion.storage.save import Save

_OPTIONS = {
    "device": "sound brightness warning card_time",
    "sound": "deck teams target starts dealt lifelines onomatopoeia seconds hardest",
    "plan": "deck players finish starts dealt",
    "party": "deck seconds hardest",
}
_VALUES = {"On": True, "Off": False, "Device": True, "Box": False, "Always": 0, "All": None}
# Which count in `drawn` each pile had. The last was never used.
_COUNTERS = {SOUNDS: (0, 1, 2, 3, 4, 6), ACTIVITIES: (5, 7, 7, 7, 7, 7)}
_DRAW_COUNTS = const(8)
_CLOCK_STARTED = const(9)
_FIRST_MOVE = const(16)
_ROOM = const(1000)  # for the rest of the match


class OlderShuffle:
    def __init__(self, kind: str, stored: list[int], draws: list[int]) -> None:
        self.kind = kind
        self.format = 1 if len(stored) == 3 else 2
        self.fingerprint, self.edition, self.seed = stored[:3]
        self.draws = (draws + [0] * entries.PILES)[: entries.PILES]


def read_older(save: Save, body: bytes, records: Iterator[bytes]) -> None:
    text, history = body.split(b"\n", 1)
    fields = json.loads(text.decode())
    settings, drawn = dict(fields["settings"]), list(fields["drawn"])
    save.settings = {name: _options(name, settings[name]) for name in _OPTIONS if name in settings}
    if "won" in fields:
        game, options, base, number, length = fields["won"]
        save.won = _match(game, options, base, history[:length])
        save.won.number, save.won.finished, history = number, True, history[length:]
    if "match" in fields:
        game, options, base, marks, finished, crashes, number = (fields["match"] + [1])[:7]
        match = save.match = _match(game, options, base, history)
        match.clock_ms, match.finished = marks * CLOCK_MARK_MS, finished
        match.crashes, match.number = crashes, number
    for record in records:
        _replay(save, drawn, record)
        save.unwritten.clear()
    save.older_shuffles = list(_shuffles(settings, drawn))


def _shuffles(settings: dict[str, Any], drawn: list[int]) -> Iterator[OlderShuffle]:
    for kind, counters in _COUNTERS.items():
        stored = settings.get(kind)
        if not stored:
            continue
        latest, *earlier = [stored] if isinstance(stored[0], int) else stored
        yield OlderShuffle(kind, latest, [drawn[counter] for counter in counters])
        for shuffle in earlier:
            yield OlderShuffle(kind, shuffle, shuffle[4:])


def _options(name: str, values: list[Any]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for key, value in zip(_OPTIONS.get(name, "").split(), values):
        if key == "starts":
            options[key] = int(value[1]) - 1 if name == "plan" else "ABCD".index(value)
        else:
            options[key] = _VALUES.get(value, value)
    return options


def _match(game: str, options: list[Any], base: list[Any], history: bytes) -> SavedMatch:
    match = SavedMatch(game, _options(game, options), FALLBACK_LANGUAGE, base, _ROOM)
    match.history.extend(varint.encode(map(_entry, varint.decode(history))))
    return match


def _entry(old: int) -> int:
    return old if old < _FIRST_MOVE else entry_for(old - _FIRST_MOVE)


def _replay(save: Save, drawn: list[int], record: bytes) -> None:
    if save.match and not record:
        save.mark_clock(save.match.next_mark_ms())
    for entry in varint.decode(record):
        if entry < _DRAW_COUNTS:
            drawn[entry] += 1
        elif save.match and entry == _CLOCK_STARTED:
            save.set_clock(0)
        elif save.match:
            save.note(_entry(entry))
