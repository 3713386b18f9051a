"""The game list, set-up, the settings and the idle screen."""

import re

import pytest

from player import DARK, PARTY, PLAN, SOUND, power_on
from soundkeeper.source_tree import FIRMWARE_ROOT

IDLE_MS = 5 * 60 * 1000


def values_of(player, row):
    player.select(row)
    player.tap("KNOB")
    values = []
    while (value := player.selected.removeprefix(row).strip()) not in values:
        values.append(value)
        player.turn(1)
    player.tap("KNOB")
    return " ".join(values)


def labels_of(player):
    """The first word of each row, from the selected one round to it again."""
    rows = []
    while player.selected not in rows:
        rows.append(player.selected)
        player.turn(1)
    return " ".join(row.split()[0] for row in rows)


def test_rows_stand_where_players_look_for_them():
    player = power_on()
    player.choose(SOUND)
    player.set("Cards", "Device")
    assert labels_of(player).startswith("Cards Deck Hardest Lifelines")
    player.tap("UNDO")
    player.choose("Settings")
    assert labels_of(player) == "Sound Brightness 10s Language Card Version Self-test"


def test_the_menu_leaves_out_what_could_only_refuse():
    def entries():
        player.hold_knob()
        labels = labels_of(player)
        player.tap("UNDO")
        return labels

    player = power_on().start(SOUND, Target=5)
    assert entries() == "Correct Rules Keys Change Quit"
    player.start_clock()
    player.tap("3 2")
    assert entries() == "End Correct Rules Keys Change Quit"
    player.menu("End round")
    player.tap("ROLL")
    assert entries() == "Rules Keys Quit"
    player.menu("Quit")
    player.start(PARTY)
    assert entries() == "Set-up Rules Keys Change Quit"


def test_the_bottom_line_explains_the_row_and_its_value_and_then_what_to_press():
    player = power_on()
    player.choose(SOUND)
    player.select("Cards")
    assert player.read_prompts() == [
        "Use the cards in the box",
        "Push knob to change it",
        "ROLL starts the game",
    ]
    player.tap("KNOB")
    player.turn(1)
    assert player.read_prompts() == ["Cards show on this screen", "Turn knob, then push it"]


def test_a_turn_made_with_the_push_that_confirms_a_value_does_not_change_it():
    player = power_on()
    player.choose(SOUND)
    player.select("Target")
    player.tap("KNOB")
    player.down("KNOB")
    player.turn(1)
    player.up("KNOB")
    player.wait(200)
    assert player.selected == "Target 30"
    player.turn(1)
    assert player.selected == "Turns Any"


def test_settings_shows_the_version_of_the_package():
    player = power_on()
    player.choose("Settings")
    player.select("Version")
    project = (FIRMWARE_ROOT / "pyproject.toml").read_text("utf-8")
    assert player.selected == "Version " + re.search(r'^version = "(.+)"', project, re.MULTILINE)[1]


def test_the_game_list_wraps_around():
    player = power_on()
    assert player.lines[:3] == ["> That Sound Game", "Sounds Like a Plan", "Party Play"]
    assert (player.status["game"], player.phase) == (None, "menu")
    player.turn(-1)
    assert player.selected == "Settings"


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        (
            SOUND,
            {
                "Teams": "2 3 4",
                "Target": "30 35 40 45 50 55 60 65 70 75 80 85 90 95 100 5 10 15 20 25",
                "Turns": "Any Equal 1 2 3 4 5 6 7 8 9",
                "Starts": "A B",
                "Cards": "Box Device",
                "Lifelines": "On Off",
                "Onomatopoeia": "On Off",
                "Seconds": "60 75 90 105 120 30 45",
            },
        ),
        (
            PLAN,
            {
                "Players": "4 5 6 7 8 3",
                "Finish": "30 35 40 45 50 55 60 65 70 75 80 85 90 95 100 10 15 20 25",
                "Starts": "P1 P2 P3 P4",
                "Lists": "Box Device",
            },
        ),
    ],
)
def test_set_up_offers_these_values(game, rows):
    player = power_on()
    player.choose(game)
    assert {row: values_of(player, row) for row in rows} == rows


def test_a_starting_team_that_is_no_longer_in_play_gives_way_to_a():
    player = power_on().start(SOUND, Teams=4, Starts="D")
    assert player.status["turn"] == "D"
    player.menu("Quit")
    assert player.start(SOUND, Teams=3).status["turn"] == "A"


def test_undo_abandons_an_edit_and_then_goes_back():
    player = power_on()
    player.tap("ROLL KNOB")
    player.turn(2)
    player.tap("UNDO")
    assert player.selected == "Teams 2"
    player.tap("UNDO")
    assert player.selected == SOUND


def with_setting(row, value):
    player = power_on()
    player.choose("Settings")
    player.set(row, value)
    player.device.unplug()
    return player


def test_sound_can_be_turned_off():
    player = with_setting("Sound", "Off").start(SOUND, Seconds=30)
    player.start_clock()
    player.wait(player.status["ms_left"] + 100)
    assert (player.phase, player.device.tone()) == ("review", 0)


def test_brightness_scales_the_lights():
    leds = [with_setting("Brightness", level).led("ROLL") for level in (1, 3, 5)]
    assert leds == ["000b00", "003700", "006300"]


def test_the_ten_second_warning_is_a_setting():
    player = with_setting("10s warning", "On").start(SOUND, Seconds=30)
    player.start_clock()
    player.wait(player.status["ms_left"] - 10_000 + 40)
    assert player.device.tone() == 3000


@pytest.mark.parametrize(
    "wake", [lambda p: p.tap("ROLL"), lambda p: p.turn(1), lambda p: p.hold_knob()]
)
def test_after_five_idle_minutes_it_goes_dark_and_waking_does_nothing_else(wake):
    player = power_on()
    awake = player.lines
    player.wait(IDLE_MS - 1000)
    assert player.lines == awake
    player.wait(1100)
    assert player.device.frame().getbbox() is None
    assert set(player.device.leds()) == {DARK}
    wake(player)
    assert player.lines == awake


def test_idle_time_counts_from_the_buzzer():
    player = power_on().start(SOUND, Seconds=120)
    player.start_clock()
    player.wait(120_000 + IDLE_MS - 2000)
    assert "TIME!" in player.text


def test_the_self_test_shows_each_key_the_knob_each_light_and_the_buzzer():
    player = with_setting("Sound", "Off")
    player.choose("Settings")
    player.choose("Self-test")
    frames = {(player.wait(1000), tuple(player.device.leds()))[1] for _ in range(3)}
    assert frames == {(colour,) * 12 for colour in ("4f0000", "004f00", "00004f")}
    for number, key in enumerate(
        ["1", "2", "3", "A", "B", "UNCUFF", "C", "D", "UNDO", "ROLL", "FOUL", "PASS"], 1
    ):
        player.tap(key)
        assert player.lines[1] == f"Key {number}"
        assert player.device.tone() >= 2000
    assert player.lines[0].startswith("12/12")
    player.turn(3)
    assert player.lines[1] == "Clockwise 3"
    player.tap("KNOB")
    assert player.lines[1] == "Knob push"
    player.tap("UNDO UNDO")
    assert player.selected == "Self-test"
