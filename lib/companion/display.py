"""Draws scenes on the OLED.

Setting a line of text blocks for tens of milliseconds, so only what changed is drawn, one label
for each pass of the loop, and the panel is refreshed once the scene is whole.
"""

from __future__ import annotations

import displayio
import terminalio
from adafruit_display_text.bitmap_label import Label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from companion.scene import Box, Scene, Text


class Display:
    def __init__(self, panel: BusDisplay) -> None:
        self._panel = panel
        self._root = displayio.Group()
        self._white = displayio.Palette(1)
        self._white[0] = 0xFFFFFF
        self._labels: dict[Text, Label] = {}
        self._outdated: list[tuple[Text, Label]] = []
        self._undrawn: list[Text] = []
        self._boxes: dict[Box, displayio.TileGrid] = {}
        self._scene: Scene | None = None
        panel.auto_refresh = False
        panel.root_group = self._root

    def show(self, scene: Scene) -> None:
        """Begin drawing `scene`, in place of any that is still unfinished."""
        self._scene = scene
        for text in list(self._labels):
            if text not in scene.texts:
                self._outdated.append((text, self._labels.pop(text)))
        self._undrawn = [text for text in scene.texts if text not in self._labels]
        # Words that have only moved, as in a scrolled list, need no new bitmap.
        for text in list(self._undrawn):
            for index, (old, _) in enumerate(self._outdated):
                if old[3] == text[3]:
                    self._undrawn.remove(text)
                    self._place(self._outdated.pop(index)[1], text)
                    break

    def show_now(self, scene: Scene) -> None:
        """Draw all of `scene` at once, for when the loop is not running."""
        self.show(scene)
        while self.draw_some():
            pass

    def draw_some(self) -> bool:
        """Do one slice of the work. True if more remains."""
        if self._scene is None:
            return False
        if self._undrawn:
            text = self._undrawn.pop()
            self._place(self._label_for(text), text)
            return True
        while self._outdated:
            self._root.remove(self._outdated.pop()[1])
        self._draw_boxes(self._scene.boxes)
        self._scene = None
        self._panel.refresh()
        return False

    def _label_for(self, text: Text) -> Label:
        # A label that stays on its row dirties one area of the panel instead of two.
        for index, (old, _) in enumerate(self._outdated):
            if old[1] == text[1]:
                return self._outdated.pop(index)[1]
        if self._outdated:
            return self._outdated.pop()[1]
        # Placed by its anchor, a label lands on the same pixels on the board and under Blinka.
        label = Label(terminalio.FONT, anchor_point=(0, 0))
        self._root.append(label)
        return label

    def _place(self, label: Label, text: Text) -> None:
        left, top, scale, words = text
        if label.scale != scale:
            label.scale = scale
        if label.anchored_position != (left, top):
            label.anchored_position = (left, top)
        label.text = words
        self._labels[text] = label

    def _draw_boxes(self, boxes: list[Box]) -> None:
        for box in list(self._boxes):
            if box not in boxes:
                self._root.remove(self._boxes.pop(box))
        for box in boxes:
            if box not in self._boxes:
                left, top, width, height = box
                bitmap = displayio.Bitmap(width, height, 1)
                self._boxes[box] = displayio.TileGrid(
                    bitmap, pixel_shader=self._white, x=left, y=top
                )
                self._root.append(self._boxes[box])
