"""The whole window as a picture. Drawing it needs no display."""

from dataclasses import dataclass
from functools import cache

from pygame import Surface

from soundkeeper.device import BUTTONS, HEIGHT, KEY_NUMBERS, KNOB, SOUND_KEYS, WIDTH, Device
from soundkeeper.games import key_map
from soundkeeper.locales import ENGLISH, pgettext, speaking
from soundkeeper.window import paint, parts
from soundkeeper.window.backdrop import backdrop
from soundkeeper.window.layout import DEVICE_VIEW, Layout
from soundkeeper.window.lettering import write
from soundkeeper.window.shortcuts import SHORTCUTS


@dataclass(frozen=True)
class View:
    """Everything that the picture depends on. The default is a device with no power."""

    layout: Layout = DEVICE_VIEW
    language: str = ENGLISH
    game: str | None = None
    pixels: bytes = bytes(WIDTH * HEIGHT * 3)
    leds: tuple[str, ...] = ("000000",) * len(SOUND_KEYS)
    buttons: tuple[int, ...] = ()  # their lights; none while they are not plugged in
    sounding: bool = False
    held: frozenset[int] = frozenset()
    knob_clicks: int = 0
    notice: str = ""


def draw_device(device: Device) -> Surface:
    """The window as it looks for `device` now, for `pygame.image.save`."""
    return draw(look_at(device))


def look_at(device: Device) -> View:
    status = device.status() or {}
    return View(
        language=status.get("language", ENGLISH),
        game=status.get("game"),
        pixels=device.frame().convert("RGB").tobytes(),
        leds=tuple(device.leds()),
        buttons=tuple(device.buttons() or ()),
        sounding=device.tone() > 0,
    )


def without_power(view: View) -> View:
    return View(language=view.language, buttons=(0,) * len(view.buttons))


def draw(view: View) -> Surface:
    layout = view.layout
    surface = backdrop(layout, view.language, bool(view.buttons)).copy()
    surface.blit(parts.oled(view.pixels, layout.oled.size), layout.oled)
    parts.draw_knob(surface, layout.knob_centre, view.knob_clicks, KNOB in view.held)
    if layout is DEVICE_VIEW:
        parts.draw_speaker(surface, view.sounding)
    _draw_keys(surface, view)
    _draw_team_buttons(surface, view)
    if view.notice:
        paint.slab(surface, layout.notice, 12, paint.ACCENT)
        write(surface, view.notice, 20, paint.BACKDROP, layout.notice.inflate(-28, -14))
    return surface


def _draw_keys(surface: Surface, view: View) -> None:
    lights = [parts.light(led) for led in view.leds]
    for area, light in zip(view.layout.keys, lights, strict=True):
        parts.draw_glow(surface, area, light)
    for key, area in enumerate(view.layout.keys):
        label, shortcut = _legends(view.game, view.language)[key]
        surface.blit(parts.key(area.size, label, shortcut, lights[key], key in view.held), area)


def _draw_team_buttons(surface: Surface, view: View) -> None:
    buttons = zip(view.layout.team_buttons, BUTTONS, parts.TEAM_COLOURS, view.buttons, strict=False)
    for area, name, team, level in buttons:
        light = parts.Light(parts.TEAM_COLOURS[team], (level / 255) ** 0.6)
        parts.draw_team_button(
            surface, area, team, SHORTCUTS[name], light, BUTTONS[name] in view.held
        )


@cache
def _legends(game: str | None, language: str) -> list[tuple[str, str]]:
    """Each key's label and shortcut."""
    with speaking(ENGLISH):
        shortcuts = [
            SHORTCUTS[key.name if KEY_NUMBERS.get(key.name) == number else SOUND_KEYS[number]]
            for number, key in enumerate(key_map(game))
        ]
    with speaking(language):
        names = {
            "Space": pgettext("keyboard", "Space"),
            "Backspace": pgettext("keyboard", "Backspace"),
        }
        return [
            (key.name, names.get(shortcut, shortcut))
            for key, shortcut in zip(key_map(game), shortcuts, strict=True)
        ]
