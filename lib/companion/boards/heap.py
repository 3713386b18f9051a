"""CircuitPython's heap."""

from __future__ import annotations

import gc

from micropython import const

_ANCHOR_WORDS = const(8000)  # 32 KB, so that each needs a new part of the heap


class Heap:
    def claim(self) -> None:
        """Grow it to its full size, and keep it there.

        CircuitPython adds to it only when a collection frees too little, and gives back any part
        that is empty. So it can stay nearly full, and then collects several times for each press.
        """
        self._anchors = []
        try:
            for _ in range(3):
                self._anchors.append([0] * _ANCHOR_WORDS)
        except MemoryError:
            pass
        for anchor in self._anchors:
            anchor.clear()  # which shrinks it in place
            anchor.extend(range(8))  # a part with only its first block in use counts as empty

    def collect(self) -> None:
        gc.collect()
