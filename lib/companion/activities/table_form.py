"""Asks which column of a table has the cards, and shows the first ones as they would be dealt."""

from __future__ import annotations

from micropython import const

from companion.decks import ALL, ANY_CATEGORY, LINES, answers
from companion.decks.cards import Cards
from companion.ui.font import HEIGHTS, TINY
from companion.ui.form import FormScreen
from companion.ui.options import Option
from companion.ui.scene import LEFT_EDGE, ROOM
from companion.ui.text import fits_body
from companion.ui.widgets import shortened
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from companion.decks.table import Answer, Table
    from companion.play.session import Session
    from companion.ui.context import Context
    from companion.ui.scene import Scene
    from companion.ui.screen import Screen

    Action = Callable[[], Screen | None]  # gives the next screen, unless it changes activity

_PREVIEW_TOP = const(30)
_PREVIEW_CARDS = const(6)
_PREVIEW_PLACES = const(60)  # the lines or cells that are searched for them


class TableForm(FormScreen):
    def __init__(
        self, context: Context, session: Session, table: Table, go_on: Action, go_back: Action
    ) -> None:
        assert session.deck_kind
        self._label, self._kind, self._table = session.chosen["deck"], session.deck_kind, table
        self._go_on, self._go_back = go_on, go_back
        self._answers = context.save.settings.get(answers.SAVED_AS, "")
        stored = answers.stored_answer(self._answers, self._label, table)[0]
        column, has_heading = stored or table.answer
        columns = sorted(table.contents) + [ALL, LINES]
        options = (
            Option("column", _("Column"), columns[0], columns, _column_name, _explain_column),
            Option("heading", _("Top row"), False, (True, False), _top_row_name, self._explain_top),
        )
        super().__init__(context, options, {"column": column, "heading": has_heading})
        self.value_changed()

    def value_changed(self) -> None:
        self._cards = _first_cards(self.context, self._table, self._answer(), self._kind)

    def roll_prompt(self) -> str:
        return _("Right cards? Press ROLL")

    def go_on(self) -> None:
        known = answers.with_answer(
            self._answers, self._label, self._table, self._answer(), self._kind
        )
        self.context.save.remember(answers.SAVED_AS, known)
        self.successor = self._go_on()

    def go_back(self) -> None:
        self.successor = self._go_back()

    def describe(self, scene: Scene) -> None:
        super().describe(scene)
        lines = [""]
        for card in ["• " + card for card in self._cards] or [_("No cards this way")]:
            joined = (lines[-1] + "  " + card).strip()
            if scene.font.width(joined, TINY) <= ROOM or not lines[-1]:
                lines[-1] = joined
            else:
                lines.append(card)
        for at, line in enumerate(lines[:2]):
            top = _PREVIEW_TOP + at * HEIGHTS[TINY]
            scene.text(LEFT_EDGE, top, shortened(scene, line, ROOM), TINY)

    def _answer(self) -> Answer:
        return self.chosen["column"], self.chosen["heading"]

    def _explain_top(self, has_heading: bool) -> str:
        if not has_heading:
            return _("The top row is dealt too")
        is_spread = self.chosen["column"] == ALL
        return _("Headings become topics") if is_spread else _("The top row is left out")


def _column_name(column: int) -> str:
    # Translators: The answer under Column that makes each whole line of a file one card.
    return _("All") if column == ALL else _("Lines") if column == LINES else str(column + 1)


def _explain_column(column: int) -> str:
    if column >= 0:
        return _("Which column has the cards?")
    return _("Every cell is a card") if column == ALL else _("Each whole line is a card")


def _top_row_name(has_heading: bool) -> str:
    return _("Heading") if has_heading else _("Card")


def _first_cards(context: Context, table: Table, answer: Answer, kind: str) -> list[str]:
    font, shown = context.font, []
    rows, layout = table.deck(answer, kind)
    cards = Cards(rows, layout, font, lambda text: fits_body(font, text.decode()))
    try:
        with open(table.path, "rb") as file:
            for text, _place in zip(cards.read(file), range(_PREVIEW_PLACES)):
                if text and isinstance(text, bytes):
                    topic = cards.spelled(cards.category) if cards.pile == ANY_CATEGORY else b""
                    shown.append((topic + b": " + text if topic else text).decode())
                if len(shown) == _PREVIEW_CARDS:
                    break
    except OSError:
        pass  # it has just been removed, as reading the decks will say
    return shown
