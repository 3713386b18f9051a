"""Finds the marked messages in the source, with Babel."""

from collections.abc import Mapping
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract

from soundkeeper.source_tree import read_sources

_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}

# A message's line, its English, the notes for translators, and its context.
Found = tuple[int, str | tuple[str, ...], list[str], str | None]


def device_sources() -> dict[str, bytes]:
    return read_sources("lib/companion/**/*.py", "rules/**/*.py")


def page_sources() -> dict[str, bytes]:
    return read_sources("scoreboard/**/*.js")


def desktop_sources() -> dict[str, bytes]:
    files = read_sources("printing/**/*.py", "window/**/*.py", root=Path(__file__).parents[1])
    return {f"tools/soundkeeper/{path}": source for path, source in files.items()}


def all_sources() -> dict[str, bytes]:
    return device_sources() | page_sources() | desktop_sources()


def messages_in(sources: Mapping[str, bytes]) -> Catalog:
    """A template: each message with its places in the source, and no translation."""
    template = Catalog()
    for path, source in sources.items():
        for line, english, notes, context in _found_in(Path(path).suffix, source):
            template.add(english, None, [(path, line)], auto_comments=notes, context=context)
    return template


@cache
def _found_in(suffix: str, source: bytes) -> list[Found]:
    method = {".py": "python", ".js": "javascript"}[suffix]
    options = {"parse_template_string": True}
    return list(extract(method, BytesIO(source), _KEYWORDS, ["Translators:"], options, True))


def is_on_device(message: Message) -> bool:
    return any(path.startswith(("lib/", "rules/")) for path, _ in message.locations)
