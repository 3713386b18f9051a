"""The window and its loop."""

import os
import sys
from collections.abc import Callable

import pygame

from soundkeeper.device import Device
from soundkeeper.window import layout, paint, picture
from soundkeeper.window.controls import Controls
from soundkeeper.window.hands import Hands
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
    """A device in a window, in real time. Call `open_display` first."""

    def __init__(self, device: Device, clock: Callable[[], float] = wall_clock_ms) -> None:
        self._device = device
        self._clock = clock
        self._screen = _open_window()
        self._speaker = Speaker()
        self._pacer = Pacer(device, clock)
        self._hands = Hands(device, self._pacer)
        self._controls = Controls(self._hands, self._pull_plug)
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
            if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._shown = None
            elif self._power_returns_ms is None:
                self._controls.handle(event, self._screen.size)
        if self._power_returns_ms is None:
            self._speaker.play(self._device.tone())
            self._show(picture.look_at(self._device, self._hands.held, self._hands.knob_clicks))
        else:
            self._speaker.play(0)
            self._show(picture.View(knob_clicks=self._hands.knob_clicks))
        return True

    def _pull_plug(self) -> None:
        self._controls.let_go()
        self._power_returns_ms = self._clock() + POWER_CUT_MS

    def _show(self, view: picture.View) -> None:
        if view == self._shown:
            return
        self._shown = view
        area = layout.viewport(self._screen.size)
        self._screen.fill(paint.BACKDROP)
        self._screen.blit(pygame.transform.smoothscale(picture.draw(view), area.size), area)
        pygame.display.flip()


def _open_window() -> pygame.Surface:
    _, desktop_height = pygame.display.get_desktop_sizes()[0]
    width, height = layout.SIZE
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
    colours = ((70, 140, 255), (255, 150, 50), (235, 238, 245), (240, 70, 220))
    for number, colour in enumerate(colours):
        paint.slab(icon, pygame.Rect(number % 2 * 34, number // 2 * 34, 30, 30), 7, colour)
    return icon
