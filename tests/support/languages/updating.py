"""Brings a .po file in line with the source, with notes on where each message shows."""

from io import BytesIO

from babel.messages import Catalog
from babel.messages.pofile import write_po

from companion.ui.scene import ROOM
from languages.screens import NEVER_SHOWN
from soundkeeper.locales import catalogues
from soundkeeper.locales.catalogues import key_of
from soundkeeper.locales.extraction import all_sources, messages_in

# The average widths of a letter in running text.
_USUAL_PX, _SMALLEST_PX = 5.4, 4.3
_OFF_THE_DEVICE = {
    "scoreboard/": "On the TV, which wraps and shrinks it.",
    "tools/soundkeeper/printing/": "In the PDFs. Stay near the English's length.",
    "tools/soundkeeper/window/": "In the simulator's window. Stay near the English's length.",
}
# Babel fills these with dates and stand-ins.
_UNUSED_HEADERS = (
    b'"Project-Id',
    b'"Report-Msgid',
    b'"POT-',
    b'"PO-',
    b'"Last-',
    b'"Language-Team',
    b'"Generated-By',
)
_HEADER = """\
# Soundkeeper's messages. docs/languages.md says how to change and check them.
# `make words` writes the notes."""


def annotated_template(watcher):
    """`watcher` has seen the device in English."""
    template = messages_in(all_sources())
    for message in filter(lambda message: message.id, template):
        paths = list(dict.fromkeys(path for path, _ in message.locations))
        message.locations = [(path, None) for path in paths]  # line numbers would only churn
        notes = [
            note for path in paths for note in _notes(path, watcher.sightings.get(key_of(message)))
        ]
        message.auto_comments += dict.fromkeys(notes)
    return template


def update(code, template):
    """Starts the file if there is none. A reworded message keeps its translation, as fuzzy."""
    existing = catalogues.po_files().get(code)
    catalogue = catalogues.parse(code, existing) if existing else Catalog(code, fuzzy=False)
    catalogue.update(template, update_creation_date=False)
    save(code, catalogue)


def save(code, catalogue):
    catalogue.header_comment = _HEADER
    file = BytesIO()
    write_po(file, catalogue, width=100, ignore_obsolete=True)
    lines = file.getvalue().splitlines(keepends=True)
    wanted = (line for line in lines if not line.startswith(_UNUSED_HEADERS))
    (catalogues.FOLDER / f"{code}.po").write_bytes(b"".join(wanted))


def _notes(path, sighting):
    for folder, note in _OFF_THE_DEVICE.items():
        if path.startswith(folder):
            return [note]
    if path == NEVER_SHOWN:
        return ["Never shown: the device looks for these words in decks."]
    if not sighting:
        return [
            f"On the device's bottom line ({_letters(ROOM)} at a time), or in a page that scrolls."
        ]
    notes = [f"On the device, first in {sighting.where}."]
    if sighting.rooms:
        room = min(sighting.rooms, key=lambda room: room.width * (room.lines or 99))
        notes.append(_describe(room))
    elif not sighting.on_bottom_line:
        notes.append("Room: part of one line. Stay near the English's length.")
    return notes + [f"Room: the bottom line, {_letters(ROOM)} at a time."] * sighting.on_bottom_line


def _describe(room):
    if not room.lines:
        return f"Room: any number of lines of {room.width} px."
    lines = "one line" if room.lines == 1 else f"{room.lines} lines"
    shared = ", shared with the words beside it" * room.is_shared
    return f"Room: {lines} of {_letters(room.width)}{shared}."


def _letters(width):
    return f"{width} px or {int(width / _USUAL_PX)} to {int(width / _SMALLEST_PX)} letters"
