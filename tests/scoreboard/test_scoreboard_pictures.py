"""The match in the manual's pictures of the page. SOUNDKEEPER_REDRAW=1 saves them afresh."""

import os

from player import SOUND
from soundkeeper.source_tree import FIRMWARE_ROOT

NAMES = {"Team A": "Foghorns", "Team B": "Loud Owls", "Team C": "Kazoo Crew", "Team D": "The Mimes"}
ROUNDS = ["3 3 FOUL", "2 D 2 FOUL", "3 2 1", "1 B PASS 2", "2 FOUL D 3 3"]


def snap(room, name):
    assert room.probe("spills") == []
    if os.environ.get("SOUNDKEEPER_REDRAW"):
        room.page.screenshot(path=FIRMWARE_ROOT / "docs" / "images" / name)


def test_the_manuals_pictures_show_what_it_says(room):
    room.resize(1280, 720)
    room.rename(NAMES)
    room.player.start(SOUND, Teams=4, Target=20)
    for keys in ROUNDS:
        room.player.play_round(keys)
    room.player.start_clock("Nature")
    room.player.tap("3 UNCUFF 2 PASS 3")
    room.wait(15_000)
    room.player.tap("D")
    assert room.view()["banner"] == "STEAL! D The Mimes"
    snap(room, "scoreboard.png")
    room.player.tap("2")
    room.player.menu("End round")
    room.player.tap("ROLL")
    room.player.play_round("3 3 2 3")
    view = room.view()
    assert (view["big"], len(view["honours"])) == ("Kazoo Crew", 4)
    snap(room, "recap.png")
