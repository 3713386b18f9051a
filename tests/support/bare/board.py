"""A board made of plain attributes."""

import os
from binascii import crc32
from collections import namedtuple

import supervisor
from companion import lifecycle
from companion.status import status_of
from companion.ui.keys import KNOB

Event = namedtuple("Event", ("key_number", "pressed", "timestamp"))
SIZE = 4096


class PowerCut(BaseException):
    pass


class Memory:
    def __init__(self, image=None):
        self.image = bytearray(image or b"\xff" * SIZE)
        self.erases = 0
        self.cut_after = None  # whole bytes before the power fails, and the next one's stuck bits
        self.on_append = None

    def __getitem__(self, place):
        return self.image[place.start : place.stop]

    def __setitem__(self, place, data):
        start, stop = place.start, place.stop
        assert stop - start == len(data)
        assert stop <= SIZE
        if self.image[start:stop] != b"\xff" * len(data):
            self.erases += 1
            self.cut_after = None  # that would be a cut in the erase, which may lose the save
        elif self.cut_after:
            whole, stuck = self.cut_after
            self.image[start:stop] = torn(data, whole % len(data), stuck)
            raise PowerCut
        elif self.on_append:
            self.on_append(start, data)
        self.image[start:stop] = data


def torn(data, whole, stuck):
    """`data` as flash holds it if the power fails with some bits of one byte still unprogrammed."""
    return data[:whole] + bytes([data[whole] | stuck]) + b"\xff" * (len(data) - whole - 1)


class Queue:
    def __init__(self):
        self.events = []

    def __len__(self):
        return len(self.events)

    def get(self):
        return self.events.pop(0) if self.events else None


class Display:
    scene = None

    def show(self, scene):
        self.scene = scene

    def draw_some(self, key_events):
        return False


class BareBoard:
    """It is each of a board's parts too."""

    app = status_port = None
    words_path = os.getenv("SOUNDKEEPER_WORDS")
    cards_folder = os.getenv("SOUNDKEEPER_CARDS")
    font_path = os.getenv("SOUNDKEEPER_FONT")

    def __init__(self, content_folder, seed=1, image=None):
        self.content_folder = content_folder
        self.memory = Memory(image)
        self.display = Display()
        self.controls = self.pixels = self.buzzer = self.drive = self.heap = self.watchdog = self
        self.cables = self
        self.chosen_seed = seed
        self.power_on()

    # What the firmware asks of a board.

    def ilistdir(self, folder):
        return [(name, os.stat(folder + "/" + name)[0]) for name in os.listdir(folder)]

    def seed(self):
        return crc32(str(self.chosen_seed).encode())

    def knob_position(self):
        return self.position

    def set_lights(self, colours, brightness):
        self.lights = colours

    def set_tone(self, hertz):
        self.tone = hertz

    def set_amplifier(self, on):
        pass

    def check(self, clock_is_running):
        return False

    def feed(self, armed):
        pass

    def collect(self):
        pass

    def has_fired(self):
        return False

    # What a test does to it.

    def power_on(self):
        supervisor.now = supervisor.PERIOD - 65_000
        self.key_events = Queue()
        self.position = self.tone = 0
        if self.app:
            self.app.switch.leave_game()
        self.memory.cut_after = self.app = self.context = None
        self.app = lifecycle.start(self)
        self.context = self.app.context
        self.wait(0)

    def wait(self, ms, pass_ms=100):
        while True:
            while self.app.step() == 0:
                pass
            if ms <= 0:
                return
            supervisor.now += min(ms, pass_ms)
            ms -= pass_ms

    def set_key(self, key, down, skew_ms=0):
        """On a board, a stamp may be a little later than the loop's time, or much earlier."""
        stamp = (supervisor.ticks_ms() + skew_ms) % supervisor.PERIOD
        self.key_events.events.append(Event(key, down, stamp))

    def tap(self, key, down_ms=80, up_ms=220):
        self.set_key(key, True)
        self.wait(down_ms)
        self.set_key(key, False)
        self.wait(up_ms)

    def hold_knob(self):
        self.tap(KNOB, 800, 30)  # a second hold any sooner would be a bounce

    def turn(self, clicks, ms=300):
        self.position += clicks
        self.wait(ms)

    def status(self):
        return status_of(self.context, self.app.switch)

    def screen(self):
        return self.app.switch.screen

    def match_screen(self):
        """Even if the menu covers it; None outside a match."""
        base = self.app.switch.base
        return base if hasattr(base, "match") else None

    def fresh_state(self):
        """As the open game's match began."""
        return self.app.switch.game.new_state(self.match_screen().session.chosen)

    def selected(self):
        words = self.words()
        return words[words.index(">") + 1]

    def select(self, label):
        for _ in range(12):
            if self.selected() == label:
                return
            self.turn(1)
        raise AssertionError(f"no {label} in {self.words()}")

    def words(self):
        """Each text from the top down, with `>` before a list's selected row."""
        scene = self.display.scene
        texts = [(item[1], item[0], item[3]) for item in scene.items if item[2] >= 0]
        if scene.selected is not None:
            texts.append((scene.selected, -1, ">"))
        return [text[2] for text in sorted(texts)]
