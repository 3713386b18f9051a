"""The countdown, the round's clock and the buzzer.

The game's state needs the phase `LIVE`, the moves `START` and `TIME`, and `round_seconds`. To the
rules a round is just live: the countdown and the pause exist only here.
"""

from __future__ import annotations

from micropython import const

from companion.play.timed_scenes import minutes_and_seconds
from companion.ui import colours, keys
from companion.ui.font import CLOCK, MEDIUM
from companion.ui.scene import CENTRE, PULSE
from companion.ui.timer import Timer
from companion.ui.widgets import ROLL_KEY, UNDO_KEY
from companion.words import _
from rules.moves import SECONDS
from rules.performance import LIVE, START, TIME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from companion.play.scorekeeper import Scorekeeper
    from companion.ui.context import Context
    from companion.ui.scene import Scene
    from companion.ui.screen import Status

_COUNTDOWN_MS = const(3000)
_CANCEL_MS = const(5000)
_LAST_SECONDS = const(10)
_PIP = ((2000, 100),)
_WARNING = ((3000, 80), (0, 60), (3000, 80))
_WARBLE = ((2500, 100), (3500, 100)) * 10
_WARBLE_MS = const(2000)


class RoundClock:
    """Each span starts at the tick where the last one ended, so a late pass adds no time."""

    def __init__(
        self, context: Context, scorekeeper: Scorekeeper, on_running: Callable[[], None]
    ) -> None:
        """`on_running` is called when the clock starts, and when it goes on after a pause."""
        self.countdown = Timer()
        self.round = Timer()
        self.buzzer = Timer()
        self._context = context
        self._scorekeeper = scorekeeper
        self._state = scorekeeper.match.state
        self._on_running = on_running
        self._stop_at(0)

    def is_live(self) -> bool:
        """Whether a round has started and not ended. It may be paused."""
        return bool(self._state.phase == LIVE)

    def is_paused(self) -> bool:
        return self.is_live() and not self.round.running

    def is_busy(self) -> bool:
        return self.countdown.running or self.buzzer.running

    def has_just_started(self) -> bool:
        return self.is_live() and self.elapsed_ms() <= _CANCEL_MS

    def ms_left(self) -> int:
        return self.round.left(self._context.now) if self.round.running else self._stopped_ms

    def round_seconds(self) -> int:
        return int(self._state.round_seconds)

    def elapsed_ms(self) -> int:
        return self._round_ms() - self.ms_left()

    def stop_after(self, elapsed_ms: int) -> None:
        """Bring a round that is live back as it was left."""
        if self.is_live():
            self._stop_at(max(1, self._round_ms() - elapsed_ms))

    def ms_to_go(self) -> int | None:
        timer = self.countdown if self.countdown.running else self.round
        return timer.left(self._context.now) if timer.running else None

    def count_down(self) -> None:
        self._stop_at(self._round_ms())
        self.countdown.start(self._context.now, _COUNTDOWN_MS)
        self.tick()

    def pause(self) -> None:
        """A countdown is called off."""
        self._stop_at(self.ms_left())
        if self.is_live() and self._scorekeeper.is_saved:
            self._context.save.set_clock(self.elapsed_ms())

    def go_on(self) -> None:
        self.round.start(self._context.now, self._stopped_ms)
        self._on_running()

    def pause_or_go_on(self) -> bool:
        """False if there is no round to do either to."""
        if self.is_paused():
            self.go_on()
        elif self.round.running or self.countdown.running:
            self.pause()
        else:
            return False
        return True

    def change_seconds(self, seconds: int) -> None:
        text = _("Rounds now last {time}").format(time=minutes_and_seconds(seconds))
        self._scorekeeper.change(SECONDS, seconds, text)

    def end_early(self) -> None:
        self._end("end", _("Round ended"))

    def tick(self) -> None:
        context = self._context
        if self.round.running and not self.is_live():  # its start was undone, or the game is won
            self._stop_at(0)
        if self.countdown.expire(context.now):
            self._start()
        if self.round.expire(context.now):
            self.buzzer.start(context.now, _WARBLE_MS)
            context.sound(_WARBLE)
            context.say("")
            self._end("buzzer", _("TIME!"))
        elif self.buzzer.expire(context.now):
            context.redraw()
        if self.countdown.running:
            if self._show_seconds(self.countdown):
                context.sound(_PIP)
        elif self.round.running:
            was_early = self.seconds > _LAST_SECONDS
            self._show_seconds(self.round)
            if was_early and self.seconds <= _LAST_SECONDS and context.settings["warning"]:
                context.sound(_WARNING)
            if self._scorekeeper.is_saved:
                context.save.mark_clock(self.elapsed_ms())

    def describe_countdown(self, scene: Scene) -> None:
        scene.picture(1, 6, "die")
        scene.text(22, 12, str(self.seconds), CLOCK, CENTRE, True)
        scene.paragraph(_("Hands behind your back!"), 44, 2, 83, 48, MEDIUM)
        scene.prompt(_("Not ready? UNDO"), UNDO_KEY)
        scene.light(colours.SLATE, keys.UNDO)

    def describe(self, scene: Scene) -> None:
        """What the clock adds to a game's own scene."""
        if self.is_paused():
            scene.prompts = [(_("Press ROLL to go on"), ROLL_KEY)]
            scene.light(colours.GREEN, keys.ROLL)
        elif self.round.running and self.seconds <= _LAST_SECONDS:
            scene.effect = PULSE

    def report(self, status: Status) -> None:
        status["ms_round"] = self._round_ms()
        status["ms_left"] = self.ms_left() if self.is_live() else self._round_ms()
        if self.is_paused():
            status["phase"] = "paused"
        elif self.countdown.running:
            status["phase"] = "countdown"
            status["countdown"] = self.seconds

    def _start(self) -> None:
        self.round.start(self.countdown.end, self._stopped_ms)
        self._context.say("")
        self._scorekeeper.play(START, 0, _("Go!"))
        if self._scorekeeper.is_saved:
            self._context.save.set_clock(0)
        self._on_running()

    def _end(self, event: str, text: str) -> None:
        self._stop_at(0)
        self._scorekeeper.match.play(TIME)
        self._scorekeeper.announce(event, text)

    def _stop_at(self, ms_left: int) -> None:
        self.countdown.stop()
        self.round.stop()
        self._stopped_ms = ms_left
        self.seconds = _whole_seconds(ms_left)  # on the screen: 3, 2, 1, and then the round's

    def _show_seconds(self, timer: Timer) -> bool:
        """True if they have changed."""
        seconds = _whole_seconds(timer.left(self._context.now))
        if seconds == self.seconds:
            return False
        self.seconds = seconds
        self._context.redraw()
        return True

    def _round_ms(self) -> int:
        return self.round_seconds() * 1000


def _whole_seconds(ms: int) -> int:
    """Rounded up, so that 0:00 comes with the buzzer."""
    return (ms + 999) // 1000
