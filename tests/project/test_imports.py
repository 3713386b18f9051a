"""Which part of the firmware may import which. Imports made only for types count too."""

import ast
import re

import pytest

from soundkeeper.drive import FIRMWARE_ROOT

MAY_IMPORT = {
    "shell": "shell boards games play ui storage decks dice modules rules words data_file",
    "boards": "boards ui",
    "games": "games play ui storage decks dice modules rules words data_file",
    "play": "play ui storage decks dice modules rules words data_file",
    "ui": "ui storage dice modules rules words data_file",
    "storage": "storage rules",
    "decks": "decks modules words",
    "words": "data_file",
    "data_file": "",
    "dice": "",
    "modules": "",
    "rules": "rules",
}
# Every other library is hardware, which only `boards` and the top-level files may touch.
PORTABLE = "__future__ array binascii collections gc json micropython os re struct sys typing"
PORTABLE += " adafruit_debouncer adafruit_display_text adafruit_ticks"
PURE = "__future__ collections typing"

SOURCES = sorted(
    path.relative_to(FIRMWARE_ROOT).as_posix()
    for pattern in ("lib/companion/**/*.py", "lib/companion/**/*.pyi", "rules/*.py")
    for path in FIRMWARE_ROOT.glob(pattern)
)


def part_of(module):
    """None for a library."""
    top, second, *_ = [*module.split("."), ""]
    if top == "companion":
        return second if second in MAY_IMPORT else "shell"
    return top if top == "rules" else None


def imports_of(source):
    """Each module that is imported or borrowed, and whether that is only for its types."""
    tree = ast.parse(source)
    guards = [node for node in tree.body if ast.unparse(node).startswith("if TYPE_CHECKING")]
    for_types = {inner for guard in guards for inner in ast.walk(guard)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, node in for_types) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((f"{node.module}.{alias.name}", node in for_types) for alias in node.names)
        elif isinstance(node, ast.Constant) and re.fullmatch(r"companion[.\w]+", str(node.value)):
            yield node.value, False


def forbidden_imports(path, source):
    module = path.removeprefix("lib/").partition(".")[0].replace("/", ".")
    part = part_of(module)
    for name, for_types in imports_of(source):
        if other := part_of(name):
            allowed = other in MAY_IMPORT[part].split()
            if other == "games" and part == "games":
                allowed = name.split(".")[2] == module.split(".")[2]
        elif part == "rules":
            allowed = name.partition(".")[0] in PURE.split()
        else:
            touches_nothing = for_types or path.endswith(".pyi")
            allowed = touches_nothing or part == "boards" or name.split(".")[0] in PORTABLE.split()
        if not allowed:
            yield name


@pytest.mark.parametrize("path", SOURCES)
def test_imports_point_one_way(path):
    assert not list(forbidden_imports(path, (FIRMWARE_ROOT / path).read_bytes()))


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("lib/companion/ui/x.py", "if TYPE_CHECKING:\n from companion.play.game import Game"),
        ("lib/companion/storage/x.py", "from companion.catalogue import CATALOGUE"),
        ("lib/companion/play/x.py", "def f():\n borrow('companion.games.plan')"),
        ("lib/companion/games/plan/x.py", "from companion.games.sound import words"),
        ("lib/companion/play/x.py", "import board"),
        ("rules/x.py", "import os"),
    ],
)
def test_the_import_check_can_fail(path, source):
    assert len(list(forbidden_imports(path, source))) == 1
