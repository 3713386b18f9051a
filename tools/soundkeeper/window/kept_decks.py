"""The decks that have been dropped on the window, which are kept for next time."""

from pathlib import Path

from soundkeeper.decks import BUILT_IN, read_decks
from soundkeeper.drive import Files
from soundkeeper.errors import UserError
from soundkeeper.locales import _


def kept_decks(folder: Path, besides: list[Path]) -> list[Path]:
    """Those in `folder`, but for any that is named like one of `besides`."""
    taken = {deck.name.lower() for deck in besides}
    files = filter(Path.is_file, sorted(folder.glob("[!.]*")))
    return [deck for deck in files if deck.name.lower() not in taken]


def add_deck(folder: Path, drive: Files, dropped: Path) -> str:
    """Copy a deck into `folder` and onto the drive, unless it is refused. Says which."""
    name = dropped.name
    try:
        deck = _read_deck(dropped)
        folder.mkdir(parents=True, exist_ok=True)
        kept = _named(name, folder)
        if deck in kept:
            return _("{name} is here already.").format(name=name)
        in_play = {drive[path] for path in drive if path.lower() == f"content/{name.lower()}"}
        if kept or in_play - {deck} or _named(name, BUILT_IN):
            raise UserError(
                _(
                    "Another deck has that name. Rename yours; or, to replace the other, "
                    "put yours in {folder} and start again."
                ).format(folder=folder)
            )
        (folder / name).write_bytes(deck)
    except OSError as error:
        return _("{name} could not be saved in {folder}. The system says: {cause}").format(
            name=name, folder=folder, cause=error.strerror
        )
    except UserError as error:
        return _("{name} was not added. {cause}").format(name=name, cause=error)
    if not in_play:
        drive[f"content/{name}"] = deck
    return _("{name} was added. Choose it under Deck in a game's set-up.").format(name=name)


def _read_deck(dropped: Path) -> bytes:
    try:
        dropped.stat()  # `read_decks` reports a missing file in the commands' English
        _check_is_deck(dropped)
        return dropped.read_bytes()
    except OSError as error:
        raise UserError(_("Cannot be read; copy it again")) from error


def _check_is_deck(dropped: Path) -> None:
    """As the device judges it. A deck with some bad lines still plays, and it reports those."""
    if dropped.is_dir():
        raise UserError(_("It is a folder. Drop the decks that are in it."))
    reading = read_decks([dropped])
    if reading.hidden:
        raise UserError(_("It is a hidden file, which the device ignores."))
    if dropped.suffix.lower() not in (".csv", ".tsv", ".txt"):
        raise UserError(_("A deck is a .csv, .tsv or .txt file. Save a spreadsheet as CSV UTF-8."))
    if reading.skipped and not reading.cards and not reading.unanswered:
        raise UserError(reading.skipped[0].cause)


def _named(name: str, folder: Path) -> list[bytes]:
    """The files with that name in any letter case, which a drive takes for the same."""
    return [file.read_bytes() for file in folder.iterdir() if file.name.lower() == name.lower()]
