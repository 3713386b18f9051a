"""What the games show alike: the die, an event's frame, and a row of scores.

An `event` is a round with a frame of its own, such as "All-in". It names that frame's pictures.
"""

from __future__ import annotations

from companion.ui.font import BASELINES, BOLD, HUGE, LARGE, MEDIUM, SMALL, TINY
from companion.ui.scene import CENTRE, LEFT, LEFT_EDGE, PULSE, RIGHT, RIGHT_EDGE, ROOM
from companion.ui.text import BODY_HEIGHT, BODY_TOP, WIDTH
from companion.ui.widgets import shortened
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from companion.ui.scene import Scene

# The band between the time bar and the row of scores holds the clock, a short card or a claim.
BAND_TOP = 13
BAND_HEIGHT = 26
FRAME_WIDTH = 6  # at each side, with its gap
PIPS = ("", "•", "••")  # by the number of lifelines left

_TILES_TOP = 40
_DIE_WIDTH = 42  # with its gap
_LETTER_WIDTHS = ((MEDIUM, 8), (BOLD, 7), (SMALL, 6), (TINY, 5))  # of a digit, and about a capital
_LINES_IN_BODY = 4


def die(scene: Scene, left: int, top: int, picture: str) -> None:
    scene.picture(left, top, "die")
    scene.picture(left + 4, top + 4, picture, LEFT, True)


def rolled(scene: Scene, picture: str, above: str, name: str, below: str) -> None:
    """The die at rest, and a name between one line and two."""
    die(scene, 1, 6, picture)
    left = 2 + _DIE_WIDTH
    room = RIGHT_EDGE - left
    scene.line(left + room // 2, 10, shortened(scene, above, room), room, (SMALL,), CENTRE)
    _name_and_note(scene, left, room, name, below)


def rolled_event(scene: Scene, event: str, picture: str, name: str, below: str) -> None:
    """The same within an event's frame, under its banner."""
    frame(scene, event + " frame", BODY_TOP)
    die(scene, FRAME_WIDTH, BODY_TOP, picture)
    left = FRAME_WIDTH + _DIE_WIDTH
    _name_and_note(scene, left, WIDTH - FRAME_WIDTH + 1 - left, name, below)


def _name_and_note(scene: Scene, left: int, room: int, name: str, note: str) -> None:
    name = shortened(scene, name, room)
    scene.line(left + room // 2, 28, name, room, (LARGE, MEDIUM, BOLD, SMALL), CENTRE)
    scene.paragraph(note, left, 32, room, 20, SMALL)


def frame(scene: Scene, picture: str, top: int) -> None:
    scene.picture(0, top, picture)
    scene.picture(WIDTH, top, picture, RIGHT)


def card_text(scene: Scene, text: str, largest: int = HUGE) -> None:
    """A card that has the whole body. The very longest need its margins too."""
    fits = len(scene.fit(text, ROOM, BODY_HEIGHT, largest)[1]) <= _LINES_IN_BODY
    scene.paragraph(text, LEFT_EDGE if fits else 0, width=ROOM if fits else WIDTH, largest=largest)


def tiles(
    scene: Scene,
    names: Sequence[str],
    figures: Sequence[int] | Sequence[str],
    lit: int,
    pips: Sequence[int] = (),
) -> None:
    """A row of scores along the foot of the body. Tile `lit` is inverted, and has no pips.

    This is on the path from a key to its score, so it goes by counts of letters and measures
    nothing. A figure is apart from its name, so that only the figure is redrawn.
    """
    count, width = len(figures), ROOM // len(figures)
    texts = [str(figure) for figure in figures]
    letters = len(names[0]) + max(map(len, texts))
    pips_size, margin = (MEDIUM, 13) if count < 3 else (SMALL, 6)
    if not pips or letters * count > 16:
        pips, margin = (), 3
    for size, letter in _LETTER_WIDTHS:  # noqa: B007
        if letters * letter + margin < width:
            break
    gap = 3 if letters * letter + margin + 3 <= width else 1
    top = _TILES_TOP - 2 if size == MEDIUM else _TILES_TOP + 10 - BASELINES[size]
    left = (WIDTH - count * width) // 2
    if lit >= 0:
        scene.box(left + lit * width, _TILES_TOP, width, 12)
    for place in range(count):
        name, figure, inverted = names[place], texts[place], place == lit
        has_pips = pips and not inverted
        overhang = (len(figure) - len(name)) * letter + gap + (margin if has_pips else 0)
        x = left + place * width + (width + 2 - overhang) // 2
        scene.text(x, top, name, size, RIGHT, inverted)
        scene.text(x + gap, top, figure, size, LEFT, inverted)
        if has_pips:
            x += gap + len(figure) * letter + margin // 4 - 1
            scene.text(x, _TILES_TOP + 11 - BASELINES[pips_size], PIPS[pips[place]], pips_size)


def crown(scene: Scene, winner: str, why: str, compact: bool = False) -> None:
    """The top of every game's last screen. If `compact`, two lines of scores fit below it."""
    words, room = _("{side} wins!").format(side=winner), ROOM - 31
    size = scene.size_for(words, room, (HUGE, LARGE, MEDIUM, BOLD)[compact:])
    left = (WIDTH - 31 - scene.font.width(words, size)) // 2
    scene.picture(left, 0, "crown")
    scene.text(left + 31, (16 if compact else 20) - BASELINES[size], words, size)
    scene.line(WIDTH // 2, 30 if compact else 35, why, align=CENTRE)
    scene.effect = PULSE
