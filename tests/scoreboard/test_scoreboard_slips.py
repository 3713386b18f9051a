"""The page stays true when the evening goes wrong, with the simulated firmware behind it."""

import pytest

from player import PLAN, SOUND


def bar_share(room, side):
    lane = room.page.locator(f".lane[data-id={side}]")
    track, *bars = (
        lane.locator(it).bounding_box()["width"] for it in (".track", ".run", ".banked")
    )
    return pytest.approx(max(bars) / track, abs=0.01)


def test_a_bar_falls_with_a_correction(room):
    room.player.start(SOUND, Target=10).correct("A", 9)
    room.player.start_clock()
    room.player.correct("A", -7)
    assert room.view()["lanes"]["A"]["mend"] == "\N{MINUS SIGN}7 corrected"
    assert bar_share(room, "A") == 0.2
    room.player.correct("B", 10)
    room.player.menu("End round")
    room.player.tap("ROLL")
    assert (room.view()["big"], bar_share(room, "A")) == ("Team B", 0.2)


def test_after_a_power_cut_the_scores_wait_in_grey_even_through_a_reload(new_room):
    room = new_room("served").open().connect()
    room.player.start(SOUND).start_clock()
    room.player.tap("3")
    room.device.unplug()
    for _ in range(2):
        room.wait(1000)
        view = room.view()
        assert (view["grey"], view["lanes"]["A"]["score"], view["big"]) == (True, 3, "On hold")
        assert view["advice"] == (
            "The device restarted. Your match of That Sound Game waits under Resume."
        )
        room.reload()
    room.player.choose("Resume")
    view = room.view()
    assert (view["grey"], view["advice"], view["paused"]) == (False, None, "Paused")
    room.player.tap("2")
    room.player.menu("Quit")
    assert room.view()["advice"] == "Your match of That Sound Game waits under Resume."


def test_the_devices_list_is_shown_with_a_wild_and_picked_before_advice_is_due(room):
    room.player.start(PLAN, Lists="Device").roll("Wild")
    assert len(room.status()["todo"]) == 3
    assert room.view()["todo"] == room.status()["todo"]
    room.player.tap("ROLL")
    assert room.view()["banner"] == "The Planner picks an activity"
    room.player.tap("P2")
    assert (room.view()["banner"], room.view()["picked"]) == ("Hand in your advice", "2")


def test_a_tie_breaker_outlasts_a_pause_and_is_the_reason_for_the_win(room):
    room.player.start(SOUND, Target=10).correct("A", 11)
    room.player.correct("B", 11)
    room.player.play_round("")
    room.player.start_clock()
    room.player.correct("A", -8)
    view = room.view()
    assert (view["banner"], view["paused"]) == ("TIE-BREAKER! A Team A vs B Team B", "Paused")
    room.player.tap("A 1")
    assert (room.view()["big"], room.view()["banner"]) == ("Team A", "Won the tie-breaker")


def test_a_last_round_in_which_nobody_scored_is_not_the_reason_for_a_win(room):
    room.player.start(PLAN, Finish=10).correct("P2", 11)
    room.player.correct("P3", 12)
    room.player.menu("End round")
    assert room.view()["banner"] == "Won with 12 points"


def test_mends_are_spelled_out_and_the_recap_follows_them_through_a_reload(room):
    room.player.start(SOUND, Target=5).start_clock()
    room.player.tap("3 FOUL FOUL B 2 UNDO")
    assert room.view()["event"] == "Undid a steal by B Team B · B \N{MINUS SIGN}2"
    room.player.tap("1")
    room.player.menu("End round")
    room.player.turn(1)
    room.player.tap("KNOB")
    view = room.view()
    assert view["event"] == "Struck out a card for A Team A · A \N{MINUS SIGN}3"
    assert view["lanes"]["A"]["mend"] == "\N{MINUS SIGN}3 struck out"
    room.player.turn(1)
    room.player.tap("KNOB")
    assert room.view()["event"] == "Struck out a foul by A Team A · B \N{MINUS SIGN}1"
    room.wait(7000)
    assert (room.view()["event"], room.view()["lanes"]["B"]["mend"]) == ("", None)
    room.reload()
    room.player.tap("ROLL")
    room.player.play_round("3")
    recap = room.view()
    assert (recap["chart"], recap["coverage"]) == ("Team A: 0, 0, 0. Team B: 0, 2, 5", None)
    assert recap["honours"][:3] == [
        "Best round 3 points B Team B",
        "Most steals 1 steal B Team B",
        "Most fouls 1 foul A Team A",
    ]
    room.player.tap("ROLL")
    assert room.view()["chart"] is None
    room.reload()
    room.player.tap("UNDO")
    assert room.view() | {"event": ""} == recap


def test_an_undone_strike_gives_the_points_back_and_says_whose_card_it_was(room):
    room.player.start(SOUND).start_clock()
    room.player.tap("3")
    room.player.menu("End round")
    room.player.turn(1)
    room.player.tap("KNOB UNDO")
    view = room.view()
    assert view["event"] == "Restored a card for A Team A · A +3"
    assert view["lanes"]["A"]["mend"] == "+3 given back"


def test_seats_come_and_go_and_the_target_moves(room):
    room.player.start(PLAN, Finish=10).correct("P2", 5)
    for row, value, caption in (
        ("P6", "In", "P6 Player 6 joins in"),
        ("P2", "Out", "P2 Player 2 sits out"),
        ("Finish", 20, "The target is now 20"),
    ):
        room.player.menu("Change")
        room.player.set(row, value)
        room.player.tap("ROLL")
        assert room.view()["event"] == caption
    view = room.view()
    assert list(view["lanes"]) == ["P1", "P2", "P3", "P4", "P6"]
    assert (view["lanes"]["P2"]["tags"], view["lanes"]["P2"]["along"]) == ("Sitting out", 25)
    assert view["goal"] == "Round 1 · First to 20"
