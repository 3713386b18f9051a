"""The hardware under an unmodified `code.py`: Blinka, stand-ins for the rest, a virtual clock."""

import os

# Blinka reads this once, at its first import. Without it, it looks for a real board.
os.environ["BLINKA_OS_AGNOSTIC"] = "1"

from soundkeeper.simulator.machine import Simulator

__all__ = ["Simulator"]
