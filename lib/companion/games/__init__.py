"""The catalogue. Only the game being played is in memory."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.games.game import Game

# The name is a module here with a `GAME`, and is what the save and the status line call it.
CATALOGUE = (
    ("sound", "That Sound Game"),
    ("plan", "Sounds Like a Plan"),
    ("party", "Party Play"),
)

_loaded: list[str] = []


def load(name: str) -> Game:
    # What the last game left behind is out of reach only now that its screen has returned.
    gc.collect()
    before = list(sys.modules)
    path = f"{__name__}.{name}"
    __import__(path)
    _loaded.extend([module for module in sys.modules if module not in before])
    game: Game = sys.modules[path].GAME
    return game


def release() -> None:
    """Forget every module that `load` brought in. Its package holds a reference to each, too."""
    while _loaded:
        path = _loaded.pop()
        del sys.modules[path]
        package, _, name = path.rpartition(".")
        if package in sys.modules:
            delattr(sys.modules[package], name)
