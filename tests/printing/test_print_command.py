import pytest
from printed_pages import cards_of, drawn, lines_of
from pypdf import PdfReader
from reportlab.lib.units import mm

from soundkeeper.cli import main
from soundkeeper.decks import ACTIVITIES, ADVICE, BUILT_IN, CATEGORIES, SOUNDS, read_decks

HANDOUTS = {
    "start-here.pdf",
    "key-labels.pdf",
    "guide-that-sound-game.pdf",
    "guide-sounds-like-a-plan.pdf",
}


def print_deck(folder, content, *options):
    (folder / "deck.csv").write_text(content, encoding="utf-8")
    return main(["print", str(folder / "deck.csv"), "--out", str(folder / "out"), *options])


def pages(folder, name):
    return PdfReader(folder / "out" / name).pages


def test_every_built_in_card_is_printed_by_default(tmp_path):
    assert main(["print", "--out", str(tmp_path / "out")]) == 0
    reading = read_decks([BUILT_IN])
    for kind, name in (
        (SOUNDS, "sound-cards.pdf"),
        (ACTIVITIES, "todo-lists.pdf"),
        (ADVICE, "advice-cards.pdf"),
    ):
        text = " ".join(" ".join(page.extract_text() for page in pages(tmp_path, name)).split())
        assert [card.typed for card in reading.of_kind(kind) if card.typed not in text] == []


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_each_back_lies_behind_its_own_front(tmp_path, paper, size):
    deck = [(CATEGORIES[n % 5], n % 3 + 1, f"Noise {n}") for n in range(20)]
    rows = "".join(f"{category},{points},{answer}\n" for category, points, answer in deck)
    assert print_deck(tmp_path, "category,points,answer\n" + rows, "--paper", paper) == 0
    sides = pages(tmp_path, "sound-cards.pdf")
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in sides} == {size}
    cards = [cards_of(page) for page in sides]
    assert list(map(len, cards)) == [18, 18, 2, 2]
    for number, (category, points, answer) in enumerate(deck):
        sheet, (row, column) = number // 18, divmod(number % 18, 3)
        assert cards[2 * sheet][row, column].startswith(f"{category} {answer} {points} point")
        assert cards[2 * sheet + 1][row, 2 - column] == f"{category} {points}"


def test_every_cut_has_a_mark_at_both_ends(tmp_path):
    print_deck(tmp_path, "advice\nNap\n", "--paper", "letter")
    (page,) = pages(tmp_path, "advice-cards.pdf")
    ends = [(round((x - 306) / mm, 1), round((y - 396) / mm, 1)) for x, y in drawn(page, b"l")]
    assert {(x, y) for x in (-90, -30, 30, 90) for y in (-132, 132)} <= set(ends)
    assert {(x, y) for x in (-96, 96) for y in range(-126, 127, 42)} <= set(ends)


@pytest.mark.parametrize(("count", "lists"), [(1, 1), (2, 1), (3, 1), (4, 2), (23, 8), (25, 9)])
def test_every_activity_is_on_one_list(tmp_path, count, lists):
    jobs = [f"Job{n}" for n in range(count)]
    print_deck(tmp_path, "activity\n" + "\n".join(jobs))
    cards = [
        card for page in pages(tmp_path, "todo-lists.pdf") for card in cards_of(page, 2, 4).values()
    ]
    assert len(cards) == lists
    assert sorted(word for word in " ".join(cards).split() if "Job" in word) == sorted(jobs)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Café’s “best” — Größe", "Café’s “best” — Größe"),
        ("Cafe\u0301", "Café"),
        ("Győr phở ığ Łódź", "Győr phở ığ Łódź"),
        ("Ёжик и ґудзик: Καλημέρα", "Ёжик и ґудзик: Καλημέρα"),
        ("¿5 € ó £4 a 20°?", "¿5 € ó £4 a 20°?"),
        ("Soft\u00adly\u200b\u00a0now", "Softly now"),
        ('<b>Run</b> &amp; <img src="x"/>', '<b>Run</b> &amp; <img src="x"/>'),
        ("(a) \\n ) Tj", "(a) \\n ) Tj"),
    ],
)
def test_text_is_printed_as_typed_where_the_font_can(tmp_path, typed, printed):
    assert print_deck(tmp_path, f"advice\n{typed}\n") == 0
    assert cards_of(pages(tmp_path, "advice-cards.pdf")[0]) == {(0, 0): f"Advice {printed}"}


@pytest.mark.parametrize("text", ["W" * 63, " ".join(["W" * 10] * 5), "Ŵ" * 21 + " " + "Æ" * 10])
def test_the_widest_text_stays_whole_between_heading_and_points(tmp_path, text):
    assert print_deck(tmp_path, f"category,points,answer\nNature,1,{text}\n") == 0
    page = pages(tmp_path, "sound-cards.pdf")[0]
    letters = text.replace(" ", "")
    assert cards_of(page)[0, 0].replace(" ", "") == f"Nature{letters}1point"
    heading, *answer, points, _ = [y for *_, y in lines_of(page)]
    assert points + 8 < min(answer) <= max(answer) < heading - 14


def test_a_plain_list_gives_cards_under_its_name(tmp_path):
    (tmp_path / "Año & co.txt").write_text("Kettle\nSalt, pepper\n<b>Owl\nЁж\n", encoding="utf-8")
    assert main(["print", str(tmp_path / "Año & co.txt"), "--out", str(tmp_path / "out")]) == 0
    (page,) = pages(tmp_path, "word-cards.pdf")
    words = ("Kettle", "Salt, pepper", "<b>Owl", "Ёж")
    assert list(cards_of(page).values()) == [f"Año & co {word}" for word in words]


def test_a_table_is_printed_once_its_column_is_named(tmp_path, capsys):
    table = "English,German\nOwl,Eule\nKettle,Kessel\nRain,Regen\n"
    assert print_deck(tmp_path, table) == 1
    assert "--column" in capsys.readouterr().err
    assert print_deck(tmp_path, table, "--column", "2", "--top-row", "heading") == 0
    (page,) = pages(tmp_path, "word-cards.pdf")
    assert list(cards_of(page).values()) == ["deck Eule", "deck Kessel", "deck Regen"]


def test_a_sound_card_needs_neither_category_nor_points(tmp_path):
    deck = "category,points,answer\n,2,Owl\n<i>Кухня,,Kettle\nNature,,Rain\n"
    assert print_deck(tmp_path, deck) == 0
    fronts, backs = (list(cards_of(page).values()) for page in pages(tmp_path, "sound-cards.pdf"))
    assert fronts == ["Any category Owl 2 points", "<i>Кухня Kettle", "Nature Rain"]
    assert backs == ["Any category 2", "<i>Кухня", "Nature"]


def test_one_sheet_gives_both_lists_and_advice(tmp_path):
    assert print_deck(tmp_path, "activity,advice\nSki,Nap\nRow,Hide\nHop,\n") == 0
    assert cards_of(pages(tmp_path, "todo-lists.pdf")[0], 2, 4) == {
        (0, 0): "To-Do 1 Ski 2 Row 3 Hop"
    }
    advice = cards_of(pages(tmp_path, "advice-cards.pdf")[0])
    assert list(advice.values()) == ["Advice Nap", "Advice Hide"]


def test_advice_is_limited_by_the_card_and_not_by_the_screen(tmp_path, capsys):
    long, too_wide = " ".join(["Ask the neighbours first."] * 16), "WOW MOM " * 55
    assert print_deck(tmp_path, f"advice\n{too_wide}\n{long}\n") == 1
    assert "deck.csv: line 2 skipped: Too long for a printed card" in capsys.readouterr().err
    assert cards_of(pages(tmp_path, "advice-cards.pdf")[0]) == {(0, 0): f"Advice {long}"}


def test_skipped_lines_are_reported_and_the_rest_is_printed(tmp_path, capsys):
    assert print_deck(tmp_path, "advice\nMoo 🐄\nNap\n") == 1
    assert "deck.csv: line 2 skipped: The font lacks" in capsys.readouterr().err
    assert cards_of(pages(tmp_path, "advice-cards.pdf")[0]) == {(0, 0): "Advice Nap"}
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"advice-cards.pdf", *HANDOUTS}


def test_decks_may_be_named_both_ways(tmp_path):
    (tmp_path / "more.txt").write_text("advice\nHide\n")
    print_deck(tmp_path, "advice\nNap\n", "--deck", str(tmp_path / "more.txt"))
    cards = cards_of(pages(tmp_path, "advice-cards.pdf")[0])
    assert cards == {(0, 0): "Advice Nap", (0, 1): "Advice Hide"}


def test_nothing_is_written_without_a_usable_card(tmp_path, capsys):
    assert print_deck(tmp_path, "activity\n") == 2
    assert "No cards" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_out_must_be_a_folder(tmp_path, capsys):
    (tmp_path / "out").write_text("mine")
    assert print_deck(tmp_path, "advice\nNap\n") == 2
    assert "is a file" in capsys.readouterr().err
    assert (tmp_path / "out").read_text() == "mine"


@pytest.mark.parametrize("name", ["advice-cards.pdf", "guide-sounds-like-a-plan.pdf"])
def test_nothing_is_written_if_it_would_replace_another_kind_of_file(tmp_path, capsys, name):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / name).write_text("mine")
    assert print_deck(tmp_path, "activity,advice\nSki,Nap\n") == 2
    assert f"{name} is not a PDF" in capsys.readouterr().err
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == ["mine"]


def test_earlier_printouts_are_replaced(tmp_path):
    assert print_deck(tmp_path, "advice\nNap\n") == print_deck(tmp_path, "advice\nHide\n") == 0
    assert cards_of(pages(tmp_path, "advice-cards.pdf")[0]) == {(0, 0): "Advice Hide"}
