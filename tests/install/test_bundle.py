"""The real firmware, as a zip and as deployed."""

from zipfile import ZipFile

from soundkeeper import drive
from soundkeeper.cli import main
from soundkeeper.commands import deploy
from soundkeeper.install.payload import payload
from soundkeeper.install.uncompiled import shrunk_source
from soundkeeper.locales import words_file


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def test_deploy_installs_the_firmware_and_every_licence(tmp_path):
    assert main(["deploy", str(tmp_path), "--source"]) == 0
    installed = contents(tmp_path)
    firmware = shrunk_source(drive.drive_files())
    assert installed.items() >= firmware.items()
    assert not [name for name in installed if name.endswith(".mpy")]
    licences = {
        f"licenses/{name}.txt" for name in (*drive.LIBRARIES, "soundkeeper", "circuitpython")
    }
    others = {"licenses/fira-sans-condensed.txt", "soundkeeper-files.json"}
    others |= {"start-here.pdf", "key-labels.pdf", "advice-cards.pdf"}
    others |= {"guide-that-sound-game.pdf", "guide-sounds-like-a-plan.pdf"}
    assert installed.keys() - firmware.keys() == licences | others
    assert b"SIL OPEN FONT LICENSE" in installed["licenses/fira-sans-condensed.txt"]
    assert all(b"Permission is hereby granted" in installed[name] for name in licences)


def test_the_zip_holds_what_deploy_writes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["deploy", "."]) == 0
    deployed = contents(tmp_path)
    assert main(["bundle"]) == 0
    with ZipFile("dist/soundkeeper.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == deployed
        assert archive.namelist()[-1] == "code.py"
        # Even an empty one would take the place of the owner's folder on a Mac.
        assert not [name for name in archive.namelist() if name.startswith("content")]
    assert main(["bundle"]) == 0, "a zip of ours may be replaced"


def test_the_zip_does_not_replace_a_deck(tmp_path, capsys):
    (tmp_path / "my.txt").write_text("Owl")
    assert main(["bundle", "--out", str(tmp_path / "my.txt")]) == 2
    assert "my.txt is not a zip" in capsys.readouterr().err
    assert (tmp_path / "my.txt").read_text() == "Owl"


def test_the_language_is_set_by_the_zip_and_kept_by_deploy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["bundle", "--language", "uk"]) == 0
    ZipFile("dist/soundkeeper-uk.zip").extractall("board")
    for arguments, language in (([], "uk"), (["--language", "en"], "en")):
        assert main(["deploy", "board", *arguments]) == 0
        installed = contents(tmp_path / "board")
        assert installed[drive.WORDS] == words_file(language)
        assert installed["start-here.pdf"] == payload(language)["start-here.pdf"]


def test_deploy_updates_a_drive_first_filled_from_the_zip(tmp_path, monkeypatch):
    bundle, board = tmp_path / "out/first.zip", tmp_path / "CIRCUITPY"
    assert main(["bundle", "--out", str(bundle)]) == 0
    with ZipFile(bundle) as archive:
        archive.extractall(board)
    release = payload() | {"lib/companion/new.bin": b"newer", "boot.py": b"newer = True"}
    del release["lib/neopixel.py"]
    monkeypatch.setattr(deploy, "payload", lambda _: release.copy())
    assert main(["deploy", str(board), "--source"]) == 0
    installed = contents(board)
    del installed["soundkeeper-files.json"]
    assert installed == shrunk_source(release)
