"""Seeded random decks, on CPython and on MicroPython."""

# ruff: noqa: RUF001

import csv
import io
import random
import runpy
import sys
from pathlib import Path

import pytest
from deck_forms import ACTIVITY_FORMS, FORMS, LIST_FORMS
from deck_support import ANY, cards, load, numbered, write
from test_tables import ASKED

from companion.decks import ACTIVITIES, LIST, SOUNDS
from rules.sound import CATEGORIES
from soundkeeper.decks import BUILT_IN, read_decks
from soundkeeper.fonts import CHARACTERS, font_path

DUMP = Path(__file__).with_name("dump_decks.py")
EVERY_FORM = [*FORMS.values(), *ACTIVITY_FORMS.values(), *LIST_FORMS.values()]
PIECES = {
    "a": "a",
    "Zoo": "Zoo",
    "é": "é",
    "e\u0301": "é",
    "’": "’",
    "Ж": "Ж",
    "\n": " ",
    "\u00a0": " ",
}
PIECES |= {mark: mark for mark in " ,;\"'#\\|"}
NOISE = [b'"', b'""', b",", b";", b"\t", b"\n", b"\r", b"#", b" ", "é".encode(), "🐄".encode()]
NOISE += [b"\xef\xbb\xbf", b"x" * 990, b"activity\n", b"Nature,1,"]


def random_text(rng, pieces=tuple(PIECES)):
    """As it is typed, and as it is shown."""
    typed = ["a", *rng.choices(pieces, k=rng.randrange(12)), "a"]
    return "".join(typed), " ".join("".join(map(PIECES.get, typed)).split())


def saved_by_a_spreadsheet(rng):
    """A random deck from the standard library's writer, and the cards that are in it."""
    names = {
        "text": rng.choice(["answer", "Word", "CARDS", "Prompt", "phrases", "Text"]),
        "category": rng.choice(["category", "Categories", "Type", "topics", None]),
        "points": rng.choice(["points", "Pts", "Score", "VALUE", None]),
        "notes": "notes",
    }
    columns = [role for role in rng.sample(list(names), 4) if names[role]]
    output = io.StringIO()
    writer = csv.DictWriter(
        output,
        columns,
        extrasaction="ignore",
        delimiter=rng.choice(",;\t"),
        quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC]),
        lineterminator=rng.choice(["\n", "\r\n"]),
    )
    writer.writerow(names)
    expected = []
    for _ in range(rng.randint(1, 80)):
        category = rng.choice([*CATEGORIES, "Kitchen", ""]) if names["category"] else ""
        points = rng.randrange(4) if names["points"] else 0
        typed, shown = random_text(rng)
        notes = "n" + "".join(rng.choices([*PIECES, "牛"], k=rng.choice([0, 5, 120])))
        writer.writerow(
            {"text": typed, "category": category, "points": points or "", "notes": notes}
        )
        pile = CATEGORIES.index(category) if category in CATEGORIES else ANY
        expected.append((pile, points, shown, category)[: 4 if category == "Kitchen" else 3])
    return output.getvalue(), sorted(expected, key=lambda card: card[0])


def typed_as_a_list(rng):
    """A random plain list, and its cards."""
    between = rng.choice(["\n", "\r\n", "\r", "\n\n", ",", ", ", "; "])
    pieces = [piece for piece in PIECES if piece not in ',;|"\n']
    texts = [random_text(rng, pieces) for _ in range(rng.randint(6, 300))]
    if between.isspace():
        texts[3::4] = [(f"{typed}, too", f"{shown}, too") for typed, shown in texts[3::4]]
    content = between.join(typed for typed, _ in texts) + rng.choice(["", between, "\n"])
    return content, [(ANY, 0, shown) for _, shown in texts]


def damaged(rng):
    data = bytearray(rng.choice([*EVERY_FORM, numbered(99)]).encode())
    for _ in range(rng.randint(1, 8)):
        at = rng.randrange(len(data) + 1)
        noise = rng.choice(NOISE) if rng.random() < 0.97 else rng.choice([b"\0", b"\xe9", b"\xff"])
        data[at : at + rng.randrange(3)] = noise
    return bytes(data)


@pytest.mark.parametrize("make", [saved_by_a_spreadsheet, typed_as_a_list])
@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_saved_or_typed_is_read_back(tmp_path, make, seed):
    rng = random.Random(seed)
    for _ in range(40):
        content, expected = make(rng)
        write(tmp_path, content)
        library = load(tmp_path, only="deck.csv")
        assert (cards(library), library.problems) == (expected, []), content


@pytest.mark.parametrize("seed", range(2))
def test_a_damaged_file_deals_just_the_showable_cards_that_check_lists(tmp_path, seed):
    rng = random.Random(seed)
    dealt = reported = 0
    for _ in range(120):
        content = damaged(rng)
        reading = read_decks([write(tmp_path, content)])
        kinds = [SOUNDS] if reading.unanswered else [SOUNDS, ACTIVITIES]
        if reading.unanswered:
            flags = str(reading.skipped[0]).partition("Most likely:")[2].split()
            reading = read_decks([tmp_path], flags[1], flags[3])
        assert reading.cards or reading.skipped, content
        for kind in kinds:
            found = [card[1:3] for card in cards(load(tmp_path, kind, only="deck.csv"))]
            listed = reading.of_kind(kind) + reading.of_kind(LIST)
            assert sorted(found) == sorted((card.points, card.shown) for card in listed), content
            for _, text in found:
                assert set(text) <= CHARACTERS, content
                assert text.strip() == text != "", content
            dealt += len(found)
        reported += len(reading.skipped)
    assert min(dealt, reported) > 50


def test_micropython_reads_the_same_cards(tmp_path, micropython, monkeypatch, capsys):
    rng = random.Random(0)
    contents = list(EVERY_FORM)
    contents += [path.read_bytes() for path in sorted(BUILT_IN.glob("*.csv"))]
    contents += [FORMS["clean"].encode(encoding) for encoding in ("utf-16", "cp1252")]
    contents += [saved_by_a_spreadsheet(rng)[0] for _ in range(20)]
    contents += [typed_as_a_list(rng)[0] for _ in range(20)]
    contents += [content for content, _, _ in ASKED.values()]
    contents += [
        "• owl\n– jay\n3) wren\n",
        "КАТЕГОРІЯ,Слово\nПОДІЯ,Аварія\n",
        "word,topic\nA,Ää\nB,ÄÄ\nC,D",
    ]
    contents += [damaged(rng) for _ in range(200)]
    for number, content in enumerate(contents):
        write(tmp_path, content, f"{number}.csv")
    monkeypatch.setattr(sys, "argv", ["", str(tmp_path), str(font_path())])
    runpy.run_path(str(DUMP))
    expected = capsys.readouterr().out.splitlines()
    assert "4 1 Baby, just woken " in expected
    assert micropython(DUMP, tmp_path, font_path()).splitlines() == expected
