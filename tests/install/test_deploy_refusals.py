"""Finding the drive, and the refusals that come before anything is written."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from install_support import put

from soundkeeper.cli import main
from soundkeeper.commands import deploy as command
from soundkeeper.install import discovery
from soundkeeper.install.volume import Volume
from soundkeeper.source_tree import FIRMWARE_ROOT

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has drive letters")


def make_board(path, version="10.2.1", board_id="adafruit_macropad_rp2040"):
    path.mkdir(parents=True, exist_ok=True)
    banner = f"Adafruit CircuitPython {version} on 2026-05-01; Adafruit Macropad RP2040 with rp2040"
    (path / "boot_out.txt").write_bytes(f"{banner}\r\nBoard ID:{board_id}\r\n".encode() + b"\xff")
    (path / "code.py").write_text("print('Hello World!')\n")
    return path


@pytest.fixture(autouse=True)
def computer(tmp_path, monkeypatch):
    """Look for drives in the test's own folder, and install a small release."""
    monkeypatch.setattr(command, "volumes", lambda: discovery.volumes(tmp_path))
    release = {f"rules/m{number}.txt": b"x" for number in range(20)} | {"code.py": b"ours"}
    monkeypatch.setattr(command, "payload", lambda _: release.copy())


@pytest.fixture
def refusal(tmp_path, capsys):
    def snapshot():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    def refusal(*arguments):
        before = snapshot()
        assert main(["deploy", *map(str, arguments)]) == 2
        assert snapshot() == before
        return capsys.readouterr().err

    return refusal


@unix_only
@pytest.mark.parametrize(
    "place",
    ["Volumes/CIRCUITPY 1", "media/sam/CIRCUITPY", "run/media/sam/RENAMED", "media/usb0", "mnt/d"],
)
def test_the_drive_is_found(tmp_path, place):
    (tmp_path / "Volumes/HOLIDAY").mkdir(parents=True)
    board = make_board(tmp_path / place)
    assert main(["deploy"]) == 0
    assert (board / "code.py").read_bytes() == b"ours"


def test_windows_is_searched_by_drive_letter(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert "".join(str(path)[0] for path in discovery.volumes()) == "CDEFGHIJKLMNOPQRSTUVWXYZ"


@unix_only
def test_a_folder_left_by_an_unplugged_drive_is_no_drive(tmp_path, refusal):
    (tmp_path / "media/sam/CIRCUITPY").mkdir(parents=True)
    assert "no CIRCUITPY drive" in refusal()


@unix_only
def test_two_drives_are_both_named(tmp_path, refusal):
    boards = [make_board(tmp_path / "media/sam" / name) for name in ("CIRCUITPY", "CIRCUITPY1")]
    assert f"({boards[0]}, {boards[1]})" in refusal()


@unix_only
def test_the_bootloader_is_explained(tmp_path, refusal):
    bootloader = tmp_path / "media/sam/RPI-RP2"
    bootloader.mkdir(parents=True)
    (bootloader / "INFO_UF2.TXT").write_text("UF2 Bootloader v3.0")
    assert "bootloader" in refusal()
    assert "bootloader" in refusal(bootloader)


def test_a_missing_folder_is_not_created(tmp_path, refusal):
    assert "no folder" in refusal(tmp_path / "CIRCUITPI")


@pytest.mark.parametrize("sign", ["tools/soundkeeper/cli.py", "scoreboard/index.html", ".git/HEAD"])
def test_a_checkout_is_not_a_drive(tmp_path, refusal, sign):
    put(tmp_path, {sign: b"", "code.py": (FIRMWARE_ROOT / "code.py").read_bytes()})
    assert "name the CIRCUITPY drive instead" in refusal(tmp_path)
    assert main(["uninstall", str(tmp_path)]) == 2
    assert (tmp_path / "code.py").exists()


def test_a_boards_drive_may_be_kept_in_git(tmp_path):
    put(make_board(tmp_path), {".git/HEAD": b""})
    assert main(["deploy", str(tmp_path), "--source"]) == 0


@pytest.mark.parametrize("version", ["9.2.8", "7.0.0-alpha.5"])
def test_an_old_circuitpython_is_refused(tmp_path, refusal, version):
    assert f"CircuitPython {version}, too old" in refusal(make_board(tmp_path, version))


@pytest.mark.parametrize("version", ["10.0.0", "10.1.0-beta.1", "11.0.0"])
def test_a_new_circuitpython_is_accepted(tmp_path, version):
    assert main(["deploy", str(make_board(tmp_path, version))]) == 0


@pytest.mark.parametrize("locked", ["", "rules"])
def test_a_read_only_place_is_refused(tmp_path, refusal, monkeypatch, locked):
    (make_board(tmp_path) / "rules").mkdir()
    monkeypatch.setattr(os, "access", lambda path, mode: path != tmp_path / locked)
    assert f"{tmp_path / locked} is read-only" in refusal(tmp_path)


def test_a_read_only_drive_is_found_out_where_every_folder_is_called_writable(
    tmp_path, refusal, monkeypatch
):
    def write_protected(path, mode="r", *arguments, real=Path.open, **keywords):
        if "w" in mode:
            raise PermissionError(13, "The media is write protected")
        return real(path, mode, *arguments, **keywords)

    make_board(tmp_path)
    monkeypatch.setattr(Path, "open", write_protected)
    assert "is read-only; plug the board in again" in refusal(tmp_path)


@pytest.mark.parametrize(("total", "cluster"), [(1_028_096, 512), (7_308_288, 1024), (2**30, 4096)])
def test_on_windows_the_cluster_size_follows_from_the_drives(tmp_path, monkeypatch, total, cluster):
    volume, usage = Volume(tmp_path), shutil.disk_usage(tmp_path)._replace(total=total)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: usage)
        patch.setattr(sys, "platform", "win32")
        assert volume.cluster_bytes() == cluster


@pytest.mark.parametrize("board_id", ["adafruit_feather_m0", "raspberry_pi_pico_w"])
@pytest.mark.parametrize("settings", ["", 'SOUNDKEEPER_SEED = 3\n# SOUNDKEEPER_KEY1 = "D5"\n'])
def test_another_board_is_refused(tmp_path, refusal, board_id, settings):
    (make_board(tmp_path, board_id=board_id) / "settings.toml").write_text(settings)
    assert f"another board ({board_id})" in refusal(tmp_path)


@pytest.mark.parametrize(
    ("board_id", "settings"),
    [
        ("raspberry_pi_pico", ""),
        ("adafruit_feather_rp2040", 'SOUNDKEEPER_KEY1 = "D5"'),
        ("adafruit_feather_rp2040", '\ufeffSOUNDKEEPER_SDA="SDA"\r\n'),
    ],
)
def test_a_board_whose_wiring_is_known_is_accepted(tmp_path, board_id, settings):
    (make_board(tmp_path, board_id=board_id) / "settings.toml").write_text(settings, "utf-8")
    assert main(["deploy", str(tmp_path)]) == 0


def test_space_is_counted_in_clusters(tmp_path, refusal, monkeypatch):
    monkeypatch.setattr(Volume, "free_bytes", lambda self: 40 * 1024)
    monkeypatch.setattr(Volume, "cluster_bytes", lambda self: 2048)
    assert "40 KB is free" in refusal(make_board(tmp_path))
    monkeypatch.setattr(Volume, "cluster_bytes", lambda self: 512)
    assert main(["deploy", str(tmp_path), "--source"]) == 0


def test_an_update_may_reuse_the_space_of_what_it_replaces(tmp_path, monkeypatch):
    monkeypatch.setattr(Volume, "cluster_bytes", lambda self: 512)
    for filling in (b"1", b"2"):
        release = {f"rules/m{number}.txt": filling * 10_000 for number in range(10)}
        monkeypatch.setattr(command, "payload", lambda _, files=release: files.copy())
        assert main(["deploy", str(tmp_path), "--source"]) == 0
        monkeypatch.setattr(Volume, "free_bytes", lambda self: 20_000)
    assert (tmp_path / "rules/m9.txt").read_bytes() == b"2" * 10_000
