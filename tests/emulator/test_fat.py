"""The drive image, read back as the FAT specification describes."""

import random
import struct

import pytest

from soundkeeper.emulator.fat import DRIVE_SIZE, drive_image
from soundkeeper.errors import UserError


def read_files(image):
    sector, per_cluster, reserved, fats, roots, total, _, fat_size = struct.unpack_from(
        "<HBHBHHBH", image, 11
    )
    assert (total * sector, per_cluster, image[510:512]) == (len(image), 1, b"\x55\xaa")
    root = (reserved + fats * fat_size) * sector
    data = root + roots * 32
    table = int.from_bytes(image[reserved * sector : root], "little")

    def chain(cluster):
        content = b""
        while 2 <= cluster < 0xFF8:
            content += image[data + (cluster - 2) * sector : data + (cluster - 1) * sector]
            cluster = table >> 12 * cluster & 0xFFF
        return content

    def walk(listing, prefix):
        spelled = b""
        for (entry,) in struct.iter_unpack("32s", listing):
            if entry[11] == 0x0F:
                spelled = entry[1:11] + entry[14:26] + entry[28:] + spelled
            elif spelled:
                name, spelled = prefix + spelled.decode("utf-16-le").partition("\0")[0], b""
                cluster, size = struct.unpack_from("<HI", entry, 26)
                if entry[11] & 0x10:
                    yield from walk(chain(cluster), name + "/")
                else:
                    yield name, chain(cluster)[:size]

    return dict(walk(image[root:data], ""))


def test_files_come_back_as_they_went_in():
    noise = random.Random(1).randbytes
    files = {f"lib/deep/er/file{size}.py": noise(size) for size in (0, 1, 511, 512, 513, 70_000)}
    files |= {f"content/{'n' * length}": noise(9) for length in range(1, 60)}
    files |= {"code.py": b"pass", "content/Fête d’été 日本.CSV": b"x", "content/._hidden": b"\0"}
    image = drive_image(files)
    assert len(image) == DRIVE_SIZE
    assert read_files(image) == files


def test_the_drive_can_be_filled_but_not_overfilled():
    room = 2008 * 512
    assert read_files(drive_image({"a": b"x" * room})) == {"a": b"x" * room}
    with pytest.raises(UserError, match="do not fit"):
        drive_image({"a": b"x" * (room + 1)})


def test_too_many_files_at_the_top_are_refused():
    with pytest.raises(UserError, match="too many files"):
        drive_image({str(number): b"" for number in range(300)})
