"""The translations that the scoreboard carries."""

import json
from collections.abc import Mapping
from typing import TypedDict

from companion.data_file import HEADER_BYTES
from soundkeeper.data_files import cached, sealed
from soundkeeper.locales.catalogues import key_of, language, language_codes, recipe
from soundkeeper.locales.extraction import messages_in, page_sources


class PageLanguage(TypedDict):
    plural: str  # a digit for each count up to 199: the form that it takes
    messages: dict[str, list[str]]  # each one's forms, by its English


def page_words(sources: Mapping[str, bytes] | None = None) -> dict[str, PageLanguage]:
    """By language, the messages in `sources`, by default the scoreboard's. English has none."""
    scripts = sources or page_sources()
    path = cached("pages", (scripts, recipe()), lambda: sealed(b"JSON", _build(scripts)))
    words: dict[str, PageLanguage] = json.loads(path.read_bytes()[HEADER_BYTES:])
    return words


def _build(sources: Mapping[str, bytes]) -> bytes:
    keys = [key_of(message) for message in messages_in(sources)]
    languages = {code: language(code) for code in language_codes()}
    words = {
        code: {
            "plural": "".join(map(str, each.plural_forms)),
            "messages": {key: each.messages[key] for key in keys if key in each.messages},
        }
        for code, each in languages.items()
    }
    return json.dumps(words).encode()
