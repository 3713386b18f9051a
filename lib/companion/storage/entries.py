"""The numbers that a record is made of, and what follows each."""

from __future__ import annotations

import json

# 0 to 5 mean that the latest shuffle moved on by one in that pile.
PILES = 6
CARD_DEALT = 6  # the card's id
CARD_REPLACED = 7  # a ticket, and its new card's id
DROPPED = 8
CLOCK_SET = 9  # the milliseconds that the round has run
FINISHED = 10
REOPENED = 11
CRASHED = 12
UNDER_WAY = 13
REMATCH_UNDONE = 14
PILE_RENEWED = 15  # a pile, and the first ticket that still counts as seen in it

# Each of these begins a record, and the rest of that is JSON.
SETTING = 16
SHUFFLE = 17
NEW_MATCH = 18

FIRST_MOVE = 32


def as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
