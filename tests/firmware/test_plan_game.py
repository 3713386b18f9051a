"""Sounds Like a Plan, through the keys, the screen, the lights and the tone."""

import pytest

from pixels import find
from player import PLAN, power_on
from soundkeeper.art import pictures
from soundkeeper.device import PLAN_KEYS

LONG = "Teach the goldfish to ride a unicycle right across the desert"


@pytest.fixture
def player():
    return power_on().start(PLAN)


def dealing(count=9):
    lines = ["activity", *(f"Task {number}" for number in range(count))]
    files = {"content/activities.csv": "\n".join(lines).encode()}
    return power_on(files=files).start(PLAN, Lists="Device")


def test_a_round_from_the_roll_to_the_standings(player):
    player.roll("Grandma")
    assert player.text.startswith("P1 is the Planner Grandma What would Grandma say?")
    assert player.read_prompts() == [
        "P1: take a To-Do list",
        "P1: pick an activity",
        "Others: hand in one card",
        "Give it face down to P1",
        "All cards in? Press ROLL",
    ]
    player.tap("ROLL")
    assert player.lit(PLAN_KEYS) == {"P2", "P3", "P4", "UNDO"}
    player.tap("P3 P2 ROLL")
    assert (player.phase, player.lines[-1]) == ("rank", "Rank them all first")
    player.tap("P4 ROLL")
    assert player.lines[1:5] == ["P1: 0", "P2: 4", "P3: 5", "P4: 3"]
    assert player.read_prompts() == ["Refill hands to 6 cards", "P2 plans: press ROLL"]


def test_the_first_screen_says_to_deal_the_hands(player):
    assert player.read_prompts()[:2] == ["Deal 6 advice cards each", "P1 plans: press ROLL"]


@pytest.mark.parametrize("keys", ["", "ROLL", "ROLL ROLL ROLL ROLL"])
def test_a_free_seats_key_says_how_to_join(player, keys):
    player.tap(keys)
    player.wait(700)
    player.tap("P7")
    assert player.read_prompts()[:2] == ["To join, hold the knob and…", "choose Change"]


def test_the_standings_show_each_player_along_the_track(player):
    player.correct("P2", 15)
    player.correct("P3", 30)
    frame = player.device.frame()
    pawn = pictures()["small pawn"]
    places = [find(frame.crop((0, 12 + 10 * row, 128, 22 + 10 * row)), pawn)[0] for row in range(3)]
    start, halfway, finish = places
    assert abs(2 * halfway - start - finish) <= 1
    assert (start < 45, finish > 115) == (True, True)


@pytest.mark.parametrize(
    ("seat", "reason"), [("P1", "Planner"), ("P7", "To join"), ("P2", "Already ranked")]
)
def test_a_wrong_seat_is_refused_with_the_reason(player, seat, reason):
    player.roll("Best")
    player.tap(f"ROLL P2 {seat}")
    assert reason in player.lines[-1]
    assert player.scores == [0, 5, 0, 0]


def test_on_wild_the_knob_picks_one_of_the_other_five(player):
    player.roll("Wild")
    faces = [(player.lines[1], player.turn(1))[0] for _ in range(6)]
    assert faces == ["Best", "Worst", "Grandma", "Kid", "Psychic", "Best"]
    player.tap("ROLL")
    assert (player.phase, player.status["face"]) == ("advise", "Worst")


@pytest.mark.parametrize("lists", ["Box", "Device"])
def test_nothing_gives_away_a_psychic_choice(lists):
    def watch(key):
        player = power_on().start(PLAN, Lists=lists)
        player.roll("Psychic")
        device, seen = player.device, []
        device.on_status_bytes = seen.append
        # A second press is refused, and UNDO takes the choice back: neither may tell.
        for pressed in (key, key, "UNDO", key):
            for change in (player.down, player.up):
                change(pressed)
                for _ in range(20):
                    player.wait(10)
                    seen.append((device.frame().tobytes(), device.leds(), device.tone()))
        player.replug_and_resume()
        seen.append((device.frame().tobytes(), device.leds(), player.status))
        device.on_status_bytes = None
        player.tap("ROLL")
        revealed = (
            player.status["todo"][int(key[1]) - 1] if lists == "Device" else f"Activity {key[1]}"
        )
        assert (player.status["activity"], revealed in player.text) == (int(key[1]), True)
        return seen

    assert watch("P1") == watch("P2") == watch("P3")


def test_trade_and_a_seat_records_the_one_trade_in(player):
    player.tap("TRADE P3")
    assert (player.status["traded"], player.lines[3]) == (["P3"], "P3: 0")
    player.tap("TRADE P3")
    assert player.lines[-1] == "Trade-in already used"
    player.tap("UNDO")
    assert player.status["traded"] == ["P3"]
    player.tap("UNDO")
    assert player.status["traded"] == []


def test_a_trade_during_a_psychic_choice_takes_the_top_key_as_a_seat(player):
    player.roll("Psychic")
    player.tap("TRADE P2")
    assert (player.phase, player.status["traded"]) == ("psychic", ["P2"])


def test_eight_players_rank_five_and_all_are_in_the_standings():
    player = power_on().start(PLAN, Players=8)
    player.roll("Kid")
    player.tap("ROLL P8 P7 P6 P5 P4 P3 ROLL")
    assert player.lines[1:5] == ["P1: 0 P5: 2", "P2: 0 P6: 3", "P3: 0 P7: 4", "P4: 1 P8: 5"]


def test_end_round_passes_the_turn_with_no_score_and_can_be_undone(player):
    player.roll("Best")
    player.tap("ROLL P2")
    player.menu("End round")
    assert (player.phase, player.status["turn"], player.scores) == ("roll", "P2", [0] * 4)
    player.tap("UNDO")
    assert (player.phase, player.scores) == ("rank", [0, 5, 0, 0])


def test_the_winner_is_celebrated():
    player = power_on().start(PLAN, Finish=10)
    player.correct("P4", 5)
    player.roll("Best")
    player.tap("ROLL P4 P2 P3 ROLL")
    assert (player.lines[0], player.status["winner"]) == ("P4 wins!", "P4")
    assert player.device.tone() > 0


def test_the_reminder_covers_the_faces_and_the_trade_in(player):
    player.menu("Rules")
    rules = player.read_all()
    assert all(word in rules for word in ("Grandma", "Psychic", "Wild", "TRADE"))


def test_the_pick_stays_in_view():
    player = dealing()
    player.roll("Best")
    assert (player.lines[0], player.lines[-1]) == ("P1: Best To-Do list", "P1: pick an activity")
    todo = player.status["todo"]
    player.tap("ROLL")
    assert player.phase == "advise"
    player.tap("P3")
    assert "Give your best advice" in player.read_prompts()
    player.turn(1)
    assert player.selected == f"3 {todo[2]}"
    player.tap("ROLL P2")
    assert (player.phase, player.lines[1]) == ("rank", todo[2])
    player.replug_and_resume()
    assert player.lines[1] == todo[2]


def test_pass_deals_another_list_and_none_repeats_until_all_are_used():
    player = dealing()
    player.roll()
    seen = player.status["todo"]
    for _ in range(2):
        player.replug_and_resume()
        player.tap("PASS")
        seen += player.status["todo"]
    assert sorted(seen) == [f"Task {number}" for number in range(9)]
    player.tap("UNDO")
    assert player.status["todo"] == seen[3:6]


def test_a_list_never_holds_one_activity_twice():
    player = dealing(4)
    player.roll("Best")
    assert {(player.tap("PASS"), len(set(player.status["todo"])))[1] for _ in range(30)} == {3}


def test_a_long_activity_is_readable_in_full():
    files = {"content/activities.csv": f"activity\n{LONG}\nSing\nDance\n".encode()}
    player = power_on(files=files).start(PLAN, Lists="Device")
    player.roll("Best")
    assert LONG in player.read_all()
