"""The device's parts, drawn: screen, keys, team buttons, knob and speaker."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from soundkeeper.device import HEIGHT, WIDTH
from soundkeeper.window import layout, paint
from soundkeeper.window.lettering import chip, write
from soundkeeper.window.paint import ACCENT, BLACK, FAINT_INK, WHITE, Rgb, mix

OLED_WHITE: Rgb = (226, 241, 255)
OLED_BLOOM: Rgb = (44, 66, 104)
UNLIT_CAP: Rgb = (47, 51, 63)
TEAM_COLOURS = {"A": (70, 140, 255), "B": (255, 150, 50), "C": (235, 238, 245), "D": (240, 70, 220)}
# Even a fraction of a NeoPixel's power looks bright, so this level is drawn as fully lit.
FULL_LED_LEVEL = 0x50
KEY_TRAVEL = 4


class Light(NamedTuple):
    """As the eye sees it."""

    hue: Rgb
    strength: float  # from 0 to 1


def light(led: str) -> Light:
    levels = bytes.fromhex(led)
    peak = max(levels)
    if not peak:
        return Light(BLACK, 0.0)
    # An LED's light is proportional to its level; a monitor's goes roughly with the square.
    red, green, blue = (round(255 * (level / peak) ** 0.6) for level in levels)
    return Light((red, green, blue), min(1.0, peak / FULL_LED_LEVEL) ** 0.45)


@lru_cache(maxsize=1)
def oled(pixels: bytes, size: tuple[int, int]) -> Surface:
    panel = Surface((WIDTH, HEIGHT), depth=32)
    panel.blit(pygame.image.frombytes(pixels, (WIDTH, HEIGHT), "RGB"))
    bloom = pygame.transform.box_blur(panel, 1)
    bloom.fill(OLED_BLOOM, special_flags=pygame.BLEND_RGB_MULT)
    panel.fill(OLED_WHITE, special_flags=pygame.BLEND_RGB_MULT)
    surface = pygame.transform.scale(panel, size)
    surface.blit(pygame.transform.smoothscale(bloom, size), special_flags=pygame.BLEND_RGB_ADD)
    return surface


def draw_glow(surface: Surface, area: Rect, light: Light) -> None:
    if light.strength:
        paint.glow(surface, area.inflate(2, 2), 26, mix(BLACK, light.hue, 0.85 * light.strength))


@lru_cache(maxsize=256)
def key(size: tuple[int, int], label: str, shortcut: str, light: Light, held: bool) -> Surface:
    hue, strength = light
    surface = Surface(size, pygame.SRCALPHA)
    travel = KEY_TRAVEL if held else 0
    skirt = Rect(0, travel // 2, surface.width, surface.height - travel // 2)
    top = Rect(7, 4 + travel, surface.width - 14, surface.height - 16)
    colour = _cap_colour(light)
    face = mix(colour, BLACK, 0.15 if held else 0)
    paint.slab(surface, skirt, 14, mix(colour, BLACK, 0.2), mix(colour, BLACK, 0.5))
    paint.slab(surface, top, 10, mix(face, WHITE, 0.12 + 0.3 * strength), face)
    paint.slab(surface, top.inflate(-2, -2), 9, mix(face, WHITE, 0.03 + 0.07 * strength), face)
    paint.glow(surface, top.inflate(-36, -30), 44, mix(BLACK, mix(hue, WHITE, 0.6), 0.4 * strength))
    _draw_legend(surface, top, label, shortcut, face, strength)
    return surface


def draw_team_button(
    surface: Surface, area: Rect, team: str, shortcut: str, light: Light, held: bool
) -> None:
    radius = area.width // 2
    face = mix(_cap_colour(light), BLACK, 0.25 if held else 0)
    draw_glow(surface, area.inflate(-12, -12), light)
    paint.disc(surface, area.center, radius, (96, 103, 121), (18, 20, 25))
    paint.disc(surface, area.center, radius - 3, mix(face, WHITE, 0 if held else 0.25), face)
    legend = Rect(area.center, (0, 0)).inflate(60, 66).move(0, held - 2)
    _draw_legend(surface, legend, team, shortcut, face, light.strength)


def draw_knob(surface: Surface, centre: tuple[int, int], clicks: int, held: bool) -> None:
    radius, cap = layout.KNOB_RADIUS, layout.KNOB_CAP_RADIUS
    paint.disc(surface, centre, radius, (112, 119, 137), (40, 43, 53))
    pointer = Vector2(0, -1).rotate(clicks * layout.CLICK_DEGREES)
    # The ridges are out of step with the clicks, so that every click is seen to move them.
    for degrees in range(0, 360, 12):
        ridge = pointer.rotate(degrees)
        inner, outer = ridge * (radius - 7) + centre, ridge * (radius - 1) + centre
        pygame.draw.aaline(surface, (22, 24, 30), inner, outer, 2)
    paint.disc(surface, centre, radius - 8, (72, 78, 94), (44, 48, 59))
    pygame.draw.aacircle(surface, ACCENT, pointer * (cap + 7) + centre, 4)
    paint.disc(surface, centre, cap, (18, 20, 25), (96, 103, 121))
    shades = ((22, 24, 30), (40, 43, 53)) if held else ((92, 99, 117), (50, 54, 66))
    paint.disc(surface, centre, cap - 2, *shades)


def draw_speaker(surface: Surface, sounding: bool) -> None:
    colour = ACCENT if sounding else (9, 10, 13)
    for column in range(-4, 5):
        for row in range(-1, 2):
            hole = Vector2(column, row) * 10 + layout.SPEAKER_CENTRE
            pygame.draw.aacircle(surface, colour, hole, 2.5)


def _cap_colour(light: Light) -> Rgb:
    return mix(UNLIT_CAP, mix(light.hue, BLACK, 0.2), light.strength)


def _draw_legend(
    surface: Surface, cap: Rect, label: str, shortcut: str, face: Rgb, strength: float
) -> None:
    light_ink = WHITE if strength else FAINT_INK
    ink = (16, 18, 24) if surface.get_at(cap.center).grayscale().r > 140 else light_ink
    room = Rect(0, 0, cap.width - 8, 38).move_to(center=(cap.centerx, cap.top + 24))
    write(surface, label, 31 if len(label) <= 2 else 25, ink, room)
    fill = mix(face, BLACK, 0.35 + 0.25 * strength)
    chip(surface, shortcut, fill, light_ink, midbottom=cap.move(0, -5).midbottom)
