"""A language that is English in Cyrillic letters, so that any Latin word is untranslated."""

import re
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from string import ascii_letters
from tempfile import TemporaryDirectory
from unittest.mock import patch

from babel.messages import Catalog
from babel.messages.pofile import write_po

from soundkeeper.locales import catalogues
from soundkeeper.locales.extraction import all_sources, messages_in

PSEUDO = "xx"

_CYRILLIC = "абцдефгчіжклмнопщрстувшхйз"
_LETTERS = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_KEPT = re.compile(r"(\{.*?})")


def pseudo(english):
    pieces = _KEPT.split(english)
    pieces[::2] = [piece.translate(_LETTERS) for piece in pieces[::2]]
    return "".join(pieces)


def po_file(translate):
    """Every message, with `translate` applied to its English."""
    catalogue = Catalog(locale="en")
    for message in filter(lambda message: message.id, messages_in(all_sources())):
        forms = tuple(map(translate, catalogues.forms(message.id)))
        catalogue.add(
            message.id, forms if message.pluralizable else forms[0], context=message.context
        )
    file = BytesIO()
    write_po(file, catalogue)
    return file.getvalue()


@contextmanager
def with_catalogues(added):
    """As if locales/ also had these .po files, by their codes."""
    with TemporaryDirectory() as folder:
        for code, data in (catalogues.po_files() | added).items():
            Path(folder, f"{code}.po").write_bytes(data)
        with patch.object(catalogues, "FOLDER", Path(folder)):
            yield


def pseudo_language():
    return with_catalogues({PSEUDO: po_file(pseudo)})
