"""The games, in the order of the list."""

from __future__ import annotations

# What the save and the status line call each, its title, and the module that has its `GAME`.
CATALOGUE = [
    ("sound", "That Sound Game", "companion.games.sound"),
    ("plan", "Sounds Like a Plan", "companion.games.plan"),
    ("party", "Party Play", "companion.games.party"),
]

# The status line promises these games' own fields in every line. This is how they read while
# their game is not in memory to report them.
BLANK_STATUS: dict[str, object] = {
    "penalties": 0,
    "lifelines": False,
    "steals": {},
    "uncuffs": {},
    "uncuffed": False,
    "stealing": (),
    "by_lot": False,
    "guessers": (),
    "tied": (),
    "turns": None,
    "turns_left": {},
    "todo": (),
    "activity": None,
    "ranking": (),
    "traded": (),
}


def title_of(game: str | None) -> str | None:
    """None unless this release has the game."""
    for name, title, _ in CATALOGUE:
        if name == game:
            return title
    return None
