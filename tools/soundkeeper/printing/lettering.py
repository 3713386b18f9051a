"""Setting players' text in a box, whatever its length or letters."""

import unicodedata
from dataclasses import dataclass
from html import escape
from math import inf

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from soundkeeper.decks import shown
from soundkeeper.fonts import ttf_path

REGULAR = "FiraSansCondensed-Regular"
BOLD = "FiraSansCondensed-Bold"
INK = HexColor("#1d2230")
FAINT = HexColor("#8a90a0")
SMALLEST = 6  # points
# Below this size, splitting a long word reads better than shrinking it further.
_SMALLEST_WHOLE_WORD = 8

# Without `asciiReadable`, a PDF holds only the letters that it uses.
_FONTS = [
    TTFont(name, str(ttf_path(weight)), asciiReadable=False)
    for name, weight in ((REGULAR, "Regular"), (BOLD, "Bold"))
]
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
    def middle(self) -> float:
        return self.y + self.height / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    def inset(self, side: float, top: float, bottom: float) -> "Box":
        return Box(
            self.x + side, self.y + bottom, self.width - 2 * side, self.height - top - bottom
        )

    def below(self, top: float) -> "Box":
        return Box(self.x, self.y, self.width, top - self.y)

    def left(self, width: float) -> "Box":
        return Box(self.x, self.y, width, self.height)

    def indent(self, left: float) -> "Box":
        return Box(self.x + left, self.y, self.width - left, self.height)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - (count - 1) * gap) / count
        return [Box(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]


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
    canvas: Canvas,
    text: str,
    box: Box,
    size: float,
    font: str = BOLD,
    centred: bool = True,
    colour: Color = INK,
) -> None:
    """Draw `text` in the middle of `box`, at `size` or as much smaller as it takes."""
    text = printable(text)
    while True:
        paragraph, height = _wrapped(text, box.width, size, font, centred, colour)
        whole = all(stringWidth(word, font, size) <= box.width for word in text.split())
        if height <= box.height and (whole or size <= _SMALLEST_WHOLE_WORD):
            paragraph.drawOn(canvas, box.x, box.y + (box.height - height) / 2)
            return
        size *= 0.95


def fits(text: str, box: Box, font: str = BOLD) -> bool:
    """Whether `text` fits `box` at a size that can still be read."""
    return _wrapped(printable(text), box.width, SMALLEST, font)[1] <= box.height


def _wrapped(
    text: str, width: float, size: float, font: str, centred: bool = True, colour: Color = INK
) -> tuple[Paragraph, float]:
    style = ParagraphStyle(
        "card",
        fontName=font,
        fontSize=size,
        leading=size * 1.2,
        textColor=colour,
        alignment=TA_CENTER if centred else TA_LEFT,
        spaceShrinkage=0,
    )
    paragraph = Paragraph(escape(text), style)
    return paragraph, paragraph.wrap(width, 0)[1]


def size_within(width: float, text: str, font: str, size: float) -> float:
    """`size`, or the smaller one at which `text` is one line of that width."""
    natural = stringWidth(text, font, size)
    return size if natural <= width else size * width / natural


def label(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    size: float,
    colour: Color,
    font: str = BOLD,
    width: float = inf,
) -> None:
    """One centred line of our own words, with its capitals centred on `y`."""
    size = size_within(width, text, font, size)
    canvas.setFillColor(colour)
    canvas.setFont(font, size)
    canvas.drawCentredString(x, y - size * 0.345, text)
