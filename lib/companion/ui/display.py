"""Draws scenes into one frame, and sends the OLED the pages that changed.

The frame is in the OLED's own order: eight pages, in which each byte is a column of eight pixels.
Drawing an item flips its pixels, so drawing it again erases it and disturbs no other. It is done
in place, because garbage from a full screen would set off a collection half way through.
"""

from __future__ import annotations

from binascii import crc32

from micropython import const

from companion.ui.pictures import BAND
from companion.ui.scene import BOX, PICTURE
from companion.ui.text import PROMPT_TOP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from companion.ui.font import Font
    from companion.ui.scene import Item, Scene

_WIDTH = const(128)
_HEIGHT = const(64)
_PAGES = const(8)
_NARROW = const(20)  # a wider box is quicker to flip as one long number


class Display:
    def __init__(self, send: Callable[[int, int, memoryview], None]) -> None:
        """`send` takes a page, a column and the bytes from there on."""
        self._send = send
        self._frame = blank_frame()
        self._sent = [-1] * _PAGES  # checksums
        self._left, self._right = 0, _WIDTH  # the columns in which the OLED may differ
        self._items: list[Item] = []
        self._unflipped: list[Item] = []
        self._urgent = 0  # how many at the end of those to send before drawing the rest

    def show(self, scene: Scene) -> None:
        """Begin drawing `scene`, in place of any that is still unfinished."""
        self._font = scene.font
        items, before, changes = scene.items, self._items, self._unflipped
        self._items = items
        # A screen lists its items in the same order each time, so most are matched by their place.
        # An old item stays beside its successor, as the font is slow to change between sizes.
        for old, new in zip(before, items):
            if old != new:
                changes += old, new
        changes += before[len(items) :] + items[len(before) :]
        if len(changes) > len(items):
            self._unflipped, self._urgent = items[:], len(items)
            blank = bytes(_WIDTH)
            for page in self._frame[:_PAGES]:
                page[:] = blank
            self._left, self._right = 0, _WIDTH
            return
        changes = [item for item in changes if changes.count(item) % 2]  # two flips cancel
        # A new score or card does not wait for the bottom line, which only comments on it.
        urgent = [item for item in changes if item[1] < PROMPT_TOP]
        self._unflipped = [item for item in changes if item[1] >= PROMPT_TOP] + urgent
        self._urgent = len(urgent)

    def send_all_again(self) -> None:
        """For an OLED that has lost its picture."""
        self._sent = [-1] * _PAGES
        self._left, self._right = 0, _WIDTH

    def draw_some(self, key_events: object) -> bool:
        """Draw until it is done or a key is waiting. True if more remains."""
        frame, unflipped = self._frame, self._unflipped
        while unflipped or self._left < self._right:
            for _ in range(self._urgent):
                left, right = flip(frame, self._font, unflipped.pop())
                self._urgent -= 1
                if left < self._left:
                    self._left = max(0, left)
                if right > self._right:
                    self._right = right
                if key_events:
                    return True
            for page in range(_PAGES):
                checksum = crc32(frame[page])
                if checksum != self._sent[page]:
                    self._sent[page] = checksum
                    self._send(page, self._left, memoryview(frame[page])[self._left : self._right])
                    if key_events:
                        return True
            self._left, self._right, self._urgent = _WIDTH, 0, len(unflipped)
        return False


def blank_frame() -> list[bytearray]:
    """The eight pages, and then one more that takes whatever falls above or below them."""
    frame = [bytearray(_WIDTH) for _ in range(_PAGES + 1)]
    return frame + frame[-1:] * 6


def flip(frame: list[bytearray], font: Font, item: Item) -> tuple[int, int]:
    """Returns the item's left and right."""
    left, top, kind, what, align, _ = item
    if kind == BOX:
        width, height = what
        right, bottom = min(_WIDTH, left + width), min(_HEIGHT, top + height)
        _flip_box(frame, max(0, left), max(0, top), right, bottom)
    elif kind == PICTURE:
        width, height = font.pictures.size(what)
        left -= width * align // 2
        for row in range(0, height, BAND):
            _flip_columns(frame, left, top + row, font.pictures.band(what, row))
    else:
        columns = font.columns(what, kind)
        width = len(columns)
        left -= width * align // 2
        _flip_columns(frame, left, top, columns)
    return left, left + width


def _flip_columns(frame: list[bytearray], x: int, top: int, columns: Sequence[int]) -> None:
    """Each column is up to 26 pixels, with the top one in its lowest bit."""
    if not (-32 < top < _HEIGHT and x < _WIDTH):
        return
    if x < 0 or x + len(columns) > _WIDTH:
        columns, x = columns[max(0, -x) : _WIDTH - x], max(0, x)
    page, down = top >> 3, top & 7
    first, second, third = frame[page], frame[page + 1], frame[page + 2]
    in_first, up = 0xFF >> down, 8 - down
    # This is the firmware's hottest loop, and is unrolled for that.
    for column in columns:
        if column:
            first[x] ^= (column & in_first) << down
            column >>= up
            second[x] ^= column & 0xFF
            if column > 0xFF:
                third[x] ^= column >> 8 & 0xFF
                if column > 0xFFFF:
                    frame[page + 3][x] ^= column >> 16 & 0xFF
                    if column > 0xFFFFFF:
                        frame[page + 4][x] ^= column >> 24
        x += 1


def _flip_box(frame: list[bytearray], left: int, top: int, right: int, bottom: int) -> None:
    width = right - left
    while top < bottom:
        page, end = frame[top >> 3], (top | 7) + 1
        bits = 0xFF << (top & 7) & 0xFF >> (end - bottom if end > bottom else 0)
        if width < _NARROW:
            for x in range(left, right):
                page[x] ^= bits
        else:
            pixels = bytes((bits,)) * width
            if ground := int.from_bytes(memoryview(page)[left:right], "little"):
                pixels = (ground ^ int.from_bytes(pixels, "little")).to_bytes(width, "little")
            page[left:right] = pixels
        top = end
