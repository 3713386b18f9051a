"""The options that several commands share."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from soundkeeper.device import BOARDS
from soundkeeper.drive import Files, drive_files
from soundkeeper.errors import UserError
from soundkeeper.file_kinds import MEMORY
from soundkeeper.locales import ENGLISH, language_codes


def add_device_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--memory", type=Path, metavar="FILE", help="the board's saved memory, kept between runs"
    )
    add_deck_option(parser)
    add_language_option(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="fix the dice, lots and shuffles")
    parser.add_argument(
        "--board", choices=BOARDS, default=BOARDS[0], help=f"the hardware (default: {BOARDS[0]})"
    )
    parser.add_argument(
        "--buttons", action="store_true", help="start with the team buttons plugged in"
    )


def add_deck_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--deck",
        type=Path,
        metavar="FILE",
        action="append",
        default=[],
        help="a deck, as if copied into content/ (repeatable)",
    )


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        choices=language_codes(),
        default=ENGLISH,
        help=f"the players' language (default: {ENGLISH})",
    )


def add_drive_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive",
        type=Path,
        nargs="?",
        metavar="DRIVE",
        help="the drive, or any existing folder (default: find CIRCUITPY)",
    )


def add_script_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "script", type=Path, nargs="?", metavar="SCRIPT", help="default: standard input"
    )


def add_table_options(parser: argparse.ArgumentParser) -> None:
    """The answers to the device's question about a table."""
    parser.add_argument(
        "--column",
        type=_column,
        metavar="N|all|lines",
        help="where a table's cards are: in column N, in every cell, or whole lines",
    )
    parser.add_argument(
        "--top-row",
        type=str.lower,
        choices=("heading", "card"),
        help="what a table's top row is (default: whichever the device would preselect)",
    )


def _column(text: str) -> str:
    if text.lower() in ("all", "lines") or (text.isdecimal() and int(text) > 0):
        return text.lower()
    raise argparse.ArgumentTypeError(f"{text!r} is not a column's number from 1, all or lines")


def chosen_files(args: argparse.Namespace) -> Files:
    """The drive that the options describe."""
    settings = {} if args.seed is None else {"SOUNDKEEPER_SEED": args.seed}
    files = drive_files(args.deck, settings, args.language)
    report_skipped(args.deck)
    return files


def report_skipped(decks: list[Path]) -> None:
    """Say which files and lines the device will skip, such as a spreadsheet that is not CSV."""
    if decks:
        from soundkeeper.decks import read_decks  # slow to import, and most runs add no deck

        reading = read_decks(decks)
        reading.skipped = [each for each in reading.skipped if each.file not in reading.unanswered]
        for problem in reading.problems():
            print(problem, file=sys.stderr)


@contextmanager
def open_script(path: Path | None) -> Iterator[TextIO]:
    """The script at `path`, or standard input, as UTF-8 text."""
    source = sys.stdin.fileno() if path is None else path
    with open(source, encoding="utf-8-sig", closefd=path is not None) as script:
        try:
            yield script
        except UnicodeDecodeError as error:
            raise UserError("the script is not UTF-8 text; save it as UTF-8") from error


def read_memory(path: Path | None) -> bytes | None:
    """The image at `path`, or None for a blank board."""
    if path is None or not path.exists():
        return None
    MEMORY.check_replaceable(path)
    return path.read_bytes() or None


def write_memory(path: Path | None, image: bytes) -> None:
    """Replace the image at `path` in one step, so that a killed run leaves a whole one."""
    if path is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.write_bytes(image)
            draft.replace(path)
