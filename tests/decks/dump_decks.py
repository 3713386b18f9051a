"""Print all that the reader finds in each folder of a folder, on any interpreter."""

import os
import sys

from companion.decks import ACTIVITIES, SOUNDS
from companion.decks.library import Library, deck_labels

for name in sorted(os.listdir(sys.argv[1])):
    folder = sys.argv[1] + "/" + name
    for kind in (SOUNDS, ACTIVITIES):
        library = Library(folder, kind)
        list(library.load())
        print(
            name,
            kind,
            sorted(deck_labels(folder, kind)),
            library.index.fingerprint(),
            library.problem_count,
        )
        for problem in library.problems:
            print(*problem)
        for pile in range(5):
            for index in range(library.index.size(pile)):
                print(pile, *library.index.card(pile, index))
