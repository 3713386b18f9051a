"""A loose display wire or a pinched cable holds the loop up once, and never ends the match."""

import pytest

from player import SOUND, power_on
from soundkeeper.device import BOARDS


def in_a_round(board):
    """Also gives the list of the times for which the bus blocks."""
    player = power_on(board=board, buttons=True).start(SOUND)
    player.start_clock()
    blocks, circuit = [], player.device.circuit
    block = circuit.block
    circuit.block = lambda ms: (blocks.append(ms), block(ms))
    return player, blocks


def review_after(keys):
    player, _ = in_a_round("macropad")
    player.tap(keys)
    player.run_out()
    return player.device.circuit.oled.frame


def above_the_prompt(frame):
    return frame[: 6 * 128]


@pytest.mark.parametrize("board", BOARDS)
def test_a_stuck_line_blocks_once_and_is_left_alone_until_the_clock_stops(board):
    player, blocks = in_a_round(board)
    for _ in range(5):
        player.device.wires.stick(True)
        player.tap("3")
        player.wait(2000)
        player.device.wires.stick(False)
        player.wait(2000)
    player.tap("BUTTON_B")
    assert (blocks, player.scores, player.status["stealing"]) == ([1000], [15, 0], [])
    player.run_out()
    shown = player.device.circuit.oled.frame
    assert above_the_prompt(shown) == above_the_prompt(review_after("3 3 3 3 3"))
    player.tap("ROLL")
    player.start_clock()
    player.tap("BUTTON_A")
    assert player.status["stealing"] == ["A"]


@pytest.mark.parametrize("board", BOARDS)
def test_a_line_that_stays_stuck_never_blocks_again(board):
    player, blocks = in_a_round(board)
    player.device.wires.stick(True)
    player.run_out()
    player.wait(20_000)
    player.tap("ROLL")
    assert (blocks, player.phase) == ([1000], "roll")


def test_a_display_that_lost_power_in_a_round_is_started_and_redrawn_after_it():
    player, blocks = in_a_round("pico")
    player.device.wires.plug_display(False)
    player.wait(1500)
    player.tap("BUTTON_B 2")
    player.device.wires.plug_display(True)
    player.wait(3000)
    assert (blocks, player.scores, player.lines) == ([], [0, 2], [])
    player.run_out()
    shown = player.device.circuit.oled.frame
    assert above_the_prompt(shown) == above_the_prompt(review_after("B 2"))


def test_a_display_that_lost_power_between_two_writes_is_started_again():
    player = power_on(board="pico")
    shown = player.device.circuit.oled.frame
    player.device.wires.plug_display(False)
    player.device.wires.plug_display(True)
    player.wait(1100)
    assert player.device.circuit.oled.frame == shown


def test_a_display_that_cannot_report_its_status_is_not_started_over_and_over(monkeypatch):
    monkeypatch.setattr("soundkeeper.oled.SSD1306.read", lambda _, count: b"\xff" * count)
    player = power_on(board="pico")
    taken = player.device.wires.oled.pixels_taken
    player.wait(2200)
    assert player.device.wires.oled.pixels_taken == taken
