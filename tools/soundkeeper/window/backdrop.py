"""The parts of the picture that never change: the case, and the guide beside it."""

from functools import cache

from pygame import Surface

from soundkeeper.window import layout, paint
from soundkeeper.window.paint import ACCENT, FAINT_INK, INK

CHIP = (52, 57, 71)
# A heading, its keyboard shortcuts, and what else there is to say.
GUIDE = (
    ("KEYS", (), "Click a key, or type the\nshortcut shown on it. A lit\nkey does something now."),
    ("TURN THE KNOB", ("Up", "Down", "Left", "Right"), "Or scroll, or drag its rim."),
    ("PUSH THE KNOB", ("Enter",), "Or click its middle. Edits a\nrow, or pauses the clock."),
    ("HOLD THE KNOB", ("Hold Enter",), "Or hold its middle down.\nOpens a match's menu."),
)


@cache
def backdrop() -> Surface:
    surface = Surface(layout.SIZE, depth=32)
    surface.fill(paint.BACKDROP)
    _draw_case(surface)
    _draw_guide(surface)
    return surface


def _draw_case(surface: Surface) -> None:
    case = layout.CASE
    paint.slab(surface, case.move(0, 7), 28, (6, 7, 9))
    paint.slab(surface, case, 28, (84, 90, 107), (40, 43, 53))
    paint.slab(surface, case.inflate(-4, -4), 26, (40, 43, 54), (25, 27, 35))
    screws = case.inflate(-36, -36)
    for centre in (screws.topleft, screws.topright, screws.bottomleft, screws.bottomright):
        paint.disc(surface, centre, 5, (122, 128, 143), (58, 62, 74))
        paint.disc(surface, centre, 2, (14, 15, 19), (30, 32, 39))
    paint.slab(surface, layout.OLED.inflate(24, 24), 11, (14, 15, 20), (66, 71, 86))
    paint.slab(surface, layout.OLED.inflate(20, 20), 9, paint.BLACK)
    paint.disc(surface, layout.KNOB_CENTRE, layout.KNOB_RADIUS + 6, (10, 11, 14), (20, 22, 28))


def _draw_guide(surface: Surface) -> None:
    left, top = layout.GUIDE.topleft
    title = paint.write(surface, "Soundkeeper", 44, INK, topleft=(left, top))
    paint.write(surface, "Desktop simulator", 22, FAINT_INK, topleft=(left, title.bottom + 4))
    y = top + 104
    for heading, shortcuts, text in GUIDE:
        y = paint.write(surface, heading, 19, ACCENT, topleft=(left, y)).bottom + 9
        x = left
        for shortcut in shortcuts:
            x = paint.chip(surface, shortcut, CHIP, INK, topleft=(x, y)).right + 5
        y += 29 if shortcuts else 0
        for line in text.splitlines():
            paint.write(surface, line, 21, FAINT_INK, topleft=(left, y))
            y += 21
        y += 28
    button = layout.PLUG_BUTTON
    paint.slab(surface, button, 10, (74, 80, 97), (48, 52, 64))
    paint.slab(surface, button.inflate(-2, -2), 9, (38, 41, 52), (28, 30, 39))
    paint.write(surface, "Pull the plug", 23, INK, midleft=(button.left + 16, button.centery + 1))
    paint.chip(surface, "F5", CHIP, INK, midright=(button.right - 12, button.centery))
