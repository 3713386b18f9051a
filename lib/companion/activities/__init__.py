"""What the device can be doing. `switch` starts each, and has only one in memory at a time."""
