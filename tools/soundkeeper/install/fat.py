"""Lay files out as a FAT volume, in the shape that CircuitPython gives its CIRCUITPY drive.

Written here because no library serves: fatfs-ng refuses names outside ASCII, pyfatfs needs a module
that setuptools no longer has, and others are GPL.
"""

import re
import struct
from collections.abc import Mapping
from dataclasses import dataclass

from soundkeeper.errors import UserError

DRIVE_SIZE = 1024 * 1024

_SECTOR = 512
_ROOT_ENTRIES = 512
_ENTRY = 32
_FIRST_CLUSTER = 2
_MEDIA = 0xF8
_LABEL = b"CIRCUITPY  "
_FILE, _VOLUME, _LONG_NAME, _FOLDER = 0x20, 0x08, 0x0F, 0x10
_NAME_BYTES_PER_ENTRY = 26
_NEW_YEAR_2000 = 20 << 9 | 1 << 5 | 1
_LOWER_CASE_STEM, _LOWER_CASE_SUFFIX = 0x08, 0x10
_SHORT_NAME = re.compile(r"([a-z0-9_-]{1,8}|[A-Z0-9_-]{1,8})(?:\.([a-z0-9]{1,3}))?")
_ILLEGAL_NAME = re.compile(r'[\x00-\x1f"*:<>?\\|]|[. ]$')

_Folder = dict[str, "bytes | _Folder"]


@dataclass(frozen=True)
class Format:
    size: int
    bits: int
    cluster: int
    table_sectors: int

    @property
    def capacity(self) -> int:
        """The bytes that are left for files and folders."""
        return self.size - (1 + self.table_sectors) * _SECTOR - _ROOT_ENTRIES * _ENTRY


# The Pico's drive and the MacroPad's, by their size.
FORMATS = {
    shape.size: shape for shape in (Format(DRIVE_SIZE, 12, 512, 7), Format(7 << 20, 16, 1024, 29))
}


def drive_image(files: Mapping[str, bytes], size: int = DRIVE_SIZE) -> bytes:
    """Return a volume of `size` bytes that holds `files`, keyed by path.

    A path that ends in `/` is a folder, which may be empty.
    """
    return used_part(files, size).ljust(size, b"\0")


def used_part(files: Mapping[str, bytes], size: int) -> bytes:
    """The volume up to its last cluster in use. What follows is free, whatever it holds."""
    shape = FORMATS[size]
    root: _Folder = {}
    for path, data in files.items():
        *parents, name = path.split("/")
        if _ILLEGAL_NAME.search(name):
            raise UserError(
                f'rename {name}: on the drive a name cannot hold any of " * : < > ? \\ |, '
                "or end in a dot or a space"
            )
        folder = root
        for parent in parents:
            child = folder.setdefault(parent, {})
            assert isinstance(child, dict), f"{parent} is both a file and a folder"
            folder = child
        if name:
            folder[name] = data

    volume = _Volume(shape)
    listing = _entry(_LABEL, _VOLUME) + volume.store_children(root, cluster=0)
    if len(listing) > _ROOT_ENTRIES * _ENTRY:
        raise UserError("there are too many files in the top folder of the drive")
    return b"".join(
        (
            _boot_sector(shape),
            volume.table().ljust(shape.table_sectors * _SECTOR, b"\0"),
            listing.ljust(_ROOT_ENTRIES * _ENTRY, b"\0"),
            volume.data,
        )
    )


class _Volume:
    """The data area, handed out in unbroken runs of clusters."""

    def __init__(self, shape: Format) -> None:
        self.data = bytearray()
        self._shape = shape
        self._end_of_chain = (1 << shape.bits) - 1
        self._links = [self._end_of_chain & ~0xFF | _MEDIA, self._end_of_chain]

    def store_children(self, folder: _Folder, cluster: int) -> bytes:
        """Store all that is in the folder at `cluster`, and return the entries that list it."""
        listing = b""
        for number, (name, child) in enumerate(folder.items()):
            alias = _short_name(name) or f"F~{number}".ljust(11).encode()
            listing += _long_name(name, alias)
            if isinstance(child, dict):
                listing += _entry(alias, _FOLDER, self._store_folder(child, parent=cluster))
            else:
                start = self._reserve(len(child))
                self._write(start, child)
                listing += _entry(alias, _FILE, start, len(child))
        return listing

    def table(self) -> bytes:
        """The allocation table. Two clusters' links make a whole number of bytes."""
        bits, links = self._shape.bits, [*self._links, 0]
        pairs = zip(links[::2], links[1::2], strict=False)
        return b"".join((low | high << bits).to_bytes(bits // 4, "little") for low, high in pairs)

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
        count = -(-size // self._shape.cluster)
        if len(self.data) + count * self._shape.cluster > self._shape.capacity:
            raise UserError(
                f"the files do not fit on the drive, which holds {self._shape.size >> 20} MB; "
                "leave out a deck"
            )
        self.data += bytes(count * self._shape.cluster)
        self._links += [*range(start + 1, start + count), self._end_of_chain]
        return start

    def _write(self, cluster: int, data: bytes) -> None:
        offset = (cluster - _FIRST_CLUSTER) * self._shape.cluster
        self.data[offset : offset + len(data)] = data


def _boot_sector(shape: Format) -> bytes:
    geometry = struct.pack(
        "<HBHBHHBH",
        *(_SECTOR, shape.cluster // _SECTOR, 1, 1),
        *(_ROOT_ENTRIES, shape.size // _SECTOR, _MEDIA, shape.table_sectors),
    )
    # Sectors to a track, heads, and the one sector of partition table that a computer is shown.
    geometry += struct.pack("<HHI4x", 63, 255, 1)
    identity = struct.pack("<BxBI11s8s", 0x80, 0x29, 1, _LABEL, b"FAT%d   " % shape.bits)
    return (b"\xeb\xfe\x90MSDOS5.0" + geometry + identity).ljust(_SECTOR - 2, b"\0") + b"\x55\xaa"


def _entry(alias: bytes, kind: int, cluster: int = 0, size: int = 0) -> bytes:
    case = _LOWER_CASE_STEM * alias[:8].islower() | _LOWER_CASE_SUFFIX * alias[8:].islower()
    return struct.pack("<11sBB11xHHI", alias.upper(), kind, case, _NEW_YEAR_2000, cluster, size)


def _short_name(name: str) -> bytes | None:
    """A name that fits its own entry needs no others, and the board finds it in half the time."""
    match = _SHORT_NAME.fullmatch(name)
    return f"{match[1]:8}{match[2] or '':3}".encode() if match else None


def _long_name(name: str, alias: bytes) -> bytes:
    """The entries that spell out `name`, last part first, tied to `alias` by its checksum."""
    if _short_name(name):
        return b""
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
