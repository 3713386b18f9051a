"""Each way of installing, on real CircuitPython."""

import io
import json
import re

import pytest

from soundkeeper.cli import main
from soundkeeper.demo import example_lines
from soundkeeper.drive import drive_files
from soundkeeper.errors import FirmwareError
from soundkeeper.install.built_in_names import names_in_program, names_on_either_board
from soundkeeper.install.circuitpython import BOARDS
from soundkeeper.install.mpy import compile_modules
from soundkeeper.install.uf2 import read_program
from soundkeeper.install.uncompiled import shrunk_source
from soundkeeper.script import play_script

machine = pytest.importorskip("soundkeeper.emulator.machine", reason="needs the emulate extra")

START_A_MATCH = "tap ROLL\nwait 2000\ntap ROLL\nwait 1000\nshow\n"


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.name)
def test_a_joined_file_starts_a_match(find_uf2, tmp_path, capsys, board):
    joined, script = tmp_path / "joined.uf2", tmp_path / "script"
    script.write_text(START_A_MATCH)
    assert main(["image", str(find_uf2(board.name)), "--out", str(joined)]) == 0
    capsys.readouterr()
    assert main(["emulate", str(joined), str(script)]) == 0
    status = json.loads(capsys.readouterr().out)["status"]
    assert (status["game"], status["phase"]) == ("sound", "roll")


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.name)
def test_our_drive_has_the_shape_of_one_that_circuitpython_formats(find_uf2, board):
    def shape(files, ready):
        emulator = machine.Emulator(find_uf2(board.name), files, board=board.name, ready=ready)
        return emulator.chip.flash[1 << 20 :][11:32]

    def on_usb(_):
        return True

    assert shape({"code.py": b"while True: pass"}, on_usb) == shape(None, on_usb)


@pytest.mark.parametrize("build", [compile_modules, shrunk_source], ids=["compiled", "source"])
@pytest.mark.parametrize(("example", "winner"), [("cards.keys", "A"), ("plan.keys", "P3")])
def test_both_games_are_played_to_a_win(find_uf2, build, example, winner):
    files = build(drive_files(settings={"SOUNDKEEPER_SEED": 19}))
    emulator = machine.Emulator(find_uf2("macropad"), files)
    play_script(emulator, example_lines(example), io.StringIO())
    assert emulator.status()["winner"] == winner


def test_a_traceback_from_a_compiled_module_names_file_and_line(find_uf2):
    files = drive_files()
    path = "lib/companion/dice.py"
    files[path] += b"import time\ntime.sleep(1)  # until USB is up\n1 // len('')\n"
    line = files[path].count(b"\n")
    with pytest.raises(FirmwareError, match=f'File "{path}", line {line}, in <module>'):
        machine.Emulator(find_uf2("macropad"), compile_modules(files))


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.name)
def test_no_attribute_of_circuitpythons_own_is_renamed(find_uf2, board):
    built_in = names_in_program(read_program(find_uf2(board.name)))
    ours = b" ".join(data for path, data in drive_files().items() if path.endswith(".py"))
    attributes = set(re.findall(r"\.(\w+)", ours.decode()))
    assert {"append", "timestamp"} < built_in & attributes <= names_on_either_board()
