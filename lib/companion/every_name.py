"""The build fills this module with every name in the firmware, so that importing it interns them.

CircuitPython keeps each name for good, and from time to time needs a larger pool for them.
"""
