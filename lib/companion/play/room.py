"""How many bytes of the journal a round or a match is likely to take."""

from __future__ import annotations

from micropython import const

_MOVE = const(6)
_MOVE_AND_DEALT_CARD = const(15)
_UNTIMED_ROUND = const(128)
_ROUND_BUT_ITS_CARDS = const(60)
_USUAL_ROUND = const(60)
_USUAL_DEALT_ROUND = const(120)


def for_round(seconds: int, dealt: bool) -> int:
    """A fast one, with two cards every three seconds. `seconds` is 0 in a game with no clock."""
    if not seconds:
        return _UNTIMED_ROUND
    return _ROUND_BUT_ITS_CARDS + seconds * 2 // 3 * (_MOVE_AND_DEALT_CARD if dealt else _MOVE)


def for_match(rounds: int, seconds: int, dealt: bool) -> int:
    """Its last round, too, must begin with room for a fast one."""
    return rounds * (_USUAL_DEALT_ROUND if dealt else _USUAL_ROUND) + for_round(seconds, dealt)
