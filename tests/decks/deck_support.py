"""Making and reading decks in a test's folder."""

from companion.decks import SOUNDS
from companion.decks.library import Library

HEADER = "category,points,answer\n"
ACTION, INCIDENT, OBJECT, NATURE, THE_PS = range(5)


def write(folder, content, name="deck.csv"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def load(folder, kind=SOUNDS, only=""):
    library = Library(str(folder), kind, only)
    list(library.load())
    return library


def cards(library):
    return [
        (pile, *library.index.card(pile, index))
        for pile in range(5)
        for index in range(library.index.size(pile))
    ]


def numbered(count, start=0):
    """A deck of `count` different cards, in every category."""
    categories = ("Action", "Incident", "Object", "Nature", "The P's")
    return HEADER + "".join(
        f"{categories[n % 5]},{n % 3 + 1},Noise number {n}\n" for n in range(start, start + count)
    )
