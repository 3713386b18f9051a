import pytest

from soundkeeper.cli import main
from soundkeeper.commands import compiling
from soundkeeper.commands import deploy as command


@pytest.fixture
def board(tmp_path):
    (tmp_path / "CIRCUITPY").mkdir()
    return tmp_path / "CIRCUITPY"


@pytest.fixture
def deploy(board, monkeypatch, capsys):
    """Deploy a made-up release onto `board`, and return what was printed."""

    def deploy(files, status=0):
        monkeypatch.setattr(command, "payload", lambda _: files.copy())
        monkeypatch.setattr(compiling, "shrunk_source", dict)  # these are not real programs
        assert main(["deploy", str(board), "--source"]) == status
        return "".join(capsys.readouterr())

    return deploy
