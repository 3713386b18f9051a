"""Every kind of screen, on a television, a laptop and a phone held either way."""

import re

import pytest
from every_screen import SCREENS
from status_lines import event

from languages.pseudo import po_file, with_catalogues
from soundkeeper.drive import SCOREBOARD_SOURCES
from soundkeeper.scoreboard_page import joined_page

TV, UPRIGHT, SIDEWAYS = (1920, 1080), (390, 844), (844, 390)
SIZES = [TV, UPRIGHT, SIDEWAYS, (1024, 768), (320, 568)]
SIDES = [*"ABCD", *(f"P{seat}" for seat in range(1, 9))]
LONG_NAME = "The Magnificent Owls"


def name_everyone(tab, name):
    stored = {f"soundkeeper.name.{side}": name for side in SIDES}
    tab.page.evaluate("stored => Object.assign(localStorage, stored)", stored)


def test_no_text_is_cut_off_or_lies_on_other_text(tab):
    name_everyone(tab, "W" * 20)
    tab.rename({"Team A": "WWW WWWWWWWW WWWWWWW", "Player 1": "WWW WWWWWWWW WWWWWWW"})
    for size in SIZES:
        tab.resize(*size)
        for screen, lines in SCREENS.items():
            tab.show(*lines)
            assert tab.probe("spills") == [], (size, screen)


def lengthened(english):
    """Each word half as long again, as a wordy language may have it."""
    return re.sub(r"(?<![{\w])\w+", lambda word: word[0] + word[0][len(word[0]) // 2 :], english)


@pytest.mark.parametrize("language", ["de", "uk", "xx"], ids=["German", "Ukrainian", "lengthened"])
def test_no_translation_is_cut_off_or_too_small_to_read(new_tab, tmp_path, language):
    with with_catalogues({"xx": po_file(lengthened)} if language == "xx" else {}):
        (tmp_path / "page.html").write_bytes(joined_page(SCOREBOARD_SOURCES))
    tab = new_tab(file=tmp_path / "page.html", reduced_motion="reduce").open().connect()
    for size, smallest in (((1280, 720), 10), (UPRIGHT, 7)):
        tab.resize(*size)
        for screen, lines in SCREENS.items():
            tab.show(*(line | {"language": language} for line in lines))
            assert tab.probe("spills") == [], (size, screen)
            assert tab.probe("smallestText") >= smallest, (size, screen)
    tab.page.clock.fast_forward(3000)
    assert tab.probe("spills") == [], "a notice, with its buttons"


@pytest.mark.parametrize("size", [UPRIGHT, (768, 1024), (1080, 1920)], ids=str)
def test_an_upright_recap_of_eight_has_a_chart_and_a_caption_to_read(tab, size):
    tab.resize(*size)
    tab.show(*SCREENS["seats' recap"])
    for screen in ("rematch undone", "last result"):
        caption = tab.show(*SCREENS[screen])["event"]
        assert caption == ("Undid the rematch" if screen == "rematch undone" else "")
        assert tab.page.locator("#chart").bounding_box()["height"] > size[1] / 5
        assert tab.page.evaluate("probe.smallestText('#chart, #event')") >= 11


@pytest.mark.parametrize("language", ["en", "de", "uk"])
def test_a_long_honour_is_as_large_on_a_tv_as_a_short_one(tab, language):
    tab.resize(*TV)
    for screen in ("teams' recap", "seats' recap"):
        tab.show(*(line | {"language": language} for line in SCREENS[screen]))
        assert tab.page.evaluate("probe.smallestText('#honours h3')") >= 28, screen


def test_an_upright_lane_keeps_its_bar_beside_the_turns_left(tab):
    tab.resize(*UPRIGHT)
    tab.show(*SCREENS["last turns"])
    tag, bar = (tab.page.locator(part).first.bounding_box() for part in (".tags", ".track"))
    assert bar["width"] > UPRIGHT[0] / 2
    assert bar["y"] >= tag["y"] + tag["height"]


def test_no_line_starts_with_the_punctuation_after_a_name(tab):
    tab.resize(*UPRIGHT)
    steal = SCREENS["steal"][0] | {"language": "uk"}
    for letters in range(4, 21, 4):
        name_everyone(tab, "n" * letters)
        tab.show(steal, steal | {"event": event("correct", "A", A=-2)})
        marks = tab.page.locator(".words").filter(has_text=re.compile("^[,:]"))
        gaps = marks.evaluate_all(
            "marks => marks.map(mark => mark.getClientRects()[0].left"
            " - mark.previousSibling.getBoundingClientRect().right)"
        )
        assert min(gaps) > -1


def test_an_upright_mend_leaves_no_half_words_under_it(tab):
    tab.resize(*UPRIGHT)
    tab.show(*SCREENS["review"])
    shown = [lane.is_visible() for lane in tab.page.locator(".lifelines").all()]
    assert shown == [False, True, True, True]


def test_each_line_of_the_chart_has_its_own_stroke_and_is_joined_to_its_badge(tab):
    tab.show(*SCREENS["seats' recap"])
    lines = tab.probe("chartLines")
    assert len({line["stroke"] for line in lines}) == 8
    for line in lines:
        assert line["leaderStart"] == pytest.approx(line["end"], abs=1)
        assert line["leaderEnd"] == pytest.approx(line["badge"], abs=1)


@pytest.mark.parametrize("size", [TV, UPRIGHT], ids=str)
def test_a_name_field_shows_all_of_the_longest_name(tab, size):
    tab.resize(*size)
    tab.press("Names")
    field = tab.page.get_by_label("Team A", exact=True)
    for name, smallest in ((LONG_NAME, 16), ("W" * 20, 10)):
        field.fill(name)
        assert field.evaluate("field => field.scrollWidth <= field.clientWidth")
        assert field.evaluate("field => parseFloat(getComputedStyle(field).fontSize)") >= smallest


def test_an_upright_phone_is_filled_with_text_that_can_be_read(tab):
    name_everyone(tab, LONG_NAME)
    tab.resize(*UPRIGHT)
    for screen in ("live", "list", "rank", "teams' recap", "seats' recap"):
        tab.show(*SCREENS[screen])
        assert tab.probe("smallestText") >= 10, screen
        assert tab.page.evaluate("probe.smallestText('h1')") >= 13
        assert tab.page.locator("main").bounding_box()["height"] > 0.8 * UPRIGHT[1]


def test_on_a_tv_the_clock_is_huge_and_a_tie_of_long_names_is_large(tab):
    name_everyone(tab, LONG_NAME)
    tab.resize(*TV)
    tab.show(*SCREENS["live"])
    assert tab.page.evaluate("probe.smallestText('#big')") > TV[1] / 4
    tab.show(*SCREENS["tie"])
    assert tab.page.evaluate("probe.smallestText('#banner bdi')") >= 40


@pytest.mark.parametrize("size", [TV, UPRIGHT, SIDEWAYS], ids=str)
def test_a_notice_covers_nothing_and_the_names_form_shows_its_buttons(tab, size):
    tab.resize(*size)
    name_everyone(tab, LONG_NAME)
    tab.show(*SCREENS["steal"])
    tab.page.clock.fast_forward(3000)
    assert tab.probe("spills") == []
    notice, stage = (tab.page.locator(part).bounding_box() for part in ("#notice", "#stage"))
    assert notice["y"] + notice["height"] <= stage["y"]
    tab.press("Names")
    done = tab.page.get_by_role("button", name="Done").bounding_box()
    form = tab.page.get_by_role("dialog").bounding_box()
    assert done["y"] + done["height"] < form["y"] + form["height"] <= size[1]
