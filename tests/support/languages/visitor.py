"""A player who finds the way in any language."""

import random

from player import Player
from soundkeeper.device import SOUND_KEYS
from soundkeeper.drive import drive_files
from soundkeeper.script import await_loading
from soundkeeper.simulator import Simulator

_MOST_VALUES = 11  # of a row, that are looked at


class Visitor(Player):
    """Knows a row by its English, whatever the screen calls it."""

    def __init__(self, watcher, language, where, decks=(), seed=1, files=None, memory=None):
        watcher.where = where
        drive = drive_files(decks, {"SOUNDKEEPER_SEED": seed}, language)
        super().__init__(Simulator(drive | (files or {}), memory))
        self.watcher = watcher

    @property
    def selected(self):
        scene = self.watcher.scene
        label = min(item for item in scene.items if item[1] == scene.selected and item[2] >= 0)[3]
        return self.watcher.latest.get(label, label).rpartition("\4")[2]

    def tap(self, keys):
        for key in keys.split():
            super().tap(key)
            await_loading(self.device)

    def rows(self):
        """Select each in turn, and come back to the first."""
        first = self.selected
        for _ in range(20):
            yield self.selected
            self.turn(1)
            if self.selected == first:
                return

    def edit(self, **clicks):
        for row, count in clicks.items():
            self.select(row)
            self.tap("KNOB")
            self.turn(count)
            self.tap("KNOB")

    def try_every_value(self, except_in=()):
        for row in self.rows():
            if row not in except_in:
                self.tap("KNOB")
                for _ in range(_MOST_VALUES):
                    self.turn(1)
                self.tap("UNDO")

    def begin(self, title, **clicks):
        self.choose(title)
        if self.phase == "menu":
            self.edit(**clicks)
            self.tap("ROLL")

    def play_at_random(self, steps, seed):
        """Mostly the keys that are lit, with rounds cut short."""
        chance = random.Random(seed)
        for _ in range(steps):
            luck, lit = chance.random(), sorted(self.lit(SOUND_KEYS) - {"UNDO"})
            if self.phase == "countdown":
                self.wait(3000)
            elif self.phase == "live" and luck < 0.12:
                self.menu("End round")
            elif luck < 0.65:
                self.tap(chance.choice(lit or ["ROLL"]))
            elif luck < 0.75:
                self.tap(chance.choice(SOUND_KEYS))
            elif luck < 0.82:
                self.tap("UNDO")
            elif luck < 0.88:
                self.tap("KNOB")
            elif luck < 0.96:
                self.turn(1)
            else:
                self.wait(5000)

    def finish_round(self):
        """Of That Sound Game, with a look at its cards."""
        if self.phase == "live":
            self.menu("End round")
        for _ in range(6 * (self.phase == "review")):
            self.turn(1)
            self.tap("KNOB")
        while self.phase == "review":
            self.tap("2" if self.status["stealing"] or self.status["guessers"] else "ROLL")

    def read_to_the_end(self):
        first = self.watcher.scene.items
        for _ in range(300):
            self.turn(1)
            if self.watcher.scene.items == first:
                return
