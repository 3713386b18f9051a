"""Read a CircuitPython UF2 file into the bytes that it puts in an RP2040's flash."""

import struct
from pathlib import Path

from soundkeeper.errors import UserError

FLASH_ADDRESS = 0x1000_0000
# CircuitPython's flash layout on the RP2040: the program, one sector of nvm, then the drive.
PROGRAM_SIZE = 1020 * 1024

_BLOCK = struct.Struct("<8sIIIIII476s4s")
_START = b"UF2\nWQ]\x9e"
_END = b"0o\xb1\n"
_RP2040_FAMILY = 0xE48BFF56
_ADVICE = "download the .uf2 for your board from circuitpython.org"


def read_program(path: Path) -> bytes:
    """Return the start of flash, PROGRAM_SIZE bytes, as it is once `path` has been flashed."""
    try:
        with path.open("rb") as file:
            # Twice the payload is the whole file, so anything past this much is refused anyway.
            data = file.read(4 * PROGRAM_SIZE)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    if not data.startswith(_START):
        raise UserError(f"{path} is not a UF2 file: {_ADVICE}")
    damaged = UserError(f"{path} is damaged or cut short: {_ADVICE} again")
    if len(data) % _BLOCK.size:
        raise damaged

    program = bytearray(b"\xff" * PROGRAM_SIZE)
    for start, _, address, size, _, total, family, payload, end in _BLOCK.iter_unpack(data):
        if (start, end) != (_START, _END) or size > len(payload):
            raise damaged
        if family != _RP2040_FAMILY:
            raise UserError(f"{path} is for another chip than the RP2040: {_ADVICE}")
        offset = address - FLASH_ADDRESS
        if not 0 <= offset <= PROGRAM_SIZE - size:
            raise UserError(f"{path} is not CircuitPython for a supported board: {_ADVICE}")
        if total != len(data) // _BLOCK.size:
            raise damaged
        program[offset : offset + size] = payload[:size]
    if b"CircuitPython" not in program:
        raise UserError(f"{path} is not CircuitPython: {_ADVICE}")
    return bytes(program)
