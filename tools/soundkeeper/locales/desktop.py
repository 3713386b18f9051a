"""Translations for the PDFs and the window. Outside `speaking` they are English."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion import words
from companion.words import N_ as N_
from soundkeeper.locales.catalogues import ENGLISH, key, language
from soundkeeper.locales.words_file import words_path

_spoken = [language(ENGLISH)]


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Translate into that language, here and in firmware modules that desktop code imports."""
    before = words.current_language()
    _spoken.append(language(code))
    try:
        words.open_catalogue(str(words_path()))
        words.use(code)
        yield
    finally:
        _spoken.pop()
        words.use(before)


def _(message: str) -> str:
    return pgettext("", message)


def pgettext(context: str, message: str) -> str:
    return _spoken[-1].messages.get(key(message, context), [message])[0]


def ngettext(singular: str, plural: str, count: int) -> str:
    spoken = _spoken[-1]
    if forms := spoken.messages.get(singular):
        return forms[min(spoken.form(count), len(forms) - 1)]
    return singular if abs(count) == 1 else plural
