"""Text that fits the room it is given, in the device's own typeface, which has Cyrillic too."""

from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface

from soundkeeper.fonts import ttf_path
from soundkeeper.window.paint import OVERSAMPLING, WHITE, Rgb, slab

Anchor = Literal["center", "midleft", "topleft"]

SMALLEST = 8
CHIP_HEIGHT = 20
_CHIP_TEXT_SIZE = 14
_WIDEST_CHIP = 110


def write(
    surface: Surface,
    text: str,
    size: int,
    colour: Rgb,
    room: Rect,
    anchor: Anchor = "center",
    weight: str = "Bold",
) -> None:
    """Wrap the text within `room`, and make it smaller than `size` if it needs that."""
    lettering = _lettering(text, fitted_size(text, size, room.size, weight), room.width, weight)
    lettering = lettering.copy()
    lettering.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(lettering, lettering.get_rect(**{anchor: getattr(room, anchor)}))


def chip(surface: Surface, text: str, fill: Rgb, ink: Rgb, **anchor: tuple[int, int]) -> Rect:
    """The name of a key on the computer's keyboard, in a small box placed by a `Rect`'s point."""
    width = _lettering(text, _CHIP_TEXT_SIZE, 0, "Bold").width + 14
    area = Rect(0, 0, min(max(22, width), _WIDEST_CHIP), CHIP_HEIGHT).move_to(**anchor)
    slab(surface, area, 5, fill)
    write(surface, text, _CHIP_TEXT_SIZE, ink, area.inflate(-6, 0))
    return area


@lru_cache(maxsize=512)
def fitted_size(text: str, size: int, room: tuple[int, int], weight: str) -> int:
    width, height = room
    while size > SMALLEST and _lettering(text, size, width, weight).height > height:
        size -= 1
    return size


@lru_cache(maxsize=512)
def _lettering(text: str, size: int, width: int, weight: str) -> Surface:
    """Lines are at most `width` long, unless that is 0."""
    pygame.font.init()
    # At small sizes the font snaps each letter to a whole pixel, and spaces them unevenly.
    font = pygame.font.Font(ttf_path(weight), size * OVERSAMPLING)
    large = font.render(text, True, WHITE, wraplength=width * OVERSAMPLING)
    return pygame.transform.smoothscale_by(large, 1 / OVERSAMPLING)
