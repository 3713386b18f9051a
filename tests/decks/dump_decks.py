"""Print all that the reader finds in each file of a folder, on any interpreter."""

import os
import sys

from companion.decks import ACTIVITIES, SOUNDS
from companion.decks.index import card_at
from companion.decks.library import Library
from companion.decks.report import Report
from companion.decks.shape import find_decks
from companion.ui.font import Font
from companion.words import open_catalogue


def read(library, path, kind, report):
    found = yield from find_decks([("deck", path)], kind, True, None, report)
    yield from library.load(found.decks)


folder, font = sys.argv[1], Font(sys.argv[2])
open_catalogue(os.getenv("SOUNDKEEPER_WORDS"))
for name in sorted(os.listdir(folder)):
    for kind in (SOUNDS, ACTIVITIES):
        report = Report()
        library = Library(kind, font, lambda text: len(text) <= 100, report)
        list(read(library, folder + "/" + name, kind, report))
        print(name, kind, report.skipped, library.topics and ", ".join(library.topics))
        for problem in report.problems:
            print(*problem)
        for pile, size in enumerate(library.sizes()):
            for place in range(size):
                print(pile, *card_at(library.pages, pile, place))
