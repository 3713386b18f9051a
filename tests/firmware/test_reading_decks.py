"""When the device reads its decks, and that it stays awake meanwhile."""

import gc
import sys
import weakref

import pytest

from player import PLAN, SOUND, Player, power_on
from soundkeeper.drive import drive_files
from soundkeeper.install.shrinking import FOLDER, shrink
from soundkeeper.simulator import Simulator
from soundkeeper.simulator.filesystem import Filesystem

BUILT_IN = "content/sounds.csv"
HEADER = "category,points,answer\n"


@pytest.fixture
def on_open(monkeypatch):
    """Each function in this list hears the path of every deck that the firmware opens."""
    listeners = []
    real_open = Filesystem.open

    def open_and_tell(self, path, mode="r"):
        file = real_open(self, path, mode)
        if "content/" in path:
            for listener in listeners:
                listener(path)
        return file

    monkeypatch.setattr(Filesystem, "open", open_and_tell)
    return listeners


def watch_modules(player):
    """Each module that is loaded from now on, for as long as any of its code is alive."""
    alive = weakref.WeakValueDictionary()
    interpreter = player.device.interpreter
    tell_simulator = interpreter.on_module

    def on_module(module):
        if ".ui." in module.__name__:  # it keeps all that it is told of
            tell_simulator(module)
        alive[module.__name__] = module.canary = type("Canary", (), {})()

    interpreter.on_module = on_module
    return alive


@pytest.mark.parametrize("game", [SOUND, PLAN])
def test_a_match_with_boxed_cards_reads_no_deck_nor_does_resuming_it(on_open, game):
    opened = []
    on_open.append(opened.append)
    player = power_on().start(game)
    player.replug_and_resume()
    assert (player.phase, opened) == ("roll", [])
    assert not [path for path in player.device.interpreter.imported_files if "shape" in path]


def test_set_up_looks_for_decks_only_when_the_deck_row_is_edited(on_open):
    player = power_on(files={"content/ours.txt": b"Owl\n"}).start(SOUND, Cards="Device")
    player.device.unplug()
    opened = []
    on_open.append(opened.append)
    player.choose(SOUND)
    player.select("Deck")
    assert (player.selected, opened) == ("Deck All", [])
    player.tap("KNOB")
    offered = [(player.turn(1), player.selected)[1] for _ in range(3)]
    assert offered == ["Deck ours.txt", "Deck sounds.csv", "Deck All"]


def about_decks(modules):
    return {name for name in modules if "deck" in name or "own_" in name or "search" in name}


def test_of_the_reader_only_what_deals_stays_in_memory():
    player = power_on(files={"content/a.csv": b"word\nOwl\n"})
    alive = watch_modules(player)
    player.start(SOUND, Cards="Device").start_clock()
    gc.collect()
    assert about_decks(alive) == {"companion.decks", "companion.decks.index"}


def test_no_built_module_is_in_memory_twice_in_a_match(monkeypatch):
    """That happens to one which is unloaded while an object uses it, and then imported again."""
    shrunk = shrink(drive_files() | {"content/a.csv": "word\nCafé\n".encode()})
    canaries = weakref.WeakKeyDictionary()

    def on_module(reader, module):
        module.canary = type("Canary", (), {})()
        canaries[module.canary] = shrunk.sources.get(module.__name__, module.__name__)

    monkeypatch.setattr("soundkeeper.simulator.reading.Reader.module_loaded", on_module)
    on_the_path = {f"lib/{name}.py": shrunk.files[f"{FOLDER}/{name}.py"] for name in shrunk.sources}
    player = Player(Simulator(shrunk.files | on_the_path))
    player.tap("ROLL")
    player.turn(4)
    player.tap("KNOB")
    player.turn(1)
    player.tap("KNOB ROLL")
    player.start_clock()
    assert player.status["dealt"]
    gc.collect()
    alive = list(canaries.values())
    assert "lib/companion/play/dealer.py" in alive
    assert {name for name in alive if alive.count(name) > 1} == set()


@pytest.mark.parametrize("why", ["rematch", "edit"])
def test_the_old_index_and_the_game_are_freed_before_the_deck_reader_loads(why):
    """The board has no room for a large deck's index beside the reader and a second index."""
    player = power_on(files={BUILT_IN: f"{HEADER}Nature,3,Hail\nNature,3,Owl\n".encode()})
    alive = watch_modules(player)
    player.start(SOUND, Cards="Device", Target=5).start_clock("Nature")
    interpreter, beside_reader = player.device.interpreter, []
    watch = interpreter.on_module
    held = [weakref.ref(alive[name]) for name in ("companion.decks.index", "rules.sound")]

    def on_module(module):
        if module.__name__ == "companion.activities.own_decks":
            gc.collect()
            beside_reader.append([module() for module in held])
        watch(module)

    interpreter.on_module = on_module
    if why == "rematch":
        player.tap("1 1")
        player.menu("End round")
    player.device.files[BUILT_IN] = f"{HEADER}Nature,1,Rain\n".encode()
    player.tap("ROLL ROLL" if why == "rematch" else "PASS")
    assert beside_reader == [[None, None]]


@pytest.mark.parametrize("saved", [b"word\nOwl\n", None], ids=["saved", "removed"])
def test_a_deck_that_the_computer_changes_while_it_is_read_is_read_again(on_open, saved):
    player = power_on(files={BUILT_IN: b"word\nOwl\n", "content/a.csv": b"word\nGone\n" * 50})

    def change(path):
        if path.endswith("a.csv"):
            on_open.clear()
            del player.device.files["content/a.csv"]
            player.device.files.update({"content/a.csv": saved} if saved else {})

    on_open.append(change)
    player.start(SOUND, Cards="Device")
    assert not on_open
    if not saved:
        assert "a.csv: Cannot be read" in player.text
        player.tap("ROLL")
    player.start_clock()
    assert all("Owl" in (player.tap("PASS"), player.text)[1] for _ in range(5))


def test_undo_leaves_a_long_reading_for_the_set_up():
    player = power_on(files={BUILT_IN: b"word\n" + b"Owl\n" * 10_000})
    player.choose(SOUND)
    player.set("Cards", "Device")
    player.device.refresh_ms = 50
    player.down("ROLL")
    player.wait(300)
    assert "Shuffling" in player.text
    player.tap("UNDO")
    assert player.selected == "Teams 2"


CZECH = "\ufeffcategory;points;answer\r\n" + "Nature;2;Příliš žluťoučký kůň\r\n" * 5000


@pytest.mark.parametrize(
    ("files", "shown"),
    [
        ({"a.csv": CZECH.encode()}, "ROLL"),
        ({"a.csv": b"word\n" + b"x" * 999_000}, "a.csv line 2: Line over 500 bytes"),
        ({"a.csv": b"word\n" + b"\n" * 999_000}, "a.csv: Over 30000 lines"),
        ({"a.txt": b"#" * 3_000_000, "b.xlsx": b"PK"}, "a.txt:"),
        ({f"z{n}.csv": b"word\nOwl\n" for n in range(1500)}, "Over 32 deck files"),
    ],
    ids=["czech", "endless line", "empty lines", "too big", "thousands of files"],
)
def test_no_pass_of_the_loop_does_much_whatever_is_in_content(files, shown):
    player = power_on(files={f"content/{name}": data for name, data in files.items()})
    player.choose(SOUND)
    player.set("Cards", "Device")
    calls = [0]  # for each pass of the loop: a call takes the board well under 0.1 ms

    def count(frame, event, _):
        if frame.f_code.co_filename.startswith("lib/"):
            if event == "call" and frame.f_code.co_name == "step":
                calls.append(0)
            calls[-1] += event in ("call", "c_call")

    player.device.interpreter.modules["companion.app"].App.step = profiled(
        player.device.interpreter.modules["companion.app"].App.step, count
    )
    player.tap("ROLL")
    assert shown in player.read_all()
    assert 100 < max(calls) < 10_000


def profiled(function, profiler):
    """The firmware runs in a thread of its own, where the profiler must be set."""

    def run(*arguments):
        sys.setprofile(profiler)
        try:
            return function(*arguments)
        finally:
            sys.setprofile(None)

    return run
