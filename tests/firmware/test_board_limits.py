"""What the board has less of than the desktop: language, heap and stack."""

import io
import re
import sys
from contextlib import redirect_stdout

import pytest

import play_bare
from player import PARTY, PLAN, SOUND, power_on
from soundkeeper.demo import example_lines
from soundkeeper.drive import firmware_files, library_files
from soundkeeper.install.bytecode import names_in
from soundkeeper.install.mpy import EVERY_NAME, SOURCE_LIST, compile_modules
from soundkeeper.source_tree import FIRMWARE_ROOT

CONTENT = "no such folder"
EXAMPLES = FIRMWARE_ROOT / "tools" / "soundkeeper" / "examples"
SOURCES = {path: data for path, data in firmware_files().items() if path.endswith(".py")}

# MicroPython here is 64-bit and has the bare board too, so this is not the board's figure. It is a few
# percent over what the games need while `make bench` finds the board within its budget.
HEAP_CAP = "360K"
MAX_FRAMES = 18
# CircuitPython's pool of names grows at these counts. The second step needs 7.5 KB in one piece.
POOL_STEPS = (620, 1260)
BUILT_IN_NAMES = 150  # at least so many of ours are in CircuitPython itself, and take no room
LETTERS_IN_CARDS = 200  # each letter that is wrapped is interned: enough for two alphabets more


def seed_of(example):
    return int(example_lines(example)[0].split()[-1])


@pytest.mark.parametrize("example", ["sound.keys", "plan.keys", "cards.keys"])
def test_built_games_play_the_same_on_micropython_under_a_heap_cap(micropython_as_built, example):
    arguments = (CONTENT, seed_of(example), str(EXAMPLES / example))
    with redirect_stdout(io.StringIO()) as expected:
        play_bare.play(*arguments)
    played = micropython_as_built(f"import play_bare\nplay_bare.play{arguments!r}", heap=HEAP_CAP)
    assert played == expected.getvalue()
    assert "won" in played


def test_mashing_the_built_games_raises_nothing_on_micropython(micropython_as_built, tmp_path):
    seen = micropython_as_built(
        "from bare.masher import Masher\n"
        f"masher = Masher({str(tmp_path)!r}, 3, ['sound', 'plan', 'party'], True)\n"
        "masher.run(8400)\nprint(*masher.seen, sep=',')"
    )
    assert {"sound review", "plan rank", "party live", "card compared"} < set(seen.split(","))


def test_every_name_is_interned_at_start_up_with_room_to_spare():
    built = compile_modules(firmware_files() | library_files())
    modules = dict(line.split()[::-1] for line in built[SOURCE_LIST].decode().splitlines())
    at_start_up = names_in(built[f"lib/companion/{modules[EVERY_NAME]}.mpy"])
    libraries = set()
    for path, data in built.items():
        if re.fullmatch(r"lib/companion/_\d+\.mpy", path):
            assert names_in(data) <= at_start_up, path
        elif path.endswith(".mpy") and "display_text" not in path:
            libraries |= names_in(data)
    assert POOL_STEPS[0] + BUILT_IN_NAMES < len(at_start_up)
    assert len(at_start_up | libraries) - BUILT_IN_NAMES + LETTERS_IN_CARDS < POOL_STEPS[1]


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
