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


def panel(scene: Scene, left: int, top: int, width: int, height: int) -> None:
    """A lit box with rounded corners."""
    scene.box(left + 1, top, width - 2, height)
    scene.box(left, top + 1, 1, height - 2)
    scene.box(left + width - 1, top + 1, 1, height - 2)


def heading(scene: Scene, left: str, right: str = "", banner: bool = False) -> None:
    """The top eleven rows, which in a banner are lit. A `left` that is too long is shortened."""
    if banner:
        scene.box(0, 0, WIDTH, 11)
    font, room = scene.font, ROOM - _GAP
    right_size = scene.size_for(right, room - font.width(left, BOLD), (SMALL,))
    room -= font.width(right, right_size)
    if right_size == SMALL:
        scene.text(LEFT_EDGE, -1, left, BOLD, LEFT, banner)
    else:
        scene.line(LEFT_EDGE, 9, shortened(scene, left, room), room, (BOLD,), LEFT, banner)
    scene.text(RIGHT_EDGE, -1 if right_size == SMALL else 1, right, right_size, RIGHT, banner)


def shortened(scene: Scene, words: str, room: int) -> str:
    """As much as fits in the smallest type, for words from a deck, which may be of any length."""
    length = scene.font.width(words, TINY)
    if length <= room:
        return words
    words = words[: len(words) * room // length]
    while words and scene.font.width(words + "…", TINY) > room:
        words = words[:-1]
    return words.rstrip() + "…"
