"""A window on SDL's dummy drivers, with posted events, a virtual clock and a fake device."""

import pygame
from PIL import Image

from soundkeeper.window.app import Window
from soundkeeper.window.layout import DEVICE_VIEW


class FakeDevice:
    def __init__(self):
        self.now_ms = 0
        self.inputs = []
        self.times = []
        self.pixels = Image.new("1", (128, 64))
        self.colours = ["000000"] * 12
        self.hz = 0
        self.game = None
        self.language = "en"
        self.button_lights = None

    def _record(self, *what):
        self.inputs.append(what)
        self.times.append(self.now_ms)

    def set_key(self, key, down):
        self._record("down" if down else "up", key)

    def turn(self, clicks):
        self._record("turn", clicks)

    def unplug(self):
        self._record("unplug")

    def wait(self, ms):
        self.now_ms += ms

    def frame(self):
        return self.pixels

    def leds(self):
        return self.colours

    def tone(self):
        return self.hz

    def status(self):
        return {"game": self.game, "language": self.language}

    def plug_buttons(self, plugged):
        self.button_lights = [0] * 4 if plugged else None

    def buttons(self):
        return self.button_lights


class Desk:
    def __init__(self):
        self.now_ms = 0
        self.device = FakeDevice()
        self.window = Window(self.device, lambda path: f"Got {path}", str, lambda: self.now_ms)
        self.resize(DEVICE_VIEW.size)

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.frame(pygame.Event(pygame.WINDOWSIZECHANGED))

    def frame(self, *events, after_ms=0):
        self.now_ms += after_ms
        for event in events:
            pygame.event.post(event)
        return self.window.step()

    def picture(self, area):
        return pygame.image.tobytes(pygame.display.get_surface().subsurface(area), "RGB")


def down(name, mod=0):
    code = pygame.key.key_code(name)
    return pygame.Event(pygame.KEYDOWN, key=code, scancode=-code, mod=mod)


def up(name):
    return pygame.Event(pygame.KEYUP, down(name).dict)


def mouse_down(position, button=pygame.BUTTON_LEFT):
    return pygame.Event(pygame.MOUSEBUTTONDOWN, pos=position, button=button)


def mouse_up():
    return pygame.Event(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_LEFT)


def rim(degrees):
    return tuple(pygame.Vector2(0, -45).rotate(degrees) + DEVICE_VIEW.knob_centre)


def taps(*keys):
    return [(edge, key) for key in keys for edge in ("down", "up")]
