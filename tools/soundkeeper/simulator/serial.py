"""`usb_cdc.data`, with the board's small transmit buffer."""

BUFFER_SIZE = 256


class SerialPort:
    def __init__(self) -> None:
        self.connected = True
        self.stalled = False  # the computer holds the port open but does not read
        self.write_timeout: float | None = None
        self._buffer = b""

    def write(self, data: bytes) -> int:
        taken = data[: BUFFER_SIZE - len(self._buffer)]
        if len(taken) < len(data) and self.write_timeout != 0:
            raise RuntimeError("this write would block the board until the computer reads")
        self._buffer += taken
        return len(taken)

    def reset_output_buffer(self) -> None:
        self._buffer = b""

    def drain(self) -> bytes:
        """What the computer reads."""
        if self.stalled or not self.connected:
            return b""
        data, self._buffer = self._buffer, b""
        return data
