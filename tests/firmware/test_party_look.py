"""What a player can tell from the screen: its words, and its pictures."""

import pytest

from pixels import find
from player import PARTY, PLAN, SOUND, power_on
from rules import plan, sound
from soundkeeper.art import pictures

PICTURES = pictures()
THREE_POINTS = {"content/sounds.csv": b"category,points,answer\nNature,3,Hail\nNature,3,Gale\n"}


def shows(player, name, dark=False):
    return find(player.device.frame(), PICTURES[name], dark) is not None


def height_of_ink(player, box):
    _, top, _, bottom = player.device.frame().crop(box).getbbox()
    return bottom - top


def seats_marked(player, name):
    rows = [player.device.frame().crop((0, top, 128, top + 10)) for top in range(12, 52, 10)]
    return [seat for seat, row in zip(plan.SEATS, rows, strict=False) if find(row, PICTURES[name])]


def with_lists(*activities, **rows):
    files = {"content/activities.csv": "\n".join(["activity", *activities]).encode()}
    return power_on(files=files).start(PLAN, Lists="Device", **rows)


def test_each_row_of_the_game_list_has_its_picture():
    player = power_on()
    player.turn(-1)
    for name in ("settings", "sound", "plan", "party"):
        assert shows(player, name)
        player.turn(1)


@pytest.mark.parametrize("game", [SOUND, PLAN])
def test_resume_names_its_game(game):
    player = power_on().start(game)
    player.roll()
    player.device.unplug()
    assert player.lines[:2] == ["> Resume", game]
    assert (shows(player, "resume"), shows(player, "more below")) == (True, True)


def test_scroll_marks_show_only_where_rows_are_hidden():
    def marks():
        margin = player.device.frame().crop((122, 0, 128, 52))
        return [name for name in ("more above", "more below") if find(margin, PICTURES[name])]

    player = power_on()
    player.choose(SOUND)
    assert marks() == ["more below"]
    player.turn(-1)
    assert marks() == ["more above"]
    player.tap("ROLL")
    player.menu("Change")
    assert marks() == []


@pytest.mark.parametrize(("game", "faces"), [(SOUND, sound.FACES), (PLAN, plan.FACES)])
def test_the_die_tumbles_and_lands_on_the_picture_of_each_face(game, faces):
    player = power_on().start(game)
    for face in faces:
        player.roll(face)
        assert shows(player, face, dark=True)
        player.tap("UNDO")
    player.down("ROLL")
    player.wait(100)
    assert any(shows(player, f"tumble {frame}") for frame in range(1, 5))


def test_the_scores_are_the_largest_thing_between_rounds():
    player = power_on().start(SOUND)
    player.correct("B", 12)
    assert player.lines[1] == "Score 0 12"
    assert height_of_ink(player, (82, 12, 128, 33)) >= 18


@pytest.mark.parametrize("cards", ["Box", "Device"])
def test_a_live_round_shows_every_total_and_the_rivals_steals(cards):
    player = power_on(files=THREE_POINTS).start(SOUND, Teams=3, Cards=cards)
    player.correct("C", 12)
    player.start_clock("Nature")
    player.tap("B PASS 3")
    assert player.lines[-2] == "A 3 B 0• C 12••"


def test_every_teams_lifelines_show_between_rounds():
    player = power_on().start(SOUND, Teams=3)
    player.play_round("UNCUFF B PASS C PASS C PASS")
    assert player.lines[2:4] == ["Steal •• • -", "Uncuff • •• ••"]


def test_the_bar_drains_with_the_clock():
    player = power_on().start(SOUND)
    player.start_clock()
    lengths = []
    for _ in range(4):
        lengths.append(player.device.frame().crop((0, 11, 128, 12)).getbbox()[2])
        player.wait(15_000)
    assert lengths == [128, 96, 64, 32]


def test_an_all_in_has_its_own_frame_and_says_what_is_different():
    player = power_on().start(SOUND)
    player.roll("All-in")
    assert (player.lines[0], shows(player, "All-in frame")) == ("All-in A performs", True)
    assert "Every team may guess" in player.text
    player.start_clock()
    assert (player.lines[0], shows(player, "All-in short frame")) == ("All-in: Action", True)


def test_a_tie_breaker_has_its_own_frame_and_its_win_says_so():
    player = power_on().start(SOUND, Target=5)
    player.play_round("3 3 B 3 B 2")
    assert shows(player, "Tie-breaker frame")
    assert "Only A, B may guess" in player.text
    assert "First right answer wins" in player.read_prompts()
    player.start_clock()
    assert shows(player, "Tie-breaker short frame")
    assert player.lines[-1] == "Right? Press the team's key"
    player.tap("A 1")
    assert player.lines[:2] == ["A wins!", "Won the tie-breaker"]


def test_wild_has_its_own_frame():
    player = power_on().start(PLAN)
    player.roll("Wild")
    assert (player.lines[0], shows(player, "Wild frame")) == ("Wild P1 picks the advice", True)


def test_a_win_by_the_target_has_a_crown_the_reason_and_the_scores():
    player = power_on().start(SOUND, Target=5)
    player.play_round("3 3 FOUL")
    assert player.lines[:3] == ["A wins!", "Reached the target of 5", "A 6 B 1"]
    assert shows(player, "crown")


@pytest.mark.parametrize(
    ("rival", "why"), [(0, "Reached the finish at 10"), (9, "Best last round: +5")]
)
def test_a_planners_win_says_why(rival, why):
    player = power_on().start(PLAN, Finish=10)
    player.correct("P2", 5)
    player.correct("P3", rival)
    player.roll("Best")
    player.tap("ROLL P2 P3 P4 ROLL")
    assert player.lines[:4] == ["P2 wins!", why, f"P2: 10 P3: {rival + 4}", "P4: 3 P1: 0"]


@pytest.mark.parametrize("face", ["Kid", "Wild"])
@pytest.mark.parametrize("wrapped", [0, 1])
def test_a_to_do_list_shows_all_three_and_the_type_of_advice(wrapped, face):
    longer = " on the roof of the town hall at midnight"
    names = ["Sing", "Dance", "Juggle"]
    player = with_lists(*(name + longer * (place < wrapped) for place, name in enumerate(names)))
    player.roll(face)
    player.wait(2500)
    todo = player.status["todo"]
    assert all(f"{number} {text}" in player.text for number, text in enumerate(todo, 1))
    assert ("Best" if face == "Wild" else face) in player.lines[0]


def test_a_list_too_long_for_that_scrolls_and_says_so():
    longer = " on the roof of the town hall at midnight"
    player = with_lists(*(name + longer for name in ("Sing", "Dance", "Juggle")))
    player.roll("Kid")
    assert player.lines[0] == "P1: Kid turn for more"
    assert [text in player.text for text in player.status["todo"]] == [True, True, False]
    player.turn(2)
    assert [text in player.text for text in player.status["todo"]] == [False, True, True]


def test_every_built_in_list_keeps_the_planner_and_locked_and_highlights_nothing():
    player = power_on().start(PLAN, Lists="Device")
    player.roll("Psychic")
    for number in range(99):
        player.tap(f"P{number % 3 + 1}")
        assert player.lines[0] == "P1: Psychic LOCKED"
        assert not any(line.startswith(">") for line in player.lines)
        player.tap("UNDO PASS")


def test_the_ranking_asks_whose_card_and_lists_the_places_so_far():
    player = power_on().start(PLAN)
    player.roll("Worst")
    player.tap("ROLL")
    assert player.text.startswith("Whose advice is worst?")
    player.tap("P4")
    assert player.text.startswith("Whose card is in place 2? P4 +5 ? +4 +3")


def test_the_standings_explain_the_trade_in_mark_and_say_who_is_out():
    player = power_on().start(PLAN)
    player.tap("TRADE P2")
    player.menu("Change")
    player.set("P4", "Out")
    player.tap("ROLL")
    assert player.lines[0] == "may swap cards to 30"
    assert seats_marked(player, "small trade-in") == ["P1", "P3"]
    assert seats_marked(player, "small pause") == ["P4"]


def test_the_final_standings_have_no_trade_in_marks():
    player = power_on().start(PLAN, Finish=10)
    player.correct("P2", 10)
    player.menu("End round")
    player.turn(1)
    assert (player.lines[0], shows(player, "small trade-in")) == ("to 10", False)


@pytest.mark.parametrize(
    ("face", "prompts"),
    [
        ("All-in", ["Now press 1, 2 or 3"]),
        ("Nature", ["Right? Press 1, 2 or 3", "Wrong? Press PASS"]),
    ],
)
def test_the_review_asks_for_the_verdict_on_a_late_claim(face, prompts):
    player = power_on().start(SOUND)
    player.start_clock(face)
    player.menu("End round")
    player.tap("B")
    assert (player.phase, player.read_prompts()) == ("review", prompts)


def test_a_card_with_no_points_asks_for_them():
    player = power_on(files={"content/sounds.csv": b"category,points,answer\nNature,,Hail\n"})
    player.start(SOUND, Cards="Device").start_clock("Nature")
    assert player.lines[0] == "A: Nature 1:00"
    assert player.lines[-1] == "Right? Press 1, 2 or 3"


def test_the_key_that_is_asked_for_is_pointed_out_until_the_first_round_is_confirmed():
    player = power_on().start(SOUND)
    assert shows(player, "ROLL key")
    player.start_clock()
    assert shows(player, "top keys")
    player.tap("KNOB")
    assert shows(player, "ROLL key")
    player.menu("End round")
    player.tap("ROLL")
    assert (player.phase, shows(player, "ROLL key")) == ("roll", False)


def test_party_play_points_out_its_keys_until_the_first_buzzer():
    player = power_on().start(PARTY)
    assert shows(player, "ROLL key")
    player.start_clock()
    assert shows(player, "top keys")
    player.run_out()
    assert (player.lines[-1], shows(player, "ROLL key")) == ("ROLL shows a card", False)
