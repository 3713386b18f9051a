"""The one loop. A press travels: gesture, screen, move, journal, scene, display."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from companion.activities.switch import Switch
from companion.status import StatusPort
from companion.ui import gestures, keys
from companion.ui.scene import ALARM, Scene
from companion.ui.timer import Timer, within
from companion.words import _
from rules.moves import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.boards.board import Board
    from companion.ui.context import Context

_IDLE_MS = const(5 * 60 * 1000)
_MOST_UNCOLLECTED = const(4)  # presses may come too fast for the loop ever to be idle
_DOUBLE_TAP_MS = const(200)
_JUST_NOW_MS = const(2)
_REST_MS = const(10)
# A new scene waits this close to a start or a buzzer, which must be prompt.
_LONGEST_DRAW_MS = const(60)


class App:
    def __init__(self, board: Board, context: Context) -> None:
        self._board = board
        self._gestures = gestures.Gestures(board.controls)
        self._waiting: list[gestures.Gesture] = []
        self._uncollected = 0  # scenes and status lines made since the last collection
        self._pressed_at: list[int | None] = [None] * keys.INPUTS
        self._status = StatusPort(board.status_port)
        self._idle = Timer()  # the device is dark once it runs out
        self._idle.start(context.now, _IDLE_MS)
        self.context = context
        self.switch = Switch(context, board.heap.collect)

    def run(self) -> None:
        while True:
            self._board.rest(self.step())

    def step(self) -> int:
        """One pass. Returns the milliseconds that the loop may rest unless a key comes."""
        context, switch = self.context, self.switch
        now = ticks_ms()
        self._waiting += self._gestures.poll(now)
        while self._waiting and not switch.screen.defers_input:
            # Time first catches up with the gesture, which may have waited out a redraw.
            self._tick(self._waiting[0][1])
            if not switch.screen.defers_input:
                self._handle(*self._waiting.pop(0))
        self._board.watchdog.feed(switch.base.uses_saved_match)
        # A press that has only just been made is shown first.
        if not context.outdated or ticks_diff(now, context.now) > _JUST_NOW_MS:
            self._tick(now)
            self._watch_idleness(now)
        now = context.now
        context.speaker.update(now)
        context.save.commit(switch.may_erase())
        ms_to_go = switch.base.ms_to_go()
        if ms_to_go is not None and ms_to_go < _LONGEST_DRAW_MS:
            context.lights.update(now)
            return max(1, ms_to_go // 2)  # in few passes, as each leaves garbage
        if context.outdated:
            self._describe(now)
        context.lights.update(now)
        return self._draw_and_report(clock_is_running=ms_to_go is not None)

    def _tick(self, now: int) -> None:
        context, switch = self.context, self.switch
        # A press may be stamped after its pass began, or be held back until a later one.
        if ticks_diff(now, context.now) > 0:
            context.now = now
        if context.bottom_line.tick(context.now) and self._idle.running:
            context.redraw()
        switch.base.tick()
        if switch.screen is not switch.base:
            switch.screen.tick()
        switch.follow()

    def _handle(self, kind: int, at: int, values: list[int]) -> None:
        context, switch = self.context, self.switch
        if kind == gestures.RELEASE:
            switch.screen.release(values[0])
            return
        if kind == gestures.PRESS and max(values) in keys.BUTTONS:
            values = gestures.as_keys(values, switch.screen.button_keys)
            if not values:
                return
        was_dark = not self._idle.running
        self._idle.start(context.now, _IDLE_MS)
        if kind == gestures.PRESS:
            values = [key for key in values if not self._is_double_tap(key, at)]
            if not values:
                return
        context.redraw()
        if was_dark:
            return
        context.say("")
        if kind == gestures.PRESS:
            for key in switch.screen.order_simultaneous(values):
                self._press(key)
                switch.follow()
            return
        try:
            if kind == gestures.TURN:
                switch.screen.turn(values[0])
            elif kind == gestures.PUSH:
                switch.screen.push()
            else:
                switch.screen.hold()
        except Refusal as refusal:
            context.say(_(refusal.reason))
        switch.follow()

    def _is_double_tap(self, key: int, at: int) -> bool:
        last, self._pressed_at[key] = self._pressed_at[key], at
        return within(_DOUBLE_TAP_MS, last, at) and key not in self.switch.screen.repeatable

    def _press(self, key: int) -> None:
        context, screen = self.context, self.switch.screen
        if screen.ignores(key):
            return
        flashed = screen.keys_to_flash(key)
        # The key lights before the move is made. A refusal turns it red a few milliseconds later.
        context.lights.answer(flashed, False, context.now)
        context.lights.update(context.now)
        try:
            screen.press(key)
        except Refusal as refusal:
            context.say(_(refusal.reason))
            context.lights.answer(flashed, True, context.now)

    def _watch_idleness(self, now: int) -> None:
        if self.switch.base.ms_to_go() is not None:
            self._idle.start(now, _IDLE_MS)
        elif self._idle.expire(now):
            self.context.redraw()

    def _describe(self, now: int) -> None:
        context, switch = self.context, self.switch
        context.outdated = False
        self._status.outdated = True
        if not switch.screen.has_scene:
            return
        scene = Scene(context.font)
        if self._idle.running:
            switch.screen.describe(scene)
            context.bottom_line.describe(scene)
            if switch.base.buzzing():
                scene.effect = ALARM
        context.speaker.keep_ready(self._idle.running and switch.base.makes_sound)
        context.lights.show(scene, switch.screen.button_keys, now)
        self._board.display.show(scene)
        self._uncollected += 1

    def _draw_and_report(self, clock_is_running: bool) -> int:
        context, board, base = self.context, self._board, self.switch.base
        if self._uncollected >= _MOST_UNCOLLECTED and not base.working:
            return self._collect()
        if board.display.draw_some(board.controls.key_events):
            return 0
        if board.cables.check(clock_is_running):
            self._buttons_came_or_went()
            return 0
        if self._status.send_some(context, self.switch):
            self._uncollected = self._uncollected or 1
            return 1
        context.drawn = True
        # The status line took a while, and a collection would keep a press waiting as long again.
        if base.working or board.controls.key_events:
            return 0
        return self._collect() if self._uncollected else _REST_MS

    def _buttons_came_or_went(self) -> None:
        context = self.context
        buttons = self._board.cables.buttons
        context.lights.set_buttons(buttons)
        self._idle.start(context.now, _IDLE_MS)
        context.redraw()
        if not (context.bottom_line.notice and context.bottom_line.until_pressed):
            context.say(_("Team buttons plugged in") if buttons else _("Team buttons unplugged"))

    def _collect(self) -> int:
        """Left until the heap is full, garbage pushes what lasts into every large free piece."""
        self._uncollected = 0
        self._board.heap.collect()
        return 0
