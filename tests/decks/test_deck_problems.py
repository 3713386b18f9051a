# ruff: noqa: RUF001

from pathlib import Path

import pytest
from deck_forms import CARDS, CLEAN
from deck_support import (
    ANY,
    HEADER,
    NATURE,
    Problem,
    cards,
    decks_at,
    empty_library,
    load,
    numbered,
    texts,
    write,
)

from companion.decks import ACTIVITIES, ADVICE, MAX_FILES, SOUNDS
from companion.decks.limits import MAX_CARDS, MAX_FILE_BYTES, MAX_LINES


def only_problem(library):
    (problem,) = library.report.problems
    assert library.report.skipped == 1
    return Problem(Path(problem[0]).name, *problem[1:])


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *[(f"Nature,{n},Cow", "Points") for n in ("0", "4", "10", "2.5", "-1", "two", "1.01")],
        ("Nature,1,", "No text"),
        ("Nature,1", "No text"),
        ("Nature,1," + "x" * 200, "Too long"),
        ("Nature,1," + "elevenchars " * 14, "Too long"),
        ("Nature,1,פרה", "U+05E4"),
        ("牛,1,Cow", "U+725B"),
        ("Nature,1,Caf\udce9", "Not UTF-8"),
        ('Nature,1,"Caf\udce9"', "Not UTF-8"),
        ("Nature,1,Cow 🐄", "U+1F404"),
        ("Nature,1,\x1b[31mCow", "U+001B"),
        ("Nature,1,C\0w", "U+0000"),
        ('Nature,1,"Cow', "quote is never closed"),
        ("Nature,1," + "x" * 5000, "Over 500 bytes"),
        ("Nature,1," + "é" * 5000, "Over 500 bytes"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_line_is_reported_and_the_rest_plays(tmp_path, line, cause, line_end):
    deck = f'# Ours\n{HEADER}Nature,1,"Light\nrain"\n{line}\nNature,2,"Hail, heavy"\nNature,9,x\n'
    write(tmp_path, deck.replace("\n", line_end).encode(errors="surrogateescape"))
    library = load(tmp_path)
    assert cards(library) == [(NATURE, 1, "Light rain"), (NATURE, 2, "Hail, heavy")]
    problem, later = library.problems
    assert (problem.line, later.line) == (5, 7)
    assert cause.lower() in problem.cause.lower()


def test_an_unquoted_comma_before_another_column_is_not_guessed_at(tmp_path):
    write(tmp_path, "category,points,answer,by\nNature,1,Rain, heavy,Jo\n")
    assert "More cells" in only_problem(load(tmp_path)).cause


@pytest.mark.parametrize("ending", ["", "\n", "\r\n" + ",,\r\n" * 400], ids=len)
@pytest.mark.parametrize(
    "content",
    [
        "word,points\nOwl,2\nFog,1\nTotal,3",
        "word,points,votes\nOwl,2,10\nFog,1,25\nGRAND TOTAL:,,35",
        "word,points,by\nOwl,2,Jo\nFog,1,Al\nTotal,,",
        "no,word,points\n1,Owl,2\n2,Fog,1\nTotal,2,3",
        "Wort;Punkte\nOwl;2\nFog;1\nSumme;3",
        "Owl,2\nFog,1\n\nTotal,3",
        "Owl,2,10\nFog,1,25\n\nРазом,3,35",
    ],
)
def test_a_closing_row_of_totals_is_reported_and_is_no_card(tmp_path, content, ending):
    write(tmp_path, content + ending)
    library = load(tmp_path, answers="")
    assert cards(library) == [(ANY, 2, "Owl"), (ANY, 1, "Fog")]
    assert only_problem(library)[1:] == (4, "Looks like a total; delete it, or move it up")


def test_totals_below_a_long_table_cost_it_no_points(tmp_path):
    write(tmp_path, "".join(f"W{n},2\n" for n in range(200)) + "Subtotal,400\nTotal,400\n")
    library = load(tmp_path, answers="")
    assert cards(library) == [(ANY, 2, f"W{n}") for n in range(200)]
    assert [problem.line for problem in library.problems] == [201, 202]


@pytest.mark.parametrize(
    "content",
    [
        "Owl\nTotal\n",
        "word,,\nOwl,,\nTotal,,\n",
        "word,topic\nOwl,Birds\nTotal,Maths\n",
        "no,word\n1,Owl\n2,Total\n",
        "word,votes\nTotal,9\nOwl,9\n",
        "word,points\nOwl,1\nFog,2\nBee,3\nTotal,2\n",
    ],
)
def test_total_can_be_a_card(tmp_path, content):
    write(tmp_path, content)
    library = load(tmp_path, only="deck.csv", answers="")
    assert ("Total" in texts(library), library.problems) == (True, [])


def test_a_row_with_nothing_in_the_card_column_is_reported(tmp_path):
    write(tmp_path, "advice,by\n,Jo\n")
    assert only_problem(load(tmp_path, ADVICE))[1:] == (2, "No text in the card's column")


@pytest.mark.parametrize("kind", [SOUNDS, ACTIVITIES, ADVICE])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN.encode("utf-16"), "Not UTF-8"),
        (CLEAN.encode("utf-16-le"), "Not UTF-8"),
        (numbered(3).encode("utf-16-be"), "Not UTF-8"),
        (b"PK\x03\x04\x14\x00\x06\x00", "Not UTF-8"),
        (b'{"birds": ["owl", "jay"]}', "This is JSON"),
        (
            b'\xef\xbb\xbf[\r\n  {\r\n    "word": "owl",\r\n    "points": 1\r\n  }\r\n]',
            "This is JSON",
        ),
        (b'```json\n["owl",\n"jay"]\n```', "This is JSON"),
        (b"", "No cards"),
        (b"# to do\n\n", "No cards"),
    ],
    ids=range(9),
)
def test_a_file_that_is_no_deck_is_reported_for_every_kind(tmp_path, kind, content, cause):
    write(tmp_path, content)
    library = load(tmp_path, kind)
    problem = only_problem(library)
    assert (problem.line, cards(library)) == (0, [])
    assert problem.cause.startswith(cause)


def test_a_header_with_nothing_below_it_is_reported(tmp_path):
    write(tmp_path, HEADER)
    assert only_problem(load(tmp_path)).cause.startswith("No cards")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("first_line", [20, 499, 700, 3000])
@pytest.mark.parametrize("rest", ['", 2', '","and\nmore"', '"'])
def test_a_long_quoted_cell_is_one_problem_and_leaves_no_cards(
    tmp_path, line_end, first_line, rest
):
    long = '"' + "x" * first_line + '\nSay ""boo"", twice' * 40 + rest
    write(tmp_path, f"activity,id\nDig,1\n{long}\nFly,3\n,4\n".replace("\n", line_end))
    library = load(tmp_path, ACTIVITIES)
    assert texts(library) == ["Dig", "Fly"]
    too_long, later = library.problems
    assert (too_long.line, later.line) == (3, 5 + long.count("\n"))
    assert too_long.cause.startswith("Too long")


@pytest.mark.parametrize(
    "content",
    ["פרה\nכלב\nחתול\n", "word,points\n牛,1\n犬,2\n", "בקר,חיה\nכסא,רהיט\n", "ძროხა, ძაღლი"],
)
def test_a_file_in_another_alphabet_gets_one_report_and_no_question(tmp_path, content):
    write(tmp_path, content)
    library = load(tmp_path, only="deck.csv", answers="")
    assert only_problem(library)[1:] == (
        0,
        "Written in letters that the font lacks; it has Latin, Greek and Cyrillic",
    )
    assert library.found.unanswered == []


def test_the_few_usable_cards_of_such_a_file_still_play(tmp_path):
    write(tmp_path, "word\n" + "牛\n" * 30 + "DVD\n")
    library = load(tmp_path)
    assert (texts(library), len(library.problems), library.report.skipped) == (["DVD"], 1, 30)


def test_a_bad_card_in_one_long_line_costs_no_other(tmp_path):
    write(tmp_path, b"# ours\nowl, caf\xe9, #1 fan, cat\n")
    library = load(tmp_path, only="deck.csv")
    assert cards(library) == [(ANY, 0, "owl"), (ANY, 0, "#1 fan"), (ANY, 0, "cat")]
    assert only_problem(library).line == 2


@pytest.mark.parametrize(
    ("name", "way"),
    [
        ("a.xlsx", "CSV UTF-8"),
        ("a.ODS", "CSV"),
        ("a.numbers", "CSV"),
        ("a.docx", "plain text"),
        ("a.json", "JSON"),
    ],
)
def test_an_office_file_is_reported_with_how_to_export_it(tmp_path, name, way):
    write(tmp_path, b"PK", name)
    write(tmp_path, b"lock", "~$" + name)
    problem = only_problem(load(tmp_path))
    assert (problem.path, way in problem.cause) == (name, True)


def test_only_the_first_ten_problems_are_kept_but_all_are_counted(tmp_path):
    write(tmp_path, HEADER + "Nature,7,Cow\n" * 25)
    library = load(tmp_path)
    assert [problem.line for problem in library.problems] == list(range(2, 12))
    assert (library.report.skipped, library.report.unnamed) == (25, 15)


@pytest.mark.parametrize(
    ("content", "cause", "most_steps"),
    [
        (numbered(MAX_CARDS + 1), "Over 10000 cards", 900),
        (numbered(30_000), "Over 10000 cards", 900),
        ("cat, " * 150_000, "Over 10000 cards", 300),
        (HEADER + "#" * MAX_FILE_BYTES, "over 1 MB", 40),
        ("Action,Object\n" + "Run,Pan\n" * 5001, "Over 10000 cards", 40),
        ("word,notes\n" + '"Owl","a\nb"\n' * 10_001, "Over 10000 cards", 100),
        (HEADER + "\n" * 900_000, "Over 30000 lines", 150),
    ],
    ids=range(7),
)
def test_a_file_past_a_limit_is_refused_early(tmp_path, content, cause, most_steps):
    paths = [str(write(tmp_path, content)), str(write(tmp_path, CLEAN, "good.csv"))]
    library = empty_library()
    assert len(list(library.load(decks_at(*paths)))) <= most_steps
    assert cause in only_problem(library).cause
    assert cards(library) == CARDS


def test_the_card_limit_counts_neither_titles_comments_nor_empty_rows(tmp_path):
    write(tmp_path, "Title\n" + numbered(MAX_CARDS).replace("\n", "\r\n,,\r\n") + "# note")
    library = load(tmp_path)
    assert library.problems == []
    assert sum(library.sizes()) == MAX_CARDS


def test_the_card_limit_is_for_all_files_together(tmp_path):
    write(tmp_path, numbered(5001), "a.csv")
    write(tmp_path, numbered(5000), "b.csv")
    problem = only_problem(load(tmp_path))
    assert (problem.path, "in all" in problem.cause) == ("b.csv", True)
    assert load(tmp_path, only="b.csv").problems == []


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("last_end", [True, False])
@pytest.mark.parametrize("extra", [0, 1])
def test_the_limit_on_lines_is_exact(tmp_path, line_end, last_end, extra):
    lines = ["# ours", "word", *[""] * (MAX_LINES - 3 + extra), "Owl"]
    write(tmp_path, line_end.join(lines) + line_end * last_end)
    library = load(tmp_path)
    assert (texts(library), len(library.problems)) == (([], 1) if extra else (["Owl"], 0))


def test_line_breaks_in_notes_do_not_count_as_cards(tmp_path):
    write(tmp_path, "word,notes\n" + 'Owl,"wise\nold"\n' * 6000)
    library = load(tmp_path)
    assert (library.sizes()[ANY], library.problems) == (6000, [])


def test_files_past_the_limit_are_reported_once_and_all_counted(tmp_path):
    for number in range(MAX_FILES + 45):
        write(tmp_path, f"{HEADER}Nature,1,Rain {number}\n", f"{number:02}.csv")
    library = load(tmp_path)
    (problem,) = library.problems
    assert (library.sizes()[NATURE], library.report.skipped) == (MAX_FILES, 45)
    assert (Path(problem.path).name, problem.cause[-3:]) == ("32.csv", " 45")
