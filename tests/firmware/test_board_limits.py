"""What the board has less of than the desktop: language, heap and stack."""

import io
import sys
from contextlib import redirect_stdout

import pytest

import play_bare
from player import PARTY, PLAN, SOUND, power_on
from soundkeeper.demo import example_lines
from soundkeeper.drive import FIRMWARE_ROOT, firmware_files, library_files

CONTENT = str(FIRMWARE_ROOT / "content/en")
EXAMPLES = FIRMWARE_ROOT / "tools" / "soundkeeper" / "examples"
SOURCES = {path: data for path, data in firmware_files().items() if path.endswith(".py")}

# MicroPython here is 64-bit and runs the source, so this is not the board's figure. It is a few
# percent over what the games need while `make bench` finds the board within its budget.
HEAP_CAP = "360K"
MAX_FRAMES = 18


def seed_of(example):
    return int(example_lines(example)[0].split()[-1])


@pytest.mark.parametrize("example", ["sound.keys", "plan.keys", "cards.keys"])
def test_whole_games_play_the_same_on_micropython_under_a_heap_cap(micropython, example):
    arguments = (CONTENT, seed_of(example), EXAMPLES / example)
    with redirect_stdout(io.StringIO()) as expected:
        play_bare.play(*arguments)
    assert micropython(play_bare.__file__, *arguments, heap=HEAP_CAP) == expected.getvalue()
    assert "won" in expected.getvalue()


def test_mashing_raises_nothing_on_micropython(micropython, tmp_path):
    script = tmp_path / "mash.py"
    script.write_text(
        "import sys\nfrom bare.masher import Masher\n"
        "masher = Masher(sys.argv[1], 3, ['sound', 'plan', 'party'])\n"
        "masher.run(8400)\nprint(*masher.seen, sep=',')\n"
    )
    assert {"sound review", "plan rank", "party live"} < set(
        micropython(script, CONTENT).split(",")
    )


def test_every_file_compiles_on_micropython(micropython, tmp_path):
    script = tmp_path / "compile_all.py"
    script.write_text(
        "import sys\nprint(len([compile(open(f).read(), f, 'exec') for f in sys.argv[1:]]))"
    )
    assert int(micropython(script, *(FIRMWARE_ROOT / path for path in SOURCES))) == len(SOURCES)


@pytest.mark.parametrize("example", ["sound.keys", "plan.keys", "cards.keys"])
def test_calls_stay_within_the_boards_2_kb_stack(example):
    deepest = 0
    folders = (str(FIRMWARE_ROOT / "lib"), str(FIRMWARE_ROOT / "rules"))

    def measure(frame, event, _):
        nonlocal deepest
        if event == "call" and frame.f_code.co_filename.startswith(folders):
            depth = 0
            while frame:
                depth += frame.f_code.co_filename.startswith(folders)
                frame = frame.f_back
            deepest = max(deepest, depth)

    board = play_bare.BareBoard(CONTENT, seed_of(example))
    sys.setprofile(measure)
    try:
        play_bare.play_lines(board, [line for line in example_lines(example) if line[:4] != "show"])
    finally:
        sys.setprofile(None)
    assert 8 < deepest <= MAX_FRAMES


def test_the_drive_holds_exactly_the_files_that_the_firmware_imports():
    imported = {"boot.py", "failure.py", "lib/adafruit_display_text/bitmap_label.py"}
    for board in ("macropad", "pico"):
        player = power_on(board=board)
        for game, rows in ((SOUND, {"Cards": "Device"}), (PLAN, {}), (PARTY, {})):
            player.start(game, **rows)
            for page, way_out in (("Keys", "KNOB"), ("Change", "ROLL")):
                player.menu(page)
                player.tap(way_out)
            if game == SOUND:
                player.roll("All-in")
            player.menu("Quit")
        player.choose("Settings")
        imported |= player.device.interpreter.imported_files
    player = power_on(files={"content/long.txt": b"Owl\n" * 10_001})
    player.start(SOUND, Cards="Device", Deck="long.txt")
    imported |= player.device.interpreter.imported_files
    assert imported == set(SOURCES) | set(library_files())


def test_no_module_is_in_memory_twice():
    """One that is borrowed brings a copy of whatever it imports that is not resident."""
    player = power_on().start(SOUND, Cards="Device")
    interpreter = player.device.interpreter
    assert {"companion.storage.save", "companion.ui.lists", "companion.ui.loading"} <= set(
        interpreter.modules
    )
    executed = []
    execute = interpreter._execute
    interpreter._execute = lambda module, path: (executed.append(path), execute(module, path))
    for page, way_out in (("Rules", "ROLL"), ("Keys", "KNOB"), ("Change", "ROLL")):
        player.menu(page)
        player.tap(way_out)
    shared = ("rules/", "lib/companion/storage/", "lib/companion/ui/lists")
    assert executed
    assert not [path for path in executed if path.startswith(shared)]
