"""What a game tells the firmware about itself."""

from __future__ import annotations

from companion.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from companion.play.match_screen import MatchScreen
    from companion.storage.save import Save
    from companion.ui.context import Context
    from companion.ui.options import Chosen, Option
    from rules.match import Match
    from rules.moves import State

    KeyMap = Sequence[tuple[str, int, str]]  # each key's name, colour and job, in reading order


class Game:
    """It is in memory from the set-up on, so a large game imports its parts within these methods.

    They are given the state that the game itself made, whatever its class.
    """

    keeps_score = True  # if not, it starts with no set-up and leaves the saved match alone
    deck_kind: str | None = None  # the device deals these, unless the option `dealt` is False
    fewest_cards = 1
    can_change = False  # whether it has `changes`, and its screen has `change`

    def options(self) -> list[Option]:
        """The rows of its set-up."""
        return []

    def usual_rounds(self, chosen: Chosen) -> int:
        """About how many a match has. The save makes room for them as it begins."""
        return 10

    def new_state(self, chosen: Chosen) -> State:
        raise NotImplementedError

    def screen(self, context: Context, session: Session, match: Match[Any]) -> MatchScreen:
        raise NotImplementedError

    def key_map(self) -> KeyMap:
        raise NotImplementedError

    def rules(self, state: Any) -> list[str]:  # noqa: ANN401
        """The paragraphs of the menu's Rules page."""
        raise NotImplementedError

    def changes(self, state: Any) -> list[Option]:  # noqa: ANN401
        """The rows of the menu's Change form, each with its present value as the default."""
        raise NotImplementedError

    def open_session(self, name: str, save: Save, resuming: bool) -> Session:
        chosen = {option.key: option.default for option in self.options()}
        chosen.update(
            save.match.options if resuming and save.match else save.settings.get(name, {})
        )
        session = Session(name, chosen, self.keeps_score, self.deck_kind, self.fewest_cards)
        if self.keeps_score:
            session.cards = save.cards
        if resuming and save.match:
            session.resuming, session.match = True, save.match
            session.language = save.match.language
        return session
