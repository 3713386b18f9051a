"""The menu's Rules page."""

from __future__ import annotations

from companion.ui import activity
from companion.ui.text_screen import TextScreen
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.game import Game
    from companion.play.match_screen import MatchScreen
    from companion.ui.context import Context


def rules_page(context: Context, game: Game, match: MatchScreen) -> TextScreen:
    return TextScreen(
        context,
        game.rules(match.state),
        _("Done? Press ROLL"),
        lambda: context.go(activity.BACK_TO_MATCH),
    )
