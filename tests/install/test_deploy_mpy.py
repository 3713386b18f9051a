import os
import sys

import pytest

from soundkeeper.cli import main
from soundkeeper.commands import deploy as command
from soundkeeper.errors import UserError
from soundkeeper.install import mpy, mpy_cache
from soundkeeper.install.mpy import compile_modules
from soundkeeper.install.payload import FAILURE_SCREEN, SCRIPTS, payload

REAL_COMPILER = os.environ.get("SOUNDKEEPER_MPY_CROSS")
WRITE = (
    'open(sys.argv[sys.argv.index("-o") + 1], "wb").write({!r} + open(sys.argv[-1], "rb").read())'
)


@pytest.fixture
def compiler(tmp_path, monkeypatch):
    """Write a stand-in mpy-cross, and give it a small release to compile."""
    if sys.platform == "win32":
        pytest.skip("the stand-in is a script with a #! line")
    release = {"boot.py": b"b", "code.py": b"c", "content/x.csv": b"d", "lib/pkg/m.py": b"m"}
    monkeypatch.setattr(command, "payload", lambda _: release.copy())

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
def test_the_packaged_compiler_writes_the_same_bytes_as_circuitpythons():
    assert compile_modules(payload()) == compile_modules(payload(), REAL_COMPILER)


def test_a_plain_deploy_is_compiled_and_a_repeat_changes_nothing(board, capsys):
    assert main(["deploy", str(board)]) == 0
    assert {path.read_bytes()[:2] for path in board.rglob("*.mpy")} == {b"C\x06"}
    assert sorted(path.name for path in board.rglob("*.py*")) == [*SCRIPTS, FAILURE_SCREEN]
    assert main(["deploy", str(board)]) == 0
    assert "up to date" in capsys.readouterr().out


@pytest.mark.parametrize(("version", "suffix"), [("10.3.0-beta.1", ".mpy"), ("11.0.0", ".py")])
def test_a_circuitpython_of_unknown_format_gets_source(board, compiler, capsys, version, suffix):
    (board / "boot_out.txt").write_text(f"Adafruit CircuitPython {version} on 2027-01-01")
    assert main(["deploy", str(board)]) == 0
    assert [path.suffix for path in (board / "lib/pkg").iterdir()] == [suffix]
    assert (f"CircuitPython {version} is newer" in capsys.readouterr().err) == (suffix == ".py")


def test_the_cache_spares_the_compiler_but_is_never_trusted_blindly(tmp_path, monkeypatch):
    monkeypatch.setattr(mpy_cache, "user_cache_path", lambda _: tmp_path)
    first = compile_modules({"lib/m.py": b"x = 1"})
    with monkeypatch.context() as patch:
        patch.delattr(mpy, "_run")
        assert compile_modules({"lib/m.py": b"x = 1"}) == first
    [entry] = (tmp_path / "builds").iterdir()
    entry.write_bytes(entry.read_bytes().replace(b"C\x06", b"C\x05"))
    assert compile_modules({"lib/m.py": b"x = 1"}) == first
    assert compile_modules({"lib/m.py": b"x = 2"}) != first
    monkeypatch.setattr(mpy_cache, "user_cache_path", lambda _: entry)  # nowhere to keep one
    assert compile_modules({"lib/m.py": b"x = 1"}) == first


def test_a_syntax_error_names_its_file_and_line():
    with pytest.raises(UserError, match=r"lib/m\.py, line 2"):
        compile_modules({"lib/m.py": b"x = 1\nx x"})
