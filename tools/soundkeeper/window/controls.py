"""What the mouse and the keyboard do."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Event, Vector2

from soundkeeper.device import BUTTONS, KEY_NUMBERS, KNOB
from soundkeeper.window import shortcuts
from soundkeeper.window.hands import Hands
from soundkeeper.window.layout import (
    CLICK_DEGREES,
    DEVICE_VIEW,
    KNOB_CAP_RADIUS,
    KNOB_RADIUS,
    Action,
)

MOUSE = "mouse"
# With one of these held, a key is meant for the desktop.
COMMAND_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI


@dataclass
class _Drag:
    """The pointer's hold on the knob's rim."""

    grip: Vector2
    turned: bool = False


class Controls:
    def __init__(self, hands: Hands, act: Callable[[Action], None]) -> None:
        self.layout = DEVICE_VIEW
        self._hands = hands
        self._act = act
        self._keys = _keyboard_map()
        self._actions = {
            pygame.key.key_code(name): action for action, name in shortcuts.ACTION_SHORTCUTS.items()
        }
        self._drag: _Drag | None = None

    def handle(self, event: Event, window_size: tuple[int, int]) -> None:
        match event.type:
            case pygame.KEYDOWN if not event.mod & COMMAND_MODIFIERS:
                self._key_down(shortcuts.key_code(event), event.scancode)
            case pygame.KEYUP:
                self._hands.release(event.scancode)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._mouse_down(self.layout.to_picture(event.pos, window_size))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._mouse_up()
            case pygame.MOUSEMOTION:
                self._mouse_moved(self.layout.to_picture(event.pos, window_size))
            case pygame.MOUSEWHEEL:
                self._hands.turn(-event.y)
            case pygame.WINDOWFOCUSLOST:
                self.let_go()

    def let_go(self) -> None:
        """Release everything, for when the events that would release it will not come."""
        self._drag = None
        self._hands.release_all()

    def _key_down(self, code: int, place: int) -> None:
        if code in self._keys:
            self._hands.press(place, self._keys[code])
        elif code in shortcuts.KNOB_TURNS:
            self._hands.turn(shortcuts.KNOB_TURNS[code])
        elif code in self._actions:
            self._act(self._actions[code])
        elif code == pygame.K_ESCAPE and self.layout is not DEVICE_VIEW:
            self._act(Action.SWITCH_VIEW)

    def _mouse_down(self, point: Vector2) -> None:
        from_knob = point - self.layout.knob_centre
        if from_knob.length() <= KNOB_CAP_RADIUS:
            self._hands.press(MOUSE, KNOB)
        elif from_knob.length() <= KNOB_RADIUS:
            self._drag = _Drag(from_knob)
        buttons = zip(BUTTONS.values(), self.layout.team_buttons, strict=True)
        for key, area in (*enumerate(self.layout.keys), *buttons):
            if area.collidepoint(point):
                self._hands.press(MOUSE, key)
        for action, area in self.layout.actions.items():
            if area.collidepoint(point):
                self._act(action)

    def _mouse_moved(self, point: Vector2) -> None:
        from_knob = point - self.layout.knob_centre
        # Near the axle a tiny movement would be a wide angle.
        if self._drag is None or from_knob.length() < KNOB_CAP_RADIUS / 2:
            return
        degrees = (self._drag.grip.angle_to(from_knob) + 180) % 360 - 180
        if clicks := int(degrees / CLICK_DEGREES):
            self._hands.turn(clicks)
            self._drag = _Drag(self._drag.grip.rotate(clicks * CLICK_DEGREES), turned=True)

    def _mouse_up(self) -> None:
        if self._drag and not self._drag.turned:
            self._hands.turn(1 if self._drag.grip.x >= 0 else -1)
        self._drag = None
        self._hands.release(MOUSE)


def _keyboard_map() -> dict[int, int]:
    """The device's key for each key code."""
    keys = dict.fromkeys(shortcuts.KNOB_PUSHES, KNOB)
    for name, shortcut in shortcuts.SHORTCUTS.items():
        keys[pygame.key.key_code(shortcut)] = KEY_NUMBERS[name]
        if shortcut.isdigit():
            keys[pygame.key.key_code(f"[{shortcut}]")] = KEY_NUMBERS[name]  # the number pad
    return keys
