"""Finds the decks that a game can play, for the set-up's Deck row."""

from __future__ import annotations

from companion.activities.progress import ProgressScreen
from companion.play import content_folder
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from companion.activities.progress import Job
    from companion.ui.context import Context
    from companion.ui.screen import Screen


def find_decks(context: Context, kind: str, then: Callable[[list[str]], Screen]) -> Screen:
    def job() -> Job:
        ours = content_folder.built_in_name(kind)
        has_files, replacement = yield from content_folder.survey(context.drive, ours)
        names = [] if replacement else [ours]
        if has_files:
            from companion.activities.own_decks import list_decks
            from companion.decks import shape
            from companion.decks.report import Report

            report = Report(most=0)  # reading the decks will tell of any problems
            decks = yield from list_decks(context, report)
            found = yield from shape.find_decks(decks, kind, True, "", report)
            names += found.labels + found.unanswered
        return then(sorted(names))

    screen = ProgressScreen(context, _("Finding decks"), job())
    screen.defers_input = True  # the knob may already be turning
    return screen
