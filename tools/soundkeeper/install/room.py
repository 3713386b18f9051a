"""Space on a drive, and which of the printable pages are worth theirs."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from soundkeeper.drive import Files
from soundkeeper.install.payload import is_handout

# About 5,000 cards.
DECK_ROOM = 150 * 1024


def on_disk(size: int, cluster: int) -> int:
    return -(-size // cluster) * cluster


def fit_handouts(files: Files, room: int, cluster: int) -> tuple[Files, list[str]]:
    """`files` without the handouts that would leave too little of `room` for decks, and those."""
    kept = files.copy()
    for name in reversed([name for name in files if is_handout(name)]):
        if _bytes_taken(kept, cluster) + DECK_ROOM > room:
            del kept[name]
    return kept, [name for name in files if name not in kept]


def no_room_note(left_out: Iterable[str]) -> str:
    return (
        f"To leave room for decks, the drive has no {', '.join(left_out)}. See `soundkeeper print`."
    )


def _bytes_taken(files: Files, cluster: int) -> int:
    folders = {folder for name in files for folder in PurePosixPath(name).parents}
    return sum(on_disk(len(data), cluster) for data in files.values()) + len(folders) * cluster
