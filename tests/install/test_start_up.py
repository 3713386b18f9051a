"""The check that a compiled install makes of its files, run on MicroPython."""

import pytest
from install_support import put

from soundkeeper.drive import WORDS, drive_files
from soundkeeper.install.mpy import compile_modules

MODULE, LIBRARY = "lib/companion/GPIO7.mpy", "lib/neopixel.mpy"
DAMAGED = " is damaged or from another release"
# MicroPython has no `storage`, and the drive is a folder here.
STORAGE = b"""
import os
def getmount(path):
    return __import__(__name__)
def ilistdir(folder):
    folder = "../.." + folder
    return [(name, 0, 0, os.stat(folder + "/" + name)[6]) for name in os.listdir(folder)]
"""
START = """
import os, sys
os.chdir(sys.argv[1])
sys.path.insert(0, "")
try:
    import _start
except ImportError as error:
    print(error, end="")
"""


@pytest.fixture(scope="module")
def built():
    return compile_modules(drive_files())


@pytest.fixture
def complaint(board, micropython):
    def complaint(files):
        as_micropythons = {p: b"M" + data[1:] for p, data in files.items() if p.endswith(".mpy")}
        put(board, files | as_micropythons | {"lib/companion/storage.py": STORAGE})
        return micropython("-c", START, board / "lib/companion")

    return complaint


def test_a_whole_copy_starts_among_stale_files_and_a_macs(built, complaint):
    litter = ("lib/companion/app.mpy", "lib/companion/GP999.mpy", "lib/companion/._words.bin")
    assert complaint(built | dict.fromkeys(litter, b"old")) == ""


@pytest.mark.parametrize("path", [MODULE, LIBRARY, WORDS])
def test_a_file_that_is_cut_short_is_named(built, complaint, path):
    assert complaint(built | {path: built[path][:-1]}) == path.rpartition("/")[2] + DAMAGED


def test_a_missing_file_is_named(built, complaint):
    assert (
        complaint({p: data for p, data in built.items() if p != MODULE}) == "gpio7.mpy is missing"
    )


def test_a_module_of_another_build_is_known_though_its_code_is_as_long():
    def build(text):
        source = b"def f(): return '%s'" % text
        files = {"lib/companion/m.py": source, "code.py": b"from companion.m import f\nf()"}
        return compile_modules(files)

    first, second = build(b"one"), build(b"two")
    assert len(first["lib/companion/BGR555.mpy"]) != len(second["lib/companion/BGR555.mpy"])
    assert first["code.py"] != second["code.py"]
