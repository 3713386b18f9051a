"""CircuitPython has this module, and MicroPython lacks it."""

annotations = None
