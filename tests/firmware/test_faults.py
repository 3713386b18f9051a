"""Crashes and hangs, planted in a copy of the firmware."""

import pytest

from player import SOUND, power_on
from soundkeeper.drive import firmware_files

RULES = "rules/sound.py"


def with_fault(method, statement):
    """A live round in which one of the rules' methods runs `statement` instead."""
    source = firmware_files()[RULES].decode()
    head = source[source.index(f"    def {method}(") :].partition("\n")[0] + "\n"
    player = power_on(files={RULES: source.replace(head, f"{head}        {statement}\n").encode()})
    player.faults = []
    player.device.on_fault = player.faults.append
    player.start(SOUND).start_clock()
    player.tap("3")
    return player


def test_a_crash_prints_its_traceback_says_sorry_and_offers_to_resume():
    player = with_fault("_foul", "1 / 0")
    player.tap("FOUL")
    assert "Sorry!" in player.lines
    assert "ZeroDivisionError" in player.device.console.getvalue()
    player.wait(2000)
    assert player.selected == "Resume"
    player.tap("ROLL")
    assert (player.phase, player.scores) == ("paused", [3, 0])


def test_the_watchdog_restarts_a_hang():
    player = with_fault("_foul", "while True: __import__('time').sleep(1)")
    player.tap("FOUL")
    player.wait(7000)
    assert not player.faults
    player.wait(1000)
    assert player.selected == "Resume"
    player.tap("ROLL")
    assert player.scores == [3, 0]


@pytest.mark.parametrize("fault", ["1 / 0", "__import__('time').sleep(9)"])
def test_a_save_that_fails_again_on_resuming_is_given_up(fault):
    player = with_fault("gain", f"if self.uncuffed: {fault}")
    player.tap("UNCUFF")
    player.wait(10_000)
    while player.selected == "Resume" and len(player.faults) < 9:
        player.tap("ROLL")
        player.wait(10_000)
    assert len(player.faults) == 3
    assert player.lines[-1] == "Could not resume game"
    assert player.start(SOUND).phase == "roll"


def test_crashes_with_play_in_between_never_cost_the_save():
    player = with_fault("_foul", "1 / 0")
    for _ in range(5):
        player.tap("FOUL")
        player.wait(2000)
        player.tap("ROLL 1")
    assert player.scores == [8, 0]


def test_ctrl_c_leaves_the_repl_with_no_watchdog_and_no_tone():
    player = power_on().start(SOUND)
    player.down("ROLL")
    player.wait(10)
    circuit = player.device.circuit
    assert (circuit.watchdog_ms, bool(circuit.tone())) == (8000, True)
    player.device.interrupt()
    assert (circuit.watchdog_ms, circuit.tone()) == (None, 0)
