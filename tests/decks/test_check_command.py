from deck_forms import CLEAN
from deck_support import HEADER, numbered, write

from soundkeeper.cli import main


def check(capsys, *words):
    status = main(["check", *map(str, words)])
    return status, *capsys.readouterr()


def test_the_summary_counts_by_category_and_points(tmp_path, capsys):
    write(tmp_path, CLEAN + "Nature,1,Rain\n")
    write(tmp_path, "advice\nNap\n", "tips.txt")
    assert check(capsys, tmp_path) == (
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
        "Action\t3\tCafe's last orders\n",
        f"{deck}: line 5 skipped: Points must be 1, 2 or 3\n",
    )


def test_every_skipped_line_is_reported(tmp_path, capsys):
    status, out, _ = check(capsys, write(tmp_path, HEADER + "Animal,1,Cow\n" * 25))
    assert (status, out.count("Unknown category")) == (1, 25)


def test_a_file_that_is_no_deck_is_reported_once(tmp_path, capsys):
    status, out, _ = check(capsys, write(tmp_path, CLEAN.encode("cp1252")))
    assert (status, out.count("file skipped: Not UTF-8")) == (1, 1)


def test_duplicates_are_reported_but_are_no_failure(tmp_path, capsys):
    first = write(tmp_path, CLEAN)
    second = write(tmp_path, HEADER + "Object,1,thunder-storm!\n", "more.csv")
    status, out, _ = check(capsys, first, second, first)
    assert status == 0
    assert f"{second}: line 2 is a duplicate of line 2 of {first}: thunder-storm!\n" in out
    assert out.endswith(" 1 duplicate\n")


def test_a_type_that_the_device_would_not_open_fails(tmp_path, capsys):
    status, out, _ = check(capsys, write(tmp_path, CLEAN, "deck.xlsx"))
    assert (status, "only .csv, .tsv and .txt" in out) == (1, True)


def test_a_hidden_file_is_ignored_as_on_the_device(tmp_path, capsys):
    status, out, err = check(capsys, "--list", write(tmp_path, CLEAN, "._deck.csv"))
    assert (status, out, "hidden" in err) == (0, "", True)


def test_files_share_the_card_limit(tmp_path, capsys):
    decks = [write(tmp_path, numbered(3001, n * 4000), f"{n}.csv") for n in range(2)]
    status, out, _ = check(capsys, *decks)
    assert (status, f"{decks[1]}: file skipped: Over 6000 cards in all" in out) == (1, True)


def test_a_missing_file_or_an_empty_folder_is_bad_input(tmp_path, capsys):
    for path in (tmp_path / "none.csv", tmp_path):
        status, _, err = check(capsys, path)
        assert (status, str(path) in err) == (2, True)
