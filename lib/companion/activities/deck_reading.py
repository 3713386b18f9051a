"""Reads the decks behind a progress bar, and reports what was skipped."""

from __future__ import annotations

from companion.activities.progress import ProgressScreen
from companion.decks import files, labels, shape
from companion.decks.library import Library
from companion.play import shuffles
from companion.play.dealer import Dealer
from companion.ui import activity, keys
from companion.ui.text import SURE_FIT_BYTES, fits_body
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.activities.progress import Job
    from companion.play.session import Session
    from companion.ui.context import Context


class DeckReading(ProgressScreen):
    """In mid-match, play goes on whatever the decks hold, and with no report."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, _("Shuffling"), self._work())
        self.uses_saved_match = session.resuming and session.keeps_score
        self._session = session
        session.dealer = None

    def ignores(self, key: int) -> bool:
        """Impatient presses would otherwise roll the die and start the clock."""
        return key != keys.UNDO or self._session.resuming

    def press(self, key: int) -> None:
        self.context.go(activity.SET_UP)

    def _work(self) -> Job:
        context, session, kind = self.context, self._session, self._session.deck_kind
        assert kind
        drive, font, chosen = context.drive, context.font, session.chosen
        signature = files.signature(drive.content_folder, drive.ilistdir)
        paths, problems = yield from files.list_files(drive.content_folder, drive.ilistdir)
        if chosen["deck"]:
            if path := (yield from labels.path_of(chosen["deck"], paths, font)):
                paths, problems = [path], []
            else:
                problems.append(
                    (chosen["deck"], 0, "No longer in content/, so all decks are dealt")
                )
                chosen["deck"] = None

        def fits(text: bytes) -> bool:
            return len(text) <= SURE_FIT_BYTES or fits_body(font, text.decode())

        decks, misshapen, lists = yield from shape.find_decks(paths, kind, bool(chosen["deck"]))
        library = Library(kind, font, fits, chosen.get("hardest", 3))
        for problem in problems + misshapen:
            library.skip(*problem)
        yield from library.load(decks)
        sizes, checksums = library.sizes(), library.checksums
        dealer = session.dealer = Dealer(
            context, library.pages, sizes, shuffles.COUNTERS[kind], signature
        )
        enough = session.ready_dealer()

        def play() -> bool:
            context.go(activity.MATCH)
            choice = f"{chosen['deck']} {chosen.get('hardest')}"
            return bool(enough) and shuffles.take_up(
                context, dealer, kind, choice, checksums, checksums[:5]
            )

        if session.resuming or (enough and not library.problem_count):
            goes_on = play()
            if self.uses_saved_match and enough:
                for _step in shuffles.recall_match(context.save, dealer, goes_on):
                    pass
            return None
        from companion.activities import deck_report
        from companion.ui.text_screen import TextScreen

        def set_up() -> None:
            context.go(activity.SET_UP)

        def play_anyway() -> None:
            play()

        report = deck_report.report(font, sum(sizes), library.problems, library.problem_count)
        if enough:
            return TextScreen(context, report, _("ROLL plays the rest"), play_anyway, set_up)
        report.append(deck_report.how_to_get_more(library.too_hard, lists))
        return TextScreen(context, report, _("Too few cards. Press ROLL"), set_up)
