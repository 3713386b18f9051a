"""The emulator itself, checked with small programs on real CircuitPython."""

from importlib.metadata import distribution

import pytest

from soundkeeper.device import KNOB
from soundkeeper.drive import library_files
from soundkeeper.errors import FirmwareError

machine = pytest.importorskip("soundkeeper.emulator.machine", reason="needs the emulate extra")

OLED_LIBRARY = distribution("adafruit-circuitpython-displayio-ssd1306")
DRIVER = "adafruit_displayio_ssd1306.py"
PARTS = {
    "macropad": """
keys = [getattr(board, f"KEY{n}") for n in range(1, 13)] + [board.BUTTON]
knob_pins, light_pin, speaker_pin = (board.ROTB, board.ROTA), board.NEOPIXEL, board.SPEAKER
amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
amplifier.switch_to_output(True)
display = board.DISPLAY
""",
    "pico": """
import adafruit_displayio_ssd1306, busio, i2cdisplaybus
keys = [getattr(board, f"GP{n}") for n in range(2, 14)] + [board.GP16]
knob_pins, light_pin, speaker_pin = (board.GP14, board.GP15), board.GP18, board.GP17
bus = i2cdisplaybus.I2CDisplayBus(busio.I2C(board.GP21, board.GP20), device_address=0x3C)
display = adafruit_displayio_ssd1306.SSD1306(bus, width=128, height=64)
""",
}
EXERCISE = """
import board, digitalio, displayio, keypad, microcontroller, neopixel, os, pwmio, rotaryio, time
import usb_cdc
{parts}
display.auto_refresh = False
bitmap, palette = displayio.Bitmap(128, 64, 2), displayio.Palette(2)
palette[1] = 0xFFFFFF
bitmap[0, 0] = bitmap[5, 9] = bitmap[127, 63] = 1
display.root_group = displayio.Group()
display.root_group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
display.refresh()
lights = neopixel.NeoPixel(light_pin, 12)
speaker = pwmio.PWMOut(speaker_pin, frequency=1000, variable_frequency=True)
knob = rotaryio.IncrementalEncoder(*knob_pins)
scanner = keypad.Keys(keys, value_when_pressed=False, interval=0.001)
print("decks", os.listdir("content"), "nvm", microcontroller.nvm[0])
usb_cdc.data.write(b'{{"phase": "menu", "pad": "' + b"x" * 300 + b'"}}\\n')
while True:
    event = scanner.events.get()
    if event:
        key, start = event.key_number, time.monotonic_ns()
        speaker.duty_cycle = 0x8000 * event.pressed
        if event.pressed and key < 12:
            lights[key] = (key + 1, 0x80, 0xFF)
        elif event.pressed:
            microcontroller.nvm[0] -= 1
            print("saved in", (time.monotonic_ns() - start) // 1000000, "ms; knob", knob.position)
    time.sleep(0.002)
"""


@pytest.fixture(scope="module", params=PARTS)
def board(request, find_uf2):
    files = library_files() | {
        "boot.py": b"import usb_cdc\nusb_cdc.enable(data=True)",
        "code.py": EXERCISE.format(parts=PARTS[request.param]).encode(),
        f"lib/{DRIVER}": OLED_LIBRARY.locate_file(DRIVER).read_bytes(),
        "content/Fête.csv": b"",
    }
    return machine.Emulator(find_uf2(request.param), files, b"\x09" * 4096, request.param)


def press(board, key):
    start = board.now_us
    board.set_key(key, True)
    board.wait(70 if key == KNOB else 10)
    board.set_key(key, False)
    board.wait(10)
    return start


def test_the_drive_console_and_status_port(board):
    assert "decks ['Fête.csv']" in board.console
    assert board.status() == {"phase": "menu", "pad": "x" * 300}


def test_pixels(board):
    frame = board.frame()
    lit = {(x, y) for x in range(128) for y in range(64) if frame.getpixel((x, y))}
    assert lit == {(0, 0), (5, 9), (127, 63)}


def test_each_key_reaches_its_light(board):
    for key in range(12):
        start = press(board, key)
        (change,) = board.led_log.since(start)
        assert change.value[key] == f"{key + 1:02x}80ff"
        assert 360 < change.time_us - start < 10_000


def test_tone(board):
    start = press(board, 0)
    assert [change.value for change in board.tone_log.since(start)] == [
        pytest.approx(1000, 0.02),
        0,
    ]


def test_short_waits_are_exact(board):
    start = board.now_us
    board.wait(0.125)
    assert board.now_us - start == pytest.approx(125, abs=1)


def test_the_knob_turns_and_an_erase_takes_time_and_outlasts_the_power(board):
    for clicks in (5, -2):
        board.turn(clicks)
        board.wait(5)
    press(board, KNOB)
    saved, knob = board.console.splitlines()[-1].split("; ")
    assert knob == "knob 3"
    assert 51 <= int(saved.split()[2]) <= 54
    assert board.memory() == b"\x08" + b"\x09" * 4095
    board.unplug()
    assert "nvm 8" in board.console


def run(uf2, code, boot=""):
    quiet = "import board\nboard.DISPLAY.auto_refresh = False\n"
    files = {"code.py": (quiet + code).encode(), "boot.py": boot.encode()}
    return machine.Emulator(uf2, files, ready=machine.printed("finished"))


def test_skipping_idle_time_neither_shortens_a_sleep_nor_lengthens_work(find_uf2):
    code = """
import supervisor, time
print("CircuitPython waits 50 ms before its first print")
def timed(action, argument):
    start = time.monotonic_ns()
    for _ in range(200):
        action(argument)
    return (time.monotonic_ns() - start) // 200000
print(timed(time.sleep, 0.005), timed(lambda _: supervisor.ticks_ms(), 0), "finished")
time.sleep(9)
"""
    sleep_us, work_us, _ = run(find_uf2("macropad"), code).console.splitlines()[-1].split()
    assert 4950 <= int(sleep_us) <= 5100
    assert int(work_us) < 40


HANG = """
import microcontroller, watchdog
microcontroller.watchdog.timeout = 0.02
microcontroller.watchdog.mode = watchdog.WatchDogMode.RESET
while True:
    pass
"""
SAFE_MODE = """
import microcontroller
microcontroller.on_next_reset(microcontroller.RunMode.SAFE_MODE)
microcontroller.reset()
"""
FAILURES = {
    "syntax": ("def", "", "SyntaxError"),
    "boot.py": ("", "1 / 0", "ZeroDivisionError"),
    "ends": ("pass", "", "Code done running"),
    "hang": (HANG, "", "watchdog"),
    "safe mode": (SAFE_MODE, "", "reset the board"),
}


@pytest.mark.parametrize(("code", "boot", "cause"), FAILURES.values(), ids=FAILURES)
def test_a_failure_is_raised_with_its_cause(find_uf2, code, boot, cause):
    with pytest.raises(FirmwareError, match=cause):
        run(find_uf2("macropad"), code, boot)
