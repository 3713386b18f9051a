"""The live screen of That Sound Game, built the usual way on Adafruit's MacroPad helper.

It has no rules, undo, menus or saving, and is here only to be measured against.
"""

import time

import displayio
import terminalio
from adafruit_display_text.bitmap_label import Label
from adafruit_macropad import MacroPad

POINTS = {0: 1, 1: 2, 2: 3}
TEAMS = {3: "A", 4: "B", 6: "C", 7: "D"}
ROLL, FOUL, PASS = 9, 10, 11
GREEN, RED, YELLOW, WHITE = 0x00FF00, 0xFF0000, 0xFFFF00, 0xFFFFFF
COLOURS = {0: GREEN, 1: GREEN, 2: GREEN, FOUL: RED, PASS: YELLOW}
COUNTDOWN_SECONDS, ROUND_SECONDS = 3, 60

macropad = MacroPad()
group = displayio.Group()


def add_label(text: str, left: int, top: int, scale: int = 1) -> Label:
    label = Label(
        terminalio.FONT, text=text, scale=scale, anchor_point=(0, 0), anchored_position=(left, top)
    )
    group.append(label)
    return label


add_label("A NATURE", 0, 0)
clock = add_label("1:00", 28, 7, scale=3)
tally = add_label("+0        Penalties 0", 0, 39)
add_label("1/2/3, PASS or FOUL", 0, 52)
macropad.display.root_group = group
macropad.pixels.brightness = 0.3
for key, colour in COLOURS.items():
    macropad.pixels[key] = colour

points = penalties = 0
shown = ROUND_SECONDS
end = None
while True:
    event = macropad.keys.events.get()
    if event:
        key = event.key_number
        macropad.pixels[key] = WHITE if event.pressed else COLOURS.get(key, 0)
    if event and event.pressed:
        if key == ROLL:
            end = time.monotonic() + COUNTDOWN_SECONDS + ROUND_SECONDS
        elif key in TEAMS:
            print(TEAMS[key], "steals")
        else:
            points += POINTS.get(key, 0)
            penalties += key in (FOUL, PASS)
            tally.text = f"{points:<+9d} Penalties {penalties}"
    if end is not None:
        left = end - time.monotonic()
        if left <= 0:
            end = None
            macropad.play_tone(2500, 2)
        elif left < shown - 1:
            shown -= 1
            clock.text = f"{shown // 60}:{shown % 60:02d}"
    time.sleep(0.001)
