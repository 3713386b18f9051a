"""The keys that keep their meaning in every game, numbered in reading order."""

COUNT = 12
EVERY = tuple(range(COUNT))
TOP_ROW = (0, 1, 2)
UNDO = 8
ROLL = 9
PASS = 11
KNOB = 12  # its switch is scanned as a thirteenth key
BUTTONS = (13, 14, 15, 16)  # the team buttons, which stand for a screen's `button_keys`
INPUTS = 17
