"""The menu's Change form: people who come and go, and a match that runs long."""

import pytest

from player import DARK, PARTY, PLAN, SOUND, power_on


def change(player, **rows):
    player.menu("Change")
    for name, value in rows.items():
        player.set(name, value)
    player.tap("ROLL")


@pytest.fixture
def ranking():
    player = power_on().start(PLAN, Players=5)
    player.roll("Best")
    player.tap("ROLL")
    return player


def test_a_seat_that_leaves_in_the_ranking_is_not_ranked_and_is_skipped_as_planner(ranking):
    ranking.correct("P2", 7)
    change(ranking, P2="Out")
    assert (ranking.status["out"], ranking.led("P2")) == (["P2"], DARK)
    ranking.tap("P2")
    assert ranking.lines[-1] == "To join, hold the knob and…"
    ranking.tap("P3 P4 P5 ROLL")
    ranking.replug_and_resume()
    assert (ranking.status["turn"], ranking.scores) == ("P3", [0, 7, 5, 4, 3])
    assert ranking.status["out"] == ["P2"]


def test_a_latecomer_takes_any_free_seat(ranking):
    change(ranking, P7="In")
    assert ranking.status["event"]["sides"] == ["P7"]
    ranking.replug_and_resume()
    assert list(ranking.status["scores"]) == ["P1", "P2", "P3", "P4", "P5", "P7"]
    assert ranking.status["out"] == []
    ranking.correct("P7", 3)
    assert ranking.status["scores"]["P7"] == 3
    ranking.tap("UNDO UNDO")
    assert "P7" not in ranking.status["scores"]


def test_the_round_is_scrapped_if_the_planner_leaves_and_undo_brings_it_back(ranking):
    ranking.tap("P3")
    before = ranking.standing
    change(ranking, P1="Out")
    assert (ranking.phase, ranking.status["turn"], max(ranking.scores)) == ("roll", "P2", 0)
    assert ranking.status["event"]["changes"] == {"P3": -5}
    ranking.tap("UNDO")
    assert ranking.standing == before


def test_three_must_stay_in():
    player = power_on().start(PLAN, Players=3)
    player.menu("Change")
    player.set("P2", "Out")
    assert (player.selected, player.lines[-1]) == ("P2 In", "3 players must stay")


def test_a_lower_finish_wins_only_on_a_confirm_and_the_rematch_keeps_the_table(ranking):
    ranking.correct("P2", 20)
    ranking.correct("P3", 12)
    change(ranking, Finish=10, P2="Out")
    assert (ranking.phase, ranking.status["target"]) == ("rank", 10)
    ranking.tap("P3 P4 P5 ROLL")
    assert (ranking.status["winner"], ranking.status["won_by"]) == ("P3", "target")
    ranking.tap("ROLL")
    ranking.replug_and_resume()
    assert (ranking.status["target"], ranking.status["out"]) == (10, ["P2"])


def test_a_running_clock_keeps_its_length_even_through_a_power_cut():
    player = power_on().start(SOUND)
    player.start_clock()
    change(player, Seconds=30, Target=10)
    player.replug_and_resume()
    assert player.status["ms_round"] == 60_000
    assert 58_000 < player.status["ms_left"] < 60_000
    player.menu("End round")
    player.tap("ROLL")
    player.start_clock()
    assert (player.status["ms_round"], player.status["target"]) == (30_000, 10)
    assert 29_000 < player.status["ms_left"] <= 30_000


@pytest.mark.parametrize("game", [SOUND, PARTY])
def test_a_change_can_be_undone(game):
    player = power_on().start(game)
    change(player, Seconds=90)
    assert (player.status["ms_round"], player.status["event"]["about"]) == (90_000, "seconds")
    player.tap("UNDO")
    assert player.status["ms_round"] == 60_000


@pytest.mark.parametrize(
    ("seats", "trades"), [({"P6": "In"}, "1 2 3 4 6"), ({"P4": "Out"}, "1 2 3")]
)
def test_trade_goes_dark_once_every_seat_that_is_in_has_traded(seats, trades):
    player = power_on().start(PLAN)
    change(player, **seats)
    for seat in trades.split():
        assert player.led("TRADE") != DARK
        player.tap(f"TRADE P{seat}")
    assert player.led("TRADE") == DARK
