"""When the device's card or To-Do list can be seen."""

import pytest

from player import PLAN, SOUND, power_on

ONE_CARD = {
    "content/sounds.csv": b"category,points,answer\nAction,2,Yodelling\n",
    "content/activities.csv": b"activity\nKnit\nSurf\nBake\n",
}


def live(card_time=None):
    player = power_on(files=ONE_CARD)
    if card_time:
        player.choose("Settings")
        player.set("Card time", card_time)
        player.tap("ROLL")
        player.device.unplug()
    player.start(SOUND, Cards="Device").start_clock()
    return player


@pytest.mark.parametrize(("card_time", "seconds"), [(None, 4), (2, 2), (10, 10)])
def test_a_card_stays_up_for_the_card_time(card_time, seconds):
    player = live(card_time)
    player.wait(seconds * 1000 - 400)
    assert "Yodelling" in player.text
    player.wait(500)
    assert "Yodelling" not in player.text


def test_always_keeps_it_up_except_during_a_steal():
    player = live("Always")
    player.wait(30_000)
    assert "Yodelling" in player.text
    player.tap("B")
    assert "Yodelling" not in player.text
    player.tap("PASS")
    assert "Yodelling" in player.text


def test_a_tap_of_roll_shows_it_again_for_the_card_time():
    player = live()
    player.wait(5000)
    player.tap("ROLL")
    player.wait(3500)
    assert "Yodelling" in player.text
    player.wait(300)
    assert "Yodelling" not in player.text


@pytest.mark.parametrize("card_time", [None, "Always"])
@pytest.mark.parametrize("after", ["", "KNOB KNOB", "1 UNDO"])
def test_a_steal_turns_the_card_down_until_the_host_presses_roll(after, card_time):
    player = live(card_time)
    player.down("ROLL")
    player.wait(50)
    player.tap("B " + after)
    assert "Yodelling" not in player.text
    player.up("ROLL")
    player.wait(300)
    player.down("ROLL")
    player.wait(50)
    assert "Yodelling" in player.text


def test_wild_is_chosen_with_the_list_in_view():
    player = power_on(files=ONE_CARD).start(PLAN, Lists="Device")
    player.roll("Wild")
    todo = player.status["todo"]
    assert (player.phase, sorted(todo)) == ("choose", ["Bake", "Knit", "Surf"])
    for key, activity in zip(("P1", "P2", "P3"), todo, strict=True):
        player.tap(key)
        assert activity in player.text
    player.turn(1)
    player.tap("ROLL")
    assert (player.status["face"], player.status["todo"]) == ("Worst", todo)
    assert player.status["activity"] is None


def test_a_new_list_keeps_the_wild_choice():
    player = power_on().start(PLAN, Lists="Device")
    player.roll("Wild")
    todo = player.status["todo"]
    player.turn(2)
    player.tap("PASS ROLL")
    assert player.status["todo"] != todo
    assert player.status["face"] == "Grandma"
