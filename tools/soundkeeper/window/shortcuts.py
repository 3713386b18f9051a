"""Which key of the computer's keyboard works what."""

import string
import sys
import unicodedata

import pygame
from pygame import Event

from soundkeeper.device import BUTTONS, PLAN_KEYS, SOUND_KEYS
from soundkeeper.window.layout import Action

# Each key's shortcut is its English initial where that is free. Both games' always work.
SHORTCUTS = {name: name[0] for name in SOUND_KEYS + PLAN_KEYS}
SHORTCUTS |= {name: name[1] for name in PLAN_KEYS[:8]}
SHORTCUTS |= {"ROLL": "Space", "UNDO": "Backspace"}
SHORTCUTS |= dict(zip(BUTTONS, "HJKL", strict=True))
KNOB_TURNS = {pygame.K_RIGHT: 1, pygame.K_DOWN: 1, pygame.K_LEFT: -1, pygame.K_UP: -1}
KNOB_PUSHES = (pygame.K_RETURN, pygame.K_KP_ENTER)
ACTION_SHORTCUTS = {
    Action.SWITCH_VIEW: "F11",
    Action.OPEN_SCOREBOARD: "F2",
    Action.PLUG_BUTTONS: "F3",
    Action.PULL_PLUG: "F5",
}

# What is in each place on a US keyboard.
_LETTERS = {pygame.KSCAN_A + n: ord(letter) for n, letter in enumerate(string.ascii_lowercase)}
_DIGITS = {pygame.KSCAN_1 + n: ord(digit) for n, digit in enumerate("123456789")}


def key_code(event: Event) -> int:
    """The key that was meant: by its letter if that is Latin, and otherwise by its place."""
    code: int = event.key
    if event.scancode in _DIGITS:  # French and Czech keyboards have them under Shift
        return _DIGITS[event.scancode]
    return code if _is_latin(code) else _LETTERS.get(event.scancode, code)


def _is_latin(code: int) -> bool:
    if not 0 < code <= sys.maxunicode:
        return False
    return chr(code).isascii() or unicodedata.name(chr(code), "").startswith("LATIN")
