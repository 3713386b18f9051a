"""Contact sheets of the device's screens."""

from PIL import Image, ImageDraw

from companion.ui.display import blank_frame, flip
from soundkeeper.device import HEIGHT, WIDTH
from soundkeeper.oled import PAGES, frame_image

_SCALE, _GAP, _CAPTION = 2, 10, 14
_CELL = WIDTH * _SCALE + _GAP, HEIGHT * _SCALE + _GAP + _CAPTION


def contact_sheet(shots, columns):
    """`shots` are pairs of a caption, in ASCII, and a scene."""
    rows = -(-len(shots) // columns)
    sheet = Image.new("L", (columns * _CELL[0] + _GAP, rows * _CELL[1] + _GAP), 64)
    for place, (caption, scene) in enumerate(shots):
        left, top = _GAP + place % columns * _CELL[0], _GAP + place // columns * _CELL[1]
        ImageDraw.Draw(sheet).text((left, top), caption, 220)
        screen = _drawn(scene).resize((WIDTH * _SCALE, HEIGHT * _SCALE), Image.Resampling.NEAREST)
        sheet.paste(screen, (left, top + _CAPTION))
    return sheet


def _drawn(scene):
    frame = blank_frame()
    for item in scene.items:
        flip(frame, scene.font, item)
    return frame_image(b"".join(frame[:PAGES]))
