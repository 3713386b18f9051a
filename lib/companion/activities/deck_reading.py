"""Reads the decks behind a progress bar, and reports what was skipped."""

from __future__ import annotations

from binascii import crc32

from companion.activities.progress import ProgressScreen
from companion.decks import files, labels, shape
from companion.decks.library import Library
from companion.decks.report import Report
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


class _SummingLibrary(Library):
    checksums: list[int]

    def keep(self, text: bytes) -> None:
        pile = self.cards.pile if self.kind == "sounds" else 0
        checksum = self.checksums[pile] ^ (self.cards.points + 1)
        self.checksums[pile] = crc32(text, checksum) & 0x3FFFFFFF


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
        report = Report()
        paths = yield from files.list_files(drive.content_folder, drive.ilistdir, report)
        decks = yield from labels.labelled(paths, font)
        if chosen["deck"]:
            if named := [deck for deck in decks if deck[0] == chosen["deck"]]:
                decks, report = named, Report()
            else:
                report.add(chosen["deck"], 0, _("No longer in content/, so all decks are dealt"))
                chosen["deck"] = None

        def fits(text: bytes) -> bool:
            return len(text) <= SURE_FIT_BYTES or fits_body(font, text.decode())

        answers = context.save.settings.get("tables", "")
        found = yield from shape.find_decks(decks, kind, bool(chosen["deck"]), answers, report)
        if chosen["deck"] and found.unanswered:
            from companion.activities.table_question import ask

            return ask(
                context,
                session,
                lambda: context.go(activity.DECK_READING),
                lambda: context.go(activity.SET_UP),
            )
        library = _SummingLibrary(kind, font, fits, report, chosen.get("hardest", 3))
        library.checksums = [0] * 6
        yield from library.load(found.decks)
        sizes, checksums = library.sizes(), library.checksums
        dealer = session.dealer = Dealer(
            context, library.pages, sizes, shuffles.COUNTERS[kind], signature
        )
        dealer.topics = library.topics
        enough = session.ready_dealer()

        def play() -> bool:
            context.go(activity.MATCH)
            choice = f"{chosen['deck']} {chosen.get('hardest')}"
            return bool(enough) and shuffles.take_up(
                context, dealer, kind, choice, checksums, checksums[:5]
            )

        if session.resuming or (enough and not report.skipped):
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

        said = deck_report.paragraphs(font, sum(sizes), report)
        if enough:
            return TextScreen(context, said, _("ROLL plays the rest"), play_anyway, set_up)
        said.append(deck_report.how_to_get_more(library.too_hard, found))
        return TextScreen(context, said, _("Too few cards. Press ROLL"), set_up)
