"""The parts that screens are built from, so that they all look alike."""

from __future__ import annotations

from companion.ui.font import BOLD, SMALL, TINY
from companion.ui.scene import LEFT, LEFT_EDGE, RIGHT, RIGHT_EDGE, ROOM
from companion.ui.text import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.scene import Scene

# The pictures that show where to press.
ROLL_KEY = "ROLL key"
UNDO_KEY = "UNDO key"
PASS_KEY = "PASS key"
TOP_KEYS = "top keys"
KNOB = "knob"

_GAP = 4
_last_heading: dict[str, int] = {}  # its width: it stays the same from press to press


def panel(scene: Scene, left: int, top: int, width: int, height: int) -> None:
    """A lit box with rounded corners."""
    scene.box(left + 1, top, width - 2, height)
    scene.box(left, top + 1, 1, height - 2)
    scene.box(left + width - 1, top + 1, 1, height - 2)


def heading(scene: Scene, left: str, right: str = "", banner: bool = False) -> None:
    """The top eleven rows, which in a banner are lit. A `left` that is too long is shortened."""
    if banner:
        scene.box(0, 0, WIDTH, 11)
    room, width = ROOM - _GAP, _bold_width(scene, left)
    right_width, right_size = scene.font.width(right, SMALL), SMALL
    if width + right_width > room:
        right_width, right_size = scene.font.width(right, TINY), TINY
    if width + right_width > room:
        scene.text(LEFT_EDGE, 1, shortened(scene, left, room - right_width), TINY, LEFT, banner)
    else:
        scene.text(LEFT_EDGE, -1, left, BOLD, LEFT, banner)
    scene.text(RIGHT_EDGE, -1 if right_size == SMALL else 1, right, right_size, RIGHT, banner)


def _bold_width(scene: Scene, words: str) -> int:
    """More than any room if a capital's accent would be above the screen's top."""
    if words not in _last_heading:
        columns = scene.font.columns(words, BOLD) if scene.font.width(words, BOLD) < ROOM else (1,)
        _last_heading.clear()
        _last_heading[words] = WIDTH if any(column & 1 for column in columns) else len(columns)
    return _last_heading[words]


def shortened(scene: Scene, words: str, room: int) -> str:
    """As much as fits in the smallest type, for words from a deck, which may be of any length."""
    length = scene.font.width(words, TINY)
    if length <= room:
        return words
    words = words[: len(words) * room // length]
    while scene.font.width(words + "…", TINY) > room:
        words = words[:-1]
    return words.rstrip() + "…"
