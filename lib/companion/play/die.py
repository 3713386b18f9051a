"""The die. Its face is drawn and saved before it starts to tumble."""

from __future__ import annotations

from micropython import const

from companion.play import scenes
from companion.ui.speaker import RATTLE
from companion.ui.timer import Timer
from companion.words import _
from rules.moves import ROLL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from companion.play.scorekeeper import Scorekeeper
    from companion.ui.context import Context
    from companion.ui.scene import Scene

    Face = tuple[int, str, str]  # the value of its ROLL move, its picture and its name

_FRAMES = const(10)
_FRAME_MS = const(60)
_FRAMES_AT_REST = const(3)
_BOUNCE = (6, 12, 3, 0, 4, 12, 2)  # the die's top in each frame before those, last first


def plain_faces(names: Sequence[str]) -> list[Face]:
    """Faces numbered from 0, each with a picture of its English name."""
    return [(number, name, _(name)) for number, name in enumerate(names)]


class Die:
    def __init__(self, context: Context, scorekeeper: Scorekeeper) -> None:
        self._context = context
        self._scorekeeper = scorekeeper
        self._tumble = Timer()
        self._frames_left = 0
        self._picture = self._name = ""

    def roll(self, faces: Sequence[Face]) -> None:
        context = self._context
        number, self._picture, self._name = faces[context.dice.below(len(faces))]
        self._scorekeeper.play(ROLL, number, _("Rolled {face}").format(face=self._name))
        self._frames_left = _FRAMES
        self._tumble.start(context.now, _FRAMES * _FRAME_MS)
        context.sound(RATTLE)

    def is_tumbling(self) -> bool:
        return self._frames_left > 0

    def stop(self) -> None:
        self._frames_left = 0

    def tick(self) -> None:
        if not self._frames_left:
            return
        frames = -(-self._tumble.left(self._context.now) // _FRAME_MS)
        if frames != self._frames_left:
            self._frames_left = frames
            self._context.screen_changed()

    def describe(self, scene: Scene) -> None:
        """It bounces in from the right, the same way every time, and comes to rest."""
        bounces_left = self._frames_left - _FRAMES_AT_REST
        if bounces_left > 0:
            picture = f"tumble {self._frames_left % 4 + 1}"
            scene.picture(13 * bounces_left - 5, _BOUNCE[bounces_left - 1], picture)
        else:
            scenes.rolled(scene, self._picture, "", self._name, "")
        scene.prompt(_("Rolling..."))
