"""What the desktop needs to know of the games in the firmware's catalogue."""

from importlib import import_module
from typing import NamedTuple

from soundkeeper.source_tree import make_firmware_importable

make_firmware_importable()

from companion.catalogue import CATALOGUE  # noqa: E402


class Key(NamedTuple):
    name: str  # empty if the game does not use the key
    colour: int
    job: str


def key_map(game: str | None = None) -> tuple[Key, ...]:
    """A game's twelve keys, in the language being spoken. With no game, the first on the list."""
    path = next(path for name, _, path in CATALOGUE if game in (None, name))
    return tuple(Key(*key) for key in import_module(path).GAME.key_map())
