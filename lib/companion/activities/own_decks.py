"""The owner's decks, through the deck reader. It is imported only if content/ has files."""

from __future__ import annotations

# The reader is loaded in two stages. Both use these, and would otherwise each have a copy.
from companion.decks import index, letters, lines, names  # noqa: F401
from companion.decks.answers import SAVED_AS
from companion.decks.files import labelled, list_files
from companion.decks.report import Report
from companion.import_scope import ImportScope
from companion.play import content_folder
from companion.ui.text import SURE_FIT_BYTES, fits_body

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from companion.decks.letters import Font
    from companion.decks.shape import Found
    from companion.play.card_search import CardSearch
    from companion.play.piles import Piles
    from companion.ui.context import Context


def list_decks(
    context: Context, report: Report, font: Font | None = None
) -> Generator[None, None, list[tuple[str, str]]]:
    """Each deck's label and path. The labels are in the screen's font, unless another is given."""
    drive = context.drive
    paths = yield from list_files(
        drive.content_folder, lambda _folder: content_folder.owners_entries(drive), report
    )
    return (yield from labelled(paths, font or context.font))


def find_shapes(
    decks: list[tuple[str, str]], kind: str, by_name: bool, answers: str | None, report: Report
) -> Generator[None, None, Found]:
    """The reader's first stage, which leaves memory before the cards are read."""
    first_stage = ImportScope()
    from companion.decks.shape import find_decks

    found = yield from find_decks(decks, kind, by_name, answers, report)
    first_stage.unload()
    return found


def fits_screen(context: Context) -> Callable[[bytes], bool]:
    return lambda text: len(text) <= SURE_FIT_BYTES or fits_body(context.font, text.decode())


class OwnDecks:
    found: Found

    def __init__(self, context: Context, kind: str) -> None:
        self.report = Report()
        self._context = context
        self._kind = kind
        self._too_hard = 0

    def find(self, label: str | None) -> Generator[None, None, bool]:
        """One deck, or all for None. False if there is no such file."""
        decks = yield from list_decks(self._context, Report(most=0) if label else self.report)
        decks = [deck for deck in decks if label in (None, deck[0])]
        answers = self._context.save.settings.get(SAVED_AS, "")
        self.found = yield from find_shapes(decks, self._kind, bool(label), answers, self.report)
        return bool(decks) or not label

    def add_to(self, piles: Piles, hardest: int, search: CardSearch) -> Iterator[int | None]:
        from companion.activities.own_cards import OwnCards

        context = self._context
        cards = OwnCards(self._kind, context.font, fits_screen(context), self.report, hardest)
        yield from cards.add_to(piles, self.found, search)
        self._too_hard = cards.too_hard

    def describe(self, cards: int, is_enough: bool) -> list[str]:
        from companion.activities import deck_report

        said = deck_report.paragraphs(self._context.font, cards, self.report)
        return (
            said if is_enough else said + [deck_report.how_to_get_more(self._too_hard, self.found)]
        )
