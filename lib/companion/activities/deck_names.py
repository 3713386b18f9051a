"""Finds the decks that a game can play, for the set-up's Deck row."""

from __future__ import annotations

from companion.activities.progress import ProgressScreen
from companion.decks import files, labels, shape
from companion.decks.report import Report
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from companion.activities.progress import Job
    from companion.ui.context import Context
    from companion.ui.screen import Screen


def find_decks(context: Context, kind: str, then: Callable[[list[str]], Screen]) -> Screen:
    def job() -> Job:
        drive = context.drive
        report = Report(most=0)  # reading the decks will tell of any problems
        paths = yield from files.list_files(drive.content_folder, drive.ilistdir, report)
        decks = yield from labels.labelled(paths, context.font)
        found = yield from shape.find_decks(decks, kind, True, "", report)
        return then(sorted(found.labels + found.unanswered))

    screen = ProgressScreen(context, _("Finding decks"), job())
    screen.defers_input = True  # the knob may already be turning
    return screen
