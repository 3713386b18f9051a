"""Shows each key, button and light, the knob and the buzzer working, for whoever has wired them."""

from __future__ import annotations

from micropython import const

from companion.ui import colours, keys
from companion.ui.font import HUGE, TINY
from companion.ui.scene import LIT, PULSING, RIGHT, RIGHT_EDGE
from companion.ui.screen import Screen
from companion.ui.timer import Timer
from companion.words import N_, _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from companion.ui.context import Context
    from companion.ui.scene import Scene

_PRIMARIES = ((N_("Red"), 0xFF0000), (N_("Green"), 0x00FF00), (N_("Blue"), 0x0000FF))
_COLOUR_MS = const(1000)
_BEEP_MS = const(400)


class SelfTestScreen(Screen):
    """Untried keys cycle through the primaries; a pressed one beeps and stays white.

    Untried team buttons pulse; a pressed one beeps and stays lit.
    """

    makes_sound = True
    button_keys = keys.BUTTONS

    def __init__(self, context: Context, parent: Screen) -> None:
        super().__init__(context)
        self._parent = parent
        self._tried: set[int] = set()
        self._buttons = [PULSING] * len(keys.BUTTONS)
        self._last_key: int | None = None
        self._headline = _("Self-test")
        self._clicks = 0
        self._primary = 0
        self._colour = Timer()
        self._colour.start(context.now, _COLOUR_MS)

    def tick(self) -> None:
        if self._colour.expire(self.context.now):
            self._colour.start(self.context.now, _COLOUR_MS)
            self._primary = (self._primary + 1) % len(_PRIMARIES)
            self.context.redraw()

    def keys_to_flash(self, key: int) -> Sequence[int]:
        return () if key in keys.BUTTONS else (key,)

    def press(self, key: int) -> None:
        # There are two ways out, since either the knob or UNDO may be what is broken.
        if key == keys.UNDO == self._last_key:
            self.hold()
            return
        self._last_key = key
        if key in keys.BUTTONS:
            button = keys.BUTTONS.index(key)
            self._buttons[button] = LIT
            headline = _("Button {team}").format(team="ABCD"[button])
        else:
            self._tried.add(key)
            headline = _("Key {number}").format(number=key + 1)
        self._show(headline, 2000 + 150 * key)

    def turn(self, clicks: int) -> None:
        # The count starts again with each change of direction, to compare with the clicks felt.
        self._clicks = clicks + (self._clicks if self._clicks * clicks > 0 else 0)
        words = _("Clockwise {clicks}") if clicks > 0 else _("Anticlockwise {clicks}")
        self._headline = words.format(clicks=abs(self._clicks) % 100)

    def push(self) -> None:
        self._show(_("Knob push"), 1500)

    def hold(self) -> None:
        self.replace_with(self._parent)

    def describe(self, scene: Scene) -> None:
        name, colour = _PRIMARIES[self._primary]
        for key in keys.EVERY:
            picture = "tried key" if key in self._tried else "untried key"
            scene.picture(key % 3 * 12, 2 + key // 3 * 12, picture)
        scene.text(39, -1, f"{len(self._tried)}/{keys.COUNT}")
        scene.text(RIGHT_EDGE, 1, _(name), TINY, RIGHT)
        scene.paragraph(self._headline, 38, 12, 89, 38, HUGE)
        scene.prompt(_("Try each key and the knob"))
        scene.prompt(_("To leave, press UNDO twice"))
        scene.light(colour, *keys.EVERY)
        scene.light(colours.SILVER, *self._tried)
        scene.buttons = tuple(self._buttons)

    def _show(self, headline: str, pitch: int) -> None:
        self._headline = headline
        self.context.speaker.play(((pitch, _BEEP_MS),), self.context.now, even_if_muted=True)
