"""Code lives in the heap, which holds any one activity but not all of them."""

from __future__ import annotations

import sys


class ImportScope:
    """Everything that is imported after it was made."""

    def __init__(self) -> None:
        self._imported_before = list(sys.modules)

    def unload(self) -> None:
        """Each module then lasts only as long as some object uses it."""
        names = [name for name in sys.modules if name not in self._imported_before]
        # Children first: each is held by its package as well as by `sys.modules`.
        for name in sorted(names, reverse=True):
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if package:
                delattr(sys.modules[package], child)
