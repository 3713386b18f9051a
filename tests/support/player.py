"""Plays a device as a person would: by the names on the keys and the words on the screen."""

from soundkeeper import script
from soundkeeper.device import KEY_NUMBERS, KNOB
from soundkeeper.drive import drive_files
from soundkeeper.simulator import Simulator

SOUND, PLAN, PARTY = "That Sound Game", "Sounds Like a Plan", "Party Play"
DARK = "000000"

_DRIVE = drive_files()


def power_on(seed=1, files=None, **options):
    """A player at a simulator. `files` are added to the drive; None removes one."""
    drive = _DRIVE | {"settings.toml": f"SOUNDKEEPER_SEED = {seed}\n".encode()} | (files or {})
    drive = {path: data for path, data in drive.items() if data is not None}
    return Player(Simulator(drive, **options))


class Player:
    def __init__(self, device):
        self.device = device
        self.wait = device.wait

    @property
    def status(self):
        return self.device.status()

    @property
    def phase(self):
        return self.status["phase"]

    @property
    def scores(self):
        return list(self.status["scores"].values())

    @property
    def standing(self):
        """The status without what only time or the last event changes, teams in order."""
        return {key: value for key, value in self.status.items() if key not in ("event", "ms_left")}

    @property
    def lines(self):
        return self.device.screen()

    @property
    def text(self):
        """The screen as one line, with single spaces."""
        return " ".join(" ".join(self.lines).split())

    @property
    def selected(self):
        return next(" ".join(line[1:].split()) for line in self.lines if line.startswith(">"))

    def led(self, key):
        return self.device.leds()[KEY_NUMBERS[key]]

    def lit(self, names):
        return {name for name in names if self.led(name) != DARK}

    def down(self, key):
        self.device.set_key(KEY_NUMBERS[key], True)

    def up(self, key):
        self.device.set_key(KEY_NUMBERS[key], False)

    def tap(self, keys):
        for key in keys.split():
            script.tap(self.device, KEY_NUMBERS[key])

    def turn(self, clicks):
        script.turn(self.device, clicks)

    def hold_knob(self):
        self.device.set_key(KNOB, True)
        self.wait(800)
        self.device.set_key(KNOB, False)
        self.wait(200)

    def select(self, name):
        for _ in range(12):
            if self.selected.startswith(name):
                return
            self.turn(1)
        raise AssertionError(f"no row {name!r}")

    def choose(self, name):
        self.select(name)
        self.tap("ROLL")

    def set(self, name, value):
        self.select(name)
        self.tap("KNOB")
        for _ in range(25):
            if self.selected == f"{name} {value}":
                self.tap("KNOB")
                return
            self.turn(1)
        raise AssertionError(f"{name} cannot be {value}")

    def start(self, game, **rows):
        """From the game list to the first screen of a match."""
        self.choose(game)
        if game != PARTY:
            for name, value in rows.items():
                self.set(name, value)
            self.tap("ROLL")
            if "unfinished" in self.text:
                self.tap("ROLL")
        return self

    def menu(self, entry):
        self.hold_knob()
        self.choose(entry)

    def correct(self, side, change):
        self.menu("Correct score")
        self.select(side)
        self.tap("KNOB")
        self.turn(change)
        self.tap("KNOB ROLL")

    def roll(self, *faces):
        """Roll, and take it back until the die shows one of `faces`."""
        for _ in range(100):
            self.tap("ROLL")
            self.wait(400)
            if not faces or self.status["face"] in faces:
                return
            self.tap("UNDO")
        raise AssertionError(f"never rolled {faces}")

    def start_clock(self, *faces):
        """Begin a round of That Sound Game, by default an ordinary one."""
        if self.phase == "roll":
            self.roll(*(faces or ("Action", "Incident", "Object", "Nature", "The P's")))
        for _ in range(3):
            if self.phase != "countdown":
                self.tap("ROLL")
        self.wait(2800)
        assert self.phase == "live"

    def run_out(self):
        """Wait for the buzzer to come and go."""
        self.wait(self.status["ms_left"] + 2100)

    def play_round(self, keys, *faces):
        self.start_clock(*faces)
        self.tap(keys)
        self.menu("End round")
        self.tap("ROLL")

    def read_all(self):
        """Everything that the knob can scroll into view."""
        pages = []
        while self.text not in pages:
            pages.append(self.text)
            self.turn(1)
        return " | ".join(pages)

    def read_prompts(self):
        """What the bottom line says over the next quarter of a minute, without repeats."""
        said = []
        for _ in range(6):
            said.append(self.lines[-1])
            self.wait(2500)
        return list(dict.fromkeys(said))

    def replug_and_resume(self):
        self.device.unplug()
        assert self.selected.startswith("Resume")
        self.tap("ROLL")
