"""What the table is told before a match when something in its decks was skipped."""

from __future__ import annotations

from companion.decks.labels import label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.decks.letters import Font
    from companion.decks.shape import Problem


def report(font: Font, cards: int, problems: list[Problem], skipped: int) -> list[str]:
    paragraphs = [f"# {cards} ok, {skipped} skipped"]
    for path, line, cause in problems:
        place = label(path, font) + (f" line {line}" if line else "")
        paragraphs.append(f"{place}: {cause}")
    if skipped > len(problems):
        paragraphs.append("For the rest, run soundkeeper check.")
    return paragraphs


def how_to_get_more(too_hard: int, lists_left_out: int) -> str:
    if too_hard:
        return f"Hardest leaves out {too_hard}. Raise it in set-up."
    if lists_left_out:
        return "All leaves out plain lists. Choose one under Deck."
    return "Put a deck in content/ on the drive."
