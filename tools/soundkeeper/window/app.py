"""The window and its loop."""

import os
import sys
import webbrowser
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pygame

from soundkeeper.device import Device
from soundkeeper.locales import _, speaking
from soundkeeper.window import paint, parts, picture
from soundkeeper.window.controls import Controls
from soundkeeper.window.hands import Hands
from soundkeeper.window.layout import DEVICE_VIEW, TABLE_VIEW, Action
from soundkeeper.window.notices import Notices
from soundkeeper.window.pacer import Pacer, wall_clock_ms
from soundkeeper.window.speaker import Speaker

FRAMES_PER_SECOND = 60
POWER_CUT_MS = 500
INVISIBLE_DRIVERS = ("dummy", "offscreen")
# The share of the desktop's height that the title bar and the task bar leave.
USABLE_HEIGHT = 0.88


def open_display() -> bool:
    """Start SDL's video, unless nobody would see it. SDL_VIDEODRIVER overrules that."""
    chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    has_desktop = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    if sys.platform == "linux" and not chosen and not has_desktop:
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    if not chosen and pygame.display.get_driver() in INVISIBLE_DRIVERS:
        pygame.display.quit()
        return False
    return True


class Window:
    """A device in a window, in real time. Call `open_display` first.

    `add_deck` takes a dropped file and says what became of it. `serve_scoreboard` gives a URL.
    """

    def __init__(
        self,
        device: Device,
        add_deck: Callable[[Path], str],
        serve_scoreboard: Callable[[], str],
        clock: Callable[[], float] = wall_clock_ms,
    ) -> None:
        self._device = device
        self._add_deck = add_deck
        self._serve_scoreboard = serve_scoreboard
        self._clock = clock
        self._screen = _open_window()
        self._windowed_size = self._screen.size
        self._speaker = Speaker()
        self._pacer = Pacer(device, clock)
        self._hands = Hands(device, self._pacer)
        self._controls = Controls(self._hands, self._act)
        self._notices = Notices(clock)
        self._seen = picture.look_at(device)
        self._shown: picture.View | None = None
        self._power_returns_ms: float | None = None

    def run(self, after_frame: Callable[[], None]) -> None:
        """Play until the window is closed."""
        frames = pygame.time.Clock()
        try:
            while self.step():
                after_frame()
                frames.tick(FRAMES_PER_SECOND)
        finally:
            pygame.quit()

    def step(self) -> bool:
        """One frame. False once the user has closed the window."""
        if self._power_returns_ms is None:
            self._pacer.catch_up()
        elif self._clock() >= self._power_returns_ms:
            self._device.unplug()
            self._pacer.skip_lag()
            self._power_returns_ms = None
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            self._handle(event)
        if self._power_returns_ms is None:
            self._seen = picture.look_at(self._device)
            self._speaker.play(self._device.tone())
        else:
            self._seen = picture.without_power(self._seen)
            self._speaker.play(0)
        self._show()
        return True

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._shown = None
        elif event.type == pygame.DROPBEGIN:
            self._notices.clear()
        elif event.type == pygame.DROPFILE:
            with speaking(self._seen.language):
                self._notices.add(self._add_deck(Path(event.file)))
        elif self._power_returns_ms is None:
            self._controls.handle(event, self._screen.size)

    def _act(self, action: Action) -> None:
        self._controls.let_go()
        match action:
            case Action.SWITCH_VIEW:
                self._switch_view()
            case Action.OPEN_SCOREBOARD:
                self._open_scoreboard()
            case Action.PLUG_BUTTONS:
                self._device.plug_buttons(self._device.buttons() is None)
            case Action.PULL_PLUG:
                self._power_returns_ms = self._clock() + POWER_CUT_MS

    def _switch_view(self) -> None:
        if self._controls.layout is DEVICE_VIEW:
            self._controls.layout, self._windowed_size = TABLE_VIEW, self._screen.size
            self._screen = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        else:
            self._controls.layout = DEVICE_VIEW
            self._screen = pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)

    def _open_scoreboard(self) -> None:
        address = self._serve_scoreboard()
        webbrowser.open(address)
        self._notices.clear()
        with speaking(self._seen.language):
            self._notices.add(_("The scoreboard is at {address}").format(address=address))

    def _show(self) -> None:
        view = replace(
            self._seen,
            layout=self._controls.layout,
            held=self._hands.held,
            knob_clicks=self._hands.knob_clicks,
            notice=self._notices.current(),
        )
        if view == self._shown:
            return
        self._shown = view
        area = view.layout.viewport(self._screen.size)
        self._screen.fill(paint.BACKDROP)
        self._screen.blit(pygame.transform.smoothscale(picture.draw(view), area.size), area)
        pygame.display.flip()


def _open_window() -> pygame.Surface:
    desktop_height = pygame.display.get_desktop_sizes()[0][1]
    width, height = DEVICE_VIEW.size
    scale = min(1.0, desktop_height * USABLE_HEIGHT / height)
    pygame.display.set_caption("Soundkeeper")
    pygame.display.set_icon(_icon())
    screen = pygame.display.set_mode(
        (round(width * scale), round(height * scale)), pygame.RESIZABLE
    )
    # Otherwise holding a letter opens an accent menu on macOS, and input methods swallow keys.
    pygame.key.stop_text_input()
    return screen


def _icon() -> pygame.Surface:
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    for number, colour in enumerate(parts.TEAM_COLOURS.values()):
        paint.slab(icon, pygame.Rect(number % 2 * 34, number // 2 * 34, 30, 30), 7, colour)
    return icon
