"""Party Play: one Sound Master, the whole room guessing, and no score."""

from __future__ import annotations

from companion.decks import SOUNDS
from companion.play.game import Game
from companion.play.options import deck_option, hardest_option, seconds_option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.game import KeyMap
    from companion.play.match_screen import MatchScreen
    from companion.play.session import Session
    from companion.ui.context import Context
    from companion.ui.options import Chosen, Option
    from rules.match import Match
    from rules.party import Party


class PartyPlay(Game):
    keeps_score = False
    deck_kind = SOUNDS
    can_change = True

    def options(self) -> list[Option]:
        return [seconds_option(), deck_option(), hardest_option()]

    def new_state(self, chosen: Chosen) -> Party:
        from rules.party import Party

        return Party(chosen["seconds"])

    def screen(self, context: Context, session: Session, match: Match[Party]) -> MatchScreen:
        from companion.games.party.screen import PartyScreen

        return PartyScreen(context, session, match)

    def key_map(self) -> KeyMap:
        from companion.games.party.guide import key_map

        return key_map()

    def rules(self, state: Party) -> list[str]:
        from companion.games.party.guide import rules

        return rules()

    def changes(self, state: Party) -> list[Option]:
        return [seconds_option(state.seconds)]


GAME = PartyPlay()
