"""The table of names at the start of a `.mpy` file, which the board interns as it loads one."""

from collections.abc import Iterable
from io import BytesIO

_HEADER_BYTES = 4


def names_in(mpy: bytes) -> set[str]:
    """All but the few that the format itself numbers, such as `self` and `append`."""
    return _read_table(mpy)[0]


def with_names(mpy: bytes, names: Iterable[str]) -> bytes:
    """The same module with more names in its table. They go last, so its code is unchanged."""
    known, count, start, end = _read_table(mpy)
    added = [name.encode() for name in names if name not in known]
    entries = b"".join(_number(len(name) << 1) + name + b"\0" for name in added)
    return mpy[:_HEADER_BYTES] + _number(count + len(added)) + mpy[start:end] + entries + mpy[end:]


def _read_table(mpy: bytes) -> tuple[set[str], int, int, int]:
    """The names, the count of entries, and where that count and the table end."""
    file = BytesIO(mpy)
    file.seek(_HEADER_BYTES)
    count, start = _read_number(file), file.tell()
    _read_number(file)  # the count of constants
    names = set()
    for _ in range(count):
        length, is_numbered = divmod(_read_number(file), 2)
        if not is_numbered:
            names.add(file.read(length + 1)[:-1].decode())
    return names, count, start, file.tell()


def _read_number(file: BytesIO) -> int:
    """Seven bits to a byte, the highest first."""
    number = 0
    while (byte := file.read(1)[0]) & 0x80:
        number = (number | byte & 0x7F) << 7
    return number | byte


def _number(number: int, more: int = 0) -> bytes:
    return (_number(number >> 7, 0x80) if number > 0x7F else b"") + bytes([number & 0x7F | more])
