"""Follows a PDF page's drawing operators, and says where its text would not read."""

from itertools import combinations
from typing import NamedTuple

from printed_pages import HEIGHT, WIDTH

CAPITALS = 0.69  # their height in Fira Sans, as a part of the type's size
SLACK = 0.3  # points


class Extent(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def overlaps(self, other):
        across = self.left + SLACK < other.right and other.left + SLACK < self.right
        return across and self.bottom + SLACK < other.top and other.bottom + SLACK < self.top

    def holds(self, other):
        across = self.left - SLACK < other.left and other.right < self.right + SLACK
        return across and self.bottom - SLACK < other.bottom and other.top < self.top + SLACK


class Run(NamedTuple):
    """Letters of one font on one line."""

    codes: bytes
    size: float
    extent: Extent


def faults(page, smallest):
    """Each fault, with its place in points from the page's lower left corner."""
    runs, panels = _marks(page)
    left, bottom = (page.mediabox.width - WIDTH) / 2, (page.mediabox.height - HEIGHT) / 2
    area = Extent(left, bottom, left + WIDTH, bottom + HEIGHT)
    found = [("overlap", a) for a, b in combinations(runs, 2) if a.extent.overlaps(b.extent)]
    for run in runs:
        if 0 in run.codes:  # the font's blank box
            found.append(("missing letter", run))
        if run.size < smallest:
            found.append(("too small", run))
        if not area.holds(run.extent):
            found.append(("off the page", run))
        if any(panel.overlaps(run.extent) and not panel.holds(run.extent) for panel in panels):
            found.append(("over an edge", run))
    return [(fault, round(run.extent.left), round(run.extent.bottom)) for fault, run in found]


def _marks(page):
    """The runs of text, and the panels and discs. Only pictures are scaled, and have neither."""
    runs, panels, origins, path, curved = [], [], [0j], [], False
    for operands, operator in page.get_contents().operations:
        match operator:
            case b"q":
                origins.append(origins[-1])
            case b"Q":
                origins.pop()
            case b"cm":
                origins[-1] += _point(operands)
            case b"m" | b"l" | b"c":
                path.append(origins[-1] + _point(operands))
                curved |= operator == b"c"
            case b"f" | b"f*" | b"B" | b"B*" | b"S" | b"n":
                if curved:
                    xs, ys = [point.real for point in path], [point.imag for point in path]
                    panels.append(Extent(min(xs), min(ys), max(xs), max(ys)))
                path, curved = [], False
            case b"Tf":
                font, size = page["/Resources"]["/Font"][operands[0]], float(operands[1])
            case b"TL":
                leading = float(operands[0])
            case b"Tm":
                pen = line = origins[-1] + _point(operands)
            case b"Td":
                pen = line = line + _point(operands)
            case b"T*":
                pen = line = line - leading * 1j
            case b"Tj" if codes := operands[0].original_bytes:
                end = pen + sum(font["/Widths"][code] for code in codes) * size / 1000
                extent = Extent(pen.real, pen.imag, end.real, pen.imag + CAPITALS * size)
                runs.append(Run(codes, size, extent))
                pen = end
    return runs, panels


def _point(operands):
    return complex(*map(float, operands[-2:]))
