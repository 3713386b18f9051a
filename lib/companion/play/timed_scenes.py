"""What the timed games show alike: the clock, its bar, and a dealt card's heading."""

from __future__ import annotations

from companion.play.scenes import BAND_HEIGHT, BAND_TOP
from companion.ui.font import CLOCK, MEDIUM
from companion.ui.text import WIDTH
from companion.ui.widgets import heading
from companion.words import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.scene import Scene

BESIDE_CLOCK = 71  # where the room to its right begins


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02d}"


def time_bar(scene: Scene, seconds: int, whole: int, top: int = 11, height: int = 2) -> None:
    scene.box(0, top, -(-WIDTH * seconds // whole), height)


def clock(scene: Scene, left: int, seconds: int) -> None:
    scene.text(left, BAND_TOP, minutes_and_seconds(seconds), CLOCK)


def paused_sign(scene: Scene, left: int, right: int) -> None:
    scene.paragraph(_("Paused"), left, BAND_TOP + 1, right - left, BAND_HEIGHT - 1, MEDIUM)


def card_heading(scene: Scene, title: str, points: int, time: str, banner: bool = False) -> None:
    worth = ngettext("{count} pt", "{count} pts", points).format(count=points) if points else ""
    heading(scene, title, f"{worth}  {time}".strip(), banner)
