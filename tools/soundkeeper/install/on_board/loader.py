"""Imports our modules without a garbage collection after each, which takes most of the time.

CircuitPython skips that collection when a module raises. So the build ends each of ours with
`raise SystemExit(itself)`, and this finishes the import.
"""

from __future__ import annotations

import builtins
import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Uncollected, a module's garbage leaves holes. While there is room, later modules will fill them.
_LITTLE_ROOM = const(40 * 1024)
_IMPORTS_TO_A_CHECK = const(3)
_import = builtins.__import__
_imports = 0


def load(name: str, *arguments: Any) -> object:  # noqa: ANN401
    global _imports
    try:
        return _import(name, *arguments)
    except SystemExit as end:
        module = sys.modules[name] = end.args[0]
    _imports += 1
    if _imports % _IMPORTS_TO_A_CHECK == 0 and gc.mem_free() < _LITTLE_ROOM:  # type: ignore[attr-defined]
        gc.collect()
    return module


builtins.__import__ = load  # type: ignore[assignment]
