"""The deck files in a folder, and the names by which players choose them."""

from __future__ import annotations

from micropython import const

from companion.decks import MAX_FILES
from companion.decks.letters import Speller
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterable
    from typing import Any

    from companion.decks.letters import Font
    from companion.decks.report import Report

    Lister = Callable[[str], Iterable[tuple[Any, ...]]]  # gives each entry's name and type

_ENTRIES_A_STEP = const(16)
_FOLDER = const(0x4000)


def is_deck_name(name: str) -> bool:
    return _extension(name) in (b"csv", b"tsv", b"txt")


def how_to_export(name: str) -> str:
    """Empty unless it is another kind of file in which people keep words."""
    extension = _extension(name)
    if extension in (b"xlsx", b"xls", b"ods", b"numbers"):
        return _("A spreadsheet; open it, and save or export it as CSV UTF-8")
    if extension in (b"docx", b"doc", b"odt", b"pages", b"rtf"):
        return _("A document; open it, and save or export it as plain text (.txt) in UTF-8")
    return _("This is JSON; save the cards as CSV, or one a line") if extension == b"json" else ""


def list_files(folder: str, ilistdir: Lister, report: Report) -> Generator[None, None, list[str]]:
    """The decks' paths, in order of name."""
    decks: list[tuple[bytes, str]] = []
    left_out = -MAX_FILES
    try:
        for number, entry in enumerate(ilistdir(folder)):
            name = entry[0]
            if is_deck_name(name) and not entry[1] & _FOLDER:
                left_out += 1
                deck = (name.encode().lower(), folder + "/" + name)
                if len(decks) <= MAX_FILES or deck < decks[-1]:
                    decks = sorted(decks + [deck])[: MAX_FILES + 1]
            elif cause := how_to_export(name):
                report.add(folder + "/" + name, 0, cause)
            if number % _ENTRIES_A_STEP == _ENTRIES_A_STEP - 1:
                yield None
    except OSError:
        pass  # there is no such folder
    if left_out > 0:
        cause = _("Over 32 deck files; join or remove some. Left out from this one on: {count}")
        report.add(decks.pop()[1], 0, cause.format(count=left_out), left_out)
    return [deck[1] for deck in decks]


def label(path: str, font: Font) -> str:
    """A file's name in 38 letters at most, with `?` for each that the font lacks."""
    try:
        shown = Speller(font).spell_anyhow(path.rpartition("/")[2].encode()).decode()
    except UnicodeError:
        return "?"
    return shown if len(shown) <= 38 else shown[:22] + "..." + shown[-13:]


def labelled(paths: list[str], font: Font) -> Generator[None, None, list[tuple[str, str]]]:
    """Each path after its label, which is numbered where two would be alike."""
    plain, decks = [], []
    for path in paths:
        yield None
        plain.append(label(path, font))
        copies = plain.count(plain[-1])
        decks.append((f"{plain[-1]} {copies}" if copies > 1 else plain[-1], path))
    return decks


def _extension(name: str) -> bytes:
    """Empty for the hidden files and Office's `~$` locks that computers leave beside real ones."""
    stem, _, extension = name.encode().strip().lower().rpartition(b".")
    return extension if stem and stem[:1] != b"." and stem[:2] != b"~$" else b""
