"""The whole save as bytes, in small pieces: the heap may have no room for it in one."""

from __future__ import annotations

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from companion.storage.dealt_cards import DealtCards
    from companion.storage.saved_match import SavedMatch


def as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def pieces(
    settings: dict[str, Any],
    shuffles: list[list[int]],
    cards: DealtCards,
    matches: list[SavedMatch],
) -> Iterator[bytes]:
    """`matches` are the saved one, and then the one before it if that can be gone back to."""
    described, histories = [], []
    for match in matches:
        base, history = match.base_and_history()
        options = None if match.options == settings.get(match.game) else match.options
        progress = [match.number, match.clock_ms, match.finished, match.crashes, len(history)]
        described.append([match.game, options, match.language, base, match.room] + progress)
        histories.append(history)
    tickets = [cards.count(), cards.next_ticket, cards.match_began_at, cards.seen_from]
    yield from _json_pieces(
        {"settings": settings, "shuffles": shuffles, "cards": tickets, "matches": described}
    )
    yield b"\n"
    yield cards.ids
    yield from histories


def _json_pieces(value: object) -> Iterator[bytes]:
    if isinstance(value, dict) and dict in map(type, value.values()):
        for index, name in enumerate(value):
            yield (b"," if index else b"{") + as_json(name) + b":"
            yield from _json_pieces(value[name])
        yield b"}"
    elif isinstance(value, list) and list in map(type, value):
        for index, item in enumerate(value):
            yield b"," if index else b"["
            yield from _json_pieces(item)
        yield b"]"
    else:
        yield as_json(value)
