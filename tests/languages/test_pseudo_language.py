"""In a language with no Latin letter, a Latin word is one that bypasses the catalogue."""

import csv
import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from companion.catalogue import CATALOGUE
from languages.pseudo import PSEUDO, pseudo, pseudo_language
from languages.visits import TOURS, visit_everything
from soundkeeper.locales import catalogues, language_codes
from soundkeeper.printing.handouts import ADVICE_CARDS, handouts
from soundkeeper.source_tree import FIRMWARE_ROOT

TITLES = "|".join(title for _, title, _ in CATALOGUE)
# The games' titles, the teams and seats, and the names of files are the same in every language.
KEPT = re.compile(rf"{TITLES}|Soundkeeper|\b[A-D]\b|\bP\d|[\w/-]+\.(csv|txt|pdf|html|xlsx)\b")


@pytest.fixture(autouse=True)
def _pseudo_language():
    with pseudo_language():
        yield


def latin_in(texts):
    return sorted(text for text in texts if re.search("[A-Za-z]", KEPT.sub("", text)))


def words_of_the_decks():
    folders = FIRMWARE_ROOT / "content", TOURS
    decks = [
        path for folder in folders for path in folder.rglob("*") if path.suffix in (".csv", ".txt")
    ]
    rows = (row for deck in decks for row in csv.reader(deck.read_text("utf-8-sig").splitlines()))
    return {cell.strip() for row in rows for cell in row} | {deck.stem for deck in decks}


def test_every_game_plays_and_every_page_opens_with_no_untranslated_word():
    watcher = visit_everything(PSEUDO)
    assert pseudo("Settings") in watcher.looked_up
    names = {
        catalogues.language(code).messages.get("English", ["English"])[0]
        for code in language_codes()
    }
    kept = words_of_the_decks() | names
    pieces = {
        piece.strip() for text in watcher.unmarked - kept for piece in re.split("•|: |,", text)
    }
    assert latin_in(pieces - kept) == []
    values = {value for values in watcher.values.values() for value in values}
    assert latin_in(values - kept) == []


def test_the_printed_guides_have_no_untranslated_word():
    files = handouts(PSEUDO)
    del files[ADVICE_CARDS]
    texts = []
    for page in (page for pdf in files.values() for page in PdfReader(BytesIO(pdf)).pages):
        page.extract_text(visitor_text=lambda text, *_: texts.extend(text.split()))
    assert latin_in(KEPT.sub("", " ".join(texts)).split()) == []
