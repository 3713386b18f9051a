"""Large decks, made from a language's built-in cards."""

import csv
import io
from itertools import cycle, islice

from soundkeeper.drive import Files
from soundkeeper.source_tree import FIRMWARE_ROOT

TABLE, LIST, UNCLEAR_TABLE = "table.csv", "list.txt", "animals.csv"

_CARDS = 5000


def long_table(language: str) -> Files:
    text = io.StringIO()
    csv.writer(text).writerows([("category", "points", "answer"), *_cards(language)])
    return {f"content/{TABLE}": text.getvalue().encode()}


def long_list_with_a_bad_line(language: str) -> Files:
    lines = [answer for _, _, answer in _cards(language)]
    lines[_CARDS // 2] = " ".join(lines[:40])
    return {f"content/{LIST}": "".join(f"{line}\n" for line in lines).encode()}


def unclear_table() -> Files:
    """The device has to ask which of its columns has the cards."""
    return {f"content/{UNCLEAR_TABLE}": b"Beast,Noise\nOwl,Hoot\nFrog,Croak\nCow,Moo\n"}


def _cards(language: str) -> list[tuple[str, str, str]]:
    """Numbered, to keep them distinct."""
    lines = (FIRMWARE_ROOT / "content" / language / "sounds.csv").read_text("utf-8").splitlines()
    _, *cards = filter(None, csv.reader(line for line in lines if not line.startswith("#")))
    return [
        (category, points, f"{answer} {number // len(cards)}")
        for number, (category, points, answer) in enumerate(islice(cycle(cards), _CARDS))
    ]
