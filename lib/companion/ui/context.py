"""What the screens share: the time, the device's parts, and their requests to the loop."""

from __future__ import annotations

from adafruit_ticks import ticks_ms

from companion.ui import settings
from companion.ui.bottom_line import BottomLine
from companion.ui.scene import wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from companion.dice import Dice
    from companion.storage.save import Save
    from companion.ui.font import Font
    from companion.ui.hardware import Drive
    from companion.ui.lights import Lights
    from companion.ui.speaker import Speaker, Tune

    # Its kind and words; every side's name; the sides that it is about; the scores before and
    # after; and further fields. The status line works out the rest, once the screen is drawn.
    Event = tuple[str, str, Sequence[str], Sequence[int], list[int], list[int], dict[str, object]]


class Context:
    def __init__(
        self, drive: Drive, font: Font, dice: Dice, lights: Lights, speaker: Speaker, save: Save
    ) -> None:
        self.now = ticks_ms()  # while a gesture is handled, when it was made; it never goes back
        self.drive = drive
        self.font = font
        self.dice = dice
        self.lights = lights
        self.speaker = speaker
        self.save = save
        self.settings = dict(settings.DEFAULTS)
        self.settings.update(save.settings.get(settings.SAVED_AS, {}))
        settings.apply_settings(self.settings, speaker, lights)
        self.bottom_line = BottomLine()
        self.next_activity: int | None = None
        self.chosen_game = ""
        self.outdated = True  # the screen must describe itself again
        self.drawn = False  # its last description is on the OLED, and the status line has gone
        self.event: Event | None = None
        self.event_count = 0

    def go(self, activity: int) -> None:
        """Leave this screen for one of `ui.activity`, once the gesture has been handled."""
        self.next_activity = activity

    def redraw(self) -> None:
        self.outdated = True
        self.drawn = False

    def screen_changed(self) -> None:
        wrapped.clear()
        self.bottom_line.start_again(self.now)
        self.redraw()

    def say(self, notice: str, until_pressed: bool = False) -> None:
        """Put a line in the prompt's place for a moment."""
        self.bottom_line.say(notice, until_pressed, self.now)
        self.redraw()

    def sound(self, tune: Tune) -> None:
        self.speaker.play(tune, self.now)

    def announce(self, event: Event) -> None:
        """Tell the room what just happened, through the status line."""
        self.event_count += 1
        self.event = event
        self.redraw()
