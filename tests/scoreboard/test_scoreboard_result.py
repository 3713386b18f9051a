"""The last scores and the result stay up, whatever becomes of the device."""

import json

import pytest
from playwright.sync_api import expect
from status_lines import MENU, event, finished, party, sound, waiting, won
from written_match import Match

from player import SOUND

PLAYED = Match(sound(0, 0)).then("score", "A", A=3).next_round().then("score", "B", B=10)
WON = PLAYED.won_by("B")


def result(view):
    return [view[part] for part in ("who", "big", "lanes", "chart", "honours", "grey")]


def forget_the_port_and_reload(tab):
    """As Firefox does at every reload, and any browser while the device is unplugged."""
    tab.page.evaluate("sessionStorage.clear()")
    return tab.open().view()


def test_the_result_stays_through_a_cut_and_a_reload_until_the_next_match(tab):
    shown = result(tab.show(*WON))
    tab.page.evaluate("usb.unplug()")
    expect(tab.page.get_by_role("alert")).to_contain_text("unplugged")
    assert result(tab.view()) == shown
    assert result(forget_the_port_and_reload(tab)) == shown
    view = tab.connect().show(finished(WON[-1]))
    assert (result(view), view["advice"]) == (shown, "Connected. Choose a game on the device.")
    assert tab.show(party())["game"] == "Party Play"
    assert result(tab.show(finished(WON[-1], setting_up="Sounds Like a Plan"))) == shown
    assert tab.show(sound(0, 0, match=8, phase="roll"))["chart"] is None


def test_a_reload_without_the_port_shows_the_last_scores_and_asks_for_connect(tab):
    tab.show(*PLAYED.lines)
    view = forget_the_port_and_reload(tab)
    assert (view["big"], view["lanes"]["B"]["score"], view["grey"]) == ("Last scores", 10, True)
    assert "press Connect" in view["advice"]
    assert tab.connect().show(PLAYED.lines[-1])["advice"] is None


@pytest.mark.parametrize(("lines", "big"), [(PLAYED.lines, "Last scores"), (WON, "B")])
def test_a_device_that_comes_back_without_the_match_is_said_to(view_of, lines, big):
    view = view_of(*lines, MENU)
    assert view["notice"].startswith("The device no longer has this match.")
    assert (view["big"], view["lanes"]["B"]["score"]) == (big, 10)


@pytest.mark.parametrize("seen", [[], PLAYED.lines], ids=["none of it", "all but the win"])
def test_a_win_that_the_page_missed_is_found_under_last_result(view_of, seen):
    notice = view_of(*seen, finished(WON[-1]))["notice"]
    assert notice == "The match is over. Last result on the device shows who won."


def test_a_win_that_was_undone_unseen_is_not_shown(view_of):
    view = view_of(*WON, waiting(WON[-1]))
    assert (view["big"], view["recap"]) == ("On hold", None)


def test_a_record_that_an_earlier_release_stored_is_shown(tab):
    new_fields = ("language", "last_result", "setting_up", "topic", "turns", "turns_left")
    last = won(sound(10, 0, gains=(10, 0)), "A")
    seen = {"turn": "A", "gains": last["gains"], "first": None, "entries": [], "late": False}
    record = {
        "last": {field: value for field, value in last.items() if field not in new_fields},
        "rounds": [
            {"number": 0, "scores": {"A": 0, "B": 0}},
            {"number": 1, "scores": last["scores"], **seen},
        ],
        "missed": False,
    }
    store = "records => localStorage.setItem('soundkeeper.matches', records)"
    tab.page.evaluate(store, json.dumps([record]))
    assert forget_the_port_and_reload(tab)["honours"][0] == "Best round 10 points A Team A"


def test_the_fanfare_is_for_a_new_win_only(tab):
    expect(tab.page.get_by_role("button", name="Mute", exact=True)).to_be_visible()
    tab.show(*WON)
    tab.show(sound(0, 0, match=8, phase="roll", event=event("rematch")))
    tab.show(WON[-1] | {"event": event("undo", about="rematch")})
    tab.show(finished(WON[-1]), WON[-1] | {"event": None})
    assert tab.probe("fanfares") == 1
    tab.show(PLAYED.lines[-1] | {"event": event("undo", about="win")}, WON[-1])
    assert tab.probe("fanfares") == 2


def test_a_caption_does_not_come_back_after_a_quick_resume(tab):
    line = PLAYED.lines[-1]
    assert tab.show(*PLAYED.lines)["event"] == "B Team B scores 10 points"
    assert tab.show(waiting(line, event=line["event"]), line)["event"] == ""


def test_last_result_on_the_device(room):
    room.player.start(SOUND, Target=5).play_round("3 3")
    shown = room.view()
    room.device.unplug()
    room.wait(1000)
    view = room.view()
    assert (result(view), view["advice"][:9]) == (result(shown), "Connected")
    room.player.choose("Last result")
    assert room.view() == shown
    room.player.tap("UNDO")
    assert (room.view()["event"], room.view()["chart"]) == ("Undid the win", None)
