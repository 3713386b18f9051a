"""The PDFs in every language, and in a made-up one whose every word is 40% longer."""

import re
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from page_faults import faults
from printed_pages import cards_of
from pypdf import PdfReader
from reportlab.lib.pagesizes import A4

from soundkeeper.cli import main
from soundkeeper.commands.print import CARD_FILES
from soundkeeper.decks import ADVICE, CATEGORIES, SOUNDS, Card, built_in_decks, read_decks
from soundkeeper.device import PLAN_KEYS, SOUND_KEYS
from soundkeeper.locales import _, catalogues, language_codes, speaking
from soundkeeper.locales.extraction import desktop_sources, device_sources, messages_in
from soundkeeper.printing.handouts import ADVICE_CARDS, handouts
from soundkeeper.printing.lettering import INK, Box, label
from soundkeeper.printing.shapes import panel
from soundkeeper.printing.sheets import new_document
from soundkeeper.printing.wording import SCREEN_NAMES

# In points. A keycap is 10 mm wide, so its label may be smaller than anything else.
SMALLEST, SMALLEST_ON_A_KEYCAP = 6, 4
LATIN = "abcdefghijklmnopqrstuvwxyz"
CYRILLIC = "абцдефґгіжклмнопчрстувшхиз"
TO_CYRILLIC = str.maketrans(LATIN + LATIN.upper(), CYRILLIC + CYRILLIC.upper())
DECK = "category,points,answer\nNature,1,Сова\nThe P's,3,Пірат\n,2,Дощ\n"


def lengthened(english):
    def longer(found):
        word = found[0]
        if word.startswith("{"):
            return word
        return (word + word[len(word) - round(0.4 * len(word)) :]).translate(TO_CYRILLIC)

    return re.sub(r"\{\w+\}|[A-Za-z]+", longer, english)


@pytest.fixture(scope="module")
def long_catalogue(tmp_path_factory):
    catalogue = Catalog("be", fuzzy=False)
    for message in messages_in(desktop_sources() | device_sources()):
        if message.id:
            forms = [lengthened(form) for form in catalogues.forms(message.id)]
            text = (*forms, forms[-1]) if message.pluralizable else forms[0]
            catalogue.add(message.id, text, context=message.context)
    folder = tmp_path_factory.mktemp("locales")
    with (folder / "be.po").open("wb") as file:
        write_po(file, catalogue)
    return folder


@pytest.fixture
def long_language(long_catalogue, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", long_catalogue)
    return "be"


def pages_in(language):
    return {name: PdfReader(BytesIO(pdf)).pages for name, pdf in handouts(language).items()}


def faults_in(files):
    return [
        (name, number, *fault)
        for name, pages in files.items()
        for number, page in enumerate(pages, 1)
        for fault in faults(
            page, SMALLEST_ON_A_KEYCAP if (name, number) == ("key-labels.pdf", 1) else SMALLEST
        )
    ]


@pytest.mark.parametrize("language", language_codes())
def test_a_languages_pages_read_with_its_own_keys_and_cards(language):
    files = pages_in(language)
    first_advice = read_decks([built_in_decks(language) / "advice.csv"]).of_kind(ADVICE)[0]
    assert cards_of(files.pop(ADVICE_CARDS)[0])[0, 0].endswith(first_advice.typed)
    assert faults_in(files) == []
    labels = "".join(files["key-labels.pdf"][0].extract_text().split())
    with speaking(language):
        for keys in (SOUND_KEYS, PLAN_KEYS):
            assert "".join(map(_, keys)).replace(" ", "") in labels


@pytest.mark.parametrize("language", language_codes())
def test_a_languages_cards_have_headings_and_points_that_read(language):
    cards = [
        Card("ours.csv", 1, SOUNDS, category, number % 3 + 1, "Owl", "Owl")
        for number, category in enumerate([*CATEGORIES, ""])
    ]
    for *_kind_and_name, write in CARD_FILES:
        pdf = BytesIO()
        with speaking(language):
            write(pdf, A4, cards)
        for page in PdfReader(pdf).pages:
            # The sheet's caption stands below the cards.
            assert [fault for fault, *_place in faults(page, SMALLEST)] == ["off the page"]


def test_longer_words_fit_and_none_is_left_in_english(long_language):
    files = pages_in(long_language)
    del files[ADVICE_CARDS]
    assert faults_in(files) == []
    text = " ".join(page.extract_text() for pages in files.values() for page in pages)
    titles = "Soundkeeper|That Sound Game|Sounds Like a Plan|Party Play"
    assert re.findall("[A-Za-z]*[a-z][A-Za-z]*|[A-Z]{3,}", re.sub(titles, "", text)) == []


def test_print_takes_a_language_for_the_cards_words(long_language, tmp_path):
    (tmp_path / "deck.csv").write_text(DECK, encoding="utf-8")
    arguments = [str(tmp_path / "deck.csv"), "--out", str(tmp_path), "--language", long_language]
    assert main(["print", *arguments]) == 0
    fronts, backs = PdfReader(tmp_path / "sound-cards.pdf").pages
    assert cards_of(fronts)[0, 0] == lengthened("Nature Сова 1 point")
    assert cards_of(fronts)[0, 2] == lengthened("Any category Дощ 2 points")
    assert re.findall("[A-Za-z]+", fronts.extract_text() + backs.extract_text()) == []


@pytest.mark.parametrize(("language", "advice"), [("uk", "Поспи"), ("de", "Nap")])
def test_built_in_cards_are_the_languages_own_or_else_english(
    language, advice, tmp_path, monkeypatch
):
    for code, text in (("en", "Nap"), ("uk", "Поспи")):
        (tmp_path / code).mkdir()
        (tmp_path / code / "advice.csv").write_text(f"advice\n{text}\n", encoding="utf-8")
    monkeypatch.setattr("soundkeeper.decks.BUILT_IN", tmp_path / "en")
    assert main(["print", "--language", language, "--out", str(tmp_path)]) == 0
    assert cards_of(PdfReader(tmp_path / ADVICE_CARDS).pages[0])[0, 0].endswith(advice)


def test_the_pages_name_only_rows_that_the_screen_has():
    on_the_device = messages_in(device_sources())
    assert [name for name in SCREEN_NAMES.values() if name not in on_the_device] == []


def test_the_check_finds_each_kind_of_fault():
    pdf = BytesIO()
    canvas = new_document(pdf, A4, "Faults")
    panel(canvas, Box(190, 490, 20, 20), INK)
    for text, y, size in (("Wider than it", 500, 12), ("猫", 400, 12), ("Tiny", 300, 3)):
        label(canvas, text, 200, y, size, INK)
    for y in (200, 204, 20):
        label(canvas, "Line", 200, y, 12, INK)
    canvas.save()
    found = [fault for fault, *_ in faults(PdfReader(pdf).pages[0], SMALLEST)]
    assert found == ["overlap", "over an edge", "missing letter", "too small", "off the page"]
