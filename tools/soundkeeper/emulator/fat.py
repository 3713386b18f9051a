"""Lay files out as a FAT12 volume, the format of the CIRCUITPY drive.

Written here because the maintained libraries either refuse names outside ASCII or are GPL.
"""

import struct
from collections.abc import Mapping
from pathlib import PurePosixPath

from soundkeeper.errors import UserError

DRIVE_SIZE = 1024 * 1024

_SECTOR = 512  # A cluster is one sector, as CircuitPython formats a drive of this size.
_FAT_SECTORS = 7
_ROOT_ENTRIES = 512
_ENTRY = 32
_ROOT_START = (1 + _FAT_SECTORS) * _SECTOR
_DATA_START = _ROOT_START + _ROOT_ENTRIES * _ENTRY
_FIRST_CLUSTER = 2
_END_OF_CHAIN = 0xFFF
_LABEL = b"CIRCUITPY  "
_FILE, _VOLUME, _LONG_NAME, _FOLDER = 0x20, 0x08, 0x0F, 0x10
_NAME_BYTES_PER_ENTRY = 26
_NEW_YEAR_2000 = 20 << 9 | 1 << 5 | 1

_Folder = dict[str, "bytes | _Folder"]


def drive_image(files: Mapping[str, bytes]) -> bytes:
    """Return a volume of DRIVE_SIZE bytes that holds `files`, keyed by path."""
    root: _Folder = {}
    for path, data in files.items():
        *parents, name = PurePosixPath(path).parts
        folder = root
        for parent in parents:
            child = folder.setdefault(parent, {})
            assert isinstance(child, dict), f"{parent} is both a file and a folder"
            folder = child
        folder[name] = data

    volume = _Volume()
    listing = _entry(_LABEL, _VOLUME) + volume.store_children(root, cluster=0)
    if len(listing) > _ROOT_ENTRIES * _ENTRY:
        raise UserError("there are too many files in the top folder of the emulated drive")
    return b"".join(
        (
            _boot_sector(),
            volume.table().ljust(_FAT_SECTORS * _SECTOR, b"\0"),
            listing.ljust(_ROOT_ENTRIES * _ENTRY, b"\0"),
            volume.data,
        )
    )


class _Volume:
    """The data area, handed out in unbroken runs of clusters."""

    def __init__(self) -> None:
        self.data = bytearray(DRIVE_SIZE - _DATA_START)
        self._links = [0xFF8, _END_OF_CHAIN]

    def store_children(self, folder: _Folder, cluster: int) -> bytes:
        """Store all that is in the folder at `cluster`, and return the entries that list it."""
        listing = b""
        for number, (name, child) in enumerate(folder.items()):
            alias = f"F~{number}".ljust(11).encode()
            listing += _long_name(name, alias)
            if isinstance(child, dict):
                listing += _entry(alias, _FOLDER, self._store_folder(child, parent=cluster))
            else:
                start = self._reserve(len(child))
                self._write(start, child)
                listing += _entry(alias, _FILE, start, len(child))
        return listing

    def table(self) -> bytes:
        """The allocation table: twelve bits for each cluster."""
        links = [*self._links, 0]
        pairs = zip(links[::2], links[1::2], strict=False)
        return b"".join((low | high << 12).to_bytes(3, "little") for low, high in pairs)

    def _store_folder(self, folder: _Folder, parent: int) -> int:
        size = 2 * _ENTRY + sum(len(_long_name(name, b"")) + _ENTRY for name in folder)
        start = self._reserve(size)
        dots = _entry(b".".ljust(11), _FOLDER, start) + _entry(b"..".ljust(11), _FOLDER, parent)
        self._write(start, dots + self.store_children(folder, start))
        return start

    def _reserve(self, size: int) -> int:
        if not size:
            return 0
        start = len(self._links)
        end = start + -(-size // _SECTOR)
        if (end - _FIRST_CLUSTER) * _SECTOR > len(self.data):
            raise UserError("the files do not fit on the emulated drive, which holds 1 MB")
        self._links += [*range(start + 1, end), _END_OF_CHAIN]
        return start

    def _write(self, cluster: int, data: bytes) -> None:
        offset = (cluster - _FIRST_CLUSTER) * _SECTOR
        self.data[offset : offset + len(data)] = data


def _boot_sector() -> bytes:
    sectors = DRIVE_SIZE // _SECTOR
    geometry = struct.pack(
        "<HBHBHHBH", _SECTOR, 1, 1, 1, _ROOT_ENTRIES, sectors, 0xF8, _FAT_SECTORS
    )
    identity = struct.pack("<HH8xBxBI11s8s", 63, 255, 0x80, 0x29, 1, _LABEL, b"FAT12   ")
    return (b"\xeb\xfe\x90MSDOS5.0" + geometry + identity).ljust(_SECTOR - 2, b"\0") + b"\x55\xaa"


def _entry(alias: bytes, kind: int, cluster: int = 0, size: int = 0) -> bytes:
    return struct.pack("<11sB12xHHI", alias, kind, _NEW_YEAR_2000, cluster, size)


def _long_name(name: str, alias: bytes) -> bytes:
    """The entries that spell out `name`, last part first, tied to `alias` by its checksum."""
    checksum = 0
    for byte in alias:
        checksum = ((checksum & 1) << 7) + (checksum >> 1) + byte & 0xFF
    text = name.encode("utf-16-le", "surrogatepass")
    count = -(-len(text) // _NAME_BYTES_PER_ENTRY)
    text = (text + b"\0\0").ljust(count * _NAME_BYTES_PER_ENTRY, b"\xff")
    entries = b""
    for number in range(count, 0, -1):
        part = text[(number - 1) * _NAME_BYTES_PER_ENTRY :]
        order = number | (0x40 if number == count else 0)
        fields = (order, part[:10], _LONG_NAME, checksum, part[10:22], part[22:26])
        entries += struct.pack("<B10sBxB12s2x4s", *fields)
    return entries
