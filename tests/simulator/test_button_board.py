"""The model of the button board, driven by Adafruit's library and not by our own driver."""

import pytest

from soundkeeper.i2c import I2cWires
from soundkeeper.simulator.circuit import Circuit
from soundkeeper.simulator.i2c import I2c
from soundkeeper.simulator.wiring import WIRINGS

# From Adafruit's own example for this board.
SWITCHES, LIGHTS = (18, 19, 20, 2), (12, 13, 0, 1)
EVERY_SWITCH = sum(1 << pin for pin in SWITCHES)


@pytest.fixture
def circuit(monkeypatch):
    circuit = Circuit(WIRINGS["macropad"], I2cWires(lambda: circuit.now_ms, None), set(), 0)
    circuit.wires.plug_buttons(True)
    monkeypatch.setattr("time.sleep", lambda s: circuit.advance(circuit.now_ms + 1000 * s))
    return circuit


@pytest.fixture
def seesaw(circuit):
    from adafruit_seesaw.seesaw import Seesaw  # only now that the simulator has set Blinka up

    return Seesaw(I2c(circuit, "SCL", "SDA"), addr=0x3A)


def levels(seesaw):
    return [seesaw.digital_read(pin) for pin in SWITCHES]


def tap(circuit, button, ms):
    for down, span in ((True, ms), (False, 3)):
        circuit.wires.press(button, down)
        circuit.advance(circuit.now_ms + span)


def test_the_library_knows_the_chip_and_the_product(seesaw):
    assert (seesaw.chip_id, seesaw.get_version() >> 16) == (0x87, 5296)


def test_each_switch_pulls_its_own_pin_low(circuit, seesaw):
    seesaw.pin_mode_bulk(EVERY_SWITCH, seesaw.INPUT_PULLUP)
    for button in range(4):
        circuit.wires.press(button, True)
        assert levels(seesaw) == [other != button for other in range(4)]
        circuit.wires.press(button, False)


def test_each_light_takes_the_high_byte_of_its_duty(circuit, seesaw):
    for pin, duty in zip(LIGHTS, (0xFFFF, 0x80FF, 0x0100, 0x00FF), strict=True):
        seesaw.analog_write(pin, duty)
    assert circuit.wires.button_lights() == [255, 128, 1, 0]


def test_a_light_can_be_switched_as_a_plain_output(circuit, seesaw):
    seesaw.pin_mode(LIGHTS[2], seesaw.OUTPUT)
    seesaw.digital_write(LIGHTS[2], True)
    seesaw.digital_write(LIGHTS[3], True)
    assert circuit.wires.button_lights() == [0, 0, 255, 0]


@pytest.mark.parametrize("forget", ["reset", "replug"])
def test_the_board_forgets_its_pull_ups_and_lights(circuit, seesaw, forget):
    seesaw.pin_mode_bulk(EVERY_SWITCH, seesaw.INPUT_PULLUP)
    seesaw.analog_write(LIGHTS[0], 0xFFFF)
    if forget == "reset":
        seesaw.sw_reset()
    else:
        circuit.wires.plug_buttons(False)
        circuit.wires.plug_buttons(True)
    assert (levels(seesaw), circuit.wires.button_lights()) == ([False] * 4, [0] * 4)


def test_levels_are_sampled_at_the_write(circuit, seesaw, monkeypatch):
    seesaw.pin_mode_bulk(EVERY_SWITCH, seesaw.INPUT_PULLUP)
    monkeypatch.setattr("time.sleep", lambda _: circuit.wires.press(0, True))
    assert [seesaw.digital_read(SWITCHES[0]) for _ in range(2)] == [True, False]


def test_the_latch_keeps_a_tap_until_it_or_the_levels_are_read(circuit, seesaw):
    seesaw.pin_mode_bulk(EVERY_SWITCH, seesaw.INPUT_PULLUP)
    seesaw.set_GPIO_interrupts(EVERY_SWITCH, True)
    # The firmware's first look compares each pin with zero.
    assert seesaw.get_GPIO_interrupt_flag() == EVERY_SWITCH
    tap(circuit, 1, 3)
    assert [seesaw.get_GPIO_interrupt_flag() for _ in range(2)] == [1 << SWITCHES[1], 0]
    tap(circuit, 1, 3)
    assert levels(seesaw) == [True] * 4
    assert seesaw.get_GPIO_interrupt_flag() == 0


def test_the_latch_misses_a_tap_between_two_of_its_looks(circuit, seesaw):
    seesaw.pin_mode_bulk(EVERY_SWITCH, seesaw.INPUT_PULLUP)
    seesaw.set_GPIO_interrupts(EVERY_SWITCH, True)
    seesaw.get_GPIO_interrupt_flag()
    circuit.advance(3000)
    tap(circuit, 1, 2)
    assert seesaw.get_GPIO_interrupt_flag() == 0


@pytest.mark.parametrize("fault", ["unplugged", "stuck"])
def test_a_low_clock_line_blocks_a_write_for_a_second(circuit, seesaw, fault):
    blocked = []
    circuit.block = blocked.append
    circuit.wires.plug_buttons(fault != "unplugged")
    circuit.wires.stick(fault == "stuck")
    with pytest.raises(OSError, match="ETIMEDOUT"):
        seesaw.get_version()
    assert blocked == [1000]
