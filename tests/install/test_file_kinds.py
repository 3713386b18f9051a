"""No command replaces a file of another kind than it writes."""

import io
from zipfile import ZipFile

import pytest

from soundkeeper import file_kinds
from soundkeeper.errors import UserError
from soundkeeper.source_tree import FIRMWARE_ROOT


def zip_of(name):
    archive = io.BytesIO()
    with ZipFile(archive, "w") as files:
        files.writestr(name, "")
    return archive.getvalue()


SAMPLES = {
    "MEMORY": b"\xff" * 4096,
    "PDF": b"%PDF-1.4\n",
    "PNG": b"\x89PNG\r\n\x1a\n",
    "UF2": b"UF2\nWQ]\x9e",
    "ZIP": zip_of("boot.py"),
    "a deck as long as a memory image": b"Owl\n" * 1024,
    "a spreadsheet": zip_of("[Content_Types].xml"),
    "more than a memory image": b"\xff" * 4097,
}


@pytest.mark.parametrize("kind", ["MEMORY", "PDF", "PNG", "UF2", "ZIP"])
def test_only_its_own_kind_is_replaced(kind, tmp_path):
    path, write = tmp_path / "file", getattr(file_kinds, kind).write
    for other, data in SAMPLES.items():
        path.write_bytes(data)
        if other == kind:
            write(path, b"new")
            assert path.read_bytes() == b"new"
        else:
            with pytest.raises(UserError, match="left alone"):
                write(path, b"new")
            assert path.read_bytes() == data


def test_a_missing_or_empty_file_is_written_and_a_folder_refused(tmp_path):
    (tmp_path / "empty").touch()
    for name in ("empty", "new/file"):
        file_kinds.PNG.write(tmp_path / name, b"new")
        assert (tmp_path / name).read_bytes() == b"new"
    with pytest.raises(UserError, match="is a folder"):
        file_kinds.PNG.write(tmp_path, b"new")


def test_every_released_save_is_a_memory_image():
    saves = list((FIRMWARE_ROOT / "tests/firmware/saves").glob("*.bin"))
    assert saves
    assert all(file_kinds.MEMORY.matches(save.read_bytes()) for save in saves)
