"""What the table is told before a match when something in its decks was skipped."""

from __future__ import annotations

from companion.decks.files import label
from companion.words import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.decks.letters import Font
    from companion.decks.report import Report
    from companion.decks.shape import Found


def paragraphs(font: Font, cards: int, report: Report) -> list[str]:
    # Translators: How many cards can be played, and how many lines and files cannot.
    said = ["# " + _("{cards} ok, {skipped} skipped").format(cards=cards, skipped=report.skipped)]
    for path, line, cause in report.problems:
        form = _("{file} line {line}: {cause}") if line else _("{file}: {cause}")
        said.append(form.format(file=label(path, font), line=line, cause=cause))
    if count := report.unnamed:
        more = ngettext(
            "{count} more problem. For that, run soundkeeper check.",
            "{count} more problems. For those, run soundkeeper check.",
            count,
        )
        said.append(more.format(count=count))
    return said


def how_to_get_more(too_hard: int, found: Found) -> str:
    if too_hard:
        return _("Hardest leaves out {count}. Raise it in set-up.").format(count=too_hard)
    if found.lists or found.unanswered:
        return _("All leaves out some files. Choose one under Deck.")
    return _("Put a deck in content/ on the drive.")
