"""One contract for every board, and the wired board's settings."""

import io
from dataclasses import replace

import pytest

from player import DARK, SOUND, power_on
from soundkeeper.demo import EXAMPLE_SEED, example_lines
from soundkeeper.device import BOARDS, SOUND_KEYS
from soundkeeper.script import play_script
from soundkeeper.simulator.wiring import WIRINGS

PICO = WIRINGS["pico"]


@pytest.fixture(params=BOARDS)
def player(request):
    return power_on(board=request.param)


def test_each_key_has_its_number_and_the_light_under_it(player):
    player.choose("Settings")
    player.choose("Self-test")
    for number, key in enumerate(SOUND_KEYS):
        player.down(key)
        player.wait(20)
        assert player.lines[1] == f"Key {number + 1}"
        assert player.device.leds().index("4f4f4f") == number
        player.up(key)
        player.wait(200)


def test_the_knob_turns_clockwise_down_the_list_and_pushes(player):
    player.turn(1)
    player.tap("KNOB")
    assert player.selected == "Players 4"


def test_the_speaker_sounds_and_stops(player):
    player.start(SOUND).down("ROLL")
    player.wait(10)
    assert player.device.tone() == 1400
    player.wait(300)
    assert player.device.tone() == 0


def test_memory_outlasts_the_power(player):
    player.start(SOUND).play_round("3")
    player.replug_and_resume()
    assert player.scores == [3, 0]


def test_a_whole_game_looks_and_sounds_the_same_on_both():
    outputs = [io.StringIO() for _ in BOARDS]
    for board, out in zip(BOARDS, outputs, strict=True):
        play_script(power_on(EXAMPLE_SEED, board=board).device, example_lines("sound.keys"), out)
    assert outputs[0].getvalue() == outputs[1].getvalue()
    assert '"winner": "C"' in outputs[0].getvalue()


def wired(wiring=PICO, **settings):
    toml = "".join(f'SOUNDKEEPER_{name} = "{value}"\n' for name, value in settings.items())
    return power_on(files={"settings.toml": toml.encode()}, board=wiring)


def test_pins_come_from_settings_however_they_are_typed():
    keys = (*PICO.keys[:9], "GP26", *PICO.keys[10:])
    moved = replace(PICO, keys=keys, i2c_pins=("GP1", "GP0"), display_address=0x3D)
    player = wired(moved, KEY10=" a0 ", SDA="gp0", SCL="GP1", ADDRESS="0x3d")
    player.tap("ROLL")
    assert player.selected == "Teams 2"


def unbroken(player):
    """A setting's name can be longer than a line."""
    return "".join(player.text.split())


def heading_after_turning(player, clicks):
    player.turn(clicks)
    return " ".join(player.lines[1:-1])


def self_testing(player, clicks_a_row=1):
    for _ in ("Settings", "Self-test"):  # each is the last in its list
        player.turn(-clicks_a_row)
        player.tap("ROLL")
    return player


def test_the_self_test_names_the_knobs_direction(player):
    self_testing(player)
    headings = [heading_after_turning(player, clicks) for clicks in (2, 1, -1)]
    assert headings == ["Clockwise 2", "Clockwise 3", "Anticlockwise 1"]


def test_a_knob_that_goes_the_wrong_way_can_be_reversed():
    backwards = replace(PICO, encoder=PICO.encoder[::-1])
    assert heading_after_turning(self_testing(wired(backwards), -1), 1) == "Anticlockwise 1"
    mended = wired(backwards, KNOB_DIRECTION="Reversed")
    assert heading_after_turning(self_testing(mended), 1) == "Clockwise 1"


@pytest.mark.parametrize("counts", [1, 2])
def test_a_knob_with_fewer_counts_to_a_click_moves_one_row_a_click(counts):
    knob = replace(PICO, counts_per_click=counts)
    assert heading_after_turning(self_testing(wired(knob, KNOB_COUNTS=counts)), 1) == "Clockwise 1"


@pytest.mark.parametrize(
    ("board", "name"),
    [("macropad", "SEED")]
    + [("pico", name) for name in ("SEED", "KEY7", "PIXELS", "ADDRESS", "SDA", "KNOB_DIRECTION")],
)
def test_circuitpython_10_0_is_told_to_quote_a_bare_word(board, name):
    settings = {"settings.toml": f"SOUNDKEEPER_{name} = word\n".encode()}
    player = power_on(files=settings, board=board, version=(10, 0, 3))
    assert player.lines[0] == "Mend settings.toml"
    assert f"SOUNDKEEPER_{name}:putitsvalueinquotes" in unbroken(player)


def test_circuitpython_10_0_may_be_given_bare_numbers():
    settings = b"SOUNDKEEPER_ADDRESS = 0x3C\nSOUNDKEEPER_KNOB_COUNTS = 4\nSOUNDKEEPER_SEED = 1\n"
    player = power_on(files={"settings.toml": settings}, board="pico", version=(10, 0, 3))
    assert player.start(SOUND).phase == "roll"


def milliamps(player):
    """A NeoPixel draws about 20 mA for each colour that is fully on."""
    return sum(sum(bytes.fromhex(led)) for led in player.device.leds()) * 20 / 255


def test_at_top_brightness_the_buzzers_flash_is_capped_and_a_round_stays_within_150_ma():
    player = power_on()
    player.choose("Settings")
    player.set("Brightness", 5)
    player.tap("UNDO")
    player.start(SOUND, Teams=4).start_clock()
    player.down("B")
    player.wait(20)
    assert 90 < milliamps(player) < 150
    player.wait(player.status["ms_left"] + 100)
    assert len(set(player.device.leds())) == 1
    assert 85 < milliamps(player) <= 90


def test_the_pixels_are_optional():
    player = wired(PIXELS="none").start(SOUND)
    assert (player.phase, set(player.device.leds())) == ("roll", {DARK})


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"KEY3": "GP99"}, "SOUNDKEEPER_KEY3: no pin is called GP99"),
        ({"KEY3": "board_id"}, "SOUNDKEEPER_KEY3: no pin is called BOARD_ID"),
        ({"PIEZO": "GP2"}, "SOUNDKEEPER_PIEZO has the same pin as SOUNDKEEPER_KEY1"),
        ({"KEY1": "A0", "KEY2": "GP26"}, "SOUNDKEEPER_KEY2 has the same pin as SOUNDKEEPER_KEY1"),
        ({"KNOB_COUNTS": "3"}, "SOUNDKEEPER_KNOB_COUNTS: use 4 or 2 or 1"),
        ({"KNOB_DIRECTION": "left"}, "SOUNDKEEPER_KNOB_DIRECTION: use normal or reversed"),
        ({"KNOB_B": "GP22"}, "SOUNDKEEPER_KNOB_B: Pins must be sequential GPIO pins"),
    ],
)
def test_a_wrong_pin_is_named_on_the_screen_and_the_console(settings, message):
    player = wired(**settings)
    player.wait(20_000)
    assert message.replace(" ", "") in unbroken(player)
    assert message in player.device.console.getvalue()
    assert player.device.supervisor.autoreload


@pytest.mark.parametrize(
    ("wiring", "settings"),
    [
        (replace(PICO, display_address=None), {}),
        (PICO, {"ADDRESS": "0x3D"}),
        (PICO, {"ADDRESS": "oled"}),
    ],
)
def test_a_missing_display_names_its_settings_on_the_console(wiring, settings):
    console = wired(wiring, **settings).device.console.getvalue()
    assert "No display" in console
    assert "SOUNDKEEPER_SDA, SOUNDKEEPER_SCL and SOUNDKEEPER_ADDRESS" in console


def amplified(player):
    return player.device.circuit.levels["SPEAKER_ENABLE"]


def test_the_amplifier_is_awake_before_a_tune_and_through_its_rests_but_not_in_the_dark():
    player = power_on()
    assert not amplified(player)
    player.start(SOUND).down("ROLL")
    tones = set()
    for _ in range(60):
        assert amplified(player)
        player.wait(5)
        tones.add(player.device.tone())
    assert tones == {0, 1100, 1400, 1600}
    player.wait(310_000)
    assert not amplified(player)


def test_a_beep_with_the_sound_off_waits_for_the_amplifier_to_wake():
    player = power_on()
    player.choose("Settings")
    player.set("Sound", "Off")
    player.choose("Self-test")
    assert not amplified(player)
    player.down("1")
    player.wait(100)
    assert (amplified(player), player.device.tone()) == (True, 0)
    player.wait(100)
    assert player.device.tone() == 2000
    player.wait(400)
    assert not amplified(player)
