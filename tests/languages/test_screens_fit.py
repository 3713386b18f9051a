"""Every screen of the device, in every language."""

import re

import pytest

from languages import screens
from languages.pseudo import PSEUDO, po_file, with_catalogues
from languages.visitor import Visitor
from languages.visits import visit_everything
from languages.watching import Watcher
from player import SOUND
from soundkeeper.locales import ENGLISH, language_codes


@pytest.mark.parametrize("code", language_codes())
def test_every_message_fits(code):
    watcher = visit_everything(code)
    problems = list(screens.problems(code, watcher))
    assert not problems, "\n".join([f"`make language CODE={code}` draws these:", *problems])
    if code == ENGLISH:
        missed = list(screens.unvisited(watcher))
        assert not missed, "\n".join(["Reach these from languages/visits.py:", *missed])


def test_a_translator_is_told_which_message_is_too_long_and_by_how_much():
    too_long = {
        "Settings": "Einstellungen und Vorlieben",
        "Score": "Zwischenpunktestand",
        "Nature": "Natur, Tiere, Pflanzen und Wetter",
        "Take a card and read it in secret": "Nimm eine Karte, und dann lies sie heimlich durch",
        "Hands behind your back!": "Händehinterdenrückenlegen!",
        "Nothing to undo": "Es gibt wirklich rein gar nichts mehr, " * 3,
    }
    catalogue = po_file(lambda english: too_long.get(english, english))
    with with_catalogues({PSEUDO: catalogue}), Watcher().watching() as watcher:
        player = Visitor(watcher, PSEUDO, "a test")
        player.select("Settings")
        player.begin(SOUND)
        player.start_clock("Nature")
        found = "\n".join(screens.problems(PSEUDO, watcher))
    for english, complaint in zip(
        too_long,
        (
            r"(overlaps by|is lost .* for) \d+ px",
            r"a bar” overlaps by \d+ px",
            r"is cut short by \d+ px",
            "needs 3 lines of 83 px, and has 2",
            r"has a word that is \d+ px too wide",
            r"takes \d turns on the bottom line",
        ),
        strict=True,
    ):
        assert re.search(f'"{english}".*{complaint}', found), found
    assert any("wins!" in each for each in screens.unvisited(watcher))
