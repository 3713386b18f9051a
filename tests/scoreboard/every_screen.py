"""Status lines that lead to each kind of screen, as full as it can be."""

from status_lines import MENU, event, finished, party, plan, sound, waiting, won

TODO = [
    "Learn to juggle",
    "Μάθε στη γιαγιά πώς στέλνει κανείς μια φωτογραφία",
    "Объяснить коту, почему на кухонном столе больше нельзя спать по утрам",
]


def played(line, rounds, **ending):
    """A match from its start, with each round's `gains`, and a steal and a foul in each."""
    sides = list(line["scores"])
    scores = dict.fromkeys(sides, 0)
    lines = []
    for number, points in enumerate(rounds, 1):
        now = line | {"round": number, "turn": sides[(number - 1) % len(sides)]}
        lines.append(now | {"scores": scores})
        gains = dict(zip(sides, points, strict=True))
        scores = {side: scores[side] + gains[side] for side in sides}
        now |= {"scores": scores, "gains": gains}
        lines += [now | {"event": event("stolen", sides[-1:], **gains)}]
        lines += [now | {"event": event("foul", sides[1:2])}]
    return [*lines, won(lines[-1], max(scores, key=scores.get), event=event("win"), **ending)]


def four(**fields):
    return sound(107, 16, 999, 14, gains=(12, 5, 2, -7), target=100, round=12) | fields


def eight(**fields):
    return plan(*range(99, 0, -14), target=100, round=12, traded=["P1", "P2"], out=["P8"]) | fields


_ROLL = {"phase": "roll", "face": None, "category": None}
_TIE = {"face": "All-in", "category": "The P's", "tied": list("ABCD")}
_RANKED = {"ranking": ["P2", "P3", "P4"], "gains": {"P2": 5, "P3": 4, "P4": 3}}
_TEAM_ROUNDS = [(7, 1, 1, 1), (0, 9, 2, 0), (2, 2, 6, 2), (1, 1, 1, 8), (8, 0, 3, 3), (1, 7, 1, 1)]
_SEAT_ROUNDS = [[max(0, (3 * n + seat) % 8 - 2) for seat in range(8)] for n in range(15)]

_TURNS = {"turns": 9, "target": None, "turns_left": {"A": 1, "B": 0, "C": 1, "D": 0}}
_OWN_DECK = {"dealt": True, "category": None, "topic": "Things in the kitchen"}
_TEAMS_MATCH = played(sound(0, 0, 0, 0, target=20, match=8), _TEAM_ROUNDS, won_by="tie-breaker")
_SEATS_MATCH = played(
    plan(*[0] * 8, target=30, match=9, out=["P8"]), _SEAT_ROUNDS, won_by="last round"
)[4:]

SCREENS = {
    "menu": [MENU],
    "roll": [four(**_ROLL)],
    "countdown": [sound(3, 5, phase="countdown", countdown=3)],
    "live": [four(), four(penalties=12, uncuffed=True, event=event("missed", "B"))],
    "steal": [four(stealing=["D", "B", "C"], by_lot=True, phase="paused", penalties=1)],
    "tie": [four(**_TIE)],
    "dropped out": [
        four(**_TIE),
        four(**_TIE) | {"tied": ["A", "C"], "phase": "review", "event": event("score", "AC")},
    ],
    "last turns": [four(**_ROLL, **_TURNS)],
    "turns": [four(**_OWN_DECK, turns="equal", turns_left={"A": 2, "B": 2, "C": 1, "D": 7})],
    "topic": [four(face="All-in", **_OWN_DECK)],
    "undo": [four(), four(event=event("undo", "A", "strike", True, "foul", B=1, C=1, D=1))],
    "review": [four(), four(phase="review", event=event("strike", "A", "score", A=-3))],
    "on hold": [four(), waiting(four())],
    "party": [party()],
    "planner": [eight(**_ROLL)],
    "boxed": [plan(3, 9, 5, face="Grandma")],
    "list": [eight(dealt=True, todo=TODO, face="Wild", phase="choose")],
    "rank": [eight(), eight(dealt=True, todo=TODO, activity=2, phase="rank", **_RANKED)],
    "teams' recap": _TEAMS_MATCH,
    "seats' recap": _SEATS_MATCH,
    "rematch undone": [_SEATS_MATCH[-1] | {"event": event("undo", about="rematch")}],
    "last result": [finished(_SEATS_MATCH[-1])],
}
