"""What the room sees and hears as the firmware plays."""

import json
import re
from importlib.resources import files

import pytest

from player import PARTY, PLAN, SOUND
from soundkeeper.script import play_script


def play_example(new_room, route, game):
    """Play a whole game, check the page after each step, and return the room and all it showed."""
    script = (files("soundkeeper") / "examples" / f"{game}.keys").read_text(encoding="utf-8")
    room = new_room(route, seed=int(re.search(r"--seed (\d+)", script)[1])).open().connect()
    views = []
    for line in script.splitlines():
        if line.startswith(("tap", "turn", "wait")):
            play_script(room, [line], None)
            if room.status()["game"]:
                views.append(room.view())
                assert_agrees(views[-1], room.status())
    return room, views


def assert_agrees(view, status):
    lanes, target = view["lanes"], status["target"]
    assert view["advice"] is None
    assert view["goal"].endswith(f" {target}")
    assert sorted(lanes) == sorted(status["scores"])
    assert (status["winner"] or status["turn"]) in view["who"].split()
    for side, lane in lanes.items():
        assert lane["score"] == status["scores"][side]
        assert lane["along"] == pytest.approx(min(100, 100 * lane["score"] / target))
        if status["winner"]:
            continue
        if status["game"] == "sound":
            assert int(lane["gain"] or 0) == status["gains"][side]
            assert lane["lifelines"] == [status["steals"][side], status["uncuffs"][side]]
        else:
            assert ("Traded" in lane["tags"]) == (side in status["traded"])
    if status["winner"]:
        return
    assert view["face"] == status["face"]
    assert (view["uncuffed"] is not None) == status["uncuffed"]
    assert int((view["penalties"] or "0").split()[0]) == status["penalties"]
    if status["phase"] == "live":
        minutes, seconds = map(int, view["big"].split(":"))
        assert -100 < (minutes * 60 + seconds) * 1000 - status["ms_left"] < 1100
    if status["todo"]:
        assert view["todo"] == status["todo"]
        assert int(view["picked"] or 0) == (status["activity"] or 0)


def seen(views, part):
    return {view[part] for view in views}


def test_a_whole_game_of_that_sound_game(new_room):
    room, views = play_example(new_room, "serial", "sound")
    assert seen(views, "banner") >= {
        "STEAL! C Team C",
        "ALL-IN! Every team guesses",
        "Guessed by A Team A and C Team C",
        "TIE-BREAKER! A Team A vs C Team C",
    }
    assert seen(views, "big") >= {"Team A", "1:00", "3", "TIME!", "All-in", "Tie-breaker"}
    assert "C Team C steals 3 points" in seen(views, "event")
    assert "Object" in seen(views, "category")
    assert (views[-1]["big"], views[-1]["banner"]) == ("Team C", "Won the tie-breaker")
    assert room.page.locator("#confetti").is_visible()
    assert views[-1]["coverage"] is None
    assert views[-1]["honours"] == [  # no Comeback, since C won the tie-breaker from behind
        "Best round 6 points A Team A C Team C",
        "Most steals 1 steal C Team C",
        "Longest in the lead 3 rounds A Team A",
    ]
    assert room.probe("buzzes") == 2


def test_a_whole_game_of_sounds_like_a_plan(new_room):
    room, views = play_example(new_room, "served", "plan")
    assert seen(views, "face") >= {"Wild", "Psychic"}
    assert seen(views, "picked") >= {"2", "3"}
    assert "1st +5" in {view["lanes"]["P3"]["tags"] for view in views}
    assert views[0]["lanes"]["P1"]["tags"] == "Planner"
    assert (views[-1]["big"], views[-1]["banner"]) == ("Player 3", "Won with 10 points")
    assert (views[-1]["honours"][0][:17], views[-1]["coverage"]) == ("Most first places", None)
    assert room.probe("buzzes") == 0


def test_the_clock_runs_smoothly_between_lines_and_stands_while_paused(new_room):
    room = new_room().open().connect()
    room.player.start(SOUND).start_clock()
    widths = []
    for _ in range(10):
        room.withhold(100)
        room.view()
        widths.append(room.page.locator("#sand").bounding_box()["width"])
    assert widths == sorted(set(widths), reverse=True)
    room.wait(5000)
    room.player.tap("KNOB")
    paused = room.view()
    room.wait(5000)
    assert (room.view()["big"], paused["paused"]) == (paused["big"], "Paused")
    assert paused["big"] == "0:54"


def test_a_late_line_does_not_turn_the_clock_back(room):
    room.player.start(SOUND).start_clock()
    room.wait(room.status()["ms_left"] - 49_900)
    assert room.view()["big"] == "0:50"
    room.send(json.dumps(room.status() | {"ms_left": 50_100}).encode() + b"\n")
    assert room.view()["big"] == "0:50"


def test_steals_drawn_by_lot_are_announced_in_their_order(room):
    room.player.start(SOUND, Teams=3).start_clock()
    room.player.down("B")
    room.player.tap("C")
    first, second = room.status()["stealing"]
    assert room.view()["banner"] == (
        f"STEAL! Drawn by lot: {first} Team {first} then {second} Team {second}"
    )


def test_a_match_without_lifelines_shows_none(room):
    room.player.start(SOUND, Lifelines="Off")
    assert [lane["lifelines"] for lane in room.view()["lanes"].values()] == [[], []]


@pytest.mark.parametrize("game", [SOUND, PARTY])
def test_an_open_card_never_reaches_the_page(new_room, tmp_path, game):
    deck = tmp_path / "sounds.csv"
    categories = ("Action", "Incident", "Object", "Nature", "The P's")
    rows = [f"{category},1,Xylophone {category} {n}" for category in categories for n in range(9)]
    deck.write_text("\n".join(["category,points,answer", *rows]))
    room = new_room(decks=[deck]).open().connect()
    room.player.start(game, Cards="Device").start_clock()
    room.player.tap("1 PASS")
    room.player.down("ROLL")
    room.wait(1000)
    assert "xylophone" in room.player.text.lower()
    assert room.status()["category"] in room.view().values()
    assert b"xylophone" not in room.wire.lower()


@pytest.mark.parametrize(
    ("topics", "face"), [(["Weather", "Pets <b>"], {"Weather", "Pets <b>"}), ([""], {"Any card"})]
)
def test_the_die_shows_a_decks_own_topics_or_any_card(new_room, tmp_path, topics, face):
    deck = tmp_path / "class.csv"
    rows = [f"{topic},Thing {len(topic)} {n}" for topic in topics for n in range(9)]
    deck.write_text("\n".join(["category,answer", *rows]))
    room = new_room(decks=[deck]).open().connect()
    room.player.start(SOUND, Cards="Device", Deck=deck.name).start_clock()
    assert room.view()["face"] in face
    assert room.view()["face"] == (room.status()["topic"] or "Any card")
    assert room.page.locator("#picture svg").is_visible()


def test_party_plays_set_up_is_named(room):
    room.player.start(PARTY).menu("Set-up")
    assert room.view()["advice"] == "Party Play is being set up on the device."


def test_a_psychic_choice_reaches_the_page_only_when_revealed(new_room):
    wires = set()
    for key in ("P1", "P3"):
        room = new_room().open().connect()
        room.player.start(PLAN, Lists="Device").roll("Psychic")
        room.player.tap(key)
        assert (room.player.phase, room.view()["picked"]) == ("advise", None)
        wires.add(room.wire)
        room.player.tap("ROLL")
        assert room.view()["picked"] == key[1]
    assert len(wires) == 1, "the bytes sent depend on the secret"
