"""`soundkeeper check`: what the device will make of some deck files."""

import argparse
import io
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from soundkeeper.commands.options import add_table_options
from soundkeeper.deck_notes import how_it_was_read
from soundkeeper.decks import (
    ADVICE,
    CATEGORIES,
    LIST,
    NOUNS,
    SOUNDS,
    Card,
    Reading,
    counted,
    read_decks,
)

POINTS = (1, 2, 3)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="a deck, or a folder of decks"
    )
    parser.add_argument(
        "--list",
        action="store_true",
        help="print each card as the device shows it, with tabs between its fields",
    )
    add_table_options(parser)


def run(args: argparse.Namespace) -> int:
    reading = read_decks(args.files, args.column, args.top_row)
    if advice := reading.of_kind(ADVICE):  # it is only ever printed
        from soundkeeper.printing.cards import skip_unprintable  # slow to import

        skip_unprintable(reading, advice)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe's own encoding may lack a card's letters
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    if not args.list:
        for file in reading.layouts:
            print(*how_it_was_read(file, reading), sep="\n  ")
    for finding in _findings(reading):
        print(finding, file=sys.stderr if args.list else sys.stdout)
    for line in map(_fields, reading.cards) if args.list else _summary(reading):
        print(line)
    return 1 if reading.skipped else 0


def _fields(card: Card) -> str:
    if card.kind != SOUNDS:
        return card.shown
    return f"{card.category}\t{card.points or ''}\t{card.shown}"


def _findings(reading: Reading) -> Iterator[str]:
    yield from reading.problems()
    for card, first in _duplicates(reading.cards):
        place = f"line {first.line}" + ("" if first.file == card.file else f" of {first.file}")
        yield f"{card.file}: line {card.line} is a duplicate of {place}: {card.shown}"


def _duplicates(cards: list[Card]) -> Iterator[tuple[Card, Card]]:
    """Each card with an earlier one of the same words, whatever the case and punctuation."""
    firsts: dict[tuple[str, str], Card] = {}
    for card in cards:
        letters = re.sub(r"\W", "", card.shown.lower()) or card.shown
        first = firsts.setdefault((card.file if card.kind == LIST else card.kind, letters), card)
        if first is not card:
            yield card, first


def _summary(reading: Reading) -> Iterator[str]:
    for kind, nouns in NOUNS.items():
        if cards := reading.of_kind(kind):
            yield counted(len(cards), *nouns)
            if kind == SOUNDS:
                yield from _categories(cards)
    if not reading.cards:
        yield "0 cards"
    files = sum(skipped.line == 0 for skipped in reading.skipped)
    lines = len(reading.skipped) - files
    duplicates = sum(1 for _ in _duplicates(reading.cards))
    yield (
        f"{counted(lines, 'line')} and {counted(files, 'file')} skipped, "
        f"{counted(duplicates, 'duplicate')}"
    )


def _categories(cards: list[Card]) -> Iterator[str]:
    counts = Counter(
        (card.category if card.category in CATEGORIES else "Any", card.points) for card in cards
    )
    values = POINTS if all(card.points for card in cards) else (*POINTS, 0)
    headings = [counted(value, "point") if value else "no points" for value in values]
    yield f"  {'':8}{'cards':>7}" + "".join(f"{heading:>10}" for heading in headings)
    for category in dict.fromkeys([*CATEGORIES, *(category for category, _ in counts)]):
        row = [counts[category, value] for value in values]
        yield f"  {category:8}{sum(row):7}" + "".join(f"{count:10}" for count in row)
