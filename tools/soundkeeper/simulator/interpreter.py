"""Runs the drive's files with the board's modules and no others, apart from the desktop's own."""

import __future__

import builtins
import functools
import importlib
from collections.abc import Callable, Mapping, Sequence
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from soundkeeper.drive import Files

# Built into the board, and the same on the desktop or supplied by Blinka.
_SHARED = {
    "__future__",
    "adafruit_pixelbuf",
    "array",
    "binascii",
    "bitmaptools",
    "collections",
    "displayio",
    "errno",
    "json",
    "micropython",
    "re",
    "struct",
}
_SEARCH_PATH = ("", "lib/")
_ENDINGS = ("/__init__.py", "/__init__.mpy", ".py", ".mpy")


@functools.cache
def _compile(source: bytes, path: str) -> CodeType:
    # The board never evaluates annotations, and Adafruit's libraries rely on that.
    code: CodeType = compile(source, path, "exec", flags=__future__.annotations.compiler_flag)
    return code


class Interpreter:
    """One run of the board's Python, with its own `sys.modules`."""

    def __init__(
        self, files: Files, stand_ins: Mapping[str, object], built_ins: Mapping[str, object]
    ) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.imported_files: set[str] = set()
        self.on_module: Callable[[ModuleType], None] = lambda module: None
        self._files = files
        implementation = SimpleNamespace(name="circuitpython", version=(10, 2, 1))
        system = SimpleNamespace(modules=self.modules, implementation=implementation)
        self._stand_ins = {**stand_ins, "sys": system}
        self._builtins = {**vars(builtins), **built_ins, "__import__": self._import}

    def run(self, path: str) -> None:
        self._execute(ModuleType("__main__"), path)

    def _execute(self, module: ModuleType, path: str) -> None:
        self.imported_files.add(path)
        vars(module)["__builtins__"] = self._builtins
        exec(_compile(self._files[path], path), vars(module))

    def _import(
        self,
        name: str,
        globals: object = None,
        locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> object:
        module = self._load(name)
        if not fromlist:
            return self._load(name.partition(".")[0])
        for child in fromlist:
            if not hasattr(module, child) and self._find(f"{name}.{child}"):
                self._load(f"{name}.{child}")
        return module

    def _load(self, name: str) -> Any:  # noqa: ANN401
        if name in self._stand_ins:
            return self._stand_ins[name]
        if name in _SHARED:
            return importlib.import_module(name)
        package, _, child = name.rpartition(".")
        parent = self._load(package) if package else None
        if name not in self.modules:
            path = self._find(name)
            if path is None:
                raise ImportError(f"no module named '{name}'")
            if path.endswith(".mpy"):
                raise ValueError("incompatible .mpy file")  # only source can be simulated
            module = self.modules[name] = ModuleType(name)
            try:
                self._execute(module, path)
            except BaseException:
                del self.modules[name]
                raise
            self.on_module(module)
            if parent is not None:
                setattr(parent, child, module)
        return self.modules[name]

    def _find(self, name: str) -> str | None:
        stems = (folder + name.replace(".", "/") for folder in _SEARCH_PATH)
        paths = (stem + ending for stem in stems for ending in _ENDINGS)
        return next((path for path in paths if path in self._files), None)
