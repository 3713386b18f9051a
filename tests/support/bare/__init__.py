"""The firmware with no drivers under it: quicker than the simulator, and MicroPython runs it."""
