"""The look of each kind of card.

Nothing is drawn near an edge, so a cut or a back that is a millimetre out does not show.
"""

from collections.abc import Sequence
from pathlib import Path

from reportlab.lib.colors import Color, HexColor, Whiter, white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from soundkeeper.decks import CATEGORIES, Card, counted
from soundkeeper.printing.lettering import FAINT, REGULAR, Box, fit_text, label
from soundkeeper.printing.sheets import Grid, Paper, write_sheets

SMALL = Grid(3, 6)
LARGE = Grid(2, 4)
LIST_LENGTH = 3
RED, AMBER, BLUE, GREEN, PURPLE, TEAL = (
    HexColor(code) for code in ("#c8372d", "#b86a00", "#1f5fbf", "#23803f", "#7a3fb0", "#0d7c86")
)
CATEGORY_COLOURS = dict(zip(CATEGORIES, (RED, AMBER, BLUE, GREEN, PURPLE), strict=True))
_MARGIN = 2.5 * mm
_RADIUS = 2.5 * mm
_BAND = 7 * mm
_WAVE = (9, 14, 7, 10, 4)  # heights in mm, outwards from the value


def write_sound_cards(path: Path, paper: Paper, cards: Sequence[Card]) -> int:
    return write_sheets(path, paper, "Sound cards", SMALL, cards, _sound_front, _sound_back)


def write_advice_cards(path: Path, paper: Paper, cards: Sequence[Card]) -> int:
    return write_sheets(path, paper, "Advice cards", SMALL, cards, _advice)


def write_todo_lists(path: Path, paper: Paper, cards: Sequence[Card]) -> int:
    # Neighbours in a deck tend to share a theme, so a list takes one from each third of it.
    stride = -(-len(cards) // LIST_LENGTH)
    lists = [cards[start::stride] for start in range(stride)]
    return write_sheets(path, paper, "To-Do lists", LARGE, lists, _todo_list)


def _sound_front(canvas: Canvas, box: Box, card: Card) -> None:
    colour = CATEGORY_COLOURS[card.category]
    body = _frame(canvas, box, card.category, colour)
    fit_text(canvas, card.typed, body.inset(3 * mm, 1.5 * mm, 7 * mm), 14)
    label(canvas, counted(card.points, "point"), box.centre, body.y + 4 * mm, 8, colour)


def _sound_back(canvas: Canvas, box: Box, card: Card) -> None:
    colour = CATEGORY_COLOURS[card.category]
    panel = box.inset(_MARGIN, _MARGIN, _MARGIN)
    # The tint also keeps the answer from showing through thin paper.
    canvas.setFillColor(Whiter(colour, 0.18))
    canvas.roundRect(panel.x, panel.y, panel.width, panel.height, _RADIUS, stroke=0, fill=1)
    middle = box.y + 25 * mm
    canvas.setFillColor(Whiter(colour, 0.55))
    for step, height in enumerate(_WAVE):
        for side in (-1, 1):
            x = box.centre + side * (11 + 3 * step) * mm
            bar = (x - 0.8 * mm, middle - height / 2 * mm, 1.6 * mm, height * mm)
            canvas.roundRect(*bar, 0.8 * mm, stroke=0, fill=1)
    label(canvas, card.category, box.centre, box.y + 9.5 * mm, 14, colour)
    _disc(canvas, str(card.points), box.centre, middle, 8 * mm, colour)


def _advice(canvas: Canvas, box: Box, card: Card) -> None:
    body = _frame(canvas, box, "Advice", TEAL)
    fit_text(canvas, card.typed, body.inset(3 * mm, 2 * mm, 2 * mm), 12)


def _todo_list(canvas: Canvas, box: Box, cards: Sequence[Card]) -> None:
    body = _frame(canvas, box, "To-Do", AMBER).inset(4 * mm, 1.5 * mm, 1.5 * mm)
    height = body.height / LIST_LENGTH
    for row in range(LIST_LENGTH):
        y = body.top - (row + 1) * height
        _disc(canvas, str(row + 1), body.x + 3.2 * mm, y + height / 2, 3.2 * mm, AMBER)
        space = Box(body.x + 9.5 * mm, y + 1 * mm, body.width - 9.5 * mm, height - 2 * mm)
        canvas.setLineWidth(0.4)
        if row:
            canvas.setStrokeColor(Whiter(AMBER, 0.35))
            canvas.line(body.x, y + height, body.x + body.width, y + height)
        if row < len(cards):
            fit_text(canvas, cards[row].typed, space, 12, REGULAR, centred=False)
        else:  # a line to write one on
            canvas.setStrokeColor(FAINT)
            canvas.line(space.x, y + 4.5 * mm, space.x + space.width, y + 4.5 * mm)


def _frame(canvas: Canvas, box: Box, heading: str, colour: Color) -> Box:
    """Draw an outline under a coloured heading, and return the space inside."""
    frame = box.inset(_MARGIN, _MARGIN, _MARGIN)
    canvas.setStrokeColor(colour)
    canvas.setFillColor(colour)
    canvas.setLineWidth(1)
    canvas.roundRect(frame.x, frame.y, frame.width, frame.height, _RADIUS)
    canvas.roundRect(frame.x, frame.top - _BAND, frame.width, _BAND, _RADIUS, stroke=0, fill=1)
    canvas.rect(frame.x, frame.top - _BAND, frame.width, _RADIUS, stroke=0, fill=1)
    label(canvas, heading, box.centre, frame.top - _BAND / 2, 9, white)
    return frame.inset(0, _BAND, 0)


def _disc(canvas: Canvas, text: str, x: float, y: float, radius: float, colour: Color) -> None:
    canvas.setFillColor(colour)
    canvas.circle(x, y, radius, stroke=0, fill=1)
    label(canvas, text, x, y, radius * 1.25, white)
