"""Pulling the cable."""

import pytest

from player import PARTY, PLAN, SOUND, power_on


@pytest.fixture
def player():
    return power_on().start(SOUND, Teams=4, Target=50)


def test_one_press_brings_back_scores_lifelines_turn_log_and_undo(player):
    player.play_round("3 B PASS")
    player.start_clock()
    player.tap("2 UNCUFF FOUL C")
    before = player.standing
    player.replug_and_resume()
    assert player.standing == before | {"phase": "paused"}
    player.tap("UNDO UNDO")
    assert (player.scores, player.status["stealing"]) == ([3, 2, 0, 0], [])
    player.menu("End round")
    player.turn(1)
    assert player.lines[:2] == ["> B got +2", "B may use hands"]


def test_the_last_round_can_be_reopened_after_a_cut(player):
    player.play_round("3 1")
    player.replug_and_resume()
    player.tap("UNDO UNDO")
    assert (player.phase, player.scores[0]) == ("review", 3)


def test_a_live_round_returns_with_no_less_time_and_at_most_5_s_more(player):
    player.start_clock()
    for ms in (0, 3850, 4100, 7777, 12_345, 19_000, 11_000):
        player.wait(ms)
        had = player.status["ms_left"]
        player.replug_and_resume()
        assert player.phase == "paused"
        assert had <= player.status["ms_left"] <= had + 5000
        player.tap("KNOB")


@pytest.mark.parametrize("ms_left", [36_800, 300])
@pytest.mark.parametrize("way", ["cut", "quit"])
def test_a_paused_clock_comes_back_as_it_was(player, way, ms_left):
    player.start_clock()
    player.wait(player.status["ms_left"] - ms_left)
    player.tap("KNOB")
    paused = player.status["ms_left"]
    assert 0 < paused <= ms_left
    for _ in range(2):
        if way == "cut":
            player.replug_and_resume()
        else:
            player.menu("Quit")
            player.tap("ROLL")
        assert (player.phase, player.status["ms_left"]) == ("paused", paused)


def test_a_move_is_saved_before_the_screen_shows_it(player):
    player.start_clock()
    images = []
    player.device.circuit.on_refresh = lambda: images.append(player.device.memory())
    player.tap("3")
    resumed = power_on(memory=images[0])
    resumed.tap("ROLL")
    assert resumed.scores[0] == 3


def test_a_second_evening_starts_in_two_presses():
    player = power_on().start(PLAN, Players=3, Finish=10)
    player.correct("P2", 10)
    player.menu("End round")
    assert player.phase == "won"
    player.device.unplug()
    player.tap("ROLL ROLL")
    assert (player.status["game"], player.scores, player.status["target"]) == ("plan", [0] * 3, 10)


def won():
    player = power_on().start(SOUND, Target=5)
    player.play_round("3 2")
    assert player.status["winner"] == "A"
    return player


@pytest.mark.parametrize("way", ["cut", "quit"])
def test_last_result_opens_the_winners_screen_where_undo_works(way):
    player = won()
    standing = player.standing
    player.device.unplug() if way == "cut" else player.menu("Quit")
    status = player.status
    assert player.selected == SOUND
    assert (status["last_result"], status["resumable"], status["match"]) == ("sound", None, 1)
    player.choose("Last result")
    assert player.standing == standing
    player.tap("UNDO")
    player.replug_and_resume()
    assert (player.phase, player.scores) == ("review", [5, 0])


def test_last_result_outlasts_a_party_and_leads_to_a_rematch_that_can_be_undone():
    player = won()
    player.device.unplug()
    player.start(PARTY).menu("Quit")
    player.choose("Last result")
    player.tap("ROLL")
    assert (player.scores, player.status["match"]) == ([0, 0], 2)
    player.device.unplug()
    assert "Last result" not in player.read_all()
    player.choose("Resume")
    player.tap("UNDO")
    assert (player.status["winner"], player.status["match"]) == ("A", 1)


def test_a_new_match_over_an_unfinished_one_asks_first(player):
    player.play_round("3")
    player.menu("Quit")
    player.choose(PLAN)
    player.tap("ROLL")
    assert "unfinished" in player.text
    player.tap("UNDO UNDO ROLL")
    assert player.scores == [3, 0, 0, 0]


def test_presses_made_during_loading_do_not_answer_that_question(player):
    player.menu("Quit")
    player.select(PLAN)
    player.device.refresh_ms = 1000
    player.tap("ROLL ROLL ROLL")
    player.wait(5000)
    assert "unfinished" in player.text


def test_a_cut_during_the_erase_leaves_a_device_that_starts_cleanly(player):
    image = player.device.memory()
    half_erased = bytes(byte | 0x55 for byte in image)
    restarted = power_on(memory=half_erased)
    assert restarted.lines[-1] == "Could not read a save"
    restarted.start(SOUND).play_round("2")
    restarted.replug_and_resume()
    assert restarted.scores == [2, 0]


def test_a_computer_writing_to_the_drive_does_not_restart_the_match(player):
    assert player.device.supervisor.autoreload is False


def test_it_presents_no_keyboard_or_midi_device_and_prints_nothing(player):
    assert player.device.supervisor.usb_devices == {"console", "data"}
    assert player.device.console.getvalue() == ""
