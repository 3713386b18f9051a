"""Smooth shapes and glows, which pygame does not draw by itself."""

from functools import cache

import pygame
from pygame import Color, Rect, Surface

Rgb = tuple[int, int, int]

BLACK: Rgb = (0, 0, 0)
WHITE: Rgb = (255, 255, 255)
BACKDROP: Rgb = (17, 19, 25)
INK: Rgb = (232, 235, 242)
FAINT_INK: Rgb = (150, 157, 174)
ACCENT: Rgb = (255, 176, 84)
OVERSAMPLING = 3


def mix(first: Rgb, second: Rgb, share: float) -> Rgb:
    colour = Color(first).lerp(second, share)
    return colour.r, colour.g, colour.b


def slab(surface: Surface, area: Rect, radius: int, top: Rgb, bottom: Rgb | None = None) -> None:
    """A rounded rectangle, shaded from `top` to `bottom`."""
    shape = _rounded(area.size, radius).copy()
    ends = Surface((1, 2), pygame.SRCALPHA)
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom or top)
    shape.blit(pygame.transform.smoothscale(ends, area.size), special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(shape, area)


def disc(surface: Surface, centre: tuple[int, int], radius: int, top: Rgb, bottom: Rgb) -> None:
    slab(surface, Rect(centre, (0, 0)).inflate(2 * radius, 2 * radius), radius, top, bottom)


def glow(surface: Surface, area: Rect, reach: int, colour: Rgb) -> None:
    """Add light that fades out around `area`."""
    light = _halo(area.size, reach).copy()
    light.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(light, light.get_rect(center=area.center), special_flags=pygame.BLEND_RGB_ADD)


@cache
def _rounded(size: tuple[int, int], radius: int) -> Surface:
    large = Surface((size[0] * OVERSAMPLING, size[1] * OVERSAMPLING), pygame.SRCALPHA)
    large.fill((*WHITE, 0))
    pygame.draw.rect(large, WHITE, large.get_rect(), border_radius=radius * OVERSAMPLING)
    return pygame.transform.smoothscale(large, size)


@cache
def _halo(size: tuple[int, int], reach: int) -> Surface:
    light = Surface((size[0] + 2 * reach, size[1] + 2 * reach), depth=32)
    pygame.draw.rect(light, WHITE, Rect((reach, reach), size), border_radius=reach)
    return pygame.transform.gaussian_blur(light, reach // 2)
