"""How long whole screens take to come up."""

from statistics import median

from benchmarks import sample_decks
from benchmarks.player import CATEGORIES, PARTY, PLAIN_ADVICE, PLAN, SOUND, Player, paused_round
from benchmarks.report import Row, at_most, quantity, slowest
from benchmarks.rigs import Lockstep, Rehearsal
from benchmarks.variant import Variant
from soundkeeper.drive import Files

_LEFT_AT_RESUME_MS = 3500
_BUZZER_MS = 2000
_ALL_IN_FIRST = {"SOUNDKEEPER_SEED": 8}


class _Tour(Player):
    """Its `note` records how long the last gesture took to bring up its screen."""

    def __init__(self, variant: Variant, drive: Files, memory: bytes) -> None:
        self.rig = Lockstep(variant.simulator(drive, memory), variant.emulator(drive, memory))
        super().__init__(self.rig, variant.language)
        self.times_ms: dict[str, float] = {}

    def note(self, screen: str) -> None:
        self.times_ms[screen] = max(self.times_ms.get(screen, 0), self.rig.screen_ms())

    def seconds(self) -> float:
        return self.rig.screen_ms() / 1000


def timed_round(variant: Variant) -> list[Row]:
    memory = paused_round(variant, _LEFT_AT_RESUME_MS, Cards="Device", Seconds=30)
    tour = _Tour(variant, variant.drive(_ALL_IN_FIRST), memory)
    tour.choose("Resume")
    resume_s = tour.seconds()
    tour.tap("ROLL")
    tour.note("the round, after a pause")
    for key, screen in (("1", "the next card"), ("B", "a steal"), ("2", "a steal judged")):
        tour.tap(key)
        tour.note(screen)
    tour.push()
    tour.note("the pause")
    left_ms = tour.status["ms_left"]
    tour.tap("ROLL", "PASS")
    tour.note("the next card")
    tour.await_screen(left_ms, after="ROLL")
    tour.expect("review")
    tour.note("the buzzer")
    tour.wait(_BUZZER_MS)
    tour.tap("ROLL")
    tour.roll("All-in")
    tour.start_clock()
    tour.note("an All-in's start")
    tour.tap("C", "1")
    tour.note("an All-in's next card")
    return [
        slowest("A new screen in a timed round, worst", 45, "ms", tour.times_ms),
        Row("The same, median", "", quantity(median(tour.times_ms.values()), "ms")),
        Row("Resume to the paused round, with built-in cards", "", quantity(resume_s, "s")),
    ]


def other_screens(variant: Variant) -> list[Row]:
    drive = variant.drive()
    rig = Rehearsal(variant.simulator(drive))
    player = Player(rig, variant.language)
    player.prepare(SOUND, Teams=4, Target=5, Cards="Device")
    player.prepare(PLAN, Players=8, Finish=10, Lists="Device")
    tour = _Tour(variant, drive, rig.simulator.memory())
    set_ups_s, first_turns_s = {}, {}
    for game, play in ((SOUND, _sound), (PLAN, _plan)):
        tour.choose(game)
        set_ups_s[game] = tour.seconds()
        tour.turn(1)
        tour.note("a set-up's next row")
        tour.start_match()
        first_turns_s[game] = tour.seconds()
        play(tour)
        tour.expect("won")
        tour.note("the win")
        tour.tap("ROLL")
        first_turns_s["a rematch"] = max(tour.seconds(), first_turns_s.get("a rematch", 0))
        tour.tap("UNDO")
        tour.note("a rematch undone")
        tour.quit()
        tour.note("the game list")
    tour.choose("Last result")
    first_turns_s["Last result"] = tour.seconds()
    tour.quit()
    tour.choose(PARTY)
    tour.start_match()
    first_turns_s[PARTY] = tour.seconds()
    tour.quit()
    tour.choose("Settings")
    tour.note("Settings")
    return [
        slowest("Any other screen, worst", 200, "ms", tour.times_ms),
        slowest("A game chosen to its set-up", 0.2, "s", set_ups_s),
        slowest("A match's first turn, with built-in cards", 0.6, "s", first_turns_s),
    ]


def power_on(variant: Variant) -> list[Row]:
    drive = variant.drive()
    memory = paused_round(variant, Cards="Device")
    rig = Lockstep(variant.simulator(drive, memory), variant.emulator(drive, memory))
    rig.unplug()  # a drive's very first start also writes boot_out.txt
    return [at_most("Power-on to the game list", 2, "s", rig.screen_ms() / 1000)]


def long_table(variant: Variant) -> list[Row]:
    drive = variant.drive() | sample_decks.long_table(variant.language)
    rig = Rehearsal(variant.simulator(drive))
    Player(rig, variant.language).prepare(SOUND, Cards="Device", Deck=sample_decks.TABLE)
    tour = _Tour(variant, drive, rig.simulator.memory())
    tour.choose(SOUND)
    tour.tap("ROLL")
    tour.expect("roll")
    return [at_most("The same with a 5,000-row table", 10, "s", tour.seconds())]


def _sound(tour: _Tour) -> None:
    tour.roll(*CATEGORIES)
    tour.start_clock()
    tour.tap("3", "3", "PASS", "3", "FOUL", *("3",) * 5, "UNDO")
    tour.note("an undo in a round")
    _menu_pages(tour)
    tour.open_menu()
    tour.choose("End round")
    tour.note("the review")
    tour.turn(1)
    tour.note("the log")
    tour.push()
    tour.note("a strike")
    tour.tap("ROLL")


def _plan(tour: _Tour) -> None:
    for ranking in (("P3", "P4", "P5", "P6", "P7"), ("P3", "P8", "P7", "P6", "P5")):
        tour.tap("TRADE")
        tour.note("the trade-in")
        tour.tap("UNDO")
        tour.roll(*PLAIN_ADVICE)
        for key, screen in (
            ("PASS", "a To-Do list"),
            ("P1", "the activity"),
            ("ROLL", "the ranking"),
        ):
            tour.tap(key)
            tour.note(screen)
        tour.tap(*ranking)
        tour.note("the ranking")
        if tour.status["round"] == 1:
            _menu_pages(tour)
        tour.tap("ROLL")
        if tour.status["phase"] == "roll":
            tour.note("the standings")


def _menu_pages(tour: _Tour) -> None:
    for page in ("Correct score", "Rules", "Keys", "Change"):
        tour.open_menu()
        tour.note("the menu")
        tour.choose(page)
        tour.note(page)
        tour.leave_page(page)
        tour.note(f"back from {page}")
