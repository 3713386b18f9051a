"""Labels for the keycaps at true size, and a card for each game to lay beside the device."""

from collections.abc import Sequence

from reportlab.lib.colors import white
from reportlab.lib.units import inch, mm
from reportlab.pdfgen.canvas import Canvas

from soundkeeper.games import Key, key_map
from soundkeeper.locales import N_, _
from soundkeeper.printing.guide_text import Guide
from soundkeeper.printing.guides import GUIDES
from soundkeeper.printing.keypad import draw_keypad, ink_of, key_places
from soundkeeper.printing.lettering import FAINT, INK, REGULAR, Box, label
from soundkeeper.printing.page import banner, caption, heading
from soundkeeper.printing.shapes import BLUE, panel, picture
from soundkeeper.printing.sheets import Destination, Paper, new_document, printed_area

# Relegendable caps have a square or an oblong top. A plain DSA cap's top is about 12 mm square,
# with round corners.
LABEL_SIZES = (
    (13.5, 13.5, N_("Under square clear covers: 13.5 × 13.5 mm")),
    (10, 12.5, N_("Under oblong clear covers: 10 × 12.5 mm")),
    (11, 11, N_("Stickers for plain keycaps: 11 × 11 mm")),
)
_STRIPE = 1.3 * mm
_CARD_HEIGHT = 164 * mm


def write_key_labels(path: Destination, paper: Paper) -> None:
    canvas = new_document(path, paper, _("Key labels"))
    page = printed_area(paper)
    _label_sheet(canvas, page)
    canvas.showPage()
    line = _("Cut out the game's card, and lay it beside the device.")
    top = banner(canvas, page, _("Key cards"), line, "party", BLUE) - 8 * mm
    cards = Box(page.x, top - _CARD_HEIGHT, page.width, _CARD_HEIGHT).columns(len(GUIDES))
    for card, guide in zip(cards, GUIDES, strict=True):
        _key_card(canvas, card, guide)
    canvas.save()


def _label_sheet(canvas: Canvas, page: Box) -> None:
    line = _("Cut out one set of twelve. They go on the keys in the order printed.")
    y = banner(canvas, page, _("Key labels"), line, "party", BLUE)
    advice = _(
        "*Print at full size, not “fit to page”*, and check this ruler. Keycaps differ, so try one "
        "label first. To let the key's light through, use tracing paper or clear sticker film."
    )
    note = Box(page.x, y - 13 * mm, page.width, 10 * mm)
    caption(canvas, note, advice, 10.5)
    y = _ruler(canvas, page.x, note.y - 8 * mm)
    sets = [(guide.title, [key_map(guide.game)]) for guide in GUIDES]
    sets.append((_("Both games"), [key_map(guide.game) for guide in GUIDES]))
    for width, height, use in LABEL_SIZES:
        y = heading(canvas, page.below(y - 3.5 * mm), _(use), BLUE)
        bottom = y - (6 + 4 * height) * mm
        for column, (title, key_maps) in zip(page.columns(len(sets)), sets, strict=True):
            label(canvas, title, column.centre, y - 3 * mm, 9, INK, REGULAR)
            area = Box(column.centre - 1.5 * width * mm, bottom, 3 * width * mm, 4 * height * mm)
            for number, place in enumerate(key_places(area)):
                _label(canvas, place, [keys[number] for keys in key_maps])
        y = bottom


def _label(canvas: Canvas, box: Box, keys: Sequence[Key]) -> None:
    """One key's name in each game, beside a stripe of its light. The rest is left clear."""
    for key, y in ((keys[0], box.top - 0.7 * mm - _STRIPE), (keys[-1], box.y + 0.7 * mm)):
        canvas.setFillColor(ink_of(key.colour))
        canvas.rect(box.x + 0.7 * mm, y, box.width - 1.4 * mm, _STRIPE, stroke=0, fill=1)
    names = list(dict.fromkeys(key.name for key in keys))
    room = box.inset(1.1 * mm, 2.3 * mm, 2.3 * mm)
    line_height = room.height / len(names)
    for line, name in enumerate(names):
        y = room.top - (line + 0.5) * line_height
        label(canvas, name, box.centre, y, 1.15 * line_height, INK, width=room.width)
    canvas.setStrokeColor(FAINT)
    canvas.setLineWidth(0.3)
    canvas.rect(box.x, box.y, box.width, box.height)


def _ruler(canvas: Canvas, left: float, y: float) -> float:
    """Centimetres above a line and inches below it. Returns where it ends."""
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(0.4)
    canvas.line(left, y, left + 6 * inch, y)
    scales = (mm, 10, 15, _("cm"), 1), (inch / 8, 8, 6, _("inches"), -1)
    for step, per_unit, units, name, up in scales:
        for tick in range(units * per_unit + 1):
            x, (whole, part) = left + tick * step, divmod(tick, per_unit)
            length = 3 if not part else 2.2 if 2 * part == per_unit else 1.4
            canvas.line(x, y, x, y + up * length * mm)
            if whole and not part:
                label(canvas, str(whole), x, y + up * 4.6 * mm, 7, INK, REGULAR)
        label(canvas, name, left + 6 * inch + 12 * mm, y + up * 2.5 * mm, 9, INK)
    return y - 5 * mm


def _key_card(canvas: Canvas, card: Box, guide: Guide) -> None:
    inside = card.inset(3 * mm, 3 * mm, 3 * mm)
    band = Box(inside.x, inside.top - 13 * mm, inside.width, 13 * mm)
    panel(canvas, band, guide.colour, radius=4 * mm)
    picture(canvas, guide.game, band.x + 9 * mm, band.middle, 9 * mm, white)
    label(canvas, guide.title, band.centre + 5 * mm, band.middle, 18, white)
    pad = inside.inset(0, 15 * mm, 12 * mm)
    draw_keypad(canvas, pad, key_map(guide.game), with_jobs=True)
    hint = _("A lit key is one that does something now. *Hold the knob* for the menu.")
    caption(canvas, inside.below(pad.y - 2.5 * mm).inset(10 * mm, 0, 0), hint, 9.5)
    canvas.setStrokeColor(FAINT)
    canvas.setLineWidth(0.3)
    canvas.rect(card.x, card.y, card.width, card.height)
