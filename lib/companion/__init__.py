"""The Soundkeeper firmware. `code.py` wires it to a board."""
