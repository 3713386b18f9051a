"""Looks at the chosen table, and then asks about it. The heap holds one of the two at a time."""

from __future__ import annotations

from companion.activities.own_decks import list_decks
from companion.activities.progress import ProgressScreen
from companion.decks import table  # noqa: F401  (both stages use it)
from companion.decks.names import Names
from companion.decks.report import Report
from companion.import_scope import ImportScope
from companion.ui import activity
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from companion.activities.progress import Job
    from companion.activities.table_form import Action
    from companion.decks.table import Table
    from companion.play.session import Session
    from companion.ui.context import Context
    from companion.ui.screen import Screen


def ask_before_reading(context: Context, session: Session) -> Screen:
    back = session.way_back()
    return ask(
        context, session, lambda: context.go(activity.DECK_READING), lambda: context.go(back)
    )


def ask(context: Context, session: Session, go_on: Action, go_back: Action) -> Screen:
    """If the deck has come to need no answer, or has gone, this just goes on."""

    def job() -> Job:
        decks = dict((yield from list_decks(context, Report(most=0))))
        first_stage = ImportScope()
        found = yield from _look_at(decks.get(session.chosen["deck"], ""))
        first_stage.unload()
        if not found or found.is_certain:
            return go_on()
        yield None
        from companion.activities.table_form import TableForm

        return TableForm(context, session, found, go_on, go_back)

    screen = ProgressScreen(context, _("Loading"), job())
    screen.defers_input = True
    return screen


def _look_at(path: str) -> Generator[None, None, Table | None]:
    from companion.decks.shape import read_top

    try:
        return (yield from read_top(path, Names()))
    except (ValueError, OSError):
        return None  # reading the decks will say why
