"""Setting players' text in a box, whatever its length or letters."""

import unicodedata
from dataclasses import dataclass
from html import escape

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from soundkeeper.decks import shown

REGULAR = "Vera"
BOLD = "VeraBd"
INK = HexColor("#1d2230")
FAINT = HexColor("#8a90a0")
# Below this size, splitting a long word reads better than shrinking it further.
_SMALLEST_WHOLE_WORD = 8

_FONTS = [TTFont(name, f"{name}.ttf") for name in (REGULAR, BOLD)]
for _font in _FONTS:
    registerFont(_font)
registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)


@dataclass(frozen=True)
class Box:
    """A rectangle in points, from its lower left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> float:
        return self.x + self.width / 2

    @property
    def top(self) -> float:
        return self.y + self.height

    def inset(self, side: float, top: float, bottom: float) -> "Box":
        return Box(
            self.x + side, self.y + bottom, self.width - 2 * side, self.height - top - bottom
        )


def printable(text: str) -> str:
    """`text` as typed where the font has the character, and otherwise as the device shows it."""
    return "".join(
        character
        if character.isprintable()
        and all(ord(character) in font.face.charToGlyph for font in _FONTS)
        else shown(character)
        for character in unicodedata.normalize("NFC", text)
    )


def fit_text(
    canvas: Canvas, text: str, box: Box, size: float, font: str = BOLD, centred: bool = True
) -> None:
    """Draw `text` in the middle of `box`, at `size` or as much smaller as it takes."""
    text = printable(text)
    while True:
        style = ParagraphStyle(
            "card",
            fontName=font,
            fontSize=size,
            leading=size * 1.22,
            textColor=INK,
            alignment=TA_CENTER if centred else TA_LEFT,
            spaceShrinkage=0,
        )
        paragraph = Paragraph(escape(text), style)
        _, height = paragraph.wrap(box.width, box.height)
        whole = all(stringWidth(word, font, size) <= box.width for word in text.split())
        if height <= box.height and (whole or size <= _SMALLEST_WHOLE_WORD):
            paragraph.drawOn(canvas, box.x, box.y + (box.height - height) / 2)
            return
        size *= 0.95


def label(canvas: Canvas, text: str, x: float, y: float, size: float, colour: Color) -> None:
    """One centred line of our own words, with its capitals centred on `y`."""
    canvas.setFillColor(colour)
    canvas.setFont(BOLD, size)
    canvas.drawCentredString(x, y - size * 0.365, text)
