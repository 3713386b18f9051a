"""Names, controls, and how the page looks."""

import pytest
from playwright.sync_api import expect

from player import PLAN, SOUND

MARKUP = "<img src=x> $& &lt;"
MOVING = "document.getAnimations().length"
SIZES = [(1920, 1080), (1366, 768), (1366, 625), (1024, 768)]


def assert_fits(room):
    for width, height in SIZES:
        room.page.set_viewport_size({"width": width, "height": height})
        room.page.evaluate("dispatchEvent(new Event('resize'))")  # its own waits for a frame
        assert room.probe("spills") == [], (width, height)


def test_names_are_remembered_and_stay_text(room):
    room.rename({"Team A": MARKUP, "Team B": "  ", "Player 1": "Zoë"})
    room.open().await_reader()
    room.player.start(SOUND).start_clock()
    room.player.tap("2")
    view = room.view()
    assert [lane["name"] for lane in view["lanes"].values()] == [MARKUP, "Team B"]
    assert (view["who"], view["event"]) == (f"Performing A {MARKUP}", f"{MARKUP} got +2")
    assert room.page.locator("img").count() == 0
    room.player.menu("Quit")
    room.player.start(PLAN)
    assert room.view()["who"] == "Planner P1 Zoë"


def test_names_work_where_storage_is_blocked(new_room):
    room = new_room()
    room.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    room.open().connect().rename({"Team A": "Owls"})
    room.player.start(SOUND)
    assert room.view()["big"] == "Owls"


def test_deck_text_stays_text(new_room, tmp_path):
    activities = ["<img src=x onerror=alert(1)>", "</script><b>Shout</b>", "Tom &amp; Jerry \\n"]
    deck = tmp_path / "activities.csv"
    deck.write_text("\n".join(["activity", *activities]))
    room = new_room(decks=[deck]).open().connect()
    room.player.start(PLAN, Lists="Device").roll("Best")
    assert sorted(room.view()["todo"]) == sorted(activities)
    assert room.page.locator("#activities span *").count() == 0
    room.player.tap("PASS")
    assert room.view()["event"] == "A new list"


def test_full_screen_by_button_and_key_but_not_while_typing_a_name(room):
    room.page.keyboard.press("n")
    room.page.keyboard.type("fm\n")
    assert not room.page.evaluate("document.fullscreenElement")
    expect(room.page.get_by_label("Team A", exact=True)).to_have_value("fm")
    room.press("Full screen")
    expect(room.page.get_by_role("button", name="Exit full screen")).to_be_visible()
    room.page.keyboard.press("f")
    room.until("!document.fullscreenElement")


def test_it_keeps_the_screen_awake_and_asks_again_after_being_hidden(room):
    room.wait(5000)
    room.view()
    assert room.page.evaluate("probe.wakeLocks") == [{"type": "screen", "released": False}]
    room.page.evaluate("probe.wakeLocks[0].released = true")
    room.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert room.page.evaluate("probe.wakeLocks.length") == 2


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_stills_everything(new_room, motion, moves):
    room = new_room(reduced_motion=motion).open().connect()
    room.player.start(SOUND, Target=5, Seconds=30).start_clock()
    room.player.tap("3 2 FOUL")
    room.wait(20_000)
    room.view()
    assert bool(room.page.evaluate(MOVING)) == moves
    room.player.run_out()
    room.player.tap("ROLL")
    assert room.view()["banner"] == "Won with 5 points"
    assert bool(room.page.evaluate(MOVING)) == moves


def test_four_teams_with_long_names_and_high_scores_fit_and_the_clock_is_huge(new_room):
    room = new_room(reduced_motion="reduce").open().connect()
    room.rename({f"Team {team}": "W" * 20 for team in "ABCD"})
    room.player.start(SOUND, Teams=4, Target=100).correct("A", 95)
    assert_fits(room)
    room.player.start_clock()
    room.player.tap("3 3 3 3 UNCUFF FOUL B C D")
    assert room.view()["lanes"]["A"]["score"] == 107
    assert_fits(room)
    room.page.set_viewport_size({"width": 1920, "height": 1080})
    room.player.tap("1")
    room.view()
    assert room.page.locator("#big").bounding_box()["height"] > 1080 / 4
    room.player.menu("End round")
    room.player.tap("ROLL")
    assert room.view()["big"] == "W" * 20
    assert_fits(room)


def test_a_name_that_wraps_onto_three_lines_fits(room):
    room.rename({"Team A": "WWW WWWWWWWW WWWWWWW"})
    room.player.start(SOUND, Teams=4)
    assert_fits(room)


def test_eight_players_and_the_longest_activities_fit(new_room, tmp_path):
    deck = tmp_path / "activities.csv"
    deck.write_text("\n".join(["activity", *(" ".join([c + "m" * 19] * 3) for c in "ABC")]))
    room = new_room(decks=[deck], reduced_motion="reduce").open().connect()
    room.rename({f"Player {seat}": "W" * 20 for seat in range(1, 9)})
    room.player.start(PLAN, Players=8, Finish=100, Lists="Device").correct("P2", 99)
    room.player.roll("Grandma")
    room.player.tap("TRADE P1 TRADE P2 P1 ROLL P2 P3 P4 P5 P6")
    assert room.view()["lanes"]["P2"]["tags"] == "Traded 1st +5"
    assert_fits(room)
    room.player.tap("ROLL")
    assert room.view()["banner"] == "Won with 104 points"
    assert_fits(room)
