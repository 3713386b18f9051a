"""Overhears a simulated device: which messages it shows, in what room, and what does not fit."""

import re
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple
from unittest.mock import patch

from bare.fit import misfits
from companion.ui.font import HEIGHTS, SMALL, TINY
from companion.ui.text import BODY_HEIGHT, PROMPT_TOP, WIDTH
from soundkeeper.locales.catalogues import key
from soundkeeper.simulator.reading import Reader


class Room(NamedTuple):
    width: int
    lines: int  # 0 for as many as it takes
    is_shared: bool = False


@dataclass
class Sighting:
    """What is known of one message that was shown."""

    where: str
    rooms: set[Room] = field(default_factory=set)
    texts: set = field(default_factory=set)  # as it was shown, with its places filled
    on_bottom_line: bool = False


class Watcher:
    def __init__(self):
        self.where = ""  # the part of the evening that is being played
        self.scene = None
        self.sightings = {}  # by each message's key
        self.faults = {}  # the first place and scene of each text's messages and complaint
        self.first_scenes = []  # each place and scene that showed a new message in a fixed place
        self.unmarked = set()  # texts that are not just one message
        self.looked_up = defaultdict(set)  # the keys of the messages that gave each text
        self.latest = {}  # and the last of those
        self.values = defaultdict(set)  # what each place, by its name, has been filled with
        self._recent = set()  # the texts of those looked up for this scene
        self._wholes = {}  # what each wrapped line is a part of
        self._flowing = {}  # the room of each text that was wrapped with no limit on its lines
        self._laid_out = []  # this scene's texts, each with a room and perhaps a complaint
        self._checked = set()

    @contextmanager
    def watching(self):
        """A simulator that runs meanwhile sends its scenes here, and draws nothing."""
        with patch.object(Reader, "module_loaded", self._module_loaded):
            yield self

    def messages_in(self, text):
        """The keys of the message that `text` is, or else of those that it was joined from."""
        text = self._wholes.get(text, text)
        if text in self.looked_up:
            return self.looked_up[text]
        parts = [part for part in self._recent if part in text]
        whole_words = (p for p in parts if re.search(rf"(?<!\w){re.escape(p)}(?!\w)", text))
        return {each for part in whole_words for each in self.looked_up[part]}

    def _module_loaded(self, module):
        def overhear(owner, name, listener):
            function = getattr(owner, name)
            setattr(
                owner, name, lambda *args, **more: listener(function(*args, **more), *args, **more)
            )

        match module.__name__:
            case "companion.words":
                overhear(module, "_", lambda text, english: self._said(text, english))
                overhear(module, "ngettext", lambda text, english, *_: self._said(text, english))
                overhear(
                    module, "pgettext", lambda text, c, english: self._said(text, key(english, c))
                )
            case "companion.ui.text":
                overhear(module, "fit", self._fitted)
                overhear(module, "wrap", self._wrapped)
            case "companion.ui.lists":
                overhear(
                    module,
                    "wrapped",
                    lambda lines, font, words, width: self._wrapped(
                        lines, font, words, SMALL, width
                    ),
                )
            case "companion.ui.scene":
                overhear(module.Scene, "size_for", self._sized)
            case "companion.ui.widgets":
                overhear(module, "shortened", self._shortened)
            case "companion.boards.board":  # fewer idle passes make a visit twice as quick
                module.Board.rest = lambda _, ms: module.time.sleep(4 * ms / 1000)
            case "companion.ui.display":
                module.Display.show = lambda _, scene: self._shown(scene)

    def _said(self, text, message):
        watcher = self

        class Said(str):
            def format(self, **places):
                for name, value in places.items():
                    watcher.values[name].add(str(value))
                return watcher._said(text.format(**places), message)

        self.looked_up[text].add(message)
        self.latest[text] = message
        self._recent.add(text)
        return Said(text) if "{" in text else text

    def _sized(self, size, scene, words, room, sizes):
        self._laid_out.append((words, Room(room, 1), ""))
        return size

    def _shortened(self, short, scene, words, room):
        excess = scene.font.width(words, TINY) - room
        self._laid_out.append(
            (words, Room(room, 1), f"is cut short by {excess} px" * (short != words))
        )
        self._wholes[short] = words
        return short

    def _fitted(self, fitted, font, words, width=WIDTH, height=BODY_HEIGHT, largest=None):
        (size, lines), most = fitted, height // HEIGHTS[TINY]
        complaint = f"needs {len(lines)} lines of {width} px, and has {most}" * (len(lines) > most)
        self._broken(lines, font, words, size, Room(width, most), complaint)
        return fitted

    def _wrapped(self, lines, font, words, size, width):
        self._broken(lines, font, words, size, Room(width, 0), "")
        self._flowing[words] = Room(width, 0)
        return lines

    def _broken(self, lines, font, words, size, room, complaint):
        excess = max((font.width(word, size) for word in words.split()), default=0) - room.width
        if excess > 0:
            complaint = f"has a word that is {excess} px too wide, and is split"
        elif " ".join(lines).split() != words.split():
            complaint = f"fits {room.lines} lines of {room.width} px only with a word split"
        self._laid_out.append((words, room, complaint))
        self._wholes.update(dict.fromkeys(lines, words) if len(lines) > 1 else {})

    def _shown(self, scene):
        self.scene = scene
        identity = *scene.items, *scene.prompts
        if identity not in self._checked:
            self._checked.add(identity)
            self._note_messages(scene)
            self._note_faults(scene)
        self._recent.clear()
        self._laid_out.clear()

    def _note_messages(self, scene):
        texts = [(item[3], item[1] >= PROMPT_TOP) for item in scene.items if item[2] >= 0]
        is_new = False
        for line, on_bottom_line in texts + [(words, True) for words, _ in scene.prompts]:
            text = self._wholes.get(line, line)
            self.unmarked |= {text} - self.looked_up.keys()
            for message in self.messages_in(text):
                is_placed = not on_bottom_line and text not in self._flowing
                is_new |= is_placed and message not in self.sightings
                sighting = self.sightings.setdefault(message, Sighting(self.where))
                sighting.texts.add(text)
                sighting.on_bottom_line |= on_bottom_line
                if not on_bottom_line:
                    sighting.rooms |= self._rooms_of(text)
        if is_new:
            self.first_scenes.append((self.where, scene))

    def _rooms_of(self, text):
        if text in self._flowing:
            return {self._flowing[text]}
        is_joined = text not in self.looked_up
        laid_out = [(words, room) for words, room, _ in self._laid_out if text in words]
        return {room._replace(is_shared=is_joined or words != text) for words, room in laid_out}

    def _note_faults(self, scene):
        """A card may be shortened or split, and a message may not."""
        found = [
            ([text], fault) for text, _, fault in self._laid_out if fault and self.messages_in(text)
        ]
        for texts, complaint in found or misfits(scene):
            texts = tuple(self._wholes.get(text, text) for text in texts)
            messages = tuple(sorted({each for text in texts for each in self.messages_in(text)}))
            self.faults.setdefault(messages or texts, (texts, complaint, self.where, scene))
