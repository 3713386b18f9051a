"""The decks in content/, which has a folder for each language."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from deck_support import cards, load

from companion.decks import ACTIVITIES, ADVICE, SOUNDS
from companion.ui.scene import ROOM
from companion.ui.text import fit, fits_body
from soundkeeper.built_in.history import CONTENT, DEALT_KINDS
from soundkeeper.cli import main
from soundkeeper.decks import BUILT_IN, CATEGORIES, read_decks
from soundkeeper.fonts import load_font
from soundkeeper.locales import ENGLISH, language_codes

FEWEST = {SOUNDS: 250, ACTIVITIES: 120, ADVICE: 120}
FEWEST_IN_ENGLISH = {SOUNDS: 500, ACTIVITIES: 300, ADVICE: 300}
POINTS = (1, 2, 3)

each_folder = pytest.mark.parametrize(
    "folder", sorted(filter(Path.is_dir, CONTENT.iterdir())), ids=lambda folder: folder.name
)


@cache
def deck(folder, kind):
    return read_decks([folder / f"{kind}.csv"]).of_kind(kind)


def letters(text):
    return re.sub(r"[\W\u02bc]", "", text)  # Unicode takes the Ukrainian apostrophe for one


def fewest(folder, kind):
    return (FEWEST_IN_ENGLISH if folder.name == ENGLISH else FEWEST)[kind]


@pytest.mark.parametrize("code", language_codes())
def test_each_language_has_its_own_cards(code):
    assert (CONTENT / code).is_dir()


@each_folder
@pytest.mark.parametrize("kind", FEWEST)
def test_there_are_enough_cards(folder, kind):
    assert len(deck(folder, kind)) >= fewest(folder, kind)


@each_folder
def test_every_sound_card_has_points_and_one_of_the_dies_categories(folder):
    odd = [
        card.typed
        for card in deck(folder, SOUNDS)
        if card.category not in CATEGORIES or card.points not in POINTS
    ]
    assert odd == []


@each_folder
@pytest.mark.parametrize("category", CATEGORIES)
def test_each_category_is_well_filled_at_every_value(folder, category):
    points = Counter(card.points for card in deck(folder, SOUNDS) if card.category == category)
    assert points.total() >= fewest(folder, SOUNDS) / len(CATEGORIES)
    shares = [points[value] / points.total() for value in POINTS]
    assert shares == pytest.approx([0.40, 0.35, 0.25], abs=0.02 if folder == BUILT_IN else 0.1)


@each_folder
def test_nothing_is_skipped_or_repeated(folder, capsys):
    assert main(["check", str(folder)]) == 0
    assert capsys.readouterr().out.endswith("\n0 lines and 0 files skipped, 0 duplicates\n")


@each_folder
@pytest.mark.parametrize("kind", FEWEST)
def test_every_line_below_the_comment_and_the_header_is_a_card(folder, kind):
    """A card that reads as a heading in any language would be passed over with no report."""
    lines = (folder / f"{kind}.csv").read_bytes().splitlines()
    assert [card.line for card in deck(folder, kind)] == list(range(3, len(lines) + 1))


@each_folder
@pytest.mark.parametrize("kind", DEALT_KINDS)
def test_each_card_fits_the_screen_with_every_letter_and_no_word_broken(folder, kind):
    font = load_font()
    for card in deck(folder, kind):
        assert fits_body(font, card.shown), card.typed
        assert " ".join(fit(font, card.shown, ROOM)[1]) == card.shown
        assert letters(card.shown) == letters(card.typed)


@pytest.mark.parametrize("kind", DEALT_KINDS)
def test_dealing_them_keeps_neither_the_quote_parser_nor_the_speller_in_memory(kind):
    pages = load(BUILT_IN, kind).pages
    assert {(rows.split_quoted, rows.spell) for rows, *_ in pages} == {(None, None)}


def test_english_values_follow_the_difficulty_and_silent_things_are_left_out():
    points = {answer: value for _, value, answer in cards(load(BUILT_IN, SOUNDS))}
    middling = ("Easter Bunny", "Chef", "Roller coaster", "Police chase")
    assert [points[answer] for answer in middling] == [2, 2, 2, 2]
    silent = {
        "Angel",
        "Fish",
        "Jellyfish",
        "North Pole",
        "Scarecrow",
        "Sloth",
        "Snail",
        "Tumbleweed",
    }
    assert points.keys().isdisjoint(silent)


@pytest.mark.parametrize("kind", [SOUNDS, ACTIVITIES, ADVICE])
def test_the_english_spelling_is_british_and_the_words_are_known_on_both_sides_of_the_atlantic(
    kind,
):
    american_spelling = r"color|favor|flavor|honor|neighbor|armor|pajama|mustache|\btires?\b"
    regional = "aeroplane|windscreen|postman|pay rise|fairy lights|hanky|nappy|diaper|shopping cart"
    unwanted = re.compile(f"{american_spelling}|{regional}", re.IGNORECASE)
    assert [card for card in cards(load(BUILT_IN, kind)) if unwanted.search(card[2])] == []
