"""Where everything is, in the picture's own pixels, and the shortcuts that work it."""

import pygame
from pygame import Rect, Vector2

from soundkeeper.device import HEIGHT, PLAN_KEYS, SOUND_KEYS, WIDTH

SIZE = (900, 720)
CASE = Rect(20, 18, 600, 680)
OLED = Rect(56, 54, WIDTH * 3, HEIGHT * 3)
KNOB_CENTRE = (529, 128)
KNOB_RADIUS = 54
KNOB_CAP_RADIUS = 31
CLICK_DEGREES = 18
SPEAKER_CENTRE = (529, 238)
KEYS = tuple(Rect(50 + key % 3 * 186, 286 + key // 3 * 100, 168, 86) for key in range(12))
GUIDE = Rect(652, 40, 224, 600)
PLUG_BUTTON = Rect(652, 640, 224, 44)

# Each key's shortcut is its initial where that is free. Both games' shortcuts always work.
SHORTCUTS = {name: name[0] for name in SOUND_KEYS + PLAN_KEYS}
SHORTCUTS |= {name: name[1] for name in PLAN_KEYS[:8]}
SHORTCUTS |= {"ROLL": "Space", "UNDO": "Backspace"}
KNOB_TURNS = {pygame.K_RIGHT: 1, pygame.K_DOWN: 1, pygame.K_LEFT: -1, pygame.K_UP: -1}
KNOB_PUSHES = (pygame.K_RETURN, pygame.K_KP_ENTER)
PLUG_SHORTCUT = pygame.K_F5


def viewport(window_size: tuple[int, int]) -> Rect:
    """Where the picture goes in a window of any shape."""
    return Rect((0, 0), SIZE).fit(Rect((0, 0), window_size))


def to_picture(position: tuple[int, int], window_size: tuple[int, int]) -> Vector2:
    area = viewport(window_size)
    return (Vector2(position) - area.topleft) * SIZE[0] / max(1, area.width)
