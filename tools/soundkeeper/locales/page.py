"""The translations that the scoreboard carries."""

from collections.abc import Mapping
from typing import TypedDict

from soundkeeper.locales.catalogues import key_of, language, language_codes
from soundkeeper.locales.extraction import messages_in, page_sources


class PageLanguage(TypedDict):
    plural: str  # a digit for each count up to 199: the form that it takes
    messages: dict[str, tuple[str, ...]]  # each one's forms, by its English


def page_words(sources: Mapping[str, bytes] | None = None) -> dict[str, PageLanguage]:
    """By language, the messages in `sources`, by default the scoreboard's. English has none."""
    keys = [key_of(message) for message in messages_in(sources or page_sources())]
    languages = {code: language(code) for code in language_codes()}
    return {
        code: {
            "plural": "".join(map(str, each.plural_forms)),
            "messages": {key: each.messages[key] for key in keys if key in each.messages},
        }
        for code, each in languages.items()
    }
