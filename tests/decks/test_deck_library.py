import os
from pathlib import Path

import pytest
from deck_forms import CARDS, CLEAN
from deck_support import (
    ANY,
    HEADER,
    NATURE,
    cards,
    decks_at,
    empty_library,
    finish,
    ilistdir,
    load,
    numbered,
    write,
)

from companion.decks import ACTIVITIES, ADVICE, SOUNDS
from companion.decks.files import labelled, list_files
from companion.decks.index import card_at
from companion.decks.library import Library
from companion.decks.report import Report
from soundkeeper.fonts import load_font


def test_a_file_serves_the_games_of_its_kind_and_a_plain_list_serves_all(tmp_path):
    write(tmp_path, CLEAN, "b.csv")
    write(tmp_path, "Owl\nCat\n", "C.txt")
    write(tmp_path, "activity\nNap\n", "a.csv")
    write(tmp_path, CLEAN.encode("utf-16"), "d.csv")
    paths = finish(list_files(str(tmp_path), ilistdir, Report()))
    assert [
        [Path(rows.path).name for rows, _ in decks_at(*paths, kind=kind)]
        for kind in (SOUNDS, ACTIVITIES, ADVICE)
    ] == [["b.csv", "C.txt"], ["a.csv", "C.txt"], ["C.txt"]]


def test_names_keep_their_letters_and_stay_apart():
    names = ["Cafe\u0301.csv", "Чай.txt", "猫.txt", "犬.txt"]
    labels = finish(labelled(names, load_font()))
    assert labels == list(zip(["Café.csv", "Чай.txt", "?.txt", "?.txt 2"], names, strict=True))


def test_a_missing_folder_is_an_empty_library(tmp_path):
    library = load(tmp_path / "none")
    assert (cards(library), library.problems) == ([], [])


def test_every_card_of_a_large_deck_is_found_as_progress_rises(tmp_path):
    path = write(tmp_path, numbered(5000))
    library = empty_library()
    percents = [done for done in library.load(decks_at(path)) if done is not None]
    assert percents == sorted(percents)
    assert set(percents) == set(range(100))
    expected = [(n % 5, n % 3 + 1, f"Noise number {n}") for n in range(5000)]
    assert cards(library) == sorted(expected, key=lambda card: card[0])


@pytest.mark.parametrize("between", ["\n", "\r\n\r\n", ", "])
def test_a_list_of_ten_thousand_takes_about_half_a_byte_a_line(tmp_path, between):
    write(tmp_path, between.join(f"word {n}" for n in range(10_000)))
    library = load(tmp_path, only="deck.csv")
    assert (library.sizes()[ANY], library.problems) == (10_000, [])
    places = [*range(0, 10_000, 37), 9999]
    assert [card_at(library.pages, ANY, n)[1] for n in places] == [f"word {n}" for n in places]
    assert sum(len(page[2]) for page in library.pages) < 5300 * max(1, between.count("\n"))


def test_cards_far_apart_in_a_file_are_found(tmp_path):
    gap = ("#" * 900 + "\n") * 80 + "\n" * 9000
    write(tmp_path, f"{HEADER}Nature,1,Rain\n{gap}Nature,2,Hail\n")
    library = load(tmp_path)
    assert cards(library) == [(NATURE, 1, "Rain"), (NATURE, 2, "Hail")]
    assert sum(len(page[2]) for page in library.pages) < 200


def save_later_at_the_same_size(path):
    path.write_bytes(path.read_bytes().replace(b"Thunder", b"Blunder"))
    os.utime(path, (0, path.stat().st_mtime + 2))


@pytest.mark.parametrize(
    "change",
    [os.remove, lambda path: path.write_text(HEADER), save_later_at_the_same_size],
    ids=["removed", "shortened", "edited"],
)
def test_a_changed_file_deals_nothing(tmp_path, change):
    path = write(tmp_path, CLEAN)
    library = load(tmp_path)
    change(path)
    assert card_at(library.pages, NATURE, 0) is None


def test_a_file_removed_while_loading_is_reported(tmp_path):
    paths = [write(tmp_path, CLEAN, name) for name in ("a.csv", "b.csv")]
    library = empty_library()
    for _ in library.load(decks_at(*paths)):
        paths[1].unlink(missing_ok=True)
    assert cards(library) == CARDS
    assert library.report.problems == [(str(paths[1]), 0, "Cannot be read; copy it again")]


@pytest.mark.parametrize("topics", ["Nature Action", "Birds Pans", "A B C D E F G"])
def test_a_card_that_was_heard_of_while_reading_can_be_located(tmp_path, topics):
    class Listener(Library):
        def keep(self, text):
            spots[text.decode()] = self.spot()

    spots, names = {}, topics.split()
    rows = [f"{names[n % len(names)]},1,Noise {n}\n" for n in range(1200)]
    library = empty_library(of_class=Listener)
    finish(library.load(decks_at(write(tmp_path, HEADER + "".join(rows)))))
    assert len(spots) == 1200
    assert all(card_at(library.pages, *library.locate(spots[text]))[1] == text for text in spots)
