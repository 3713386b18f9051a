"""Made-up status lines, for tests that need no firmware."""

import itertools

MENU = {
    "v": 1, "game": None, "title": None, "role": None, "phase": "menu", "match": None,
    "round": None, "resumable": None, "turn": None, "face": None, "category": None, "target": None,
    "winner": None, "won_by": None, "scores": {}, "gains": {}, "out": [], "dealt": False,
    "ms_left": None, "ms_round": None, "countdown": 0, "penalties": 0, "lifelines": False,
    "steals": {}, "uncuffs": {}, "uncuffed": False, "stealing": [], "by_lot": False,
    "guessers": [], "tied": [], "todo": [], "activity": None, "ranking": [], "traded": [],
    "loading": False, "event": None, "language": "en", "last_result": None, "setting_up": None,
    "topic": None, "turns": None, "turns_left": {},
}  # fmt: skip

_event_numbers = itertools.count(1)


def event(
    kind, sides=(), about=None, restored=False, entry=None, text="words from the device", **changes
):
    return {
        "n": next(_event_numbers), "kind": kind, "text": text, "sides": list(sides),
        "changes": changes, "about": about, "restored": restored, "entry": entry,
    }  # fmt: skip


def match(sides, scores, gains, **fields):
    """`scores` and `gains` are in the order of `sides`."""
    return MENU | {
        "match": 7, "round": 1, "target": 10, "turn": sides[0],
        "scores": dict(zip(sides, scores, strict=False)),
        "gains": dict(zip(sides, gains or [0] * len(scores), strict=False)),
    } | fields  # fmt: skip


def sound(*scores, gains=(), **fields):
    """A live round of That Sound Game."""
    two_each = dict.fromkeys("ABCD"[: len(scores)], 2)
    return match("ABCD", scores, gains) | {
        "game": "sound", "title": "That Sound Game", "phase": "live", "face": "Nature",
        "category": "Nature", "ms_left": 43_000, "ms_round": 60_000, "lifelines": True,
        "steals": two_each, "uncuffs": two_each, "turns": "any",
    } | fields  # fmt: skip


def plan(*scores, gains=(), **fields):
    """Sounds Like a Plan, while the advice is handed in."""
    return match([f"P{seat}" for seat in range(1, 9)], scores, gains) | {
        "game": "plan", "title": "Sounds Like a Plan", "role": "Planner", "phase": "advise",
        "face": "Best",
    } | fields  # fmt: skip


def party(**fields):
    return MENU | {
        "game": "party", "title": "Party Play", "phase": "live", "category": "Object",
        "dealt": True, "ms_left": 43_000, "ms_round": 60_000,
    } | fields  # fmt: skip


def waiting(line, **fields):
    """The game list, with the match of `line` under Resume."""
    kept = {"resumable": line["game"], "title": line["title"], "match": line["match"]}
    return MENU | kept | fields


def finished(line, **fields):
    """The game list, with the match of `line` under Last result."""
    return waiting(line, resumable=None, last_result=line["game"], **fields)


def won(line, winner, won_by="target", **fields):
    return line | {"phase": "won", "winner": winner, "won_by": won_by} | fields
