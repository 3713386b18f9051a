"""That Sound Game with the boxed cards, through the keys, the screen, the lights and the tone."""

from itertools import pairwise

import pytest

from player import DARK, SOUND, power_on
from soundkeeper.device import SOUND_KEYS


@pytest.fixture
def player():
    return power_on().start(SOUND, Teams=4)


@pytest.fixture
def live(player):
    player.start_clock()
    return player


def test_the_turn_screen_shows_scores_lifelines_and_the_next_step(player):
    assert player.lines == [
        "to 30 A B C D",
        "Score 0 0 0 0",
        "Steal •• •• •• ••",
        "Uncuff •• •• •• ••",
        "Team A: press ROLL",
    ]
    assert player.lit(SOUND_KEYS) == {"ROLL"}


def test_roll_does_nothing_while_the_die_tumbles(player):
    player.tap("ROLL")
    assert "Rolling" in player.text
    player.tap("ROLL")
    player.wait(400)
    assert player.phase == "ready"
    assert player.lines[:2] == ["Team A rolled", player.status["face"]]


def test_the_countdown_pips_three_times_and_the_round_is_silent(player):
    player.roll("Action")
    player.down("ROLL")
    heard = []
    for _ in range(1250):
        player.wait(50)
        heard.append((player.phase, player.device.tone()))
    starts = [now for was, now in pairwise([(0, 0), *heard]) if now[1] and not was[1]]
    assert [phase for phase, _ in starts] == ["countdown"] * 3


def test_scoring_makes_no_sound(live):
    for key in ("1", "PASS", "FOUL", "B", "2", "UNCUFF", "UNDO", "ROLL"):
        live.down(key)
        live.wait(30)
        assert live.device.tone() == 0
        live.up(key)
        live.wait(30)


def test_the_tally_shows_points_and_penalties(live):
    live.tap("2 3 PASS FOUL")
    assert live.lines[1:3] == ["+5", "0:59 Penalties 2"]
    assert live.scores == [5, 2, 2, 2]


def test_a_lit_key_is_one_that_does_something(live):
    assert live.lit(SOUND_KEYS) == set(SOUND_KEYS) - {"A", "ROLL"}
    live.tap("UNCUFF B PASS B PASS")
    assert live.lit(SOUND_KEYS) == set(SOUND_KEYS) - {"A", "ROLL", "UNCUFF", "B"}


def test_an_accepted_press_flashes_white(live):
    resting = live.led("2")
    live.down("2")
    live.wait(10)
    assert live.led("2") == "4f4f4f"
    live.wait(200)
    assert live.led("2") == resting


def test_a_refused_press_blinks_twice_and_says_why(player):
    player.down("FOUL")
    seen = []
    for _ in range(50):
        player.wait(10)
        if seen[-1:] != [player.led("FOUL")]:
            seen.append(player.led("FOUL"))
    assert seen == ["4f0000", DARK, "4f0000", DARK]
    assert player.lines[-1] == "ROLL the die first"
    player.wait(2500)
    assert player.lines[-1] == "Team A: press ROLL"


def test_the_last_ten_seconds_pulse(live):
    def colours_in_a_second():
        return {(live.wait(100), live.led("1"))[1] for _ in range(10)}

    live.wait(48_000)
    assert len(colours_in_a_second()) == 1
    live.wait(2000)
    assert len(colours_in_a_second()) == 3


def test_the_buzzer_warbles_for_two_seconds_and_flashes_no_faster_than_3_hz(live):
    live.wait(live.status["ms_left"] + 20)
    tones, lights = [], []
    for _ in range(195):
        tones.append(live.device.tone())
        lights.append(set(live.device.leds()))
        live.wait(10)
    assert set(tones) == {2500, 3500}
    assert all(len(frame) == 1 for frame in lights)
    assert sum(was != now for was, now in pairwise(lights)) == 7
    live.wait(100)
    assert live.device.tone() == 0


def test_roll_does_nothing_for_two_seconds_after_the_buzzer(live):
    live.wait(live.status["ms_left"] + 1500)
    live.tap("ROLL")
    assert live.phase == "review"
    live.wait(300)
    live.tap("ROLL")
    assert (live.phase, live.status["turn"]) == ("roll", "B")


def test_a_steal_latches_on_key_down_and_a_repeat_does_nothing(live):
    live.down("C")
    live.wait(20)
    assert live.status["stealing"] == ["C"]
    live.up("C")
    live.wait(20)
    live.tap("C A B")
    assert live.status["stealing"] == ["C", "B"]
    assert (live.lines[1], live.lines[-1]) == ("C steals! then B", "Right? Press 1, 2 or 3")
    live.tap("PASS 3")
    assert live.scores == [0, 3, 0, 0]
    assert live.status["steals"] == {"A": 2, "B": 2, "C": 1, "D": 2}


def test_steals_with_one_timestamp_are_ordered_by_lot_and_it_says_so(live):
    firsts = []
    for _ in range(60):
        for change in (live.down, live.up):
            for key in "BCD":
                change(key)
            live.wait(30)
        assert "by lot" in live.text
        firsts.append(live.status["stealing"][0])
        live.tap("1")
    assert min(firsts.count(team) for team in "BCD") >= 12


def test_an_open_steal_must_be_judged_in_the_review(live):
    live.tap("D")
    live.run_out()
    live.tap("ROLL")
    assert (live.phase, live.lines[1]) == ("review", "D steals!")
    live.tap("2 ROLL")
    assert (live.phase, live.scores) == ("roll", [0, 0, 0, 2])


def test_an_all_in_asks_who_and_shares_the_award(player):
    player.roll("All-in")
    player.turn(-1)
    assert (player.phase, player.lines[1]) == ("choose", "The P's")
    player.start_clock()
    player.tap("2")
    assert player.lines[-1] == "Press the team's key"
    player.tap("A D 2 PASS")
    assert player.lines[-2:] == ["A 2 B 0 C 0 D 2", "All-in: passing is free"]
    assert player.status["category"] == "The P's"


def test_the_review_shows_old_score_gain_and_new_score(player):
    player.play_round("3 PASS")
    player.start_clock()
    player.tap("2 FOUL")
    player.run_out()
    assert player.lines[1:5] == ["A 3 → 4 +1", "B 1 → 3 +2", "C 1 → 2 +1", "D 1 → 2 +1"]


def test_the_log_strikes_and_restores_an_entry(live):
    live.tap("3 FOUL 1")
    live.run_out()
    live.turn(2)
    live.tap("KNOB")
    assert live.status["event"]["about"] == "foul"
    assert live.selected == "Foul: B, C, D +1 cancelled"
    assert live.scores == [4, 0, 0, 0]
    live.tap("KNOB")
    assert live.scores == [4, 1, 1, 1]


@pytest.mark.parametrize(("before_ms", "after_ms"), [(0, 0), (3, 0), (0, 40)])
def test_a_turn_made_with_a_push_does_not_move_the_strike(live, before_ms, after_ms):
    live.tap("3 2 1")
    live.run_out()
    live.turn(2)
    live.device.turn(1 if before_ms else 0)
    live.wait(before_ms)
    live.down("KNOB")
    live.wait(after_ms)
    live.device.turn(0 if before_ms else 1)
    live.wait(80)
    live.up("KNOB")
    live.wait(200)
    assert (live.selected, live.scores[0]) == ("A got +2 cancelled", 4)


def test_undo_says_what_it_undid_and_never_gives_time_back(live):
    live.wait(6000)
    live.tap("2 FOUL UNDO")
    assert live.lines[-1] == "Undone: Foul: B, C, D +1"
    live.run_out()
    live.tap("UNDO")
    assert (live.phase, live.scores, live.status["ms_left"]) == ("review", [0] * 4, 0)
    live.tap("UNDO")
    assert (live.phase, live.lines[-1]) == ("review", "Nothing to undo")


@pytest.mark.parametrize(("ms", "phase"), [(4700, "ready"), (5100, "live")])
def test_undo_cancels_a_start_only_in_the_first_five_seconds(live, ms, phase):
    live.wait(ms)
    live.tap("UNDO")
    assert live.phase == phase
    assert (live.status["ms_left"] == 60_000) == (phase == "ready")


def test_undo_cancels_the_countdown_then_the_roll_then_reopens_the_last_round(player):
    player.play_round("3")
    player.roll("Object")
    player.tap("ROLL")
    phases = [(player.tap("UNDO"), player.phase)[1] for _ in range(3)]
    assert phases == ["ready", "roll", "review"]
    assert (player.status["turn"], player.scores[0]) == ("A", 3)


def test_a_pause_stops_the_clock(live):
    live.wait(10_000)
    live.tap("KNOB")
    left = live.status["ms_left"]
    live.wait(90_000)
    assert (live.phase, live.status["ms_left"]) == ("paused", left)
    assert live.lines[-1] == "Press ROLL to go on"
    live.tap("KNOB")
    assert left - 220 <= live.status["ms_left"] <= left - 200


def test_the_menu_pauses_and_corrects_a_score(live):
    live.tap("2")
    live.correct("C", 7)
    assert (live.phase, live.scores) == ("paused", [2, 0, 7, 0])
    live.tap("UNDO")
    assert live.scores == [2, 0, 0, 0]


def test_a_slow_pause_and_a_push_do_not_end_the_round(live):
    live.hold_knob()
    live.tap("KNOB")
    assert (live.phase, live.lines[-1]) == ("paused", "ROLL ends the round")


def test_a_slow_push_finishes_a_correction(live):
    live.menu("Correct score")
    live.tap("KNOB")
    live.turn(4)
    live.hold_knob()
    assert live.scores[0] == 4


def test_the_keys_flash_at_time_even_under_the_menu(live):
    live.wait(live.status["ms_left"] - 400)
    live.hold_knob()
    assert (live.selected, set(live.device.leds())) == ("Correct score", {"4f0000"})


def test_a_double_tap_on_confirm_does_not_start_the_rematch():
    player = power_on().start(SOUND, Target=5)
    player.start_clock()
    player.tap("3 2")
    player.run_out()
    for change in (player.down, player.up) * 2:
        change("ROLL")
        player.wait(80)
    assert player.phase == "won"


def test_the_reminder_lists_the_fouls_that_apply_right_now(live):
    live.menu("Rules")
    rules = live.read_all()
    assert all(
        word in rules for word in ("oink", "Using hands", "Pointing", "Incident", "Steal", "Uncuff")
    )
    live.tap("ROLL KNOB UNCUFF")
    live.menu("Rules")
    assert "Using hands" not in live.read_all()


def test_hard_mode_changes_the_reminders_and_refuses_lifelines():
    player = power_on().start(SOUND, Lifelines="Off", Onomatopoeia="Off")
    player.roll("Action")
    assert "Saying “oink” is a foul" in player.read_prompts()
    player.start_clock()
    player.tap("B")
    assert player.lines[-1] == "Lifelines are off"
    player.menu("Rules")
    assert "Any sound-word" in player.read_all()


def test_a_win_plays_a_fanfare_can_be_reopened_and_offers_a_rematch():
    player = power_on().start(SOUND, Target=5, Starts="B")
    player.play_round("3 2")
    assert (player.lines[0], player.status["winner"]) == ("B wins!", "B")
    assert player.device.tone() > 0
    player.tap("UNDO")
    assert (player.phase, player.device.tone()) == ("review", 0)
    player.tap("ROLL ROLL")
    assert (player.phase, player.scores, player.status["turn"]) == ("roll", [0, 0], "B")


def test_a_tie_breaker_won_by_mistake_reopens_with_no_time():
    player = power_on().start(SOUND, Target=5)
    player.play_round("3 3 B 3 B 2")
    assert player.lines[0] == "Tie-breaker B performs"
    player.start_clock()
    player.tap("B 1")
    assert player.status["winner"] == "B"
    player.tap("UNDO")
    assert (player.phase, player.status["ms_left"]) == ("review", 0)
    player.tap("UNDO A 1")
    assert player.status["winner"] == "A"


def test_a_shared_answer_in_a_tie_breaker_names_its_teams():
    player = power_on().start(SOUND, Target=5)
    player.play_round("3 3 B 3 B 2")
    player.start_clock()
    player.tap("A B 1")
    assert player.status["event"]["text"] == player.lines[-1] == "A, B got it"
