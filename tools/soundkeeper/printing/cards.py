"""The look of each kind of card.

Nothing is drawn near an edge, so a cut or a back that is a millimetre out does not show.
"""

from collections.abc import Sequence
from pathlib import Path

from reportlab.lib.colors import Color, Whiter, white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from soundkeeper.decks import ACTIVITIES, CATEGORIES, SOUNDS, Card, Reading, Skipped
from soundkeeper.locales import _, ngettext
from soundkeeper.printing.lettering import FAINT, REGULAR, SMALLEST, Box, fit_text, fits, label
from soundkeeper.printing.shapes import (
    AMBER,
    BLUE,
    GREEN,
    PINK,
    PURPLE,
    RED,
    TEAL,
    disc,
    panel,
    picture,
)
from soundkeeper.printing.sheets import Destination, Grid, Paper, write_sheets

SMALL = Grid(3, 6)
LARGE = Grid(2, 4)
LIST_LENGTH = 3
CATEGORY_COLOURS = dict(zip(CATEGORIES, (RED, AMBER, BLUE, GREEN, PURPLE), strict=True))
_MARGIN = 2.5 * mm
_RADIUS = 2.5 * mm
_BAND = 8 * mm
_WAVE = (9, 14, 7, 10, 4)  # heights in mm, outwards from the picture


def write_sound_cards(path: Destination, paper: Paper, cards: Sequence[Card]) -> int:
    return write_sheets(path, paper, _("Sound cards"), SMALL, cards, _sound_front, _sound_back)


def write_advice_cards(path: Destination, paper: Paper, cards: Sequence[Card]) -> int:
    return write_sheets(path, paper, _("Advice cards"), SMALL, cards, _advice)


def write_word_cards(path: Destination, paper: Paper, cards: Sequence[Card]) -> int:
    """Cards of plain lists, which can serve any game. Each is headed with its list's name."""
    return write_sheets(path, paper, _("Word cards"), SMALL, cards, _word)


def write_todo_lists(path: Destination, paper: Paper, cards: Sequence[Card]) -> int:
    # Neighbours in a deck tend to share a theme, so a list takes one from each third of it.
    stride = -(-len(cards) // LIST_LENGTH)
    lists = [cards[start::stride] for start in range(stride)]
    return write_sheets(path, paper, _("To-Do lists"), LARGE, lists, _todo_list)


def skip_unprintable(reading: Reading, cards: Sequence[Card]) -> None:
    """Move those of `cards` that cannot be printed to the reading's skipped lines."""
    causes = {card: why for card in cards if (why := why_unprintable(card))}
    reading.skipped += [Skipped(card.file, card.line, why) for card, why in causes.items()]
    reading.cards = [card for card in reading.cards if card not in causes]


def why_unprintable(card: Card) -> str:
    """Empty if the card's words fit it at a size that can be read."""
    if card.kind == ACTIVITIES:
        text_fits = fits(card.typed, _activity_space(LARGE.card, 0), REGULAR)
    else:
        text_fits = fits(card.typed, _text_space(SMALL.card, card))
    if not text_fits:
        return f"Too long for a printed card, even in {SMALLEST} pt type; shorten it"
    if card.kind == SOUNDS and not fits(card.category, _heading_space(SMALL.card)):
        return "The category is too long for a printed card; shorten it"
    return ""


def _sound_look(card: Card) -> tuple[str, str, Color]:
    """The heading, picture and colour. A deck's own category can come up on any face of the die."""
    if card.category in CATEGORY_COLOURS:
        return _(card.category), card.category, CATEGORY_COLOURS[card.category]
    return card.category or _("Any category"), "sound", PINK


def _sound_front(canvas: Canvas, box: Box, card: Card) -> None:
    heading, emblem, colour = _sound_look(card)
    _frame(canvas, box, heading, emblem, colour)
    fit_text(canvas, card.typed, _text_space(box, card), 18)
    if card.points:
        points = ngettext("{count} point", "{count} points", card.points).format(count=card.points)
        label(canvas, points, box.centre, box.y + 6 * mm, 10, colour)


def _sound_back(canvas: Canvas, box: Box, card: Card) -> None:
    heading, emblem, colour = _sound_look(card)
    back = box.inset(_MARGIN, _MARGIN, _MARGIN)
    # The tint also keeps the answer from showing through thin paper.
    panel(canvas, back, Whiter(colour, 0.18))
    middle = box.y + 26 * mm
    for step, height in enumerate(_WAVE):
        for side in (-1, 1):
            x = box.centre + side * (11.5 + 3 * step) * mm
            bar = Box(x - 0.8 * mm, middle - height / 2 * mm, 1.6 * mm, height * mm)
            panel(canvas, bar, Whiter(colour, 0.55), radius=0.8 * mm)
    picture(canvas, emblem, box.centre, middle, 17 * mm, colour)
    line = Box(back.x + 10.5 * mm, back.y + 1.5 * mm, back.width - 21 * mm, 10 * mm)
    fit_text(canvas, heading, line, 16, colour=colour)
    if card.points:
        disc(canvas, str(card.points), back.right - 6 * mm, line.middle, 4 * mm, colour)


def _advice(canvas: Canvas, box: Box, card: Card) -> None:
    _frame(canvas, box, _("Advice"), "Best", TEAL)
    fit_text(canvas, card.typed, _text_space(box, card), 15)


def _word(canvas: Canvas, box: Box, card: Card) -> None:
    _frame(canvas, box, Path(card.file).stem, "party", PURPLE)
    fit_text(canvas, card.typed, _text_space(box, card), 18)


def _todo_list(canvas: Canvas, box: Box, cards: Sequence[Card]) -> None:
    _frame(canvas, box, _("To-Do"), "plan", AMBER)
    for row in range(LIST_LENGTH):
        space = _activity_space(box, row)
        disc(canvas, str(row + 1), space.x - 6.3 * mm, space.middle, 3.2 * mm, AMBER)
        canvas.setLineWidth(0.4)
        if row:
            canvas.setStrokeColor(Whiter(AMBER, 0.35))
            canvas.line(space.x - 9.5 * mm, space.top + mm, space.right, space.top + mm)
        if row < len(cards):
            fit_text(canvas, cards[row].typed, space, 14, REGULAR, centred=False)
        else:  # a line to write one on
            canvas.setStrokeColor(FAINT)
            canvas.line(space.x, space.y + 3.5 * mm, space.right, space.y + 3.5 * mm)


def _frame(canvas: Canvas, box: Box, heading: str, emblem: str, colour: Color) -> None:
    """An outline under a coloured heading."""
    frame = box.inset(_MARGIN, _MARGIN, _MARGIN)
    band = Box(frame.x, frame.top - _BAND, frame.width, _BAND)
    panel(canvas, frame, white, colour, _RADIUS)
    panel(canvas, band, colour, radius=_RADIUS)
    canvas.rect(band.x, band.y, band.width, _RADIUS, stroke=0, fill=1)
    picture(canvas, emblem, band.x + 4.8 * mm, band.middle, 6 * mm, white)
    fit_text(canvas, heading, _heading_space(box), 12, colour=white)


def _heading_space(box: Box) -> Box:
    return box.inset(_MARGIN + 9 * mm, _MARGIN, box.height - _MARGIN - _BAND)


def _text_space(box: Box, card: Card) -> Box:
    above_points = 6 * mm if card.points else 1.5 * mm
    return box.inset(_MARGIN + 3 * mm, _MARGIN + _BAND + 1.5 * mm, _MARGIN + above_points)


def _activity_space(box: Box, row: int) -> Box:
    body = box.inset(_MARGIN + 4 * mm, _MARGIN + _BAND + 1.5 * mm, _MARGIN + 1.5 * mm)
    height = body.height / LIST_LENGTH
    return (
        Box(body.x, body.top - (row + 1) * height, body.width, height)
        .inset(0, mm, mm)
        .indent(9.5 * mm)
    )
