"""Finds the marked messages in the source, with Babel."""

from collections.abc import Iterator, Mapping
from functools import cache
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract

from soundkeeper.source_tree import read_sources

_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_SHOWN_ATTRIBUTES = ("alt", "aria-label", "placeholder", "title")

# A message's line, its English, the notes for translators, and its context.
Found = tuple[int, str | tuple[str, ...], list[str], str | None]


def device_sources() -> dict[str, bytes]:
    return read_sources("lib/companion/**/*.py", "rules/**/*.py")


def page_sources() -> dict[str, bytes]:
    return read_sources("scoreboard/**/*.html", "scoreboard/**/*.js")


def desktop_sources() -> dict[str, bytes]:
    files = read_sources("printing/**/*.py", "window/**/*.py", root=Path(__file__).parents[1])
    return {f"tools/soundkeeper/{path}": source for path, source in files.items()}


def messages_in(sources: Mapping[str, bytes]) -> Catalog:
    """A template: each message with its places in the source, and no translation."""
    template = Catalog()
    for path, source in sources.items():
        for line, english, notes, context in _found_in(Path(path).suffix, source):
            template.add(english, None, [(path, line)], auto_comments=notes, context=context)
    return template


@cache
def _found_in(suffix: str, source: bytes) -> list[Found]:
    if suffix == ".html":
        return list(_MarkedHtml().messages(source.decode()))
    method = {".py": "python", ".js": "javascript"}[suffix]
    options = {"parse_template_string": True}
    return list(extract(method, BytesIO(source), _KEYWORDS, ["Translators:"], options, True))


class _MarkedHtml(HTMLParser):
    """An element with `data-words` has its own text translated, and its shown attributes."""

    def messages(self, html: str) -> Iterator[Found]:
        self._texts: list[tuple[int, str]] = []
        self._marked = False
        self.feed(html)
        return ((line, " ".join(text.split()), [], None) for line, text in self._texts)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._marked = "data-words" in dict(attrs)
        for name, value in attrs:
            if name in _SHOWN_ATTRIBUTES and value:
                self.handle_data(value)

    def handle_endtag(self, tag: str) -> None:
        self._marked = False

    def handle_data(self, data: str) -> None:
        if self._marked and data.strip():
            self._texts.append((self.getpos()[0], data))
