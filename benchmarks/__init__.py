"""The firmware's budgets, measured in emulated time on real CircuitPython."""
