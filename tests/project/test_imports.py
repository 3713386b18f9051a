"""Which part may import which. Imports made only for types, or within a function, count too."""

import ast
from graphlib import CycleError, TopologicalSorter

import pytest

from soundkeeper.source_tree import FIRMWARE_ROOT

# Each part may import itself and these. Any other module of `companion` is in the shell.
MAY_IMPORT = {
    "shell": "activities boards play ui storage catalogue base rules",
    "activities": "play ui storage decks catalogue base rules",
    "games": "play ui decks base rules",
    "play": "ui storage decks base rules",
    "boards": "ui base",
    "ui": "storage base rules",
    "storage": "base rules",
    "decks": "base",
    "catalogue": "",
    "base": "",
    "rules": "",
}
BASE = {"data_file", "dice", "import_scope", "version", "words"}
# Every other library is hardware, which only `boards` and the top-level files may touch.
PORTABLE = "__future__ array binascii collections gc json micropython os re struct sys typing"
PORTABLE += " adafruit_debouncer adafruit_display_text adafruit_ticks failure"
PURE = "__future__ collections typing"


def sources(*roots):
    """By module name."""
    found = {}
    for root, package in roots:
        for path in (FIRMWARE_ROOT / root / package).rglob("*.py*"):
            if path.suffix in (".py", ".pyi"):
                parts = path.relative_to(FIRMWARE_ROOT / root).with_suffix("").parts
                found[".".join(parts).removesuffix(".__init__")] = path.read_text("utf-8")
    return found


FIRMWARE = sources(("lib", "companion"), (".", "rules"))


def part_of(module):
    """None for a library."""
    top, second, *_ = [*module.split("."), ""]
    if top == "companion":
        return second if second in MAY_IMPORT else "base" if second in BASE else "shell"
    return top if top == "rules" else None


def imports_of(source):
    """Each dotted name that is imported, and whether that is only for its type."""
    tree = ast.parse(source)
    guards = [node for node in tree.body if ast.unparse(node).startswith("if TYPE_CHECKING")]
    for_types = {inner for guard in guards for inner in ast.walk(guard)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, node in for_types) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((f"{node.module}.{alias.name}", node in for_types) for alias in node.names)


def forbidden_imports(module, source):
    part = part_of(module)
    for name, for_types in imports_of(source):
        if other := part_of(name):
            allowed = other == part or other in MAY_IMPORT[part].split()
            if other == part == "games":
                allowed = name.split(".")[2] == module.split(".")[2]
        elif part == "rules":
            allowed = name.partition(".")[0] in PURE.split()
        else:
            touches_nothing = for_types or module == "companion.ui.hardware"
            allowed = touches_nothing or part == "boards" or name.split(".")[0] in PORTABLE.split()
        if not allowed:
            yield name


def in_order(modules):
    """Raises CycleError, which names the circle."""
    graph = {
        module: {
            name if name in modules else name.rpartition(".")[0] for name, _ in imports_of(source)
        }
        for module, source in modules.items()
    }
    return list(TopologicalSorter(graph).static_order())


def test_imports_point_one_way():
    found = {module: list(forbidden_imports(module, source)) for module, source in FIRMWARE.items()}
    assert {module: names for module, names in found.items() if names} == {}


@pytest.mark.parametrize("modules", [FIRMWARE, sources(("tools", "soundkeeper"))])
def test_there_is_no_circle(modules):
    assert set(modules) <= set(in_order(modules))


def test_only_the_catalogue_names_a_module_by_a_string():
    naming = {
        module
        for module, source in FIRMWARE.items()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant) and str(node.value) in FIRMWARE and "." in node.value
    }
    assert naming == {"companion.catalogue"}


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("companion.ui.x", "if TYPE_CHECKING:\n from companion.play.game import Game"),
        ("companion.storage.x", "from companion.catalogue import CATALOGUE"),
        ("companion.play.x", "def f():\n from companion.games import plan"),
        ("companion.games.plan.x", "from companion.games.sound import words"),
        ("companion.play.x", "import board"),
        ("rules.x", "import os"),
    ],
)
def test_the_check_of_directions_can_fail(module, source):
    assert len(list(forbidden_imports(module, source))) == 1


def test_the_check_for_circles_can_fail():
    with pytest.raises(CycleError):
        in_order({"a": "from b import B", "b": "def f():\n import a"})
