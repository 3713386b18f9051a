"""`soundkeeper image`, with a stand-in for CircuitPython, flashed as the boot ROM does it."""

import struct

import pytest
from install_support import RP2350, contents, put, read_volume, uf2

from soundkeeper.cli import main
from soundkeeper.drive import WORDS
from soundkeeper.install.mpy import compile_modules
from soundkeeper.install.payload import is_handout, payload
from soundkeeper.install.room import DECK_ROOM
from soundkeeper.locales import words_file

NVM, DRIVE = 0xFF000, 0x100000
BOARDS = {"adafruit_macropad_rp2040": 8 << 20, "raspberry_pi_pico": 2 << 20}


def circuitpython(board_id="adafruit_macropad_rp2040", version="10.2.1", **keywords):
    banner = f"Adafruit CircuitPython {version} on 2026-05-01; Some Board with rp2040"
    return uf2(banner.encode(), board_id.encode(), *[b"program"] * 19, **keywords)


def flashed(data, size):
    """A used flash after the drop. The ROM erases one sector for each sixteen block numbers."""
    flash, erased = bytearray(b"\x55" * size), set()
    for index, block in enumerate(struct.iter_unpack("<12xI4xII4x256s224x", data)):
        address, number, total, page = block
        assert (number, total) == (index, len(data) // 512)
        at = address - 0x10000000
        if number // 16 not in erased:
            erased.add(number // 16)
            flash[at & ~4095 : (at & ~4095) + 4096] = b"\xff" * 4096
        left = int.from_bytes(flash[at : at + 256], "big") & int.from_bytes(page, "big")
        flash[at : at + 256] = left.to_bytes(256, "big")
    return bytes(flash)


@pytest.fixture
def image(tmp_path, monkeypatch):
    def image(base, *arguments, status=0):
        (tmp_path / "base.uf2").write_bytes(base)
        assert main(["image", "base.uf2", "--out", "joined.uf2", *arguments]) == status
        return (tmp_path / "joined.uf2").read_bytes() if status == 0 else None

    monkeypatch.chdir(tmp_path)
    return image


@pytest.mark.parametrize(("board_id", "size"), BOARDS.items())
def test_one_drop_writes_the_program_and_the_drive_and_spares_the_save(
    image, tmp_path, board_id, size
):
    deck = {"Fête.csv": b"text,category,points\nKettle,Object,1\n"}
    put(tmp_path, deck)
    flash = flashed(image(circuitpython(board_id), "--deck", "Fête.csv"), size)
    assert flash[: 21 * 256] == flashed(circuitpython(board_id), size)[: 21 * 256]
    assert flash[NVM:DRIVE] == b"\x55" * 4096
    files = read_volume(flash[DRIVE:], tmp_path)
    ours = compile_modules(payload())
    assert files.items() >= {n: data for n, data in ours.items() if not is_handout(n)}.items()
    assert files["start-here.pdf"] == ours["start-here.pdf"]
    assert files["content/Fête.csv"] == deck["Fête.csv"]
    assert ".metadata_never_index" in files
    assert size - DRIVE - sum(map(len, files.values())) > DECK_ROOM


def test_the_drive_has_circuitpythons_notices_and_a_folder_for_decks(image, tmp_path, capsys):
    files = read_volume(flashed(image(circuitpython()), 8 << 20)[DRIVE:], tmp_path)
    notices = files["licenses/circuitpython.txt"]
    for words in (b"Permission is hereby", b"Redistributions in binary", b"Damien P. George"):
        assert words in notices
    assert list((tmp_path / "volume/content").iterdir()) == []
    assert "Do not unplug it until" in capsys.readouterr().out


def test_each_language_gets_its_own_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    put(tmp_path, {"base.uf2": circuitpython("raspberry_pi_pico")})
    assert main(["image", "base.uf2", "--language", "uk"]) == 0
    joined = (tmp_path / "dist/soundkeeper-pico-uk.uf2").read_bytes()
    files = read_volume(flashed(joined, 2 << 20)[DRIVE:], tmp_path)
    assert files[WORDS] == words_file("uk")
    assert files["key-labels.pdf"] == payload("uk")["key-labels.pdf"]


def test_an_added_deck_is_the_users_to_deploy_and_uninstall(image, tmp_path, capsys):
    put(tmp_path, {"sounds.csv": b"mine", "family.csv": b"ours"})
    joined = image(circuitpython(), "--deck", "sounds.csv", "--deck", "family.csv")
    report = capsys.readouterr().out
    assert "replaces everything" in report
    assert "sounds.csv replaces the built-in deck" in report
    assert "family.csv replaces" not in report
    read_volume(flashed(joined, 8 << 20)[DRIVE:], tmp_path)
    assert main(["deploy", "volume"]) == 0
    assert "up to date" in capsys.readouterr().out
    assert main(["uninstall", "volume"]) == 0
    assert contents(tmp_path / "volume/content") == {"sounds.csv": b"mine", "family.csv": b"ours"}


REFUSED = {
    "no UF2": (b"PK\3\4", "not a UF2"),
    "cut short": (circuitpython()[:-512], "cut short"),
    "another board": (circuitpython("raspberry_pi_pico_w"), "another board (Some Board)"),
    "another chip": (circuitpython(family=RP2350), "another board"),
    "larger program": (circuitpython(address=0x10000000 + NVM - 256), "another board"),
    "too old": (circuitpython(version="9.2.9"), "CircuitPython 9.2.9, too old"),
}


@pytest.mark.parametrize(("base", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_wrong_file_is_refused_with_the_cause(image, tmp_path, capsys, base, cause):
    image(base, status=2)
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "joined.uf2").exists()


def test_a_joined_file_is_not_joined_again_or_refilled(image, capsys):
    image(image(circuitpython()), status=2)
    assert "already joined" in capsys.readouterr().err
    pytest.importorskip("rp2040py")
    assert main(["emulate", "joined.uf2", "--seed", "1"]) == 2
    assert "has its own drive" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("option", "name", "status", "cause"),
    [
        ("--deck", "family.xlsx", 0, "CSV"),
        ("--deck", "~$family.csv", 0, "the device ignores"),
        ("--deck", "decks", 2, "decks is a folder"),
        ("--out", "family.xlsx", 2, "is not a UF2 file"),
        ("--out", "decks", 2, "decks is a folder"),
    ],
)
def test_a_file_that_will_not_serve_is_named(image, tmp_path, capsys, option, name, status, cause):
    put(tmp_path, {"family.xlsx": b"PK\3\4", "~$family.csv": b"Moo\n", "decks/a.csv": b"Moo\n"})
    image(circuitpython(), option, name, status=status)
    report = capsys.readouterr().err
    assert name in report
    assert cause in report


def test_the_users_download_is_not_overwritten(image, tmp_path):
    image(circuitpython(), "--out", "base.uf2", status=2)
    assert (tmp_path / "base.uf2").read_bytes() == circuitpython()


def test_decks_that_overfill_a_pico_are_refused(image, tmp_path, capsys):
    put(tmp_path, {"huge.csv": b"Kettle\n" * 150_000})
    image(circuitpython("raspberry_pi_pico"), "--deck", "huge.csv", status=2)
    assert "do not fit" in capsys.readouterr().err
