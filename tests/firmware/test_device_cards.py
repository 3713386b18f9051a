"""That Sound Game and Party Play with the device dealing."""

import json

import pytest

from player import PARTY, SOUND, power_on

BUILT_IN = "content/sounds.csv"
HEADER = "category,points,answer\n"
LONG = "A very long answer that needs all three lines of small type"


def deck(count=8, category="Nature", name="Card"):
    rows = (f"{category},{number % 3 + 1},{name}{number}\n" for number in range(count))
    return (HEADER + "".join(rows)).encode()


def dealing(files=None, **rows):
    return power_on(files={BUILT_IN: deck()} | (files or {})).start(SOUND, Cards="Device", **rows)


def card(player):
    return next((line for line in player.lines if line[:4] in ("Card", "Mine")), None)


def worth(name):
    return int(name[4:]) % 3 + 1


@pytest.fixture
def live():
    player = dealing()
    player.start_clock("Nature")
    return player


def test_one_roll_shows_the_first_card_and_the_next_starts_the_clock():
    player = dealing()
    player.roll("Nature")
    assert card(player) is None
    player.tap("ROLL")
    first = card(player)
    assert (player.phase, player.lines[0].split()[-2]) == ("ready", str(worth(first)))
    player.tap("ROLL")
    assert (player.phase, card(player)) == ("countdown", None)
    player.wait(3000)
    assert card(player) == first
    assert player.lines[0].endswith("1:00")


def test_any_value_key_awards_the_cards_own_value(live):
    total = 0
    for key in "123":
        total += worth(card(live))
        live.tap(key)
    assert live.scores == [total, 0]


@pytest.mark.parametrize(
    ("keys", "deals"),
    [("1", True), ("PASS", True), ("B 1", True), ("B PASS", False), ("FOUL", False)],
)
def test_a_new_card_follows_a_guess_a_pass_or_a_right_steal(live, keys, deals):
    first = card(live)
    live.tap(keys)
    live.down("ROLL")
    live.wait(30)
    assert card(live) is not None
    assert (card(live) != first) == deals


def test_a_card_hides_after_four_seconds_and_holding_roll_shows_it(live):
    live.tap("1")
    shown = card(live)
    live.wait(3600)
    assert card(live) == shown
    live.wait(200)
    assert card(live) is None
    live.down("ROLL")
    live.wait(6000)
    assert card(live) == shown
    live.up("ROLL")
    live.wait(30)
    assert card(live) is None


def test_the_card_can_be_seen_to_judge_a_steal(live):
    shown = card(live)
    live.wait(5000)
    live.tap("B")
    live.down("ROLL")
    live.wait(30)
    assert (card(live), live.lines[-1]) == (shown, "B steals!")


def test_the_card_is_blank_when_paused_and_at_the_buzzer(live):
    live.tap("KNOB")
    assert card(live) is None
    live.tap("KNOB")
    live.down("ROLL")
    live.wait(live.status["ms_left"] + 30)
    assert (live.phase, card(live)) == ("review", None)


def test_undo_brings_the_previous_card_back(live):
    first = card(live)
    live.tap("2")
    live.wait(5000)
    live.tap("UNDO")
    assert (card(live), live.scores) == (first, [0, 0])


def test_a_late_answer_is_awarded_once_and_the_log_names_it(live):
    last = card(live)
    live.run_out()
    live.tap("1 1")
    assert (live.scores[0], live.lines[-1]) == (worth(last), "No card left to enter")
    live.turn(1)
    assert live.lines[:2] == [f"> A got +{worth(last)}", last]


def test_no_card_repeats_across_matches_and_power_cuts():
    player = dealing({BUILT_IN: deck(12)})
    seen = []
    for _ in range(3):
        player.start_clock("Nature")
        seen.append(card(player))
        player.tap("PASS")
        seen.append(card(player))
        player.replug_and_resume()
        player.tap("KNOB")
        assert card(player) == seen[-1]
        for _ in range(2):
            player.tap("PASS")
            seen.append(card(player))
        player.device.unplug()
        player.start(SOUND)
    assert sorted(seen) == sorted(f"Card{number}" for number in range(12))


def test_an_empty_category_is_named_and_another_is_used():
    player = dealing()
    player.roll("Incident")
    assert player.lines[1:3] == ["Nature", "No Incident cards"]
    assert (player.status["face"], player.status["category"]) == ("Incident", "Nature")


def test_set_up_chooses_one_deck():
    player = dealing({"content/Mine.CSV": deck(name="Mine")}, Deck="Mine.CSV")
    player.start_clock("Nature")
    assert {(player.tap("PASS"), card(player)[:4])[1] for _ in range(10)} == {"Mine"}


def test_a_long_file_name_is_shown_and_can_be_chosen():
    name = "Café cards for the summer party of the year 2026.csv"
    player = power_on(files={f"content/{name}": deck(name="Mine")})
    player.choose(SOUND)
    player.set("Cards", "Device")
    player.select("Deck")
    player.tap("KNOB")
    player.turn(1)
    assert "Café cards for the sum...year 2026.csv" in player.text
    player.tap("ROLL")
    player.start_clock("Nature")
    assert card(player).startswith("Mine")


def test_a_dropped_in_deck_is_in_play_at_the_next_match():
    player = dealing({BUILT_IN: deck(1)}, Target=5)
    player.device.files["content/mine.txt"] = deck(1, name="Mine")
    player.play_round("1 1 1 1 1", "Nature")
    player.tap("ROLL")
    player.start_clock("Nature")
    assert {card(player), (player.tap("PASS"), card(player))[1]} == {"Card0", "Mine0"}


def test_a_deck_dropped_in_during_set_up_is_in_play_too():
    player = power_on(files={BUILT_IN: deck(1)})
    player.choose(SOUND)
    player.set("Cards", "Device")
    player.device.files["content/mine.txt"] = deck(1, name="Mine")
    player.tap("ROLL")
    player.start_clock("Nature")
    assert {card(player), (player.tap("PASS"), card(player))[1]} == {"Card0", "Mine0"}


def test_a_large_deck_is_read_behind_a_progress_bar():
    player = power_on(files={BUILT_IN: deck(5000)})
    player.choose(SOUND)
    player.set("Cards", "Device")
    player.device.refresh_ms = 50
    player.down("ROLL")
    bars = []
    for _ in range(30):
        player.wait(50)
        if player.lines == ["Shuffling"]:
            bars.append(player.device.frame().crop((0, 57, 128, 58)).histogram()[-1])
    assert (player.phase, bars) == ("roll", sorted(bars))
    assert len(set(bars)) >= 8


def test_skipped_lines_are_reported_and_the_rest_plays():
    player = dealing({"content/mine.csv": deck(2) + b"Nature,7,Hail\n"})
    assert player.text.startswith("10 ok, 1 skipped mine.csv line 4: Points must be 1, 2 or 3")
    player.tap("ROLL")
    assert player.phase == "roll"


def test_with_no_cards_it_says_so_and_returns_to_set_up():
    player = dealing({BUILT_IN: HEADER.encode()})
    assert "Put a deck in content/" in player.text
    player.tap("ROLL")
    assert player.selected == "Teams 2"


def test_a_long_answer_wraps_whole_in_play_and_in_the_log():
    player = dealing({BUILT_IN: f"{HEADER}Nature,1,{LONG}\n".encode()})
    player.start_clock("Nature")
    assert LONG in player.text
    player.tap("1")
    player.menu("End round")
    player.turn(1)
    assert LONG in player.text


def test_the_review_asks_for_a_late_answer_only_while_a_card_is_open(live):
    live.run_out()
    invitation = "Last card guessed in time?"
    assert invitation in live.read_prompts()
    live.tap("1")
    assert invitation not in live.read_prompts()
    live.tap("UNDO")
    assert invitation in live.read_prompts()


def test_the_status_line_never_holds_a_card():
    player, sent = dealing(), []
    player.device.on_status_bytes = sent.append
    player.start_clock("Nature")
    player.tap("1 PASS B 2 UNDO")
    player.run_out()
    assert json.loads(b"".join(sent).splitlines()[-1])["phase"] == "review"
    assert b"Card" not in b"".join(sent)


def test_party_play_is_a_card_the_timer_and_the_next_card():
    player = power_on(files={BUILT_IN: deck()}).start(PARTY)
    assert (player.status["game"], player.phase, player.scores) == ("party", "ready", [])
    player.start_clock()
    first = card(player)
    player.tap("PASS")
    assert card(player) not in (first, None)
    player.tap("UNDO")
    assert card(player) == first
    player.wait(player.status["ms_left"] + 100)
    assert (player.phase, player.lines[0], player.device.tone() > 0) == ("ready", "TIME!", True)
    player.wait(2000)
    player.tap("ROLL")
    assert card(player) not in (first, None)


def test_party_play_has_its_set_up_in_the_menu():
    player = power_on().start(PARTY)
    player.menu("Set-up")
    player.set("Seconds", 30)
    player.tap("ROLL")
    assert (player.status["game"], player.status["ms_left"]) == ("party", 30_000)
