"""The device on paper, with each key in the colour that it lights."""

import re
from collections.abc import Sequence

from reportlab.lib.colors import Color, Whiter, white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from soundkeeper.games import Key
from soundkeeper.locales import N_, _
from soundkeeper.printing.lettering import INK, REGULAR, Box, label
from soundkeeper.printing.page import caption
from soundkeeper.printing.shapes import panel
from soundkeeper.source_tree import make_firmware_importable

make_firmware_importable()

from companion.ui import colours  # noqa: E402

UNLIT_KEY = Key("", colours.OFF, "")
# Written on each key, for a black and white print and for colour-blind readers.
LIGHT_NAMES = {
    # Translators: This and the next nine name a key's light. About 10 letters fit.
    colours.RED: N_("red"),
    colours.GREEN: N_("green"),
    colours.YELLOW: N_("yellow"),
    colours.CYAN: N_("cyan"),
    colours.BLUE: N_("blue"),
    colours.ORANGE: N_("orange"),
    colours.SILVER: N_("white"),
    colours.MAGENTA: N_("magenta"),
    colours.VIOLET: N_("violet"),
    colours.SLATE: N_("dim"),
}
_GAMMA = 2.2
_GAP = 1.5 * mm
_RIM = 2.1 * mm
_SCREEN_HEIGHT = 10 * mm


def ink_of(light: int) -> Color:
    """A key's light as it looks: a NeoPixel's values are linear, and a PDF's are not."""
    if light == colours.OFF:
        return white
    return Color(*((part / 255) ** (1 / _GAMMA) for part in light.to_bytes(3, "big")))


def key_places(area: Box, gap: float = 0) -> list[Box]:
    """Twelve boxes, three across and four down, in reading order."""
    height = (area.height - 3 * gap) / 4
    rows = [
        Box(area.x, area.top - height - n * (height + gap), area.width, height) for n in range(4)
    ]
    return [place for row in rows for place in row.columns(3, gap)]


def draw_keypad(canvas: Canvas, case: Box, keys: Sequence[Key], with_jobs: bool = False) -> None:
    panel(canvas, case, Whiter(INK, 0.07), INK, 4 * mm)
    inside = case.inset(2 * _GAP, 2 * _GAP, 2 * _GAP)
    places = key_places(inside.inset(0, _SCREEN_HEIGHT + 1.5 * _GAP, 0), _GAP)
    screen = Box(inside.x, inside.top - _SCREEN_HEIGHT, places[1].right - inside.x, _SCREEN_HEIGHT)
    panel(canvas, screen, INK, radius=1 * mm)
    label(canvas, "Soundkeeper", screen.centre, screen.middle, 11, white)
    canvas.setFillColor(white)
    canvas.circle(places[2].centre, screen.middle, _SCREEN_HEIGHT / 2, fill=1)
    # Translators: Written on the picture of the knob. About 8 letters fit.
    label(canvas, _("knob"), places[2].centre, screen.middle, 8, INK, width=0.9 * _SCREEN_HEIGHT)
    for place, (name, light, job) in zip(places, keys, strict=True):
        _key(canvas, place, name, light, job if with_jobs else "")


def _key(canvas: Canvas, key: Box, name: str, light: int, job: str) -> None:
    """The light is a broad rim, so that the words are black on white in any print."""
    panel(canvas, key, ink_of(light), INK, 2.2 * mm)
    if not name:
        return
    face = key.inset(_RIM, _RIM, _RIM)
    panel(canvas, face, white, radius=1.2 * mm)
    room = face.width - 1 * mm
    size = 15 if len(name) < 3 else 12.5 if job else 10
    label(canvas, name, key.centre, face.top - 3.5 * mm, size, INK, width=room)
    if job:
        # A number stays with its noun.
        job = re.sub(r"(?<=\d) | (?=\d$)", "\N{NO-BREAK SPACE}", job)
        caption(canvas, face.inset(0.5 * mm, 6.4 * mm, 3.8 * mm), job, 9)
    label(canvas, _(LIGHT_NAMES[light]), key.centre, face.y + 2.2 * mm, 7.5, INK, REGULAR, room)
