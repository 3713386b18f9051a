"""What a computer can do to a board over USB: write to its drive, or stop reading its console."""

import struct

_PACKET = 64
_PACKET_US = 53  # full speed carries 19 in a millisecond
_SECTORS = 128  # in each command, as Windows sends them
_MASS_STORAGE = 8


class Copy:
    """Writes to unused sectors of the drive, with no pause, for as long as the board runs."""

    def __init__(self, emulator):
        self.written = 0
        self._controller = controller = emulator.chip.rp2040.usb_ctrl
        self._out = self._in = _storage_endpoint(emulator._usb.configuration)
        self._packets = []
        self._first = 4096
        receive = controller.on_endpoint_write

        def on_write(endpoint, packet):
            if endpoint == self._in:
                assert bytes(packet[:4]) + bytes(packet[12:]) == b"USBS\0", "the write failed"
                self.written += 512 * _SECTORS
            receive(endpoint, packet)

        controller.on_endpoint_write = on_write
        controller.on_endpoint_read = self._send
        self._send(self._out, _PACKET)

    def _send(self, endpoint, _):
        if endpoint != self._out:
            return
        if not self._packets:
            self._first += _SECTORS
            write_10 = struct.pack(">BxIxHx", 0x2A, self._first, _SECTORS)
            command = struct.pack("<4sIIxxB16s", b"USBC", 1, 512 * _SECTORS, 10, write_10)
            self._packets = [b"x" * _PACKET] * (512 * _SECTORS // _PACKET) + [command]
        self._controller.endpoint_read_done(endpoint, self._packets.pop(), _PACKET_US)


def stop_reading_console(emulator):
    controller = emulator.chip.rp2040.usb_ctrl
    console = next(iter(emulator._usb._ports))
    complete = controller._indicate_buffer_ready
    controller._indicate_buffer_ready = lambda endpoint, out: (
        None if endpoint == console and not out else complete(endpoint, out)
    )


def _storage_endpoint(configuration):
    interface_class = 0
    while True:
        descriptor, configuration = (
            configuration[: configuration[0]],
            configuration[configuration[0] :],
        )
        if descriptor[1] == 4:
            interface_class = descriptor[5]
        elif descriptor[1] == 5 and interface_class == _MASS_STORAGE:
            return descriptor[2] & 0x0F
