"""Beginning a match, or going on with the saved one."""

from __future__ import annotations

from companion.words import _
from rules.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from companion.play.game import Game
    from companion.play.match_screen import MatchScreen
    from companion.play.session import Session
    from companion.ui.context import Context


def open_match(context: Context, game: Game, session: Session) -> MatchScreen:
    save = context.save
    match = Match(game.new_state(session.chosen))
    if session.resuming and save.match and session.keeps_score:
        match.restore(save.match.base, save.match.edits())
        save.follow(match)
    else:
        _begin(context, session, match, is_rematch=False)
    return _screen_for(context, game, session, match)


def rematch(context: Context, game: Game, won: MatchScreen) -> MatchScreen:
    match = Match(won.state.rematch())
    _begin(context, won.session, match, is_rematch=True)
    screen = _screen_for(context, game, won.session, match)
    screen.scorekeeper.announce("rematch", _("Rematch"))
    return screen


def undo_rematch(context: Context, game: Game, session: Session) -> MatchScreen:
    context.save.undo_rematch()
    screen = open_match(context, game, session)
    screen.scorekeeper.announce("undo", _("Undid the rematch"), about="rematch")
    return screen


def _begin(context: Context, session: Session, match: Match[Any], is_rematch: bool) -> None:
    save = context.save
    session.remember_options(save)
    if session.keeps_score:
        save.begin_match(session.name, dict(session.chosen), match, is_rematch)
        if session.dealer:
            save.remember("dealt", list(save.drawn))
    session.resuming = True


def _screen_for(context: Context, game: Game, session: Session, match: Match[Any]) -> MatchScreen:
    screen = game.screen(context, session, match)
    screen.deal_if_due()
    return screen
