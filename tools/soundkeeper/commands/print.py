"""`soundkeeper print`: cards, table guides and key labels as PDFs."""

import argparse
import sys
from pathlib import Path

from soundkeeper.commands import options
from soundkeeper.decks import (
    ACTIVITIES,
    ADVICE,
    LIST,
    NOUNS,
    SOUNDS,
    Reading,
    built_in_decks,
    counted,
    read_decks,
)
from soundkeeper.errors import UserError
from soundkeeper.file_kinds import PDF
from soundkeeper.locales import speaking
from soundkeeper.printing.cards import (
    skip_unprintable,
    write_advice_cards,
    write_sound_cards,
    write_todo_lists,
    write_word_cards,
)
from soundkeeper.printing.handouts import ADVICE_CARDS, HANDOUTS
from soundkeeper.printing.sheets import PAPERS, Paper

CARD_FILES = (
    (SOUNDS, "sound-cards.pdf", write_sound_cards),
    (ACTIVITIES, "todo-lists.pdf", write_todo_lists),
    (ADVICE, ADVICE_CARDS, write_advice_cards),
    (LIST, "word-cards.pdf", write_word_cards),
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        type=Path,
        nargs="*",
        metavar="FILE",
        help="a deck, or a folder of decks (default: the built-in decks)",
    )
    parser.add_argument(
        "--deck",
        type=Path,
        metavar="FILE",
        action="append",
        default=[],
        help="the same as FILE (repeatable)",
    )
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("printouts"),
        metavar="FOLDER",
        help="where the PDFs go (default: %(default)s)",
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default="a4", help="default: %(default)s"
    )
    options.add_table_options(parser)
    options.add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    decks = args.files + args.deck or [built_in_decks(args.language)]
    reading = read_decks(decks, args.column, args.top_row)
    skip_unprintable(reading, reading.cards)
    for problem in reading.problems():
        print(problem, file=sys.stderr)
    if reading.unanswered and not reading.cards:
        return 1
    if not reading.cards:
        raise UserError("these decks have no usable card, so nothing was written")
    if args.out.exists() and not args.out.is_dir():
        raise UserError(f"{args.out} is a file; give --out a folder")
    with speaking(args.language):
        _write(args.out, PAPERS[args.paper], reading)
    return 1 if reading.skipped else 0


def _write(folder: Path, paper: Paper, reading: Reading) -> None:
    card_files = [(kind, name, write) for kind, name, write in CARD_FILES if reading.of_kind(kind)]
    for name in [name for _, name, _ in card_files] + [name for name, _, _ in HANDOUTS]:
        PDF.check_replaceable(folder / name)
    folder.mkdir(parents=True, exist_ok=True)
    for kind, name, write in card_files:
        cards = reading.of_kind(kind)
        pages = counted(write(folder / name, paper, cards), "page")
        sides = " (print double-sided, flipped on the long edge)" if kind == SOUNDS else ""
        print(f"{folder / name}: {counted(len(cards), *NOUNS[kind])} on {pages}{sides}")
    for name, page_count, write_handout in HANDOUTS:
        write_handout(folder / name, paper)
        print(f"{folder / name}: {counted(page_count, 'page')}")
