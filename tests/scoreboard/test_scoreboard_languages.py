"""The page's language, and that every word of it comes from the catalogue."""

import re

import pytest
from every_screen import SCREENS
from status_lines import MENU, event, sound

from languages.pseudo import PSEUDO, pseudo, pseudo_language, with_catalogues
from soundkeeper.drive import SCOREBOARD_SOURCES
from soundkeeper.locales.catalogues import forms
from soundkeeper.locales.extraction import messages_in, page_sources
from soundkeeper.scoreboard_page import joined_page

POLISH = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

msgid "Connect"
msgstr "Połącz"

msgid "Team {letter}"
msgstr "Drużyna {letter}"

msgid "{who} scores {count} point"
msgid_plural "{who} scores {count} points"
msgstr[0] "{count} punkt: {who}"
msgstr[1] "{count} punkty: {who}"
msgstr[2] "{count} punktów: {who}"
"""
# Titles and the deck's own words stay as they are, and the browser words a list of teams.
UNTRANSLATED = re.compile(
    "Soundkeeper|That Sound Game|Sounds Like a Plan|Party Play"
    r"|Learn to juggle|Things in the kitchen|\band\b"
)


@pytest.fixture(scope="module")
def with_polish(tmp_path_factory):
    file = tmp_path_factory.mktemp("polish") / "page.html"
    with with_catalogues({"pl": POLISH.encode()}):
        file.write_bytes(joined_page(SCOREBOARD_SOURCES))
    return file


def test_it_speaks_the_browsers_language_and_then_the_devices(new_tab, with_polish):
    tab = new_tab(file=with_polish, locale="pl-PL").open()
    assert tab.page.locator("#connect").inner_text() == "Połącz"
    tab.connect()
    for language, name in (("en", "Team A"), ("pl", "Drużyna A"), ("tlh", "Team A")):
        assert tab.show(sound(0, 0, language=language))["lanes"]["A"]["name"] == name


def test_a_message_has_its_own_plurals_and_order_and_a_missing_one_is_english(new_tab, with_polish):
    tab = new_tab(file=with_polish).open().connect()
    view = tab.show(sound(0, 0, language="pl"))
    assert view["banner"] == "Sounds and movement only"
    assert tab.page.locator("html").get_attribute("lang") == "pl"
    for points, word in ((1, "punkt"), (3, "punkty"), (12, "punktów"), (322, "punkty")):
        line = sound(0, 0, language="pl", event=event("score", "A", A=points))
        assert tab.show(line)["event"] == f"{points} {word}: A Drużyna A"


def test_no_screen_has_a_word_from_outside_the_catalogue(new_tab, tmp_path):
    with pseudo_language():
        (tmp_path / "page.html").write_bytes(joined_page(SCOREBOARD_SOURCES))
    tab = new_tab(file=tmp_path / "page.html").open().connect()
    texts = []
    for lines in SCREENS.values():
        tab.show(*(line | {"language": PSEUDO} for line in lines))
        texts += tab.probe("texts")
    tab.show(MENU | {"language": PSEUDO})
    tab.press(pseudo("Names"))
    texts += tab.probe("texts") + tab.probe("hints")
    assert pseudo("Who is playing?") in texts
    assert {text for text in texts if re.search("[A-Za-z]{2}", UNTRANSLATED.sub("", text))} == set()


def test_every_marked_message_is_extracted():
    """Babel passes over a message that is nested in the arguments of another."""
    sources = page_sources()
    marked = re.findall(r'\b(?:N?_|ngettext)\("([^"]+)"', b"".join(sources.values()).decode())
    assert set(marked) == {forms(message.id)[0] for message in messages_in(sources) if message.id}
