"""The firmware on real CircuitPython shows what it shows in the simulator."""

import io

import pytest

from soundkeeper.drive import drive_files
from soundkeeper.install.mpy import compile_modules
from soundkeeper.script import play_script
from soundkeeper.simulator.machine import Simulator
from soundkeeper.source_tree import FIRMWARE_ROOT

machine = pytest.importorskip("soundkeeper.emulator.machine", reason="needs the emulate extra")

TOURS = {path.stem: path for path in sorted((FIRMWARE_ROOT / "docs" / "tours").glob("*.keys"))}


def seen(device):
    # Loading takes the board seconds, so its lights may be at another point of an effect.
    lit = [colour != "000000" for colour in device.leds()]
    return device.frame().tobytes(), lit, device.status() | {"ms_left": None}


@pytest.mark.parametrize(
    ("board", "tour"), [*(("macropad", tour) for tour in TOURS), ("pico", "5-plan")]
)
def test_each_screen_of_the_gallery_matches(find_uf2, tmp_path, board, tour):
    files = drive_files(settings={"SOUNDKEEPER_SEED": 47})
    emulator = machine.Emulator(find_uf2(board), compile_modules(files), board=board)
    simulator = Simulator(files, board=board)
    assert emulator.leds() == simulator.leds()
    for number, line in enumerate(TOURS[tour].read_text("utf-8").splitlines(), start=1):
        for device in (emulator, simulator):
            play_script(device, [line], io.StringIO())
        if line.startswith("show"):
            for device in (emulator, simulator):
                device.frame().save(tmp_path / f"{number}-{type(device).__name__}.png")
            assert seen(emulator) == seen(simulator), f"line {number}: see {tmp_path}"
