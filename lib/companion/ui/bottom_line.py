"""The screen's last line: a scene's prompts in turn or, on a lit bar, what just happened."""

from __future__ import annotations

from micropython import const

from companion.ui.font import SMALL, TINY
from companion.ui.scene import CENTRE
from companion.ui.text import PROMPT_TOP, WIDTH, wrap
from companion.ui.timer import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.scene import Scene

_TURN_MS = const(2500)
_PICTURE_WIDTH = const(13)  # with its margin
_MARGINS = const(3)


class BottomLine:
    """Words too long for the line are shown in parts, which also take turns."""

    def __init__(self) -> None:
        self.notice = ""
        self.until_pressed = False
        self._turn = Timer()
        self._prompt = self._part = 0
        self._prompts = self._parts = 1  # how many the last scene had

    def say(self, notice: str, until_pressed: bool, now: int) -> None:
        self.notice, self.until_pressed = notice, until_pressed
        self.start_again(now)

    def start_again(self, now: int) -> None:
        self._prompt = self._part = 0
        self._turn.start(now, _TURN_MS)

    def tick(self, now: int) -> bool:
        """True if it has something else to show."""
        if not self._turn.expire(now):
            return False
        self._turn.start(now, _TURN_MS)
        self._part = (self._part + 1) % self._parts
        if self._parts > 1 and (self._part or self.until_pressed):
            return True
        if not self.notice:
            self._prompt = (self._prompt + 1) % self._prompts
            return self._prompts * self._parts > 1
        if not self.until_pressed:
            self.notice = ""
        return not self.notice

    def describe(self, scene: Scene) -> None:
        prompts = scene.prompts or [("", "")]
        self._prompts = len(prompts)
        words, picture = prompts[self._prompt % len(prompts)]
        if self.notice:
            words, picture = self.notice, ""
            scene.box(0, PROMPT_TOP + 1, WIDTH, 11)
        if not scene.points_to_keys:
            picture = ""
        room = WIDTH - _MARGINS - (_PICTURE_WIDTH if picture else 0)
        size, parts = SMALL, [words]
        if scene.font.width(words, SMALL) > room:
            length = scene.font.width(words, TINY)
            if length > room:
                picture, room = "", WIDTH - _MARGINS
            if length <= room:
                size = TINY
            else:
                parts = wrap(scene.font, words, SMALL, room - scene.font.width("…", SMALL))
                parts = [part + "…" for part in parts[:-1]] + parts[-1:]
        self._parts = len(parts)
        if picture:
            scene.picture(WIDTH - _PICTURE_WIDTH + 1, PROMPT_TOP + 1, picture)
        words, top = parts[self._part % len(parts)], PROMPT_TOP + (size == TINY)
        scene.text(2 + room // 2, top, words, size, CENTRE, bool(self.notice))
