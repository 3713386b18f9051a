"""A file that is missing, stale or damaged is named on the screen, which then stays."""

import pytest

from player import SOUND, power_on
from soundkeeper.device import BOARDS
from soundkeeper.drive import FONT, WORDS, drive_files
from soundkeeper.errors import FirmwareError

DRIVE = drive_files()
FONT_FILE = DRIVE[FONT]
LIBRARY = "lib/adafruit_display_text/"
DAMAGED_FONT = "font.bin is damaged or from another release."
WRONG_MPY = "A .mpy file is damaged, or is for another version of CircuitPython."


def as_foreign_mpy(*paths):
    return dict.fromkeys(paths) | {path[:-2] + "mpy": b"C\x05" for path in paths}


def stopped(files, board="macropad"):
    """A player at a device that has reported one fault as it started."""
    player = power_on(board=board)
    faults = []
    player.device.on_fault = faults.append
    for path, data in files.items():
        player.device.files.pop(path, None)
        player.device.files.update({} if data is None else {path: data})
    player.device.unplug()
    player.wait(30_000)
    assert len(faults) == 1
    return player


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"lib/neopixel.py": None}, "neopixel is missing."),
        ({"lib/adafruit_debouncer.py": None}, "adafruit_debouncer is missing."),
        (
            {LIBRARY + "__init__.py": None, LIBRARY + "bitmap_label.py": None},
            "adafruit_display_text is missing.",
        ),
        ({"lib/companion/dice.py": None}, "companion.dice is missing."),
        ({"lib/adafruit_debouncer.py": b""}, "A file is missing, damaged or out of date:"),
        (
            {"lib/neopixel.py": b"class NeoPixel: pass"},
            "A file is missing, damaged or out of date:",
        ),
        (as_foreign_mpy("lib/adafruit_ticks.py"), WRONG_MPY),
        (as_foreign_mpy(*(p for p in DRIVE if "/" in p and p.endswith(".py"))), WRONG_MPY),
        ({WORDS: None}, "words.bin is missing."),
        ({WORDS: DRIVE[WORDS][:-1]}, "words.bin is damaged or from another release."),
        ({FONT: None}, "font.bin is missing."),
        ({FONT: b""}, DAMAGED_FONT),
        ({FONT: FONT_FILE[:100]}, DAMAGED_FONT),
        ({FONT: FONT_FILE[:-4096]}, DAMAGED_FONT),
        ({FONT: bytes(len(FONT_FILE))}, DAMAGED_FONT),
        ({FONT: FONT_FILE[:16] + bytes(len(FONT_FILE) - 16)}, DAMAGED_FONT),
        ({FONT: FONT_FILE[:90_000] + bytes(4096) + FONT_FILE[94_096:]}, DAMAGED_FONT),
        ({FONT: b"SKF0" + FONT_FILE[4:]}, DAMAGED_FONT),
    ],
)
def test_the_screen_says_what_is_wrong_and_to_install_again(board, files, cause):
    player = stopped(files, board)
    assert player.text.startswith(f"Please install again {cause}")
    assert cause in player.device.console.getvalue()
    assert player.device.supervisor.autoreload


def test_a_pico_can_say_that_its_display_driver_is_missing():
    player = stopped({"lib/companion/boards/ssd1306.py": None}, "pico")
    assert "ssd1306" in player.text.replace("- ", "").replace(" ", "")


@pytest.mark.parametrize("game", [None, b"import rules\nrules.gone"])
def test_a_game_that_will_not_load_does_not_cost_its_saved_match(game):
    player = power_on().start(SOUND)
    player.play_round("3")
    path = "lib/companion/games/sound/screen.py"
    for _ in range(4):
        broken = power_on(files={path: game}, memory=player.device.memory())
        with pytest.raises(FirmwareError):
            broken.tap("ROLL")
        assert broken.lines[0] == "Please install again"
        player = power_on(memory=broken.device.memory())
    player.replug_and_resume()
    assert player.scores == [3, 0]
