"""The parts of a page that is read rather than cut up. Each returns the height where it ends.

`steps` and `sections` translate the messages that they are given. The rest take finished text.
"""

import re
from collections.abc import Callable, Iterable
from html import escape
from io import BytesIO

from reportlab.lib.colors import Color, HexColor, Whiter, white
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from soundkeeper.printing.lettering import BOLD, INK, REGULAR, Box, size_within
from soundkeeper.printing.shapes import disc, panel, picture
from soundkeeper.printing.wording import worded

Rows = tuple[tuple[str, str], ...]  # each a term and its meaning
Sections = tuple[tuple[str, Rows], ...]  # each a title and its rows

_BANNER = 21 * mm
_GOLD = HexColor("#ffd84a")
_MOST_SHRINKING = 0.5


def fitted(canvas: Canvas, room: Box, size: float, draw: Callable[[Canvas, float], float]) -> None:
    """Draw in type of `size`, or as much smaller as a long translation needs to end in `room`."""
    least = _MOST_SHRINKING * size
    while size > least and draw(Canvas(BytesIO()), size) < room.y:
        size *= 0.96
    draw(canvas, size)


def banner(canvas: Canvas, page: Box, title: str, line: str, emblem: str, colour: Color) -> float:
    band = Box(page.x, page.top - _BANNER, page.width, _BANNER)
    panel(canvas, band, colour, radius=4 * mm)
    picture(canvas, emblem, band.x + 12 * mm, band.middle, 14 * mm, _GOLD)
    for name, right, rise in (("tumble 1", 21 * mm, -2.5 * mm), ("tumble 4", 9 * mm, 2.5 * mm)):
        picture(canvas, name, band.right - right, band.middle + rise, 11 * mm, Whiter(colour, 0.3))
    canvas.setFillColor(white)
    for text, font, size, rise in ((title, BOLD, 27, 10.2), (line, REGULAR, 11, 4)):
        canvas.setFont(font, size_within(band.width - 51 * mm, text, font, size))
        canvas.drawString(band.x + 23 * mm, band.y + rise * mm, text)
    return band.y


def heading(canvas: Canvas, column: Box, text: str, colour: Color, size: float = 12.5) -> float:
    baseline = column.top - size * 0.8
    size = size_within(column.width - 4 * mm, text, BOLD, size)
    canvas.setFillColor(colour)
    canvas.setFont(BOLD, size)
    canvas.drawString(column.x, baseline, text)
    end = column.x + canvas.stringWidth(text, BOLD, size)
    canvas.setStrokeColor(Whiter(colour, 0.35))
    canvas.setLineWidth(1.2)
    canvas.line(end + 2 * mm, baseline + size * 0.3, column.right, baseline + size * 0.3)
    return baseline - 1 * mm


def paragraph(canvas: Canvas, column: Box, text: str, size: float, centred: bool = False) -> float:
    """Words between asterisks are bold. The type is made smaller rather than split a word."""
    lines = _set(text, size, centred)
    if lines.minWidth() > column.width:
        lines = _set(text, 0.99 * size * column.width / lines.minWidth(), centred)
    height = lines.wrap(column.width, column.height)[1]
    lines.drawOn(canvas, column.x, column.top - height)
    return column.top - height


def caption(canvas: Canvas, box: Box, text: str, size: float) -> None:
    """A centred paragraph that has only this box."""
    fitted(canvas, box, size, lambda canvas, size: paragraph(canvas, box, text, size, centred=True))


def steps(
    canvas: Canvas, column: Box, messages: Iterable[str], colour: Color, size: float
) -> float:
    y, radius = column.top, size * 0.75
    for number, message in enumerate(messages, 1):
        y -= size * 0.6
        disc(canvas, str(number), column.x + radius, y - size * 0.66, radius, colour)
        y = paragraph(canvas, column.below(y).indent(3 * radius), worded(message), size)
    return y


def sections(canvas: Canvas, column: Box, content: Sections, colour: Color, size: float) -> float:
    """Under each title, its terms in bold with their meanings beside them."""
    terms = [worded(term) for title, rows in content for term, meaning in rows]
    widest = max(canvas.stringWidth(term, BOLD, size) for term in terms)
    term_width = min(widest + 1, 0.26 * column.width)
    y = column.top
    for title, rows in content:
        y = heading(canvas, column.below(y - size), worded(title), colour, 1.25 * size)
        for term, meaning in rows:
            row = column.below(y - size * 0.3)
            y = min(
                paragraph(canvas, row.left(term_width), f"*{worded(term)}*", size),
                paragraph(canvas, row.indent(term_width + 0.7 * size), worded(meaning), size),
            )
    return y


def _set(text: str, size: float, centred: bool) -> Paragraph:
    style = ParagraphStyle(
        "body",
        fontName=REGULAR,
        fontSize=size,
        leading=size * 1.22,
        textColor=INK,
        alignment=TA_CENTER if centred else TA_LEFT,
        spaceShrinkage=0,
    )
    return Paragraph(re.sub(r"\*(.+?)\*", r"<b>\1</b>", escape(text)), style)
