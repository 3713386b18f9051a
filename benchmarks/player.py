"""Finds its way through the menus and games by the words on the simulator's screen."""

from benchmarks.rigs import Rehearsal
from benchmarks.variant import Variant
from soundkeeper.device import KEY_NUMBERS, Status
from soundkeeper.errors import FirmwareError
from soundkeeper.locales import catalogues

SOUND, PLAN, PARTY = "That Sound Game", "Sounds Like a Plan", "Party Play"
TAP_MS = 60
COUNTDOWN_MS = 3000
CATEGORIES = ("Action", "Incident", "Object", "Nature", "The P's")
PLAIN_ADVICE = ("Best", "Worst", "Grandma", "Kid")

_HOLD_MS = 700
_DOUBLE_TAP_MS = 220
_TUMBLE_MS = 600
_CLEAR_OF_TICK_MS = 150
_EARLY_MS = 10  # the screen from before is noted this long before another is due
_MOST_TRIES = 30


class Player:
    """Each gesture ends once the screen has answered it. Rows and values are named in English."""

    def __init__(self, rig: Rehearsal, language: str) -> None:
        self._rig = rig
        self._messages = catalogues.language(language).messages
        self._tapped_ms: dict[str, float] = {}

    @property
    def status(self) -> Status:
        return self._rig.simulator.status() or {}

    def tap(self, *keys: str) -> None:
        for key in keys:
            if key in self._tapped_ms:
                self._rig.wait(max(0, self._tapped_ms[key] + _DOUBLE_TAP_MS - self._rig.now_ms))
            self._keep_clear_of_tick()
            self.tap_now(key)

    def tap_now(self, key: str) -> None:
        """Even if the clock is being redrawn."""
        self._rig.begin()
        self._press(key, TAP_MS)
        self._rig.settle()

    def push(self) -> None:
        """It counts from the knob's release."""
        self._keep_clear_of_tick(TAP_MS)
        self._press("KNOB", TAP_MS)
        self._rig.begin()
        self._rig.settle()

    def open_menu(self) -> None:
        """It counts from when the push becomes a hold."""
        self._keep_clear_of_tick(_HOLD_MS)
        self._set_key("KNOB", True)
        self.await_screen(_HOLD_MS, after="KNOB")
        self._set_key("KNOB", False)
        self._rig.wait(TAP_MS)

    def turn(self, clicks: int) -> None:
        self._rig.begin()
        for device in self._rig.devices:
            device.turn(clicks)
        self._rig.settle()

    def wait(self, ms: float) -> None:
        self._rig.wait(ms)

    def await_screen(self, due_ms: float, after: str) -> None:
        """For a screen that is due so long after a key last went down."""
        self.wait(self._tapped_ms[after] + due_ms - _EARLY_MS - self._rig.now_ms)
        self._rig.begin(_EARLY_MS)
        self._rig.settle()

    def select(self, row: str) -> None:
        for _ in range(_MOST_TRIES):
            if self._selected().startswith(self._spellings(row)):
                return
            self.turn(1)
        raise self._lost(f"no row {row}")

    def choose(self, row: str) -> None:
        self.select(row)
        self.tap("ROLL")

    def set(self, **values: int | str) -> None:
        for row, value in values.items():
            self.select(row)
            self.push()
            self._turn_to(str(value))
            self.push()

    def prepare(self, game: str, **values: int | str) -> None:
        """Change a game's set-up, which the device remembers, and go back to the list."""
        self.choose(game)
        self.set(**values)
        self.tap("UNDO")

    def leave_page(self, page: str) -> None:
        """Go back from a page of the menu to the match."""
        if page == "Keys":
            self.push()
        else:
            self.tap("ROLL")

    def quit(self) -> None:
        self.open_menu()
        self.choose("Quit")
        self.expect("menu")

    def start_match(self) -> None:
        """From a set-up, through any report on the decks and any question about the last match."""
        for _ in range(_MOST_TRIES):
            if self.status["phase"] in ("roll", "ready"):
                return
            self.tap("ROLL")
        raise self._lost("no match began")

    def roll(self, *faces: str) -> None:
        """Roll, and take it back until the die shows one of `faces`."""
        for _ in range(_MOST_TRIES):
            self.tap("ROLL")
            self._rig.wait(_TUMBLE_MS)
            if self.status["face"] in faces:
                return
            self.tap("UNDO")
        raise self._lost(f"never rolled {' or '.join(faces)}")

    def start_clock(self) -> None:
        for phase in ("choose", "ready", "ready"):  # a dealt card is shown before the start
            if self.status["phase"] == phase:
                self.tap("ROLL")
        self.expect("countdown")
        self.await_screen(COUNTDOWN_MS, after="ROLL")
        self.expect("live")

    def expect(self, phase: str) -> None:
        if self.status["phase"] != phase:
            raise self._lost(f"the phase is {self.status['phase']}, not {phase}")

    def _turn_to(self, value: str) -> None:
        for _ in range(_MOST_TRIES):
            if self._selected().endswith(tuple(f" {word}" for word in self._spellings(value))):
                return
            self.turn(1)
        raise self._lost(f"no value {value}")

    def _keep_clear_of_tick(self, acts_after_ms: float = 0) -> None:
        if self.status["phase"] == "live":
            clear_ms = (self.status["ms_left"] - acts_after_ms - _CLEAR_OF_TICK_MS) % 1000
            self._rig.wait(max(0, clear_ms - (1000 - 2 * _CLEAR_OF_TICK_MS)))

    def _press(self, key: str, ms: float) -> None:
        self._set_key(key, True)
        self._rig.wait(ms)
        self._set_key(key, False)

    def _set_key(self, key: str, down: bool) -> None:
        if down:
            self._tapped_ms[key] = self._rig.now_ms
        for device in self._rig.devices:
            device.set_key(KEY_NUMBERS[key], down)

    def _selected(self) -> str:
        lines = self._rig.simulator.screen()
        return next((" ".join(line[1:].split()) for line in lines if line.startswith(">")), "")

    def _spellings(self, english: str) -> tuple[str, ...]:
        """Its translations, in whatever context."""
        found = (
            forms[0] for key, forms in self._messages.items() if key.split("\4")[-1] == english
        )
        return (english, *found)

    def _lost(self, cause: str) -> FirmwareError:
        return FirmwareError(f"{cause}, on the screen {self._rig.simulator.screen()}")


def paused_round(variant: Variant, left_ms: int | None = None, **values: int | str) -> bytes:
    """The memory of a device whose four teams have paused their first round."""
    rig = Rehearsal(variant.simulator(variant.drive()))
    player = Player(rig, variant.language)
    player.choose(SOUND)
    player.set(Teams=4, **values)
    player.start_match()
    player.roll(*CATEGORIES)
    player.start_clock()
    if left_ms:
        rig.wait(player.status["ms_left"] - left_ms)
    player.push()
    return rig.simulator.memory()
