"""The device in a window: its picture, its sound, and the mouse and keyboard that work it."""

import os

# Otherwise importing pygame prints a greeting on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
