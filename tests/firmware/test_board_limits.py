"""What the board has less of than the desktop: language, heap and stack."""

import ast
import io
import sys
from contextlib import redirect_stdout

import pytest

import play_bare
from companion.catalogue import CATALOGUE
from soundkeeper.demo import example_lines
from soundkeeper.drive import firmware_files, library_files
from soundkeeper.install import name_pool
from soundkeeper.install.built_in_names import built_in_names
from soundkeeper.install.bytecode import names_in
from soundkeeper.install.mpy import compile_modules
from soundkeeper.install.shrinking import SOURCE_LIST, module_name
from soundkeeper.install.stripping import strip
from soundkeeper.source_tree import FIRMWARE_ROOT

CONTENT = "no such folder"
EXAMPLES = FIRMWARE_ROOT / "tools" / "soundkeeper" / "examples"
SOURCES = {path: data for path, data in firmware_files().items() if path.endswith(".py")}

# MicroPython here is 64-bit and holds the bare board too, so this is not the board's figure. It is
# a few percent over what the games need while `make bench` finds the board within its budget.
HEAP_CAP = "275K"
MAX_FRAMES = 18
MOST_NAMES = 1260  # the heap cannot afford the pool's next step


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


def test_an_older_save_of_a_long_match_from_5000_cards_opens_under_a_heap_cap(
    micropython_as_built, tmp_path
):
    categories = ("Action", "Incident", "Object", "Nature", "The P's")
    rows = [f"{kind},{n % 3 + 1},Card {n} of {kind}\n" for kind in categories for n in range(1000)]
    (tmp_path / "large.csv").write_text("category,points,answer\n" + "".join(rows))
    save = FIRMWARE_ROOT / "tests" / "firmware" / "saves" / "version-2-large.bin"
    shown = micropython_as_built(
        "from play_bare import BareBoard, play_lines\n"
        f"board = BareBoard({str(tmp_path)!r}, image=open({str(save)!r}, 'rb').read())\n"
        "play_lines(board, ['tap ROLL', 'tap ROLL', 'show'])",
        heap=HEAP_CAP,
    )
    assert shown.startswith("live None [96, 95, 100, 101]")
    assert "Card 645 of Action" in shown


def test_mashing_the_built_games_raises_nothing_on_micropython(micropython_as_built, tmp_path):
    seen = micropython_as_built(
        "from bare.masher import mash\n"
        f"print(*mash({str(tmp_path)!r}, 3, ['sound', 'plan', 'party'], 8400), sep=',')"
    )
    assert {"sound review", "plan rank", "party live", "card compared"} < set(seen.split(","))


def test_every_name_is_interned_at_start_up_with_room_to_spare():
    built = compile_modules(firmware_files() | library_files())
    modules = dict(line.split()[::-1] for line in built[SOURCE_LIST].decode().splitlines())
    at_start_up = (
        names_in(built[f"lib/companion/{modules[name_pool.EVERY_NAME]}.mpy"]) - built_in_names()
    )
    assert name_pool.names_needed(built) == at_start_up
    room = min(step for step in name_pool.STEPS if step >= len(at_start_up))
    assert len(at_start_up) + name_pool.SPARE <= room <= MOST_NAMES


@pytest.mark.parametrize(("count", "interned"), [(560, 560), (561, 621), (620, 621), (621, 621)])
def test_a_pool_that_would_be_nearly_full_grows_at_start_up(count, interned):
    names = {f"name{number}" for number in range(count)}
    assert len(set(name_pool.past_any_near_step(names))) == interned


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


def test_the_drive_holds_no_module_that_nothing_imports():
    def imports(source):
        for node in ast.walk(ast.parse(strip(source))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))

    files = SOURCES | library_files()
    imported = {name for source in files.values() for name in imports(source)}
    imported |= {path for _, _, path in CATALOGUE} | {"boot", "code"}
    modules = {module_name(path) for path in files if not path.endswith("__init__.py")}
    assert modules - imported == set()
