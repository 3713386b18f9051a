"""Pins and drivers. Each board is one module with a `connect()`; this picks it."""

import board

if board.board_id == "adafruit_macropad_rp2040":
    from companion.boards.macropad import connect
else:
    from companion.boards.wired import connect

__all__ = ["connect"]
