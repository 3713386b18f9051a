"""Who sits where, and who presses what, when the device deals the cards.

The guide prints this picture. To redraw the docs' copy:

    python -m soundkeeper.printing.seating docs/images/seating.svg
"""

import sys
from itertools import product
from pathlib import Path
from typing import Literal

from reportlab.graphics import renderSVG
from reportlab.graphics.shapes import Circle, Drawing, Group, Line, Polygon, Rect, String
from reportlab.lib.colors import Color, HexColor, Whiter, white
from reportlab.lib.utils import simpleSplit

from soundkeeper.locales import N_, _
from soundkeeper.printing.lettering import BOLD, INK, REGULAR, size_within
from soundkeeper.printing.shapes import AMBER, BLUE

_NO_HOST, _HOST, _BUTTONS = range(3)
_WAYS = (
    (
        N_("Without a host"),
        N_(
            "The Sound Master works the keys. A rival who steals presses their own team's key, "
            "which hides the card."
        ),
    ),
    (
        N_("With a host"),
        N_("The host does not guess, and presses every key. A rival who steals only has to shout."),
    ),
    (
        N_("With the team buttons"),
        N_(
            "Plug them in at any time. Each team's big button does what its key does: it steals, "
            "or claims an All-in card. It is lit while the team may press it, and the first press "
            "wins. Only the Sound Master comes near the screen."
        ),
    ),
)
_ROW, _GAP = 96, 5  # points
WIDTH, HEIGHT = 510, len(_WAYS) * (_ROW + _GAP) - _GAP
_TABLE_MIDDLE = 44
_WORDS_LEFT, _WORDS_WIDTH, _WORDS_HEIGHT = 282, 218, 66
_GLOW = HexColor("#ffe680")


def seating(regular: str = REGULAR, bold: str = BOLD) -> Drawing:
    drawing = Drawing(WIDTH, HEIGHT)
    for way, (title, text) in enumerate(_WAYS):
        row = Group(_box(0, 0, WIDTH, _ROW, Whiter(INK, 0.06), 7), _table(way, regular, bold))
        row.add(_line(_WORDS_LEFT, _ROW - 19, _(title), bold, 12, _WORDS_WIDTH, anchor="start"))
        row.add(_explanation(_(text), regular))
        row.translate(0, HEIGHT - _ROW - way * (_ROW + _GAP))
        drawing.add(row)
    return drawing


def seating_svg() -> str:
    # An SVG carries no font, so the words are measured in one that browsers have or stand in for.
    svg = renderSVG.drawToString(seating("Helvetica", "Helvetica-Bold"))
    svg = svg.replace("Helvetica-Bold;", "Helvetica; font-weight: bold;")
    svg = svg.replace("Helvetica;", "Helvetica, Arial, sans-serif;")
    svg = svg.replace(f'width="{WIDTH}" height="{HEIGHT}"', f'width="{1.4 * WIDTH:.0f}"', 1)
    return svg.replace(">...<", ">Who sits where when the device deals the cards<")


def _explanation(text: str, font: str) -> Group:
    size = 10.5
    while 1.2 * size * len(lines := simpleSplit(text, font, size, _WORDS_WIDTH)) > _WORDS_HEIGHT:
        size *= 0.96
    group = Group()
    for number, line in enumerate(lines, 1):
        y = _ROW - 23 - 1.2 * size * number
        group.add(_line(_WORDS_LEFT, y, line, font, size, _WORDS_WIDTH, anchor="start"))
    return group


def _table(way: int, regular: str, bold: str) -> Group:
    """A table from above, with the device at its left end and facing away from the guessers."""
    group = Group()

    def seat(x: float, y: float, letter: str, colour: Color) -> None:
        group.add(Circle(x, y, 8, fillColor=colour, strokeColor=None))
        group.add(_line(x, y - 3.4, letter, bold, 10, 14, white))

    def name(x: float, y: float, words: str) -> None:
        lines = simpleSplit(words, bold, 8.5, 46)
        for number, line in enumerate(lines):
            group.add(_line(x, y - 7.5 + 4.5 * len(lines) - 9 * number, line, bold, 8.5, 52))

    y = _TABLE_MIDDLE
    group.add(_box(86, y - 21, 108, 42, white, 12, outline=INK))
    view: list[float] = [120, y + 6, 58, y + 28, 58, y - 28, 120, y - 6]
    group.add(Polygon(view, fillColor=_GLOW, strokeColor=None))
    group.add(_device(98, y))
    group.add(_line(140, y - 37, _("Guessers cannot see the screen"), regular, 8.5, 200))

    master = y + 11 if way == _HOST else y
    seat(72, master, "A", BLUE)
    name(32, master, _("Sound Master"))
    for guesser in (y + 11, y - 11):
        seat(206, guesser, "A", BLUE)
    name(244, y, _("Their team"))
    for x in (138, 160):
        seat(x, y + 32, "B", AMBER)
    name(198, y + 32, _("Rivals"))
    if way == _HOST:
        group.add(Circle(72, y - 11, 8, fillColor=INK, strokeColor=None))
        name(32, y - 11, _("Host"))
    group.add(_reach(80, y - 9, 96, y - 4) if way == _HOST else _reach(80, y, 96, y))
    if way == _NO_HOST:
        group.add(_reach(131, y + 27, 112, y + 10))
    if way == _BUTTONS:
        for x, rise, colour in ((149, 11, AMBER), (181, -4, BLUE)):
            group.add(Line(125, y - 4, x, y + rise, strokeColor=INK, strokeWidth=0.7))
            group.add(Circle(x, y + rise, 6.5, fillColor=Whiter(colour, 0.5), strokeColor=INK))
    else:
        group.add(_line(160, y + 6, _("“Steal!”"), regular, 9.5, 60))
    return group


def _line(
    x: float,
    y: float,
    text: str,
    font: str,
    size: float,
    width: float,
    ink: Color = INK,
    anchor: Literal["start", "middle"] = "middle",
) -> String:
    size = round(size_within(width, text, font, size), 2)
    return String(x, y, text, fontName=font, fontSize=size, fillColor=ink, textAnchor=anchor)


def _device(left: float, middle: float) -> Group:
    device = Group(_box(left, middle - 9, 27, 18, INK, 2.5))
    device.add(_box(left + 21, middle - 6.5, 4, 13, _GLOW, 0.5))
    for row, column in product(range(4), range(3)):
        device.add(_box(left + 2 + 4.5 * row, middle - 6.25 + 4.5 * column, 3.5, 3.5, white, 0.6))
    return device


def _reach(x: float, y: float, to_x: float, to_y: float) -> Polygon:
    """An arrow from a player to the keys."""
    start, tip = complex(x, y), complex(to_x, to_y)
    along = (tip - start) / abs(tip - start)
    across, neck = along * 1j, tip - 5 * along
    half = [(start, 0.9), (neck, 0.9), (neck, 3.2)]
    outline = [at + width * across for at, width in half] + [tip]
    outline += [at - width * across for at, width in reversed(half)]
    points = [round(part, 2) for point in outline for part in (point.real, point.imag)]
    return Polygon(points, fillColor=INK, strokeColor=None)


def _box(
    x: float,
    y: float,
    width: float,
    height: float,
    colour: Color,
    radius: float,
    outline: Color | None = None,
) -> Rect:
    box = Rect(x, y, width, height, radius, radius)
    box.setProperties({"fillColor": colour, "strokeColor": outline})
    return box


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(seating_svg(), encoding="utf-8")
