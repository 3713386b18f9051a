"""The menu's Keys page: what each of the blank keycaps is, in this game."""

from __future__ import annotations

from companion.ui import activity, keys
from companion.ui.scene import CENTRE
from companion.ui.screen import Screen
from companion.ui.widgets import KNOB
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.game import KeyMap
    from companion.ui.context import Context
    from companion.ui.scene import Scene


class KeyPage(Screen):
    def __init__(self, context: Context, key_map: KeyMap) -> None:
        super().__init__(context)
        self._key_map = key_map
        self._pressed: int | None = None

    def press(self, key: int) -> None:
        # UNDO names itself like any other key, so it takes a second press to leave.
        if key == keys.UNDO == self._pressed:
            self.push()
        self._pressed = key

    def push(self) -> None:
        self.context.go(activity.BACK_TO_MATCH)

    def describe(self, scene: Scene) -> None:
        for key, (name, colour, _job) in enumerate(self._key_map):
            left, top, pressed = key % 3 * 43, key // 3 * 13, key == self._pressed
            scene.picture(left, top, "pressed key" if pressed else "key")
            scene.line(left + 21, top + 10, name, 39, align=CENTRE, inverted=pressed)
            scene.light(colour, key)
        if self._pressed is None:
            scene.prompt(_("Press any key to see its job"))
        else:
            scene.prompt(self._key_map[self._pressed][2])
        scene.prompt(_("Push knob to go back"), KNOB)
