import io
import sys

import pytest
from deck_forms import CLEAN
from deck_support import HEADER, numbered, write

from soundkeeper.cli import main


def check(capsys, *words):
    status = main(["check", *map(str, words)])
    return status, *capsys.readouterr()


def test_the_summary_counts_by_category_and_points(tmp_path, capsys):
    write(tmp_path, CLEAN + "Nature,1,Rain\n")
    write(tmp_path, "advice\nNap\n", "tips.txt")
    status, out, err = check(capsys, tmp_path)
    assert (status, out[out.index("4 sound cards") :], err) == (
        0,
        "4 sound cards\n"
        "            cards   1 point  2 points  3 points\n"
        "  Action        1         0         0         1\n"
        "  Incident      0         0         0         0\n"
        "  Object        0         0         0         0\n"
        "  Nature        2         1         1         0\n"
        "  The P's       1         1         0         0\n"
        "1 advice card\n"
        "0 lines and 0 files skipped, 0 duplicates\n",
        "",
    )


def test_list_prints_only_cards_in_the_order_given(tmp_path, capsys):
    jobs = write(tmp_path, "activity\nNap\n", "jobs.csv")
    deck = write(tmp_path, CLEAN + "Nature,7,Rain\n")
    assert check(capsys, "--list", jobs, deck) == (
        1,
        "Nap\nNature\t2\tThunderstorm\nThe P's\t1\tBaby, just woken\n"
        "Action\t3\tCafé’s last orders\n",
        f"{deck}: line 5 skipped: Points must be 1, 2 or 3\n",
    )


def test_it_says_how_it_read_a_table(tmp_path, capsys):
    header = "No,Word,Hints,Topic\n"
    rows = f"1,Owl,night,Natrue\n# later\n{header}2,Pan,,Kitchen\n3,Pot,,Kitchen\n4,Rain,,Nature\n"
    deck = write(tmp_path, f"Our cards,,,\n# draft\nBy Jo\n\n{header}{rows}")
    status, out, _ = check(capsys, deck)
    assert status == 0
    assert out.startswith(
        f"{deck}: read as sound cards, with the header on line 5\n"
        '  Columns used: "Word" for the card, "Topic" for the category\n'
        '  Columns ignored: "No", "Hints"\n'
        "  2 lines taken for titles: lines 1, 3\n"
        "  2 lines taken for comments: lines 2, 7\n"
        "  1 line taken for a repeated header: line 8\n"
        "  Its own topics: Natrue (1), Kitchen (2)\n"
    )
    assert "  Any           3         0         0         0         3\n" in out


def test_it_says_that_a_plain_list_must_be_chosen_by_name(tmp_path, capsys):
    status, out, _ = check(capsys, write(tmp_path, "Owl\n#1 fan\nḡnu\n"))
    assert (status, "read as a plain list" in out, "under Deck" in out) == (0, True, True)
    assert "1 line taken for a comment: line 2" in out
    assert "Line 3 has a letter that the font lacks, and shows as: gnu" in out


def test_list_leaves_a_missing_field_empty_and_gives_a_plain_list_bare(tmp_path, capsys):
    table = write(tmp_path, f"{HEADER},2,Чайник\nKitchen,,An\u0303o\n")
    words = write(tmp_path, "Salt, pepper\nOwl\n", "words.txt")
    listed = "\t2\t" + "Чайник" + "\nKitchen\t\tAño\nSalt, pepper\nOwl\n"
    assert check(capsys, "--list", table, words) == (0, listed, "")


def test_advice_is_limited_by_print_and_not_by_the_screen(tmp_path, capsys):
    advice = "Bet £5 that it is ≥ 200° " + "and then wait a while " * 7 + "longer"
    deck = write(tmp_path, f"advice\n{advice}\nMoo 🐄\n{'WWWW ' * 99}\n")
    status, out, err = check(capsys, "--list", deck)
    assert (status, out, "line 3 skipped: The font lacks" in err) == (1, advice + "\n", True)
    assert "line 4 skipped: Too long for a printed card" in err


@pytest.mark.parametrize("content", ["", HEADER, "activity,advice\n", "activity\n# Nap\n"])
def test_a_file_with_no_cards_fails(tmp_path, capsys, content):
    status, out, _ = check(capsys, write(tmp_path, content))
    assert (status, out.count("file skipped: No cards")) == (1, 1)


def test_every_skipped_line_is_reported(tmp_path, capsys):
    status, out, _ = check(capsys, write(tmp_path, HEADER + "Nature,7,Cow\n" * 25))
    assert (status, out.count("Points must be")) == (1, 25)


def test_a_file_that_is_no_deck_is_reported_once(tmp_path, capsys):
    status, out, _ = check(capsys, write(tmp_path, CLEAN.encode("utf-16")))
    assert (status, out.count("file skipped: Not UTF-8")) == (1, 1)


def test_duplicates_are_reported_but_are_no_failure(tmp_path, capsys):
    first = write(tmp_path, CLEAN)
    second = write(tmp_path, HEADER + "Object,1,thunder-storm!\n", "more.csv")
    status, out, _ = check(capsys, first, second, first)
    assert status == 0
    assert f"{second}: line 2 is a duplicate of line 2 of {first}: thunder-storm!\n" in out
    assert out.endswith(" 1 duplicate\n")


def test_a_type_that_the_device_would_not_open_fails(tmp_path, capsys):
    status, out, _ = check(capsys, write(tmp_path, CLEAN, "deck.pdf"))
    assert (status, "only .csv, .tsv and .txt" in out) == (1, True)
    write(tmp_path, CLEAN)
    (tmp_path / "sheet.numbers").mkdir()
    for path in (tmp_path, write(tmp_path, "PK", "deck.xlsx"), tmp_path / "sheet.numbers"):
        status, out, _ = check(capsys, path)
        assert (status, "export it as CSV UTF-8" in out) == (1, True)


def test_a_hidden_file_is_ignored_as_on_the_device(tmp_path, capsys):
    status, out, err = check(capsys, "--list", write(tmp_path, CLEAN, "._deck.csv"))
    assert (status, out, "hidden" in err) == (0, "", True)


def test_files_share_the_card_limit(tmp_path, capsys):
    decks = [write(tmp_path, numbered(5001, n * 6000), f"{n}.csv") for n in range(2)]
    status, out, _ = check(capsys, *decks)
    assert (status, f"{decks[1]}: file skipped: Over 10000 cards in all" in out) == (1, True)


def test_a_missing_file_or_an_empty_folder_is_bad_input(tmp_path, capsys):
    for path in (tmp_path / "none.csv", tmp_path):
        status, _, err = check(capsys, path)
        assert (status, str(path) in err) == (2, True)


def test_cards_keep_their_letters_through_a_pipe_in_any_locale(tmp_path, monkeypatch):
    pipe = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe, "ascii", write_through=True))
    assert main(["check", "--list", str(write(tmp_path, "Žluťoučký\n"))]) == 0
    assert pipe.getvalue().decode().strip() == "Žluťoučký"


SHEET = "Birds,Tools,Sports\nJay,Saw,Golf\nSwan,Drill,\nWren,,\n"


def test_a_table_without_its_answer_shows_its_columns_and_the_flags(tmp_path, capsys):
    status, out, _ = check(capsys, write(tmp_path, SHEET))
    assert status == 1
    assert "  Column 2: Tools | Saw | Drill\n" in out
    assert "Most likely: --column all --top-row heading\n" in out


@pytest.mark.parametrize(
    ("column", "top_row", "listed"),
    [
        ("2", "heading", "Saw\nDrill\n"),
        ("3", "Card", "Sports\nGolf\n"),
        ("lines", "heading", "Jay,Saw,Golf\nSwan,Drill\nWren\n"),
        ("ALL", "heading", "Birds\t\tJay\nTools\t\tSaw\nSports\t\tGolf\nBirds\t\tSwan\n"),
    ],
)
def test_the_flags_answer_only_for_the_files_that_need_it(
    tmp_path, capsys, column, top_row, listed
):
    decks = write(tmp_path, "no,word\n1,Owl\n", "known.csv"), write(tmp_path, SHEET)
    status, out, _ = check(capsys, "--list", "--column", column, "--top-row", top_row, *decks)
    assert (status, out.startswith("\t\tOwl\n" + listed)) == (0, True)


def test_a_lone_first_cell_is_shown_with_its_column_and_read_as_the_flag_says(tmp_path, capsys):
    deck = write(tmp_path, "Owl,\nFog,2\nBee,1\n")
    status, out, _ = check(capsys, deck)
    assert (status, "  Column 1: Owl | Fog | Bee\n" in out) == (1, True)
    flags = deck, "--column", "1", "--top-row"
    assert check(capsys, "--list", *flags, "card") == (0, "\t\tOwl\n\t2\tFog\n\t1\tBee\n", "")
    assert "1 line taken for a title: line 1\n" in check(capsys, *flags, "heading")[1]


def test_a_column_that_is_not_there_is_refused(tmp_path, capsys):
    status, out, _ = check(capsys, "--column", "7", write(tmp_path, SHEET))
    assert (status, "Column 7 is empty" in out) == (1, True)
    with pytest.raises(SystemExit):
        check(capsys, "--column", "0", tmp_path)


def test_json_is_refused_as_json_whatever_its_name(tmp_path, capsys):
    for name in ("a.json", "a.txt", "a.dat"):
        status, out, _ = check(capsys, write(tmp_path, '["owl", "jay"]', name))
        assert (status, out.count("This is JSON")) == (1, 1)
