"""Updating a drive that an earlier release installed, with that release's own tools."""

import io
import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
from install_support import contents, put

from soundkeeper.cli import main
from soundkeeper.install.circuitpython import PICO
from soundkeeper.install.fat import used_part
from soundkeeper.install.mpy import compile_modules
from soundkeeper.install.payload import is_library, payload
from soundkeeper.source_tree import FIRMWARE_ROOT

MINE = {
    "content/family.csv": b"text\nKettle\n",
    "content/sounds.csv": b"text\nOur own edit\n",
    "settings.toml": b"SOUNDKEEPER_SEED = 3\n",
}


@pytest.fixture(scope="module", params=["6a0f0f3", "2ad837d"])
def released(request, tmp_path_factory):
    """Run a command of that release."""
    source = tmp_path_factory.mktemp("release")
    command = ["git", "-C", FIRMWARE_ROOT, "archive", "--format=zip", request.param]
    archive = subprocess.run(command, capture_output=True)
    if archive.returncode:
        pytest.skip(f"needs a clone that has commit {request.param}")
    ZipFile(io.BytesIO(archive.stdout)).extractall(source)

    def run(*arguments):
        command = [sys.executable, "-m", "soundkeeper", *arguments]
        environment = os.environ | {"PYTHONPATH": str(source / "tools")}
        subprocess.run(command, cwd=source / "tools", env=environment, check=True)

    return run


@pytest.fixture(scope="module")
def old_drive(released, tmp_path_factory):
    drive = tmp_path_factory.mktemp("drive")
    released("deploy", drive)
    put(drive, MINE)
    return drive


@pytest.fixture(scope="module")
def new_zip(tmp_path_factory):
    path = tmp_path_factory.mktemp("zip") / "new.zip"
    assert main(["bundle", "--out", str(path)]) == 0
    return ZipFile(path)


@pytest.fixture
def board(old_drive, tmp_path):
    return shutil.copytree(old_drive, tmp_path / "CIRCUITPY")


def test_a_deploy_leaves_nothing_of_it(board):
    assert main(["deploy", str(board)]) == 0
    assert contents(board) == compile_modules(payload()) | MINE


@pytest.mark.parametrize("replaces_folders", [False, True], ids=["Windows", "macOS"])
def test_one_drag_touches_no_deck_and_a_deploy_then_clears_up(board, new_zip, replaces_folders):
    for name in {name.partition("/")[0] for name in new_zip.namelist() if "/" in name}:
        if replaces_folders:
            shutil.rmtree(board / name)
    new_zip.extractall(board)
    release = compile_modules(payload())
    assert contents(board).items() >= (release | MINE).items()

    assert main(["deploy", str(board)]) == 0
    # The record went with the zip, so the old libraries might have been the user's.
    files = contents(board)
    extra = {name.removeprefix("soundkeeper-backup-1/") for name in files} - {*release, *MINE}
    assert all(is_library(name) or name.startswith("licenses/") for name in extra)
    assert not [name for name in files if name.endswith(".py") and name[:-2] + "mpy" in files]


@pytest.mark.parametrize("released", ["2ad837d"], indirect=True)
def test_the_whole_zip_fits_on_a_pico_once_the_old_modules_are_deleted(board, new_zip):
    for folder in ("rules", "lib/companion"):
        shutil.rmtree(board / folder)
    new_zip.extractall(board)
    files = {p.relative_to(board).as_posix(): p.read_bytes() for p in board.rglob("*.*")}
    assert len(used_part(files, PICO.drive_size)) < PICO.drive_size - 30_000


def test_uninstall_brings_back_what_it_displaced(released, tmp_path):
    macros = {"code.py": b"my macros", "boot.py": b"my boot"}
    put(tmp_path, macros)
    released("deploy", tmp_path)
    assert main(["uninstall", str(tmp_path)]) == 0
    assert contents(tmp_path) == macros
