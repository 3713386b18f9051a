"""An owner who keeps changing the decks in a folder."""

import os

_CATEGORIES = ("Action", "Incident", "Object", "Nature", "The P's", "", "Kitchen")
_NAMES = ("a.csv", "b.csv", "z.csv", "sounds.csv", "activities.csv")


class DeckEditor:
    def __init__(self, folder, dice):
        self._folder = folder
        self._dice = dice
        self._decks = {}  # by name: a header, and then the rows
        self._saves = self._cards = 0
        self._disturbed = set()  # the texts of cards that have been removed, or whose file has
        self._add()

    def change_something(self):
        """Returns what."""
        if not self._decks or not self._dice.below(5):
            return self._add()
        name = self._pick(sorted(self._decks))
        return self._pick([self._edit] * 4 + [self._rename, self._remove])(name)

    def remove_all(self):
        for name in sorted(self._decks):
            self._remove(name)

    def may_have_lost(self, text, kind):
        return text in self._disturbed if text.startswith("Own ") else kind + ".csv" in self._decks

    def _add(self):
        name = self._pick(_NAMES)
        if name in self._decks:
            return self._edit(name)
        is_activities = name == "activities.csv" or not self._dice.below(3)
        header = "activity" if is_activities else "category,points,answer"
        self._decks[name] = [header] + [self._row(header) for _ in range(self._dice.below(40) + 5)]
        self._save(name)
        return "deck added"

    def _edit(self, name):
        header, *rows = self._decks[name]
        rows = self._dice.shuffled(rows + [self._row(header)])
        self._disturb([rows.pop()])
        self._decks[name] = [header] + rows
        self._save(name)
        return "deck edited"

    def _rename(self, name):
        rows, other = self._decks[name], self._pick(_NAMES)
        self._remove(name)
        if other in self._decks:
            self._remove(other)
        self._decks[other] = rows
        self._save(other)
        return "deck renamed"

    def _remove(self, name):
        self._disturb(self._decks.pop(name))
        os.remove(self._folder + "/" + name)
        return "deck removed"

    def _disturb(self, rows):
        self._disturbed.update([row.split(",")[-1] for row in rows])

    def _row(self, header):
        self._cards += 1
        text = f"Own {self._cards}"
        if header == "activity":
            return text
        return f"{self._pick(_CATEGORIES)},{self._pick(('1', '2', '3', ''))},{text}"

    def _save(self, name):
        """A file's time is too coarse to tell these saves apart, so each has another size."""
        self._saves += 1
        text = "\n".join(self._decks[name])
        with open(self._folder + "/" + name, "w") as file:
            file.write(text + "\n" * (1200 + self._saves % 500 - len(text)))

    def _pick(self, choices):
        return choices[self._dice.below(len(choices))]
