"""Reads the .po files: one for each language but English, whose messages are the source's."""

import gettext
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from companion.words import PLURAL_COUNTS
from soundkeeper.errors import UserError
from soundkeeper.source_tree import FIRMWARE_ROOT, read_sources

ENGLISH = "en"
FOLDER = FIRMWARE_ROOT / "locales"


@dataclass(frozen=True)
class Language:
    plural_forms: bytes  # which form each count below PLURAL_COUNTS takes
    messages: dict[str, tuple[str, ...]]  # the forms of each finished translation, by `key_of`

    def form(self, count: int) -> int:
        count = abs(count)
        return self.plural_forms[count if count < PLURAL_COUNTS else 100 + count % 100]


def po_files() -> dict[str, bytes]:
    """By their language's code."""
    files = read_sources("*.po", root=FOLDER)
    return {name.removesuffix(".po"): data for name, data in files.items()}


def recipe() -> object:
    """What a file that is made from the catalogues depends on, as they are slow to parse."""
    return po_files(), read_sources("*.py", root=Path(__file__).parent)


def language_codes() -> list[str]:
    return [ENGLISH, *po_files()]


def language(code: str) -> Language:
    if code == ENGLISH:
        return Language(bytes(count != 1 for count in range(PLURAL_COUNTS)), {})
    files = po_files()
    if code not in files:
        raise UserError(f"there is no language {code}; choose from {', '.join(language_codes())}")
    return _language(code, files[code])


def parse(code: str, po_file: bytes) -> Catalog:
    try:
        return read_po(BytesIO(po_file), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise UserError(f"locales/{code}.po cannot be read: {error}") from None


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's `id` or `string`, which Babel gives as a sequence only for a plural."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def key(english: str, context: str | None = None) -> str:
    """As gettext joins them."""
    return f"{context}\4{english}" if context else english


def key_of(message: Message) -> str:
    return key(forms(message.id)[0], message.context)


@cache
def _language(code: str, po_file: bytes) -> Language:
    catalogue = parse(code, po_file)
    try:
        rule = gettext.c2py(catalogue.plural_expr)
    except ValueError as error:
        raise UserError(f"locales/{code}.po has a bad Plural-Forms: {error}") from None
    plural_forms = bytes(rule(count) for count in range(PLURAL_COUNTS))
    if max(plural_forms) >= catalogue.num_plurals:
        raise UserError(f"locales/{code}.po has a Plural-Forms with more forms than its nplurals")
    finished = (m for m in catalogue if m.id and all(forms(m.string)) and not m.fuzzy)
    return Language(plural_forms, {key_of(message): forms(message.string) for message in finished})
