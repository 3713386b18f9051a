# ruff: noqa: RUF001

import unicodedata

import pytest
from deck_forms import ACTIVITY_CARDS, ACTIVITY_FORMS, CARDS, CLEAN, FORMS, LIST_FORMS, WORDS
from deck_support import ANY, HEADER, NATURE, cards, load, write

from companion.decks import ACTIVITIES, ADVICE, SOUNDS
from companion.decks.letters import Speller
from soundkeeper.fonts import CHARACTERS, load_font

HUNDRED_LETTERS = (
    "Talk my way out of a parking ticket while dressed as a pirate "
    "on the way to my own summer wedding!!!"
)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_cards(tmp_path, form):
    write(tmp_path, FORMS[form])
    library = load(tmp_path)
    assert library.problems == []
    assert cards(library) == CARDS


@pytest.mark.parametrize("form", ACTIVITY_FORMS)
def test_every_form_of_a_one_column_deck_gives_the_same_cards(tmp_path, form):
    write(tmp_path, ACTIVITY_FORMS[form])
    library = load(tmp_path, ACTIVITIES)
    assert library.problems == []
    assert cards(library) == ACTIVITY_CARDS


@pytest.mark.parametrize("form", LIST_FORMS)
def test_every_form_of_a_plain_list_serves_any_game_but_is_left_out_of_all(tmp_path, form):
    write(tmp_path, LIST_FORMS[form])
    for kind, pile in ((SOUNDS, ANY), (ACTIVITIES, 0)):
        library = load(tmp_path, kind, only="deck.csv")
        assert (cards(library), library.problems) == ([(pile, 0, word) for word in WORDS], [])
        everything = load(tmp_path, kind)
        assert (cards(everything), everything.problems) == ([], [])


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Words\nOwl\ncard\n", [(ANY, 0, "Owl"), (ANY, 0, "card")]),
        ("Ours\n\nPrompt\nOwl\nCat\n", [(ANY, 0, "Owl"), (ANY, 0, "Cat")]),
        ("word,points\nOwl,2\nCat,\n", [(ANY, 2, "Owl"), (ANY, 0, "Cat")]),
        ("Owl;2\nCard;1\n", [(ANY, 2, "Owl"), (ANY, 1, "Card")]),
        ("Nature,Owl\nObject,Card\n", [(2, 0, "Card"), (3, 0, "Owl")]),
        ("Nature,1,Owl\n", [(3, 1, "Owl")]),
        ("Nature,,Owl\n,2,Cat\nNature,1,Bee\n", [(3, 0, "Owl"), (3, 1, "Bee"), (ANY, 2, "Cat")]),
        (
            ",Owl\n2,Cat\n1,Bee\n2,Ant\n",
            [(ANY, 0, "Owl"), (ANY, 2, "Cat"), (ANY, 1, "Bee"), (ANY, 2, "Ant")],
        ),
        (f"{HEADER}Natrue,1,Owl\n,2,Cat\n", [(ANY, 1, "Owl", "Natrue"), (ANY, 2, "Cat")]),
        ('id,word,hints,category\n1,Owl,"a, b",Zvířata', [(ANY, 0, "Owl", "Zvířata")]),
        (
            "word,type\nRun,Activity\nOwl,Bird\n",
            [(0, 0, "Run", "Activity"), (1, 0, "Owl", "Bird")],
        ),
        (
            "Run,Activity\nSki,Activity\nHop,Activity\n",
            [(ANY, 0, text, "Activity") for text in ("Run", "Ski", "Hop")],
        ),
        ("name,category\nOwl,Птицы\n", [(ANY, 0, "Owl", "Птицы")]),
        (
            "Owl,Birds\nPan,Kitchen\nJay,Birds\n",
            [(0, 0, "Owl", "Birds"), (0, 0, "Jay", "Birds"), (1, 0, "Pan", "Kitchen")],
        ),
    ],
)
def test_category_and_points_are_optional(tmp_path, content, expected):
    write(tmp_path, content)
    library = load(tmp_path)
    assert (cards(library), library.problems) == (expected, [])


@pytest.mark.parametrize(
    "lines",
    [
        ["Owl"],
        ["Salt, pepper"],
        ["Ready, steady, go", "Veni, vidi, vici"],
        ["Owl", "Cat", "Stop, drop, roll"],
        ["1984", "2001", "Jaws"],
        ["Nature", "Action", "Owl"],
        ["abacus", "acorn", "actor", "ace", "acid rain", "adder", "advice", "airport"],
        ["Owl", "Word", "Text", "Card"],
        ["Owl", "Cat", "Activity"],
        [*"ABCDEFG", "Rest, activity", "Owl"],
    ],
)
def test_a_list_is_not_mistaken_for_a_table(tmp_path, lines):
    write(tmp_path, "\n".join(lines))
    assert [text for _, _, text in cards(load(tmp_path, only="deck.csv"))] == lines


def test_one_sheet_holds_activities_and_advice(tmp_path):
    write(tmp_path, "Activities,Advice\nDig,Be loud\n,Wait\nFly,\n")
    for kind, texts in ((ACTIVITIES, ["Dig", "Fly"]), (ADVICE, ["Be loud", "Wait"])):
        library = load(tmp_path, kind)
        assert ([text for _, _, text in cards(library)], library.problems) == (texts, [])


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
        ("“Shh” — he’s asleep…", "“Shh” — he’s asleep…"),
        ("Гроза, Καταιγίδα, Kışın", "Гроза, Καταιγίδα, Kışın"),
        ("An\u0303o, pho\u031b\u0309, и\u0306", "Año, phở, й"),
        ("ﬁsh, ḡ, 6′", "fish, g, 6'"),
        ("Œufs, Straße, Łódź, phở", "Œufs, Straße, Łódź, phở"),
        ("Smørre\u00adbrød\u200b", "Smørrebrød"),
        ("x" * 63, "x" * 63),
        ("Answer", "Answer"),
        (HUNDRED_LETTERS, HUNDRED_LETTERS),
    ],
)
def test_an_answer_is_shown_whole_with_its_letters(tmp_path, cell, text):
    write(tmp_path, f"{HEADER}Nature,1,{cell}\n")
    assert cards(load(tmp_path)) == [(NATURE, 1, text)]


def test_an_accented_letter_is_kept_or_at_worst_loses_its_accent():
    kept = 0
    for letter in map(chr, (*range(0xC0, 0x250), *range(0x1E00, 0x1F00))):
        parts = unicodedata.normalize("NFD", letter)
        if parts[0].isascii():
            assert load_font().plain(ord(letter)).decode() == parts[0]
            spell = Speller(load_font()).spell
            if letter in CHARACTERS:
                assert spell(letter.encode()) == spell(parts.encode()) == letter.encode()
                kept += 1
            else:
                assert spell(letter.encode()).decode() == parts[0]
    assert kept > 350


@pytest.mark.parametrize(("pattern", "letters"), [("unusual", "aÿžЯї"), ("rare", "aÿžЯїΩώ")])
def test_the_font_has_every_letter_that_is_passed_without_a_look(pattern, letters):
    search = getattr(Speller(load_font()), pattern).search
    passed = {chr(code) for code in range(0x20, 0xD800) if not search(chr(code).encode())}
    assert set(letters) < passed <= CHARACTERS


def test_advice_may_begin_with_a_quotation_or_name_another_kind(tmp_path):
    write(tmp_path, 'advice\nActivity\n"Measure twice," said Dad.\n"#1: breathe"\n')
    texts = [text for _, _, text in cards(load(tmp_path, ADVICE))]
    assert texts == ["Activity", '"Measure twice," said Dad.', "#1: breathe"]
