"""Reading a UF2, and what `soundkeeper emulate` says about a wrong one."""

import sys

import pytest
from install_support import RP2350, uf2

from soundkeeper.cli import main
from soundkeeper.errors import UserError
from soundkeeper.install.circuitpython import PROGRAM_SIZE
from soundkeeper.install.uf2 import read_program

GOOD = uf2(b"CircuitPython", b"raspberry_pi_pico")


def test_blocks_land_at_their_addresses_in_erased_flash(tmp_path):
    (tmp_path / "a.uf2").write_bytes(GOOD)
    written = b"CircuitPython".ljust(256, b"\0") + b"raspberry_pi_pico".ljust(256, b"\0")
    assert read_program(tmp_path / "a.uf2") == written.ljust(PROGRAM_SIZE, b"\xff")


BAD_FILES = {
    "empty": (b"", "not a UF2"),
    "web page": (b"<!doctype html>" * 100, "not a UF2"),
    "cut in a block": (GOOD[:700], "cut short"),
    "cut between blocks": (GOOD[:512], "cut short"),
    "damaged": (GOOD[:-1] + b"x", "damaged"),
    "Pico 2": (uf2(b"CircuitPython", family=RP2350), "another chip than the RP2040"),
    "runs from RAM": (uf2(b"CircuitPython", address=0x20000000), "not CircuitPython"),
    "MicroPython": (uf2(b"MicroPython"), "not CircuitPython"),
}


@pytest.mark.parametrize(("data", "cause"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_wrong_file_is_refused_with_the_cause(tmp_path, data, cause):
    (tmp_path / "a.uf2").write_bytes(data)
    with pytest.raises(UserError, match=cause):
        read_program(tmp_path / "a.uf2")


@pytest.mark.parametrize("name", ["missing.uf2", "."])
def test_an_unreadable_path_is_refused(tmp_path, name):
    with pytest.raises(UserError, match="cannot read"):
        read_program(tmp_path / name)


@pytest.fixture
def command(tmp_path):
    (tmp_path / "a.uf2").write_bytes(GOOD)
    (tmp_path / "script").write_text("show\n")
    return ["emulate", str(tmp_path / "a.uf2"), str(tmp_path / "script")]


def test_the_command_names_the_missing_extra(command, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "rp2040py", None)
    assert main(command) == 2
    assert "[emulate]" in capsys.readouterr().err


def test_the_command_refuses_another_boards_uf2(command, capsys):
    pytest.importorskip("rp2040py")
    assert main(command) == 2
    assert "is not for the macropad" in capsys.readouterr().err
