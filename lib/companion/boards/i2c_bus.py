"""An I2C bus whose cables may be pulled out, or pinched, at any time."""

from __future__ import annotations

from errno import ETIMEDOUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busio import I2C

HERTZ = 400_000


class I2cBus:
    """While a line is low, a transfer blocks for a second, but opening the bus fails at once.

    So the first such transfer closes it, and nothing more is sent until it has opened again.
    """

    def __init__(self, connect: Callable[[], I2C]) -> None:
        self.was_stuck = False
        self._connect = connect
        self._i2c: I2C | None = None

    def open(self) -> bool:
        if self._i2c is None:
            try:
                self._i2c = self._connect()
            except RuntimeError:  # a line is low, or nothing is plugged in to pull it up
                return False
            self._i2c.try_lock()
            self.was_stuck = False
        return True

    def close(self) -> None:
        if self._i2c is not None:
            self._i2c.deinit()
            self._i2c = None

    def transfer(self, address: int, message: bytes, answer: bytearray | None = None) -> bool:
        """Write any message, and then read any answer. False if that failed."""
        if self._i2c is None:
            return False
        try:
            if message:
                self._i2c.writeto(address, message)
            if answer:
                self._i2c.readfrom_into(address, answer)
        except OSError as error:
            if error.errno == ETIMEDOUT:
                self.was_stuck = True
                self.close()
            return False
        return True
