"""What is built for the board does what the source does, or is refused."""

import ast
import io
import textwrap

import pytest

from companion.words import checksum
from soundkeeper.demo import example_lines
from soundkeeper.drive import FIRMWARE_ROOT, drive_files
from soundkeeper.errors import UserError
from soundkeeper.install.shrinking import FOLDER, shrink
from soundkeeper.install.stripping import strip
from soundkeeper.script import play_script
from soundkeeper.simulator import Simulator
from soundkeeper.simulator.interpreter import Interpreter

TOURS = sorted((FIRMWARE_ROOT / "docs" / "tours").glob("*.keys"))


def program(**modules):
    """`main` has the result. The others are modules of ours too."""
    files = {f"{FOLDER}/{name}.py": textwrap.dedent(text) for name, text in modules.items()}
    files[f"{FOLDER}/__init__.py"] = ""
    files["code.py"] = "from companion.main import result\nreport(result)"
    return {path: text.encode() for path, text in files.items()}


def built(files):
    """With the modules where the simulator looks for them."""
    shrunk = shrink(files)
    moved = {f"{FOLDER}/{name}.py": f"lib/{name}.py" for name in shrunk.sources}
    return {moved.get(path, path): data for path, data in shrunk.files.items()}


def result_of(files):
    results = []
    Interpreter(files, {}, {"report": results.append}).run("code.py")
    return results[0]


# Each program, its result, and the names that it no longer needs.
PROGRAMS = {
    "constants": (
        program(
            keys="""
                from micropython import const
                LEFT, RIGHT = range(2)
                _STEP: int = const(RIGHT - 4)
                BOTH = (LEFT, _STEP)
                """,
            main="""
                from companion import keys
                from companion.keys import RIGHT
                LAST = keys.BOTH[-1] ** 2
                def hidden(keys, RIGHT):
                    return keys.real, RIGHT
                result = keys.BOTH, -RIGHT, LAST, hidden(5, 6), f"{{{RIGHT:+{4}d}}} {'x'!r}"
                """,
        ),
        (((0, -3), -1, 9, (5, 6), "{  +1} 'x'")),
        "keys LEFT RIGHT STEP BOTH LAST hidden const",
    ),
    "a constant that changes, or is known by its identity": (
        program(
            state="LIMIT = 1\nNOTHING = ('no', 'thing')\ndef get():\n    return LIMIT, NOTHING",
            main="""
                from companion import state
                state.LIMIT = 2
                result = state.get()[0], state.get()[1] is state.NOTHING
                """,
        ),
        (2, True),
        "LIMIT NOTHING get",
    ),
    "scopes": (
        program(
            main="""
                SIZE = 3
                total = 0
                def add(amount, scale=SIZE):
                    global total
                    def inner(extra):
                        nonlocal amount
                        amount += extra
                        return [amount for amount in range(amount)][-1] + amount
                    total += inner(1) * scale
                class Box:
                    SIZE = SIZE + 1
                    twice = SIZE * 2
                    def add(self):
                        return add(SIZE, scale=2), SIZE
                result = Box().add(), Box.SIZE, Box.twice, total
                """
        ),
        ((None, 3), 4, 8, 14),
        "total extra Box",
    ),
    "parents from two modules": (
        program(
            left="class Left:\n    def _one(self): return 1",
            right="class Right:\n    def _two(self): return 2",
            both="from companion.right import Right",
            main="""
                from companion import left
                from companion.both import Right
                class Child(left.Left, Right):
                    _three = 3
                    def all(self): return self._one(), super()._two(), self._three
                result = Child().all()
                """,
        ),
        (1, 2, 3),
        "_one _two _three",
    ),
    "a method that a library calls": (
        program(
            main="""
                from strip import Strip
                class Lights(Strip):
                    def _send_bytes(self): return self._own_part
                    _own_part = "ours"
                result = Lights().show()
                """
        )
        | {"lib/strip.py": b"class Strip:\n    def show(self): return self._send_bytes()"},
        "ours",
        "_own_part",
    ),
    "attributes that are reached by a string, or that built-in objects have too": (
        program(
            main="""
                class Game:
                    FIELDS = "tally,rounds".split(",")
                    tally, rounds, shown, unnamed = 1, 2, 3, 4
                    def on_roll(self): return 5
                    def startswith(self): return "ab".startswith("a")
                game = Game()
                result = [getattr(game, name) for name in Game.FIELDS], "{0.shown}".format(game)
                result += game.unnamed, getattr(game, "on_" + "roll")(), game.startswith()
                """
        ),
        ([1, 2], "3", 4, 5, True),
        "unnamed FIELDS",
    ),
    "keywords that become attributes": (
        program(
            main="""
                class Row:
                    heading = None
                    def __init__(self, **fields):
                        for name in fields: setattr(self, name, fields[name])
                result = Row(heading="set").heading
                """
        ),
        "set",
        "Row",
    ),
    "keywords from a dict": (
        program(
            main="def f(teams, other): return teams - other\nresult = f(**{'teams': 3, 'other': 1})"
        ),
        2,
        "",
    ),
    "a module that is named by a string, handed on, or imported late": (
        program(
            game="GAME = 'the game'\ndef _helper(): pass",
            keys="ROLL = 9",
            late="def later(): return 7",
            main="""
                import sys
                from companion import keys
                def load(path):
                    from companion.late import later
                    __import__(path)
                    return sys.modules[path].GAME, later()
                result = load("companion.game"), getattr(keys, "roll".upper())
                """,
        ),
        (("the game", 7), 9),
        "companion _helper",
    ),
    "a module that is imported only for a constant or a type": (
        program(
            log="order = []",
            first="from companion.log import order\norder.append(1)\nLIMIT = 5",
            second="from companion.log import order\norder.append(2)\nclass Type: pass",
            constants="from companion.first import LIMIT",
            main="""
                from companion.constants import LIMIT
                from companion.second import Type
                from companion.log import order
                result: Type = order + [LIMIT]
                """,
        ),
        [1, 2, 5],
        "LIMIT Type",
    ),
    "what is unused, unless it has an effect": (
        program(
            log="calls = []\ndef note(f=None): calls.append(1)",
            preloaded="from companion.log import note\nunread = note()\n@note\ndef marked(): pass",
            main="""
                from companion import preloaded
                from companion.log import calls as result
                class Unused:
                    text = "never shown"
                """,
        ),
        [1, 1],
        "never",
    ),
}


@pytest.mark.parametrize(("files", "result", "gone"), PROGRAMS.values(), ids=PROGRAMS)
def test_a_shrunk_program_gives_the_same_result_with_fewer_names(files, result, gone):
    shrunk = built(files)
    assert result_of(shrunk) == result_of(files) == result
    source = b"".join(data for path, data in shrunk.items() if path != "code.py").decode()
    assert [name for name in gone.split() if name in source] == []


def test_empty_packages_and_modules_of_constants_get_no_file():
    assert shrink(PROGRAMS["constants"][0]).sources == {"BGR555": "lib/companion/main.py"}


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("class Game:\n    FIELDS = ('phase', '_rolls')\n    _rolls = 0", "_rolls"),
        ("def f(self):\n    return 'phase _rolls'.split(), self._rolls", "_rolls"),
        ("def f(self, kind):\n    return getattr(self, f'_on_{kind}')", "_on_"),
        ("def f(self, kind):\n    return hasattr(self, '_' + kind)", "hasattr"),
        ("def f(name):\n    return globals()[name]", "globals"),
        ("def f(thing):\n    return type(thing).__name__", "__name__"),
        ("def f(name):\n    __import__('companion.games.' + name)", "companion.games."),
        ("def f():\n    return __import__('companion.other').other", "__import__"),
        ("def f():\n    import companion.other", "companion.other"),
        ("\nfrom companion.other import missing", "missing"),
        ("\nfrom os import *", "import each name"),
        ("\nasync def f(): pass", "async"),
    ],
)
def test_what_would_break_is_refused_by_module_and_name(source, name):
    with pytest.raises(
        UserError, match=r"cannot build lib/companion/main\.py, line 2: "
    ) as refusal:
        shrink(program(main=source + "\nresult = 0", other=""))
    assert name in str(refusal.value)


def test_messages_become_checksums_and_marked_english_stays():
    files = program(
        words="def _(m): return m\ndef N_(m): return m\npgettext = ngettext = lambda *all: all",
        main="""
            from companion.words import N_, _, ngettext, pgettext
            REASON = N_("Not now")
            result = _("Go"), pgettext("key", "Go"), ngettext("A card", "Cards", 2), _(REASON)
            """,
    )
    card = checksum("A card")
    expected = (checksum("Go"), ("", checksum("Go", "key")), (card, card, 2), "Not now")
    assert result_of(built(files)) == expected


@pytest.fixture(scope="module")
def firmware():
    files = drive_files(settings={"SOUNDKEEPER_SEED": 47})
    return files, shrink(files), built(files)


def test_every_statement_of_the_firmware_keeps_its_line(firmware):
    def lines(source):
        kinds = ast.FunctionDef, ast.Raise, ast.Return, ast.If, ast.For
        nodes = ast.walk(ast.parse(strip(source)))
        return {(type(node), node.lineno) for node in nodes if isinstance(node, kinds)}

    files, shrunk, _ = firmware
    for name, path in shrunk.sources.items():
        assert lines(shrunk.files[f"{FOLDER}/{name}.py"]) <= lines(files[path]), path


def test_the_firmware_gets_only_the_wrapping_of_display_text(firmware):
    _, shrunk, _ = firmware
    (name,) = (name for name, path in shrunk.sources.items() if "display_text" in path)
    excerpt = ast.parse(shrunk.files[f"{FOLDER}/{name}.py"])
    assert [type(node) for node in excerpt.body] == [ast.FunctionDef]


@pytest.mark.parametrize(
    "script",
    [example_lines("cards.keys"), *(tour.read_text("utf-8").splitlines() for tour in TOURS)],
    ids=["cards", *(tour.stem for tour in TOURS)],
)
def test_the_shrunk_firmware_plays_the_same(firmware, script):
    files, _, shrunk = firmware
    shown = []
    for drive in (files, shrunk):
        simulator = Simulator(drive)
        steps = [line for line in script if not line.startswith(("show", "screenshot"))]
        play_script(simulator, steps, io.StringIO())
        shown.append((simulator.status(), simulator.frame().tobytes(), simulator.memory()))
    assert shown[0] == shown[1]
