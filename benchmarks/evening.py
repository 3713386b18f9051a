"""A whole evening without a restart, with some of the heap taken away."""

from benchmarks import sample_decks
from benchmarks.name_pool import name_pool
from benchmarks.player import CATEGORIES, PARTY, PLAIN_ADVICE, PLAN, SOUND, Player
from benchmarks.report import Row
from benchmarks.rigs import Lockstep, Rehearsal
from benchmarks.variant import Variant
from soundkeeper.drive import Files
from soundkeeper.emulator.machine import Emulator
from soundkeeper.simulator import Simulator

_USUAL_PYSTACK_SIZE = 2048


class _PoolWatch(Lockstep):
    """Counts the gestures in a match after which the pool of names had grown."""

    def __init__(self, simulator: Simulator, emulator: Emulator) -> None:
        self.growths = 0
        self._room_in_match: int | None = None
        super().__init__(simulator, emulator)

    def settle(self) -> None:
        super().settle()
        room = name_pool(self.emulator).room if (self.simulator.status() or {})["game"] else None
        if room and self._room_in_match:
            self.growths += room > self._room_in_match
        self._room_in_match = room


def whole_evening(variant: Variant) -> list[Row]:
    # Python's stack comes out of the same RAM as the heap.
    stack_size = _USUAL_PYSTACK_SIZE + variant.heap_taken_kb * 1024
    drive = variant.drive({"CIRCUITPY_PYSTACK_SIZE": stack_size})
    drive |= sample_decks.long_table(variant.language) | sample_decks.unclear_table()
    drive |= sample_decks.long_list_with_a_bad_line(variant.language)
    memory = _last_evening(variant, drive)
    rig = _PoolWatch(variant.simulator(drive, memory), variant.emulator(drive, memory))
    player = Player(rig, variant.language)
    for part in (_settings, _table_question, _plan, _party, _sound):
        part(player)
    pool = name_pool(rig.emulator)
    rig.unplug()
    _resume(player)
    growths = f"{rig.growths}; it ends with {pool.names:,} names, and room for {pool.room:,}"
    return [
        Row(f"A whole evening, with {variant.heap_taken_kb} KB of heap taken away", "ends", "ends"),
        Row("Times that the pool of names grew in a match", "0", growths, rig.growths > 0),
    ]


def _last_evening(variant: Variant, drive: Files) -> bytes:
    """The device remembers each game's set-up, which saves the emulator many clicks."""
    rig = Rehearsal(variant.simulator(drive))
    player = Player(rig, variant.language)
    player.choose(PARTY)
    player.start_match()
    player.open_menu()
    player.choose("Set-up")
    player.set(Deck=sample_decks.TABLE)
    player.start_match()
    player.quit()
    player.prepare(PLAN, Players=8, Lists="Device")
    player.prepare(SOUND, Teams=4, Target=15, Cards="Device", Deck=sample_decks.UNCLEAR_TABLE)
    return rig.simulator.memory()


def _settings(player: Player) -> None:
    player.choose("Settings")
    player.choose("Self-test")
    player.tap("1", "UNDO", "UNDO", "UNDO")


def _table_question(player: Player) -> None:
    player.choose(SOUND)
    player.tap("ROLL")
    player.set(Column=2)
    player.tap("UNDO", "UNDO")


def _plan(player: Player) -> None:
    player.choose(PLAN)
    player.start_match()
    player.roll(*PLAIN_ADVICE)
    player.tap("PASS", "P1", "ROLL", "P4", "P5", "P6", "P7", "P8")
    _menu_pages(player, "Correct score", "Rules", "Keys", "Change")
    player.tap("ROLL")
    player.expect("roll")
    player.tap("TRADE", "P3")
    player.quit()


def _party(player: Player) -> None:
    player.choose(PARTY)
    player.start_match()
    player.start_clock()
    player.tap("1", "PASS", "2")
    _menu_pages(player, "Rules", "Keys", "Change")
    player.open_menu()
    player.choose("Set-up")
    player.tap("UNDO")


def _sound(player: Player) -> None:
    player.choose(SOUND)
    player.set(Deck=sample_decks.LIST)
    player.start_match()
    player.roll(*CATEGORIES)
    player.start_clock()
    player.tap("UNCUFF", *("3", "PASS", "3", "FOUL") * 4, "UNDO", "C", "D", "PASS", "1")
    _menu_pages(player, "Correct score", "Rules", "Keys", "Change")
    player.open_menu()
    player.choose("End round")
    player.expect("review")
    player.turn(5)
    player.push()
    player.push()
    player.tap("ROLL")
    player.expect("won")
    player.wait(1000)
    player.tap("ROLL")
    player.roll(*CATEGORIES)
    player.start_clock()
    player.tap("1", "PASS")


def _resume(player: Player) -> None:
    player.choose("Resume")
    player.expect("paused")
    player.tap("ROLL", "2", "UNDO", "UNDO")
    player.expect("live")


def _menu_pages(player: Player, *pages: str) -> None:
    for page in pages:
        player.open_menu()
        player.choose(page)
        player.turn(2)
        player.leave_page(page)
