"""Name It on the device."""

from __future__ import annotations

from companion.play.game import Game
from companion.ui import colours, keys
from companion.ui.options import Option
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.game import KeyMap
    from companion.play.match_screen import MatchScreen
    from companion.play.session import Session
    from companion.ui.context import Context
    from companion.ui.options import Chosen
    from rules.match import Match
    from rules.name_it import NameIt


class NameItGame(Game):
    def options(self) -> list[Option]:
        return [Option("target", _("Target"), 10, range(1, 21), hint=_("The points needed to win"))]

    def new_state(self, chosen: Chosen) -> NameIt:
        from rules.name_it import NameIt

        return NameIt(chosen["target"])

    def screen(self, context: Context, session: Session, match: Match[NameIt]) -> MatchScreen:
        from companion.games.name_it.screen import NameItScreen

        return NameItScreen(context, session, match)

    def key_map(self) -> KeyMap:
        key_map = [("", colours.OFF, _("Not used"))] * keys.COUNT
        key_map[0] = "1", colours.YELLOW, _("Named one")
        key_map[keys.UNDO] = _("UNDO"), colours.SLATE, _("Take back a step")
        key_map[keys.ROLL] = _("ROLL"), colours.GREEN, _("Roll, start, go on")
        return key_map

    def rules(self, state: NameIt) -> list[str]:
        return [_("Name all you can. The first to {target} wins.").format(target=state.target)]


GAME = NameItGame()
