"""Putting the firmware on a drive without losing anything that is already there."""
