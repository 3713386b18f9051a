"""Slips of the hand at a loud table."""

import pytest

from player import DARK, PLAN, SOUND, power_on


@pytest.fixture
def live():
    player = power_on().start(SOUND, Teams=3)
    player.start_clock()
    return player


def press(player, key, down_ms, up_ms):
    player.down(key)
    player.wait(down_ms)
    player.up(key)
    player.wait(up_ms)


@pytest.mark.parametrize(
    ("key", "scores"), [("2", [2, 0, 0]), ("FOUL", [0, 1, 1]), ("PASS", [0, 1, 1])]
)
@pytest.mark.parametrize("up_ms", [70, 149])
def test_a_double_tap_counts_once(live, key, scores, up_ms):
    press(live, key, 50, up_ms)
    live.tap(key)
    assert live.scores == scores


def test_a_repeat_after_200_ms_counts_and_so_do_other_keys_within_it(live):
    press(live, "2", 50, 152)
    press(live, "2", 20, 0)
    press(live, "1", 20, 100)
    assert live.scores[0] == 5


def test_a_double_tap_awards_no_card_that_nobody_saw():
    shown = []
    for taps in (1, 2):
        player = power_on().start(SOUND, Cards="Device")
        player.start_clock()
        for _ in range(taps):
            press(player, "1", 50, 70)
        shown.append((player.scores, player.text))
    assert shown[0] == shown[1]


def test_a_double_tap_on_roll_goes_on_once():
    player = power_on()
    press(player, "ROLL", 50, 70)
    player.tap("ROLL")
    assert (player.phase, player.selected) == ("menu", "Teams 2")


def test_undo_may_be_tapped_quickly(live):
    live.tap("1 2")
    press(live, "UNDO", 50, 70)
    live.tap("UNDO")
    assert live.scores[0] == 0


@pytest.mark.parametrize("bounce_ms", [7, 10])
@pytest.mark.parametrize(
    ("key", "after"), [("2", ("live", 4)), ("UNDO", ("live", 1)), ("KNOB", ("paused", 2))]
)
def test_no_key_acts_twice_when_it_bounces_on_release(live, key, after, bounce_ms):
    live.tap("1 1")
    press(live, key, 400, bounce_ms)
    press(live, key, bounce_ms, 300)
    assert (live.phase, live.scores[0]) == after


def won(game):
    if game == SOUND:
        player = power_on(seed=5).start(SOUND, Target=5)
        player.start_clock()
        player.tap("3 3")
        player.run_out()
    else:
        player = power_on().start(PLAN, Players=3, Finish=10)
        player.correct("P2", 6)
        player.roll("Best")
        player.tap("ROLL P2 P3")
    player.tap("ROLL")
    assert player.phase == "won"
    return player


@pytest.mark.parametrize("cut", [False, True])
@pytest.mark.parametrize(("game", "before_win"), [(SOUND, "review"), (PLAN, "rank")])
def test_undo_brings_back_the_match_before_a_rematch(game, before_win, cut):
    player = won(game)
    standing = player.standing
    player.tap("ROLL")
    assert (player.phase, max(player.scores)) == ("roll", 0)
    assert (player.status["event"]["kind"], player.status["match"]) == ("rematch", 2)
    assert player.led("UNDO") != DARK
    player.roll()
    if cut:
        player.replug_and_resume()
    player.tap("UNDO UNDO")
    assert player.standing == standing
    assert player.status["event"]["about"] == "rematch"
    player.tap("UNDO")
    player.replug_and_resume()
    assert (player.phase, player.scores) == (before_win, list(standing["scores"].values()))


@pytest.mark.parametrize("cut", [False, True])
@pytest.mark.parametrize("game", [SOUND, PLAN])
def test_the_won_match_is_gone_once_the_rematch_is_under_way(game, cut):
    player = won(game)
    player.tap("ROLL")
    if game == SOUND:
        player.start_clock()
    else:
        player.roll("Best")
        player.tap("ROLL")
    if cut:
        player.replug_and_resume()
    player.tap("UNDO UNDO UNDO")
    assert (player.phase, player.lines[-1]) == ("roll", "Nothing to undo")


def test_a_new_match_from_the_list_cannot_be_undone():
    player = won(SOUND)
    player.tap("ROLL")
    player.menu("Quit")
    player.start(PLAN).tap("UNDO")
    assert (player.status["game"], player.lines[-1]) == ("plan", "Nothing to undo")


@pytest.mark.parametrize(("clicks", "score"), [(-3, 0), (2000, 999)])
def test_a_correction_stops_at_the_ends(live, clicks, score):
    live.tap("2")
    live.correct("A", clicks)
    assert live.scores[0] == score


@pytest.mark.parametrize(
    ("keys", "notice"),
    [
        ("B FOUL", "Foul: B, C +1"),
        ("2", "A got +2"),
        ("B 3", "B stole +3"),
        ("PASS", "Pass: B, C +1"),
    ],
)
def test_every_press_that_changes_a_score_says_so(live, keys, notice):
    live.tap(keys)
    assert live.lines[-1] == notice


def test_roll_resumes_a_paused_round(live):
    live.tap("KNOB")
    assert (live.phase, live.led("ROLL") != DARK) == ("paused", True)
    live.tap("ROLL")
    assert live.phase == "live"
