"""Reads the OLED's text, so that `screen` reports what was drawn and not just what was meant."""

import functools
from collections import deque
from itertools import pairwise
from types import ModuleType
from typing import Any, NamedTuple

import terminalio
from displayio import Bitmap

from soundkeeper.device import HEIGHT, WIDTH
from soundkeeper.oled import PAGES, frame_image
from soundkeeper.source_tree import make_firmware_importable

make_firmware_importable()

from companion.ui.font import BASELINES  # noqa: E402

_SAME_LINE = 3  # pixels between baselines
_CELL_WIDTH, _CELL_HEIGHT = 6, 12


class _Piece(NamedTuple):
    baseline: int
    left: int
    right: int
    words: str
    selected: bool


class Reader:
    """Listens for the scenes that the firmware draws, and checks their text against the pixels."""

    def __init__(self) -> None:
        self._scenes: deque[Any] = deque(maxlen=4)  # the OLED can be a few behind
        self._modules: dict[str, Any] = {}
        self._known: tuple[bytes, list[str]] | None = None

    def module_loaded(self, module: ModuleType) -> None:
        self._modules[module.__name__] = module
        if module.__name__ == "companion.ui.display":
            show = module.Display.show

            def overheard(display: object, scene: object) -> None:
                self._scenes.appendleft(scene)
                self._known = None
                show(display, scene)

            module.Display.show = overheard

    def lines(self, frame: bytes) -> list[str]:
        if self._known is None or self._known[0] != frame:
            self._known = frame, self._read(frame)
        return list(self._known[1])

    def _read(self, frame: bytes) -> list[str]:
        lit = int.from_bytes(frame, "little")
        best: list[_Piece] = []
        for scene in self._scenes:
            texts = [item for item in scene.items if item[2] >= 0]
            shown = [self._piece(scene, item) for item in texts if self._is_on(lit, scene, item)]
            if len(shown) == len(texts) and (shown or not lit):
                return _joined(shown)
            best = max(best, shown, key=len)
        return _built_in_text(frame) or _joined(best)

    def _is_on(self, lit: int, scene: Any, item: Any) -> bool:  # noqa: ANN401
        """Its ink is there, and stands out from what is around it."""
        display = self._modules["companion.ui.display"]
        pages = display.blank_frame()
        display.flip(pages, scene.font, item)
        ink = int.from_bytes(b"".join(pages[:PAGES]), "little")
        same = ~lit if item[5] else lit
        return same & ink == ink and bool(~same & ink << 8)

    def _piece(self, scene: Any, item: Any) -> _Piece:  # noqa: ANN401
        x, top, size, words, align, _ = item
        width = scene.font.width(words, size)
        left = x - width * align // 2
        baseline = top + BASELINES[size]
        return _Piece(baseline, left, left + width, words, top == scene.selected)


def _joined(pieces: list[_Piece]) -> list[str]:
    rows: list[list[_Piece]] = []
    for piece in sorted(pieces):
        if not rows or piece.baseline - rows[-1][0].baseline > _SAME_LINE:
            rows.append([])
        rows[-1].append(piece)
    lines = []
    for row in rows:
        row.sort(key=lambda piece: piece.left)
        rest = (" " * (after.left > before.right) + after.words for before, after in pairwise(row))
        mark = "> " * any(piece.selected for piece in row)
        lines.append(mark + row[0].words + "".join(rest))
    return lines


def _built_in_text(frame: bytes) -> list[str]:
    """Lines in CircuitPython's own font that start at the left edge, read from the pixels."""
    pixels = frame_image(frame).convert("L").point(bool)
    lines = []
    top = 0
    while top <= HEIGHT - _CELL_HEIGHT:
        cells = (
            pixels.crop((left, top, left + _CELL_WIDTH, top + _CELL_HEIGHT)).tobytes()
            for left in range(0, WIDTH - _CELL_WIDTH + 1, _CELL_WIDTH)
        )
        line = "".join(_characters().get(cell, "\0") for cell in cells).rstrip()
        if line and "\0" not in line:
            lines.append(line)
            top += _CELL_HEIGHT - 1
        top += 1
    return lines


def _cell(bitmap: Bitmap, left: int) -> bytes:
    return bytes(bitmap[left + x, y] for y in range(_CELL_HEIGHT) for x in range(_CELL_WIDTH))


@functools.cache
def _characters() -> dict[bytes, str]:
    font: Any = terminalio.FONT  # the board's stubs omit a glyph's bitmap
    return {_cell(font.get_glyph(code).bitmap, 0): chr(code) for code in range(32, 127)}
