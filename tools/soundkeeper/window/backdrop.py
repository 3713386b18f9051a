"""The parts of the picture that seldom change: the case, the hints and the window's own buttons."""

from functools import lru_cache

from pygame import Rect, Surface

from soundkeeper.locales import _, pgettext, speaking
from soundkeeper.window import paint
from soundkeeper.window.layout import CASE, DEVICE_VIEW, KNOB_RADIUS, TITLE, Action, Layout
from soundkeeper.window.lettering import CHIP_HEIGHT, chip, write
from soundkeeper.window.paint import ACCENT, FAINT_INK, INK
from soundkeeper.window.shortcuts import ACTION_SHORTCUTS

CHIP = (52, 57, 71)


@lru_cache(maxsize=4)
def backdrop(layout: Layout, language: str, has_buttons: bool) -> Surface:
    surface = Surface(layout.size, depth=32)
    surface.fill(paint.BACKDROP)
    if layout is DEVICE_VIEW:
        _draw_case(surface)
        write(surface, "Soundkeeper", 34, INK, TITLE, "midleft")
    paint.slab(surface, layout.oled.inflate(24, 24), 11, (14, 15, 20), (66, 71, 86))
    paint.slab(surface, layout.oled.inflate(20, 20), 9, paint.BLACK)
    paint.disc(surface, layout.knob_centre, KNOB_RADIUS + 6, (10, 11, 14), (20, 22, 28))
    with speaking(language):
        for area, hint in zip(layout.hints, _hints(), strict=True):
            _draw_hint(surface, area, *hint)
        for action, label in _action_labels(layout, has_buttons).items():
            _draw_action(surface, layout.actions[action], label, ACTION_SHORTCUTS[action])
    return surface


def _hints() -> list[tuple[str, list[str], str]]:
    """A heading, its keyboard shortcuts, and what else there is to say."""
    enter = pgettext("keyboard", "Enter")
    return [
        (
            _("Press a key"),
            [],
            _("Click it, or type the shortcut shown on it. A lit key does something now."),
        ),
        (_("Turn the knob"), ["←", "↑", "↓", "→"], _("Or scroll, or drag its rim.")),
        (
            _("Push the knob"),
            [enter],
            _("Or click its middle. That changes a row, or pauses the clock."),
        ),
        (_("Hold the knob"), [enter], _("Or hold its middle down. That opens a match's menu.")),
        (_("Add your own cards"), [], _("Drop a deck's file on this window.")),
    ]


def _action_labels(layout: Layout, has_buttons: bool) -> dict[Action, str]:
    return {
        Action.SWITCH_VIEW: _("Full screen") if layout is DEVICE_VIEW else _("Leave full screen"),
        Action.OPEN_SCOREBOARD: _("Open the scoreboard"),
        Action.PLUG_BUTTONS: (
            _("Unplug the team buttons") if has_buttons else _("Plug in the team buttons")
        ),
        # Translators: Cuts the simulated device's power for a moment.
        Action.PULL_PLUG: _("Pull the plug"),
    }


def _draw_case(surface: Surface) -> None:
    paint.slab(surface, CASE.move(0, 7), 28, (6, 7, 9))
    paint.slab(surface, CASE, 28, (84, 90, 107), (40, 43, 53))
    paint.slab(surface, CASE.inflate(-4, -4), 26, (40, 43, 54), (25, 27, 35))
    screws = CASE.inflate(-36, -36)
    for centre in (screws.topleft, screws.topright, screws.bottomleft, screws.bottomright):
        paint.disc(surface, centre, 5, (122, 128, 143), (58, 62, 74))
        paint.disc(surface, centre, 2, (14, 15, 19), (30, 32, 39))


def _draw_hint(surface: Surface, area: Rect, heading: str, shortcuts: list[str], text: str) -> None:
    title = area.move_to(height=CHIP_HEIGHT + 2)
    for shortcut in shortcuts:
        title.left = chip(surface, shortcut, CHIP, INK, midleft=title.midleft).right + 5
    write(surface, heading, 17, ACCENT, title.clip(area), "midleft")
    body = Rect(area.left, title.bottom + 2, area.width, area.height - title.height - 2)
    write(surface, text, 16, FAINT_INK, body, "topleft", "Regular")


def _draw_action(surface: Surface, area: Rect, label: str, shortcut: str) -> None:
    paint.slab(surface, area, 10, (74, 80, 97), (48, 52, 64))
    paint.slab(surface, area.inflate(-2, -2), 9, (38, 41, 52), (28, 30, 39))
    room = area.inflate(-24, -12)
    room.width -= chip(surface, shortcut, CHIP, INK, midright=room.midright).width + 8
    write(surface, label, 17, INK, room, "midleft")
