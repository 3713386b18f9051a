"""`microcontroller.nvm` as the RP2040's flash sector behaves."""

from collections.abc import Callable

from soundkeeper.device import MEMORY_SIZE

BLANK = 0xFF
ERASE_MS = 51


class Flash:
    """Writing to blank bytes programs them. Any other write erases and rewrites the sector."""

    def __init__(self, image: bytes | None = None) -> None:
        self.image = bytearray([BLANK] * MEMORY_SIZE if image is None else image)
        self.erases = 0
        self.on_erase: Callable[[], None] = lambda: None

    def __len__(self) -> int:
        return len(self.image)

    def __getitem__(self, place: slice) -> bytearray:
        return self.image[place]

    def __setitem__(self, place: slice, data: bytes) -> None:
        before = self.image[place]
        if len(before) != len(data):
            raise ValueError("Slice and value different lengths.")
        self.image[place] = data
        if before.count(BLANK) != len(before):
            self.erases += 1
            self.on_erase()
