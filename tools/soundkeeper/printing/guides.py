"""A game's table guide: its key map, a round, the die, and what else can happen."""

from reportlab.graphics import renderPDF
from reportlab.lib.colors import Color, Whiter
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from soundkeeper.games import key_map
from soundkeeper.locales import _
from soundkeeper.printing.cards import CATEGORY_COLOURS
from soundkeeper.printing.guide_text import Guide
from soundkeeper.printing.keypad import draw_keypad
from soundkeeper.printing.lettering import Box, label
from soundkeeper.printing.page import (
    Rows,
    Sections,
    banner,
    fitted,
    heading,
    paragraph,
    sections,
    steps,
)
from soundkeeper.printing.plan_text import PLAN
from soundkeeper.printing.seating import seating
from soundkeeper.printing.shapes import panel, picture
from soundkeeper.printing.sheets import Destination, Paper, new_document, printed_area
from soundkeeper.printing.sound_text import SOUND

GUIDES = (SOUND, PLAN)

_TEXT_SIZE = 11
_PAD_WIDTH = 62 * mm
_LEAST_PAD_HEIGHT = 78 * mm
_DIE = 13 * mm
_GAP = 3.5 * mm


def write_guide(path: Destination, paper: Paper, guide: Guide) -> None:
    canvas = new_document(path, paper, _("{game}: table guide").format(game=guide.title))
    page = printed_area(paper)
    top = banner(canvas, page, guide.title, _(guide.aim), guide.game, guide.colour)
    body = page.below(top - _GAP)
    fitted(canvas, body, _TEXT_SIZE, lambda canvas, size: _front(canvas, body, guide, size))
    if guide.overleaf:
        canvas.showPage()
        fitted(canvas, page, _TEXT_SIZE, lambda canvas, size: _overleaf(canvas, page, guide, size))
    canvas.save()


def _front(canvas: Canvas, body: Box, guide: Guide, size: float) -> float:
    beside = body.indent(_PAD_WIDTH + 6 * mm)
    y = heading(canvas, beside, _("A round"), guide.colour, 1.25 * size)
    y = steps(canvas, beside.below(y), guide.steps, guide.colour, size)
    y = _die(canvas, beside.below(y - _GAP), guide.faces, guide.colour, size)
    y = min(y, body.top - _LEAST_PAD_HEIGHT)
    draw_keypad(canvas, Box(body.x, y, _PAD_WIDTH, body.top - y), key_map(guide.game))
    return _two_columns(canvas, body.below(y), guide.sections, guide.colour, size)


def _overleaf(canvas: Canvas, page: Box, guide: Guide, size: float) -> float:
    y = _two_columns(canvas, page, guide.overleaf, guide.colour, size)
    y = heading(canvas, page.below(y - size), _("Who sits where"), guide.colour, 1.25 * size)
    drawing = seating()
    y -= drawing.height + 1.5 * mm
    renderPDF.draw(drawing, canvas, page.x, y)
    return y


def _die(canvas: Canvas, row: Box, faces: Rows, colour: Color, size: float) -> float:
    ends = []
    for place, (name, meaning) in zip(row.columns(len(faces), 1 * mm), faces, strict=True):
        ink = CATEGORY_COLOURS.get(name, colour)
        die = Box(place.centre - _DIE / 2, place.top - _DIE, _DIE, _DIE)
        panel(canvas, die, Whiter(ink, 0.12), ink, 2 * mm)
        picture(canvas, name, die.centre, die.middle, 0.76 * _DIE, ink)
        label(canvas, _(name), die.centre, die.y - 2.8 * mm, size, ink, width=place.width)
        ends.append(paragraph(canvas, place.below(die.y - 4.8 * mm), _(meaning), 8.5, centred=True))
    return min(ends)


def _two_columns(canvas: Canvas, area: Box, content: Sections, colour: Color, size: float) -> float:
    half = len(content) // 2
    left, right = area.columns(2, 6 * mm)
    return min(
        sections(canvas, left, content[:half], colour, size),
        sections(canvas, right, content[half:], colour, size),
    )
