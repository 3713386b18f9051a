"""How the device puts That Sound Game's teams and log entries into words."""

from __future__ import annotations

from companion.words import _
from rules import round_log
from rules.sound import TEAMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.round_log import Entry


def letters(teams: Sequence[int]) -> str:
    return TEAMS[teams[0]] if len(teams) == 1 else ", ".join([TEAMS[team] for team in teams])


def entry(logged: Entry) -> str:
    what, points = logged.what, logged.points
    if what == round_log.GUESSED:
        words = _("{teams} got {points}") if points else _("{teams} got it")
    elif what == round_log.PASSED:
        words = _("Pass: {teams} {points}") if points else _("All-in: passing is free")
    elif what == round_log.FOULED:
        words = _("Foul: {teams} {points}")
    elif what == round_log.STOLEN:
        words = _("{teams} stole {points}")
    elif what == round_log.MISSED:
        words = _("{teams} guessed wrong")
    elif what == round_log.UNCUFFED:
        words = _("{teams} may use hands")
    else:
        words = _("{teams} corrected {points}")
    return words.format(teams=letters(logged.teams), points=f"{points:+d}")


def strike(logged: Entry) -> str:
    """What a strike, or undoing one, is about to do to this entry."""
    words = _("Counted: {entry}") if logged.struck else _("Cancelled: {entry}")
    return words.format(entry=entry(logged))
