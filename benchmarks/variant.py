"""What a run measures: which CircuitPython, language, accessories and heap."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from soundkeeper.drive import Files, drive_files
from soundkeeper.emulator.machine import Emulator
from soundkeeper.install.mpy import compile_modules
from soundkeeper.simulator import Simulator

_SEED = 3  # its first rolls are all plain faces, which saves taking any back


@dataclass(frozen=True)
class Variant:
    uf2: Path
    language: str
    buttons: bool
    heap_taken_kb: int

    def __str__(self) -> str:
        return self.language + ", buttons" * self.buttons

    def drive(self, settings: Mapping[str, int] = {}) -> Files:
        """As source, with the dice fixed."""
        return drive_files([], {"SOUNDKEEPER_SEED": _SEED, **settings}, self.language)

    def simulator(self, drive: Files, memory: bytes | None = None) -> Simulator:
        return Simulator(drive, memory, buttons=self.buttons)

    def emulator(self, drive: Files, memory: bytes | None = None) -> Emulator:
        """It runs the modules as they are built for a board."""
        return Emulator(self.uf2, compile_modules(drive), memory, buttons=self.buttons)
