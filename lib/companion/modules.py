"""Imports that leave memory again: the heap holds a game, but not all that leads up to it too."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def borrow(path: str) -> Any:  # noqa: ANN401
    """Import a module, and let it and its new imports last only as long as something uses them."""
    gc.collect()  # the compiler needs room in large pieces
    resident = list(sys.modules)
    __import__(path)
    module = sys.modules[path]
    # Children first: each is held by its package as well as by `sys.modules`.
    for name in sorted([name for name in sys.modules if name not in resident], reverse=True):
        del sys.modules[name]
        package, _, child = name.rpartition(".")
        if package:
            delattr(sys.modules[package], child)
    return module
