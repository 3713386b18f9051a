"""The pages on the drive: start here, the key labels, the table guides and the advice cards."""

import os
import subprocess
import sys
from collections import Counter
from hashlib import sha256
from io import BytesIO
from xml.etree import ElementTree

import pytest
from page_faults import faults
from printed_pages import WIDTH, drawn, lines_of
from pypdf import PdfReader
from reportlab.lib.units import inch, mm

from soundkeeper.decks import ADVICE, BUILT_IN, read_decks
from soundkeeper.device import PLAN_KEYS, SOUND_KEYS
from soundkeeper.games import key_map
from soundkeeper.printing.handouts import HANDOUTS, handouts
from soundkeeper.printing.seating import seating_svg
from soundkeeper.printing.sheets import PAPERS
from soundkeeper.source_tree import FIRMWARE_ROOT

GUIDES = {"sound": "guide-that-sound-game.pdf", "plan": "guide-sounds-like-a-plan.pdf"}


@pytest.fixture(scope="module", params=PAPERS)
def pages(request):
    files = handouts(paper=PAPERS[request.param])
    return {name: PdfReader(BytesIO(pdf)).pages for name, pdf in files.items()}


def times_on(page, words):
    """Spaces are left out of the search, since pypdf only guesses at those between labels."""
    return "".join(page.extract_text().split()).count(words.replace(" ", ""))


def test_each_has_the_pages_that_print_reports_within_what_both_papers_can_print(pages):
    for name, count, _ in HANDOUTS:
        assert [faults(page, smallest=6) for page in pages[name]] == [[]] * count


def test_the_advice_cards_come_last_so_that_a_full_drive_loses_them_first(pages):
    *_, last = pages
    text = " ".join(" ".join(page.extract_text() for page in pages[last]).split())
    advice = read_decks([BUILT_IN]).of_kind(ADVICE)
    assert len(advice) >= 120
    assert [card.typed for card in advice if card.typed not in text] == []


@pytest.mark.parametrize(
    ("game", "points"),
    [
        ("sound", ["“oink” are allowed", "keep the Steal", "Tap ROLL", "The most points wins"]),
        ("plan", ["Deal six", "pick one activity", "refill hands", "advice-cards.pdf", "Pico"]),
    ],
)
def test_a_guide_has_what_a_table_without_the_rulebook_would_miss(pages, game, points):
    guide = pages[GUIDES[game]]
    assert [point for point in points if not any(times_on(page, point) for page in guide)] == []


@pytest.mark.parametrize("game", GUIDES)
def test_a_guide_fills_each_key_with_its_light(pages, game):
    page = pages[GUIDES[game]][0]
    fills = iter(drawn(page, b"rg"))
    lights = (bytes(round(255 * part**2.2) for part in fill) for fill in fills)
    # `in` uses up the fills, so they must also come in reading order.
    assert all(key.colour.to_bytes(3, "big") in lights for key in key_map(game))


def test_a_guide_names_each_colour_for_black_and_white(pages):
    sound = (
        "1 green 2 green 3 green A blue B orange UNCUFF cyan "
        "C white D magenta UNDO dim ROLL green FOUL red PASS yellow"
    )
    assert times_on(pages[GUIDES["sound"]][0], sound)
    assert times_on(pages[GUIDES["plan"]][0], "P5 green P6 yellow P7 cyan P8 violet")


def test_each_size_of_label_comes_for_each_game_and_for_both(pages):
    sheet = pages["key-labels.pdf"][0]
    sizes = Counter((round(w / mm, 2), round(h / mm, 2)) for *_, w, h in drawn(sheet, b"re"))
    assert [sizes[size] for size in ((13.5, 13.5), (10, 12.5), (11, 11))] == [3 * 12] * 3
    both = "1 P1 2 P2 3 P3 A P4 B P5 UNCUFF P6 C P7 D P8 UNDO ROLL FOUL TRADE PASS"
    for names in (" ".join(SOUND_KEYS), " ".join(PLAN_KEYS), both):
        assert times_on(sheet, names) == 3


def test_the_ruler_is_true(pages):
    sheet = pages["key-labels.pdf"][0]
    zero = (float(sheet.mediabox.width) - WIDTH) / 2
    numbers = [((left + right) / 2, text) for text, left, right, _ in lines_of(sheet)]
    for place, number in ((100 * mm, "10"), (4 * inch, "4")):
        assert any(x - zero == pytest.approx(place, abs=0.01) for x, _ in drawn(sheet, b"l"))
        assert (pytest.approx(place, abs=0.1), number) in numbers


@pytest.mark.parametrize("game", GUIDES)
def test_a_key_card_gives_each_keys_job(pages, game):
    card = pages["key-labels.pdf"][1]
    assert [key for key in key_map(game) if not times_on(card, key.name + key.job)] == []


def test_the_docs_have_the_guides_seating_picture(pages):
    def captions(svg):
        return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]

    in_docs = captions((FIRMWARE_ROOT / "docs/images/seating.svg").read_bytes())
    assert in_docs == captions(seating_svg())
    assert {"With a host", "With the team buttons"} <= set(in_docs)
    assert times_on(pages[GUIDES["sound"]][1], " ".join(in_docs))


def test_they_are_small_and_the_same_in_every_run():
    """They go on a 1 MB drive, where a second deploy should have nothing to copy."""
    files = handouts()
    assert sum(map(len, files.values())) < 210_000
    script = (
        "import hashlib; from soundkeeper.printing.handouts import handouts;"
        "print(hashlib.sha256(b''.join(handouts().values())).hexdigest())"
    )
    other_run = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"TZ": "Asia/Tokyo"}, text=True
    )
    assert other_run.strip() == sha256(b"".join(files.values())).hexdigest()
