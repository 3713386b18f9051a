"""The page's plain functions, from made-up lines to the words and figures that the room sees."""

import pytest
from status_lines import MENU, event, match, party, plan, sound, waiting, won

from soundkeeper.drive import SCOREBOARD_SOURCES

LIST = ["Climb a tree", "Bake bread", "Find the keys"]
GIVEN_2 = "+2 given back"


@pytest.mark.parametrize(
    ("score", "gain", "banked", "along", "shown"),
    [(7, 3, 0.4, 0.7, "+3"), (2, -7, 0.2, 0.2, "\N{MINUS SIGN}7"), (14, 9, 0.5, 1, "+9")],
)
def test_a_bar_is_as_long_as_the_score(view_of, score, gain, banked, along, shown):
    lane = view_of(sound(score, 0, gains=(gain, 0)))["lanes"]["A"]
    assert (lane["banked"], lane["along"], lane["gain"]) == (banked, along, shown)


@pytest.mark.parametrize(
    ("fields", "banner", "todo"),
    [
        ({"dealt": True, "phase": "choose", "face": "Wild"}, "Choose a type of advice", []),
        ({"dealt": True, "face": "Psychic"}, "Hand in your advice", []),
        ({"dealt": True, "todo": LIST}, "The Planner picks an activity", LIST),
        ({"dealt": True, "todo": LIST, "activity": 2}, "Hand in your advice", LIST),
        ({"dealt": True, "todo": LIST, "face": "Psychic"}, "Hand in your advice", LIST),
        ({}, "Hear the activity, then hand in your advice", []),
        (
            {"phase": "psychic", "face": "Psychic"},
            "The Planner picks in secret",
            ["First on the card", "Second on the card", "Third on the card"],
        ),
    ],
)
def test_the_next_step_and_the_list_are_those_at_the_table(view_of, fields, banner, todo):
    view = view_of(plan(0, 0, 0, **fields))
    assert (view["banner"], [activity["text"] for activity in view["todo"]]) == (banner, todo)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (won(sound(12, 3), "A"), "Won with 12 points"),
        (won(sound(1, 0, target=1), "A"), "Won with 1 point"),
        (won(sound(3, 11), "A", "tie-breaker"), "Won the tie-breaker"),
        (won(plan(14, 10, 0, gains=(0, 5, 4)), "P2", "last round"), "the better last round"),
        (won(plan(14, 10, 0), "P1"), "Won with 14 points"),
    ],
)
def test_the_reason_for_a_win_is_true(view_of, line, reason):
    assert view_of(line)["banner"].endswith(reason)


@pytest.mark.parametrize("phase", ["live", "paused", "review"])
@pytest.mark.parametrize(
    ("fields", "banner"),
    [
        ({"stealing": ["C", "B"]}, "STEAL! C then B"),
        ({"face": "All-in", "guessers": ["A", "C"]}, "Guessed by A and C"),
        ({"face": "All-in", "tied": ["A", "C"]}, "TIE-BREAKER! A vs C"),
        ({"face": "All-in", "tied": ["A", "C"], "guessers": ["C"]}, "TIE-BREAKER! Guessed by C"),
    ],
)
def test_what_the_table_must_settle_stays_up(view_of, phase, fields, banner):
    view = view_of(sound(0, 0, 0, phase=phase, **fields))
    assert (view["banner"], view["paused"]) == (banner, phase == "paused")


@pytest.mark.parametrize(
    ("happened", "caption", "on_lane"),
    [
        (event("score", "A", A=3), "A scores 3 points", None),
        (event("score", "AC", A=2, C=2), "A and C score 2 points each", None),
        (event("stolen", "B", B=1), "B steals 1 point", None),
        (event("foul", "A", B=1, C=1), "Foul by A! · B +1 C +1", None),
        (event("pass", "B", A=1), "B passes · A +1", None),
        (event("pass", "A"), "A passes for free", None),
        (event("strike", "A", "score", A=-3), "Struck out a card for A · A -3", "-3 struck out"),
        (event("strike", "A", "stolen", True, A=2), "Restored a steal by A · A +2", GIVEN_2),
        (
            event("undo", "A", "strike", True, "score", A=2),
            "Restored a card for A · A +2", GIVEN_2,
        ),
        (
            event("undo", "B", "strike", False, "foul", A=-1),
            "Struck out a foul by B · A -1", "-1 struck out",
        ),
        (event("undo", "B", "foul", A=-1), "Undid a foul by B · A -1", "-1 taken back"),
        (event("undo", "A", "correct", A=2), "Undid a correction for A · A +2", GIVEN_2),
        (event("undo", "", "skip", A=2, B=4), "Undid ending the round · A +2 B +4", GIVEN_2),
        (event("undo", "C", "steal"), "Undid a call to steal by C", None),
        (event("undo", "", "roll"), "Undid the roll", None),
        (event("undo", "", "juggle", text="Undid juggling"), "Undid juggling", None),
        (event("correct", "A", A=-7), "Corrected: A now has 2 points", "-7 corrected"),
        (event("change", about="target"), "The target is now 10", None),
        (event("change", about="seconds"), "The time changes from the next round", None),
        (event("reshuffle", text="All seen: reshuffled"), "The deck was reshuffled", None),
        (event("out", "B"), "B sits out", None),
        (event("in", "BC"), "B and C join in", None),
        (event("juggle", "A", text="A juggles {who}"), "A juggles {who}", None),
    ],
)  # fmt: skip
def test_an_event_is_told_in_the_pages_own_words(view_of, happened, caption, on_lane):
    view = view_of(sound(2, 4, 6, event=happened))
    mend = view["lanes"]["A"]["mend"]
    assert view["caption"] == caption
    assert (mend and mend["text"].replace("\N{MINUS SIGN}", "-")) == on_lane


@pytest.mark.parametrize(
    ("seen", "event_now", "restarted"),
    [
        ([sound(3, 0, event=event("score"))], None, True),
        ([], None, True),
        ([sound(3, 0, event=event("score"))], event("score"), False),
        ([sound(0, 0)], None, False),
    ],
    ids=["a power cut", "a new page", "quit", "quit before any event"],
)
def test_a_restart_is_told_from_a_quit(view_of, seen, event_now, restarted):
    view = view_of(*seen, waiting(sound(3, 0), event=event_now))
    waits = "Your match of That Sound Game waits under Resume."
    assert view["notice"] == "The device restarted. " * restarted + waits
    assert list(view["lanes"]) == ["A", "B"] * len(seen)


def test_another_matchs_scores_are_not_shown_as_the_one_that_waits(view_of):
    assert view_of(sound(3, 0), waiting(sound(3, 0), match=8))["lanes"] == {}
    assert view_of(sound(3, 0), waiting(plan(0, 0, 0)))["lanes"] == {}
    assert view_of(MENU)["notice"] == "Connected. Choose a game on the device."


def test_party_play_does_not_say_get_ready_under_time(view_of):
    view = view_of(party(phase="ready", ms_left=0))
    assert (view["big"], view["banner"]) == ("TIME!", "Time is up. Who performs next?")
    view = view_of(party(phase="ready", ms_left=60_000))
    assert (view["big"], view["banner"]) == (None, "Get ready")


def test_a_game_that_the_page_has_never_heard_of(view_of):
    line = match(["Red", "Blue"], (4, 1), (), game="darts", title="Darts", phase="aim", target=8)
    view = view_of(line)
    assert (view["title"], view["goal"]) == ("Darts", "Round 1 · First to 8")
    assert (view["who"], view["big"], view["banner"]) == ("Playing: Red", "Darts", "")
    assert (view["die"], view["tally"], view["todo"], view["timed"]) == (None, None, [], False)
    assert (view["lanes"]["Red"]["along"], view["lanes"]["Red"]["tags"]) == (0.5, [])
    timed = view_of(line | {"phase": "live", "ms_left": 5000, "ms_round": 9000})
    assert (timed["big"], timed["layout"], timed["banner"]) == (
        None,
        "below",
        "The clock is running",
    )


@pytest.mark.parametrize("line", [sound(3, 4), plan(1, 2, 3), party()], ids=lambda it: it["game"])
def test_a_games_name_decides_nothing(view_of, line):
    assert view_of(line | {"game": "renamed"}) == view_of(line)


def test_no_source_names_a_game():
    sources = "".join(path.read_text("utf-8") for path in SCOREBOARD_SOURCES.rglob("*.*"))
    assert [game for game in ("sound", "plan", "party") if f'"{game}"' in sources] == []


def test_a_game_that_is_being_set_up_is_named(view_of):
    notice = view_of(MENU | {"setting_up": "Party Play"})["notice"]
    assert notice == "Party Play is being set up on the device."


@pytest.mark.parametrize(
    ("line", "face", "category"),
    [
        (sound(0, 0, dealt=True), "Nature", None),
        (sound(0, 0, dealt=True, category=None, topic="Weather"), "Weather", None),
        (sound(0, 0, dealt=True, category=None), "Any card", None),
        (sound(0, 0, dealt=True, category=None, face="All-in", topic="Pets"), "All-in", "Pets"),
        (sound(0, 0, dealt=True, category=None, face="All-in"), "All-in", None),
        (sound(0, 0, dealt=True, category=None, face=None, phase="roll"), None, None),
        (party(), "Object", None),
        (plan(0, 0, 0, dealt=True), "Best", None),
    ],
)
def test_the_die_names_only_what_the_card_will_be(view_of, line, face, category):
    die = view_of(line)["die"]
    assert (die["face"], die["category"]) == (face, category)
