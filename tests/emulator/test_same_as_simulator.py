"""The firmware on real CircuitPython shows what it shows in the simulator."""

import pytest

from soundkeeper.drive import drive_files
from soundkeeper.script import play_script
from soundkeeper.simulator.machine import Simulator

machine = pytest.importorskip("soundkeeper.emulator.machine", reason="needs the emulate extra")

# Steps are parted by semicolons, and the two devices are compared after each. The waits outlast
# the board's imports, and end clear of the clock's ticks and of the lights' effects.
MENU = "down KNOB, wait 900, up KNOB, wait 200"
SOUND = f"""
turn 3; tap ROLL, wait 1000; tap UNDO, wait 500; tap ROLL, wait 5000;
tap KNOB, turn 1; tap KNOB, turn 1, tap KNOB, turn -4, tap KNOB; turn -2;
tap KNOB, turn -2, tap KNOB; tap ROLL, wait 5000; tap ROLL, wait 1000;
tap ROLL, wait 1000; wait 2000; tap 2, wait 700; tap C, wait 700; tap B, wait 700;
tap PASS, wait 700; tap 1, wait 700; tap UNCUFF, wait 700; tap 3, wait 700; tap FOUL, wait 700;
tap UNDO, wait 700; tap KNOB; unplug; tap ROLL, wait 6000; {MENU}; turn 2, tap ROLL; turn 3;
tap ROLL; tap KNOB, wait 26000; turn 2; tap KNOB; tap KNOB, tap ROLL
"""
DEALT = f"""
tap ROLL, wait 5000, turn 3, tap KNOB, turn 1, tap KNOB; tap ROLL, wait 7000; tap ROLL, wait 1000;
tap ROLL; tap ROLL, wait 3100; tap 1, wait 700; tap PASS, wait 700; wait 4000;
down ROLL, wait 1000; up ROLL, {MENU}, tap ROLL; turn 1; turn 1
"""
PLAN = f"""
turn 1, tap ROLL, wait 5000; turn 3, tap KNOB, turn 1, tap KNOB; tap ROLL, wait 7000;
tap ROLL, wait 1000; turn 1; tap P2; tap ROLL; tap P3; tap P4, tap P2; tap ROLL; tap TRADE; tap P4;
{MENU}, turn 1, tap ROLL; tap KNOB, turn 7; tap KNOB, tap ROLL
"""
GAMES = {
    "boxed cards": ("macropad", "sound", SOUND),
    "dealt cards": ("macropad", "sound", DEALT),
    "plan on a pico": ("pico", "plan", PLAN),
}


def seen(device):
    # The status line lags the clock, and a power cut rounds it.
    return device.frame().tobytes(), device.leds(), device.status() | {"ms_left": None}


@pytest.mark.parametrize(("board", "game", "steps"), GAMES.values(), ids=GAMES)
def test_pixels_lights_and_status_match(find_uf2, tmp_path, board, game, steps):
    files = drive_files(settings={"SOUNDKEEPER_SEED": 1})
    emulator = machine.Emulator(find_uf2(board), files, board=board)
    simulator = Simulator(files, board=board)
    for number, step in enumerate(steps.split(";")):
        for device in (emulator, simulator):
            play_script(device, step.split(","), out=None)
            device.frame().save(tmp_path / f"{number}-{type(device).__name__}.png")
        assert seen(emulator) == seen(simulator), f"step {number}, {step.strip()}: see {tmp_path}"
    assert emulator.status()["game"] == game
