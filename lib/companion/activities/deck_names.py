"""Finds the decks that a game can play, for the set-up's Deck row."""

from __future__ import annotations

from companion.activities.progress import ProgressScreen
from companion.decks import files, labels, shape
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
        paths, _problems = yield from files.list_files(drive.content_folder, drive.ilistdir)
        decks = yield from labels.labelled(paths, context.font)
        offered = []
        for number, label in enumerate(sorted(decks)):
            yield 100 * number // len(decks)
            if (yield from shape.find_decks([decks[label]], kind, True))[0]:
                offered.append(label)
        return then(offered)

    screen = ProgressScreen(context, _("Finding decks"), job())
    screen.defers_input = True  # the knob may already be turning
    return screen
