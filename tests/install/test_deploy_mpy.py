import os
import sys

import pytest

from soundkeeper.cli import main
from soundkeeper.commands import deploy as command

REAL_COMPILER = os.environ.get("SOUNDKEEPER_MPY_CROSS")
WRITE = (
    'open(sys.argv[sys.argv.index("-o") + 1], "wb").write({!r} + open(sys.argv[-1], "rb").read())'
)


@pytest.fixture
def board(tmp_path):
    (tmp_path / "CIRCUITPY").mkdir()
    return tmp_path / "CIRCUITPY"


@pytest.fixture
def compiler(tmp_path, monkeypatch):
    """Write a stand-in mpy-cross, and give it a small release to compile."""
    if sys.platform == "win32":
        pytest.skip("the stand-in is a script with a #! line")
    release = {"boot.py": b"b", "code.py": b"c", "content/x.csv": b"d", "lib/pkg/m.py": b"m"}
    monkeypatch.setattr(command, "payload", release.copy)

    def compiler(body):
        path = tmp_path / "mpy-cross"
        path.write_text(f"#!{sys.executable} -S\nimport sys\n{body}\n")
        path.chmod(0o755)
        return path

    return compiler


def test_modules_are_compiled_and_the_two_scripts_are_not(board, compiler, monkeypatch):
    monkeypatch.chdir(compiler(WRITE.format(b"C\x06")).parent)
    assert main(["deploy", str(board), "--mpy-cross", "mpy-cross"]) == 0
    assert (board / "lib/pkg/m.mpy").read_bytes() == b"C\x06m"
    assert sorted(path.name for path in board.rglob("*.py")) == ["boot.py", "code.py"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (WRITE.format(b"M\x06"), "is MicroPython's"),
        (WRITE.format(b"C\x05"), "does not write .mpy files that the board can load"),
        ("pass", "does not write .mpy files that the board can load"),
        ("sys.exit('SyntaxError')", "could not compile lib/pkg/m.py:\nSyntaxError"),
    ],
)
def test_the_wrong_compiler_is_refused(board, compiler, capsys, body, message):
    assert main(["deploy", str(board), "--mpy-cross", str(compiler(body))]) == 2
    assert message in capsys.readouterr().err
    assert not any(board.iterdir())


def test_a_compiler_that_cannot_run_is_explained(board, compiler, capsys):
    path = compiler("pass")
    path.chmod(0o644)
    assert main(["deploy", str(board), "--mpy-cross", str(path)]) == 2
    assert "chmod +x" in capsys.readouterr().err
    path.unlink()
    assert main(["deploy", str(board), "--mpy-cross", str(path)]) == 2
    assert f"cannot run {path}" in capsys.readouterr().err


@pytest.mark.skipif(not REAL_COMPILER, reason="SOUNDKEEPER_MPY_CROSS names no mpy-cross")
def test_circuitpythons_compiler_takes_the_whole_firmware(board, capsys):
    arguments = ["deploy", str(board), "--mpy-cross", REAL_COMPILER]
    assert main(arguments) == 0
    assert {path.read_bytes()[:2] for path in board.rglob("*.mpy")} == {b"C\x06"}
    assert sorted(path.name for path in board.rglob("*.py")) == ["boot.py", "code.py"]
    assert main(arguments) == 0
    assert "up to date" in capsys.readouterr().out
