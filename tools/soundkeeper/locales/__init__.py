"""The messages for players, and their translations in locales/. See docs/languages.md."""

from soundkeeper.source_tree import make_firmware_importable

# The firmware defines the checksum and the file format, so the modules below import it.
make_firmware_importable()

from soundkeeper.locales.catalogues import ENGLISH, language_codes  # noqa: E402
from soundkeeper.locales.desktop import N_, _, ngettext, pgettext, speaking  # noqa: E402
from soundkeeper.locales.page import page_words  # noqa: E402
from soundkeeper.locales.words_file import words_file, words_path  # noqa: E402

__all__ = [
    "ENGLISH",
    "N_",
    "_",
    "language_codes",
    "ngettext",
    "page_words",
    "pgettext",
    "speaking",
    "words_file",
    "words_path",
]
