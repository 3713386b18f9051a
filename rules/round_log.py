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

# Each of `teams` gets `points` unless `struck`. `card` is the dealt card that it finished, or 0.
Entry = namedtuple("Entry", ("what", "teams", "points", "card", "struck"))

# The log holds each entry as one integer, inverted if struck. As objects, the entries that a replay
# scatters would leave the board's heap with no large free piece.
_CORRECTION_BIAS = 10_000


def encode(what: int, teams: list[int], points: int, card: int) -> int:
    logged = (points + _CORRECTION_BIAS if what == CORRECTED else card << 2 | points) << 7 | what
    for team in teams:
        logged |= 8 << team
    return logged


def decode(logged: int) -> Entry:
    bits = max(logged, ~logged)
    what, rest = bits & 7, bits >> 7
    points, card = (rest - _CORRECTION_BIAS, 0) if what == CORRECTED else (rest & 3, rest >> 2)
    return Entry(what, [team for team in range(4) if bits & 8 << team], points, card, logged < 0)
