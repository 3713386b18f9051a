"""Real CircuitPython on an emulated RP2040, wired as a MacroPad or a Pico build.

`soundkeeper.emulator.machine.Emulator` is the way in. It needs the `emulate` extra.
"""
