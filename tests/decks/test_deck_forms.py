import unicodedata

import pytest
from deck_forms import ACTIVITY_CARDS, ACTIVITY_FORMS, CARDS, CLEAN, FORMS
from deck_support import HEADER, NATURE, cards, load, write

from companion.decks import ACTIVITIES, ADVICE
from companion.decks.letters import plain


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_cards_and_fingerprint(tmp_path, form):
    write(tmp_path, CLEAN)
    clean = load(tmp_path)
    write(tmp_path, FORMS[form])
    library = load(tmp_path)
    assert library.problems == []
    assert cards(library) == CARDS
    assert library.index.fingerprint() == clean.index.fingerprint()


@pytest.mark.parametrize("form", ACTIVITY_FORMS)
def test_every_form_of_a_one_column_deck_gives_the_same_cards(tmp_path, form):
    write(tmp_path, ACTIVITY_FORMS[form])
    library = load(tmp_path, ACTIVITIES)
    assert library.problems == []
    assert cards(library) == ACTIVITY_CARDS


@pytest.mark.parametrize("name", ["a.tsv", "A.TXT", " My Deck .Csv ", "deck.csv.txt", "Café.csv"])
def test_file_names_may_have_any_case_and_stray_spaces(tmp_path, name):
    write(tmp_path, CLEAN, name)
    assert cards(load(tmp_path)) == CARDS


def test_hidden_files_folders_and_other_types_are_ignored(tmp_path):
    for name in ("._deck.csv", ".DS_Store", "~$deck.csv", ".~lock.deck.csv#", "photo.png"):
        write(tmp_path, b"\x00\x05\x16\x07\xff", name)
    (tmp_path / "old.csv").mkdir()
    write(tmp_path, CLEAN)
    library = load(tmp_path)
    assert (cards(library), library.problems) == (CARDS, [])


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('"Saying ""boo"", twice"', 'Saying "boo", twice'),
        ('"""Boo"""', '"Boo"'),
        ('Saying "boo"', 'Saying "boo"'),
        ('"Boo" said the ghost', '"Boo" said the ghost'),
        ('"Hello, you" she said', '"Hello, you" she said'),
        ('A 12" record', 'A 12" record'),
        ("1,000 bees", "1,000 bees"),
        ("#1 fan", "#1 fan"),
        ("“Shh” — he’s asleep…", '"Shh" - he\'s asleep...'),
        ("Œufs, Straße, Łódź, phở", "OEufs, Strasse, Lodz, pho"),
        ("Smørre\u00adbrød\u200b", "Smorrebrod"),
        ("x" * 63, "x" * 63),
    ],
)
def test_an_answer_is_shown_whole_in_plain_letters(tmp_path, cell, text):
    write(tmp_path, f"{HEADER}Nature,1,{cell}\n")
    assert cards(load(tmp_path)) == [(NATURE, 1, text)]


def test_every_accented_latin_letter_loses_only_its_accent():
    checked = 0
    for code in (*range(0xC0, 0x250), *range(0x1E00, 0x1F00)):
        base = unicodedata.normalize("NFD", chr(code))[0]
        if base.isascii():
            assert plain(chr(code).encode()).decode() == base
            checked += 1
    assert checked > 450


def test_advice_may_begin_with_a_quotation_or_name_another_kind(tmp_path):
    write(tmp_path, 'advice\nActivity\n"Measure twice," said Dad.\n"#1: breathe"\n')
    texts = [text for _, _, text in cards(load(tmp_path, ADVICE))]
    assert texts == ["Activity", '"Measure twice," said Dad.', "#1: breathe"]
