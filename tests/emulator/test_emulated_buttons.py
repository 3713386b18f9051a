"""The emulator's I2C wires and button board, driven by Adafruit's library on real CircuitPython."""

from importlib.metadata import distribution

import pytest

from soundkeeper.device import BOARDS, BUTTONS

machine = pytest.importorskip("soundkeeper.emulator.machine", reason="needs the emulate extra")

SEESAW = distribution("adafruit-circuitpython-seesaw")
LIBRARY = {
    f"lib/{path}": SEESAW.locate_file(path).read_bytes()
    for path in (f"adafruit_seesaw/{name}.py" for name in ("__init__", "seesaw", "attiny8x7"))
}
LIGHT_WHILE_PRESSED = """
import board, busio, microcontroller, supervisor
from adafruit_seesaw.seesaw import Seesaw
if supervisor.runtime.display:
    supervisor.runtime.display.auto_refresh = False
i2c = busio.I2C(microcontroller.pin.GPIO21, microcontroller.pin.GPIO20)
seesaw = Seesaw(i2c, addr=0x3A, reset=False)
switches, lights = (18, 19, 20, 2), (12, 13, 0, 1)
seesaw.pin_mode_bulk(sum(1 << pin for pin in switches), seesaw.INPUT_PULLUP)
print("found", seesaw.get_version() >> 16)
try:
    while True:
        for switch, light in zip(switches, lights):
            start = supervisor.ticks_ms()
            seesaw.analog_write(light, 0 if seesaw.digital_read(switch) else 0xC800)
except OSError as error:
    print("errno", error.errno, "after", (supervisor.ticks_ms() - start) // 1000, "s")
while True:
    pass
"""


@pytest.mark.parametrize(
    ("board", "fault", "outcome"),
    [
        (BOARDS[0], "unplugged", "errno 116 after 1 s"),
        (BOARDS[1], "unplugged", "errno 19 after 0 s"),
        (BOARDS[1], "stuck", "errno 116 after 1 s"),
    ],
)
def test_the_library_reads_and_lights_each_button_until_a_fault(find_uf2, board, fault, outcome):
    files = LIBRARY | {"code.py": LIGHT_WHILE_PRESSED.encode()}
    ready = machine.printed("found 5296")
    emulator = machine.Emulator(find_uf2(board), files, None, board, buttons=True, ready=ready)
    for button in BUTTONS.values():
        emulator.set_key(button, True)
        emulator.wait(70)
        assert emulator.buttons() == [200 * (other == button) for other in BUTTONS.values()]
        emulator.set_key(button, False)
    emulator.plug_buttons(fault != "unplugged")
    emulator.wires.stick(fault == "stuck")
    assert emulator.wait_until(machine.printed(outcome), 1200), emulator.console
