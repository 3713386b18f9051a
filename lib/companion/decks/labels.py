"""The names by which players choose decks."""

from __future__ import annotations

from companion.decks.letters import Speller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from companion.decks.letters import Font


def label(path: str, font: Font) -> str:
    """A file's name in 38 letters at most, with `?` for each that the font lacks."""
    try:
        shown = Speller(font).spell_anyhow(path.rpartition("/")[2].encode()).decode()
    except UnicodeError:
        return "?"
    return shown if len(shown) <= 38 else shown[:22] + "..." + shown[-13:]


def labelled(paths: list[str], font: Font) -> Generator[None, None, list[tuple[str, str]]]:
    """Each path after its label, which is numbered where two would be alike."""
    labels: list[str] = []
    for path in paths:
        yield None
        shown = plain = label(path, font)
        copies = 1
        while shown in labels:
            copies += 1
            shown = f"{plain} {copies}"
        labels.append(shown)
    return list(zip(labels, paths))
