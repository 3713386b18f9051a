"""Rewriting our modules, before they are compiled, to take less of the board's heap.

docs/building.md says what each step does, and what it asks of the source.
"""

import ast
from dataclasses import dataclass

from soundkeeper.drive import Files
from soundkeeper.install.payload import FAILURE_SCREEN, is_library, is_python
from soundkeeper.install.shrinking import names, refusals
from soundkeeper.install.shrinking.constants import fold_constants
from soundkeeper.install.shrinking.lines import on_original_lines
from soundkeeper.install.shrinking.messages import replace_messages
from soundkeeper.install.shrinking.parsing import parse
from soundkeeper.install.shrinking.program import Module, Program
from soundkeeper.install.shrinking.unused import drop_unused

FOLDER = "lib/companion"
SOURCE_LIST = f"{FOLDER}/modules.txt"  # with which failure.py writes a traceback
_OURS = (f"{FOLDER}/", "rules/")
# The firmware uses one function of this library, so it gets a copy with nothing else in it.
_EXCERPTED = "lib/adafruit_display_text/__init__.py"
# These name nothing of ours in an import, so they stay as they are, and use the whole library.
_UNTOUCHED = ("boot.py", FAILURE_SCREEN)


@dataclass(frozen=True)
class Shrunk:
    files: Files
    sources: dict[str, str]  # the path that each module in `FOLDER` came from, by its new name

    def path_of(self, source: str) -> str | None:
        names = (name for name, path in self.sources.items() if path == source)
        return next((f"{FOLDER}/{name}.py" for name in names), None)

    def source_list(self) -> Files:
        lines = "".join(f"{name} {path}\n" for name, path in self.sources.items())
        return {SOURCE_LIST: lines.encode()} if lines else {}


def shrink(files: Files) -> Shrunk:
    """`files`, with our modules rewritten into `FOLDER`, which must then be on `sys.path`.

    Any other Python file outside `lib/`, such as `code.py`, a probe or a test, is made to match.
    """
    if not any(path.startswith(_OURS) for path in files):
        return Shrunk(files, {})
    paths = {module_name(path): path for path in sorted(files) if _takes_part(path)}
    ours = {name for name, path in paths.items() if path.startswith((*_OURS, _EXCERPTED))}
    trees = {name: parse(path, files[path], ours) for name, path in paths.items()}
    # words.bin has the messages of the firmware, and not those of a test.
    trees |= {name: replace_messages(trees[name]) for name in ours}
    program = Program({name: Module(paths[name], trees[name], name in ours) for name in paths})
    refusals.check(program)
    fold_constants(program)
    drop_unused(program)
    renamed = names.rename(program, _library_words(files))

    placed = {f"{FOLDER}/{name}.py": module for module, name in renamed.items()}
    placed |= {module.path: module for module in program.modules if not module.is_ours}
    others = {p: data for p, data in files.items() if not _takes_part(p) or p == _EXCERPTED}
    return Shrunk(
        others | {path: on_original_lines(module.tree).encode() for path, module in placed.items()},
        {name: module.path for module, name in renamed.items()},
    )


def _library_words(files: Files) -> set[str]:
    """Every name in the libraries that the firmware imports."""
    paths = [p for p in files if is_library(p) and is_python(p) and "display_text" not in p]
    nodes = [node for path in paths for node in ast.walk(ast.parse(files[path]))]
    fields = [getattr(node, field, None) for node in nodes for field in ("attr", "name", "id")]
    return {word for word in fields if isinstance(word, str)}


def _takes_part(path: str) -> bool:
    return path == _EXCERPTED or (
        is_python(path) and not is_library(path) and path not in _UNTOUCHED
    )


def module_name(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")
