"""The firmware as it is built for a board, with the bare board rewritten to match it."""

import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.util import spec_from_loader
from pathlib import Path

from soundkeeper.drive import firmware_files, library_files
from soundkeeper.install.mpy import compile_modules
from soundkeeper.install.shrinking import FOLDER, module_name, shrink
from soundkeeper.source_tree import FIRMWARE_ROOT, read_sources

SUPPORT = Path(__file__).parent


def _sources():
    bare_board = read_sources("bare/*.py", "play_bare.py", root=SUPPORT)
    return firmware_files() | library_files() | bare_board


def write_for_micropython(folder):
    """The very bytecode that a board gets. Returns the folders for MicroPython's path."""
    for path, data in compile_modules(_sources()).items():
        if path.endswith(".mpy"):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(b"M" + data[1:])
    return [folder / FOLDER, folder / "lib", folder]


def use_in_this_process():
    """From now on, `bare` is imported with the shrunk firmware beneath it."""
    sys.meta_path.insert(0, _ShrunkModules())


class _ShrunkModules(MetaPathFinder, Loader):
    """Their lines are where they were, so a traceback can show the source itself."""

    def __init__(self):
        shrunk = shrink(_sources())
        self._modules = {
            name: (shrunk.files[f"{FOLDER}/{name}.py"], FIRMWARE_ROOT / path)
            for name, path in shrunk.sources.items()
        } | {
            module_name(path): (source, SUPPORT / path)
            for path, source in shrunk.files.items()
            if path.startswith("bare/")
        }

    def find_spec(self, name, path, target=None):
        if name in self._modules:
            return spec_from_loader(name, self, is_package=name == "bare")
        return None

    def exec_module(self, module):
        source, path = self._modules[module.__name__]
        exec(compile(source, path, "exec"), vars(module))
