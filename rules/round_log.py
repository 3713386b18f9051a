"""That Sound Game's round log: what happened, and who got how many points for it."""

from __future__ import annotations

from collections import namedtuple

GUESSED = 0
PASSED = 1
FOULED = 2
STOLEN = 3
MISSED = 4  # a wrong steal
UNCUFFED = 5
CORRECTED = 6

# Beyond this many the oldest entry leaves the log, and its points stand.
MAX_ENTRIES = 60

# Each team gets `points` unless `struck` is 1. `teams` is a bit mask, which keeps a saved log
# small. `card` is the dealt card that the entry finished, or 0.
Entry = namedtuple("Entry", ("what", "teams", "points", "card", "struck"))


def mask_of(teams: list[int]) -> int:
    mask = 0
    for team in teams:
        mask |= 1 << team
    return mask


def teams_of(entry: Entry) -> list[int]:
    return [team for team in range(4) if entry.teams >> team & 1]


def is_penalty(entry: Entry) -> bool:
    return entry.what in (PASSED, FOULED) and bool(entry.points)


def toggled(entry: Entry) -> Entry:
    """The entry struck out, or restored."""
    return Entry(entry.what, entry.teams, entry.points, entry.card, 1 - entry.struck)
