"""Making and reading decks in a test's folder."""

import os
from collections import namedtuple
from pathlib import Path

from companion.decks import SOUNDS
from companion.decks.answers import with_answer
from companion.decks.files import list_files
from companion.decks.index import card_at
from companion.decks.library import Library
from companion.decks.names import Names
from companion.decks.report import Report
from companion.decks.shape import find_decks, read_top
from companion.ui.text import fits_body
from soundkeeper.decks import finish
from soundkeeper.fonts import load_font
from soundkeeper.locales import speaking

Problem = namedtuple("Problem", "path line cause")
HEADER = "category,points,answer\n"
ACTION, INCIDENT, OBJECT, NATURE, THE_PS, ANY = range(6)


def write(folder, content, name="deck.csv"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def ilistdir(folder):
    return [(entry.name, entry.stat().st_mode) for entry in os.scandir(folder)]


def empty_library(kind=SOUNDS, hardest=3, of_class=Library):
    font, report = load_font(), Report()
    library = of_class(kind, font, lambda text: fits_body(font, text.decode()), report, hardest)
    library.report = report
    return library


def load(folder, kind=SOUNDS, only="", answers=None, hardest=3):
    """As the device reads `All`, or one deck by name. By default tables get their likely answer."""
    library = empty_library(kind, hardest)
    report = library.report
    paths = [folder / only] if only else finish(list_files(str(folder), ilistdir, report))
    library.found = found_in(paths, kind, bool(only), answers, report)
    finish(library.load(library.found.decks))
    library.problems = [Problem(*problem) for problem in report.problems]
    return library


def found_in(paths, kind=SOUNDS, by_name=True, answers=None, report=None):
    files = [(Path(path).name, str(path)) for path in paths]
    with speaking("en"):
        return finish(find_decks(files, kind, by_name, answers, report or Report()))


def decks_at(*paths, kind=SOUNDS):
    return found_in(paths, kind).decks


def table_at(path):
    with speaking("en"):
        return finish(read_top(str(path), Names()))


def answered(path, answer, kind=SOUNDS, before=""):
    """The save's answers, once the players have given this one."""
    return with_answer(before, path.name, table_at(path), answer, kind)


def texts(library):
    return [card[2] for card in cards(library)]


def cards(library):
    """Each as it is dealt: its pile, points and text, and any topic."""
    return [
        (pile, points, text, own) if own else (pile, points, text)
        for pile, size in enumerate(library.sizes())
        for points, text, own in [card_at(library.pages, pile, place) for place in range(size)]
    ]


def numbered(count, start=0):
    """A deck of `count` different cards, in every category."""
    categories = ("Action", "Incident", "Object", "Nature", "The P's")
    return HEADER + "".join(
        f"{categories[n % 5]},{n % 3 + 1},Noise number {n}\n" for n in range(start, start + count)
    )
