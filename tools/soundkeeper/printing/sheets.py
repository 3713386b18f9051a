"""Laying cards out on sheets, with cut marks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TypeVar

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from soundkeeper.locales import _
from soundkeeper.printing.lettering import FAINT, INK, REGULAR, Box

rl_config.useA85 = 0  # ASCII85 would add a quarter to files that go on a 1 MB drive

Destination = Path | BinaryIO
Paper = tuple[float, float]
PAPERS: dict[str, Paper] = {"a4": A4, "letter": LETTER}
# The area that cards cover. It leaves room for the marks on both papers.
WIDTH = 180 * mm
HEIGHT = 252 * mm
_MARK_START = 1.5 * mm
_MARK_END = 6 * mm

Item = TypeVar("Item")
Painter = Callable[[Canvas, Box, Item], None]


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int

    @property
    def card(self) -> Box:
        return Box(0, 0, WIDTH / self.columns, HEIGHT / self.rows)

    def place(self, paper: Paper, number: int, mirrored: bool) -> Box:
        """The grid is centred, so a mirrored place lies exactly behind its front."""
        row, column = divmod(number, self.columns)
        if mirrored:
            column = self.columns - 1 - column
        width, height = self.card.width, self.card.height
        left, top = (paper[0] - WIDTH) / 2, (paper[1] + HEIGHT) / 2
        return Box(left + column * width, top - (row + 1) * height, width, height)


def printed_area(paper: Paper) -> Box:
    return Box((paper[0] - WIDTH) / 2, (paper[1] - HEIGHT) / 2, WIDTH, HEIGHT)


def new_document(path: Destination, paper: Paper, title: str) -> Canvas:
    """A PDF with no date or random id in it, so that the same pages give the same bytes."""
    file = str(path) if isinstance(path, Path) else path
    canvas = Canvas(file, pagesize=paper, invariant=True)
    canvas.setTitle(title)
    canvas.setAuthor("Soundkeeper")
    # Fitting to the page would move the backs away from their fronts, and shrink the key labels.
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas


def write_sheets(
    path: Destination,
    paper: Paper,
    title: str,
    grid: Grid,
    items: Sequence[Item],
    front: Painter[Item],
    back: Painter[Item] | None = None,
) -> int:
    """Write a card for each item, with each page of backs after its fronts. Returns the pages."""
    canvas = new_document(path, paper, title)
    per_sheet = grid.columns * grid.rows
    starts = range(0, len(items), per_sheet)
    for sheet, start in enumerate(starts, 1):
        for paint, mirrored in ((front, False), (back, True)):
            if paint is None:
                continue
            for number, item in enumerate(items[start : start + per_sheet]):
                # Drawn from its own corner, each card repeats the last, which compresses well.
                place = grid.place(paper, number, mirrored)
                canvas.saveState()
                canvas.translate(place.x, place.y)
                paint(canvas, grid.card, item)
                canvas.restoreState()
            _cut_marks(canvas, paper, grid)
            caption = (
                _("{title}, back of sheet {sheet} of {sheets}")
                if mirrored
                else _("{title}, sheet {sheet} of {sheets}")
            )
            _caption(canvas, paper, caption.format(title=title, sheet=sheet, sheets=len(starts)))
            canvas.showPage()
    canvas.save()
    return len(starts) * (2 if back else 1)


def _cut_marks(canvas: Canvas, paper: Paper, grid: Grid) -> None:
    left, bottom = (paper[0] - WIDTH) / 2, (paper[1] - HEIGHT) / 2
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(0.4)
    for column in range(grid.columns + 1):
        x = left + column * WIDTH / grid.columns
        canvas.line(x, bottom - _MARK_START, x, bottom - _MARK_END)
        canvas.line(x, bottom + HEIGHT + _MARK_START, x, bottom + HEIGHT + _MARK_END)
    for row in range(grid.rows + 1):
        y = bottom + row * HEIGHT / grid.rows
        canvas.line(left - _MARK_START, y, left - _MARK_END, y)
        canvas.line(left + WIDTH + _MARK_START, y, left + WIDTH + _MARK_END, y)


def _caption(canvas: Canvas, paper: Paper, text: str) -> None:
    canvas.setFillColor(FAINT)
    canvas.setFont(REGULAR, 6)
    canvas.drawString((paper[0] - WIDTH) / 2 + 3 * mm, (paper[1] - HEIGHT) / 2 - 4.5 * mm, text)
