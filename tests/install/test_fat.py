"""The drive image, as fsck.fat and mtools read it."""

import random

import pytest
from install_support import read_volume

from soundkeeper.errors import UserError
from soundkeeper.install.fat import FORMATS, drive_image


@pytest.mark.parametrize("size", FORMATS)
def test_files_come_back_as_they_went_in(tmp_path, size):
    noise = random.Random(1).randbytes
    files = {f"lib/deep/er/file{n}.py": noise(n) for n in (0, 1, 511, 512, 513, 1025, 70_000)}
    files |= {f"content/{'n' * length}": noise(9) for length in range(1, 60)}
    files |= {"code.py": b"pass", "content/Fête d’été 日本.CSV": b"x", "content/._hidden": b"\0"}
    files |= {
        "lib/_12.mpy": b"short",
        "lib/GP1.mpy": b"capitals",
        "lib/Mixed.Py": b"case",
        "lib/f~1": b"like an alias",
    }
    image = drive_image(files, size)
    assert len(image) == size
    assert read_volume(image, tmp_path) == files


@pytest.mark.parametrize(("size", "room"), [(1 << 20, 2008 * 512), (7 << 20, 7137 * 1024)])
def test_the_drive_can_be_filled_but_not_overfilled(tmp_path, size, room):
    assert read_volume(drive_image({"a": b"x" * room}, size), tmp_path) == {"a": b"x" * room}
    with pytest.raises(UserError, match="do not fit"):
        drive_image({"a": b"x" * (room + 1)}, size)


@pytest.mark.parametrize("name", ["who?.csv", "a:b.csv", "deck.csv."])
def test_a_name_that_the_drive_cannot_hold_is_refused(name):
    with pytest.raises(UserError, match="rename"):
        drive_image({f"content/{name}": b""})


def test_too_many_files_at_the_top_are_refused():
    with pytest.raises(UserError, match="too many files"):
        drive_image({str(number): b"" for number in range(512)})
