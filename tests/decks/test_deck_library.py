import os

import pytest
from deck_forms import CARDS, CLEAN
from deck_support import HEADER, NATURE, cards, load, numbered, write

from companion.decks import ACTIVITIES, ADVICE, SOUNDS
from companion.decks.library import Library, deck_labels


def test_decks_are_told_apart_by_their_header(tmp_path):
    write(tmp_path, CLEAN, "b.csv")
    write(tmp_path, CLEAN, "C.txt")
    write(tmp_path, "activity\nNap\n" + "x" * 70, "a.csv")
    write(tmp_path, CLEAN.encode("utf-16"), "d.csv")
    names = [
        list(deck_labels(str(tmp_path), kind).values()) for kind in (SOUNDS, ACTIVITIES, ADVICE)
    ]
    assert names == [["b.csv", "C.txt"], ["a.csv"], []]
    library = load(tmp_path)
    assert len(cards(library)) == 2 * len(CARDS)
    assert [problem.file for problem in library.problems] == ["d.csv"]


def test_a_missing_folder_is_an_empty_library(tmp_path):
    library = load(tmp_path / "none")
    assert deck_labels(str(tmp_path / "none"), SOUNDS) == {}
    assert (cards(library), library.problems, library.index.changed()) == ([], [], False)
    assert library.index.card(0, 0) is None


def test_one_deck_can_be_chosen_in_any_letter_case(tmp_path):
    write(tmp_path, CLEAN, "Ours.csv")
    write(tmp_path, numbered(5), "theirs.csv")
    write(tmp_path, "no header", "notes.txt")
    library = load(tmp_path, only="OURS.CSV")
    assert (cards(library), library.problems) == (CARDS, [])


def test_every_card_of_a_large_deck_is_found_as_progress_rises(tmp_path):
    write(tmp_path, numbered(5000))
    library = Library(str(tmp_path), SOUNDS)
    percents = list(library.load())
    assert percents == sorted(percents)
    assert set(percents) >= {0, *range(10, 101)}
    expected = [(n % 5, n % 3 + 1, f"Noise number {n}") for n in range(5000)]
    assert cards(library) == sorted(expected, key=lambda card: card[0])


def test_cards_far_apart_in_a_file_are_found(tmp_path):
    gap = ("#" * 900 + "\n") * 80
    write(tmp_path, f"{HEADER}Nature,1,Rain\n{gap}Nature,2,Hail\n")
    assert cards(load(tmp_path)) == [(NATURE, 1, "Rain"), (NATURE, 2, "Hail")]


def test_loading_again_starts_afresh(tmp_path):
    write(tmp_path, numbered(9) + "bad\n")
    library = load(tmp_path)
    write(tmp_path, CLEAN)
    list(library.load())
    assert (cards(library), library.problem_count, library.index.changed()) == (CARDS, 0, False)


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
    assert not library.index.changed()
    change(path)
    assert library.index.changed()
    assert library.index.card(NATURE, 0) is None


def test_a_new_deck_is_a_change_but_a_hidden_file_is_not(tmp_path):
    library = load(tmp_path)
    write(tmp_path, "x", "._deck.csv")
    assert not library.index.changed()
    write(tmp_path, CLEAN)
    assert library.index.changed()


def test_a_file_removed_while_loading_is_reported(tmp_path):
    write(tmp_path, CLEAN, "a.csv")
    doomed = write(tmp_path, CLEAN, "b.csv")
    library = Library(str(tmp_path), SOUNDS)
    for _ in library.load():
        doomed.unlink(missing_ok=True)
    assert cards(library) == CARDS
    assert library.problems == [("b.csv", 0, "Cannot be read; copy it again")]


def test_the_fingerprint_follows_the_usable_cards(tmp_path):
    def fingerprint(rows):
        write(tmp_path, HEADER + rows.replace(" ", "\n"))
        return load(tmp_path).index.fingerprint()

    different = [
        "",
        "Nature,1,ab",
        "Nature,1,ab Nature,1,c",
        "Nature,1,a Nature,1,bc",
        "Nature,1,c Nature,1,ab",
        "Nature,2,ab Nature,1,c",
        "Object,1,ab Nature,1,c",
    ]
    fingerprints = set(map(fingerprint, different))
    assert len(fingerprints) == len(different)
    assert max(fingerprints) < 2**30
    assert fingerprint("Nature,9,x Nature,1,ab") == fingerprint("Nature,1,ab")
