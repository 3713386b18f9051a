"""Seeded matches of all three games, with legal and illegal moves and undos mixed."""

import random

from rules import party, plan, sound
from rules.moves import (
    CHANGE,
    CONFIRM,
    CORRECT,
    DEAL,
    SECONDS,
    TARGET,
    TEAM_COUNT,
    change,
    correction,
)

GAMES = {"sound": sound.SoundGame, "plan": plan.PlanGame, "party": party.Party}
UNDO = "UNDO"


def random_match(name, seed, length):
    """The game's settings, and steps: a kind and a value, or UNDO and `cancel_start`."""
    dice = random.Random(f"{name} {seed}")
    sides = dice.randint(2, 4) if name == "sound" else dice.randint(3, 8)
    goal, starts = dice.choice((5, 15, 60)), dice.randrange(sides)
    settings = {
        "sound": {
            "teams": sides,
            "target": goal,
            "starts": starts,
            "lifelines": dice.random() < 0.8,
            "onomatopoeia": dice.random() < 0.5,
            "seconds": dice.choice((30, 60)),
            "turns": dice.choice(("any", "any", "equal", 2)),
        },
        "plan": {"players": sides, "finish": goal, "starts": starts},
        "party": {},
    }[name]
    # Each match has its own habits: some hardly pass, some hardly see a dealt card.
    weights = [dice.choice((0.01, 1, 1, 1, 2, 4)) for _ in range(16)]
    undos = dice.choice((0.02, 0.05, 0.1))
    if seed % 6 == 0:  # one endless round, so that the history folds
        weights[CONFIRM], undos = 0, 0.02
        for kind in (DEAL, party.NEXT) if name == "party" else (CORRECT,):
            weights[kind] = 60

    def step():
        if dice.random() < undos:
            return UNDO, dice.random() < 0.5
        (kind,) = dice.choices(range(16), weights)
        if kind == CORRECT:
            return kind, correction(dice.randrange(min(8, sides + 1)), dice.randrange(goal + 2))
        if kind == CHANGE and dice.random() < 0.1:
            return kind, change(TEAM_COUNT, dice.randrange(6))
        if kind == CHANGE:
            return kind, change(dice.choice((TARGET, SECONDS)), dice.randrange(2 * goal))
        if kind == DEAL and dice.random() < 0.2:
            return kind, sound.card(None, dice.randrange(3))
        return kind, dice.randrange(2000 if kind == DEAL else dice.choice((4, 6, 9)))

    return settings, [step() for _ in range(length)]
