"""Where everything is in the window's two views, in each picture's own pixels."""

from dataclasses import dataclass
from enum import Enum, auto

from pygame import Rect, Vector2

from soundkeeper.device import HEIGHT, WIDTH

SIZE = (1000, 720)
CASE = Rect(20, 18, 600, 680)
TITLE = Rect(652, 20, 324, 44)
SPEAKER_CENTRE = (529, 238)
KNOB_RADIUS = 54
KNOB_CAP_RADIUS = 31
CLICK_DEGREES = 18


class Action(Enum):
    """What the window itself can be asked to do."""

    SWITCH_VIEW = auto()
    OPEN_SCOREBOARD = auto()
    PLUG_BUTTONS = auto()
    PULL_PLUG = auto()


@dataclass(frozen=True, eq=False)
class Layout:
    size: tuple[int, int]
    oled: Rect
    knob_centre: tuple[int, int]
    keys: list[Rect]
    team_buttons: list[Rect]
    hints: list[Rect]
    actions: dict[Action, Rect]
    notice: Rect

    def viewport(self, window_size: tuple[int, int]) -> Rect:
        """Where the picture goes in a window of any shape."""
        return Rect((0, 0), self.size).fit(Rect((0, 0), window_size))

    def to_picture(self, position: tuple[int, int], window_size: tuple[int, int]) -> Vector2:
        area = self.viewport(window_size)
        return (Vector2(position) - area.topleft) * self.size[0] / max(1, area.width)


DEVICE_VIEW = Layout(
    size=SIZE,
    oled=Rect(56, 54, WIDTH * 3, HEIGHT * 3),
    knob_centre=(529, 128),
    keys=[Rect(50 + key % 3 * 186, 286 + key // 3 * 100, 168, 86) for key in range(12)],
    team_buttons=[Rect(652 + team * 84, 440, 72, 72) for team in range(4)],
    hints=[Rect(652, 76 + hint * 71, 324, 66) for hint in range(5)],
    actions={action: Rect(652, 528 + row * 44, 324, 38) for row, action in enumerate(Action)},
    notice=Rect(640, 70, 348, 210),
)

TABLE_VIEW = Layout(
    size=(1680, 945),
    oled=Rect(136, 16, WIDTH * 11, HEIGHT * 11),
    knob_centre=(1618, 368),
    keys=[Rect(28 + key * 136, 734, 128, 86) for key in range(12)],
    team_buttons=[Rect(24, 150 + team * 116, 88, 88) for team in range(4)],
    hints=[Rect(28 + hint * 328, 830, 312, 66) for hint in range(5)],
    actions={action: Rect(28 + at * 410, 900, 394, 38) for at, action in enumerate(Action)},
    notice=Rect(20, 826, 1640, 70),
)
