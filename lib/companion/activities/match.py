"""Beginning a match, or going on with one."""

from __future__ import annotations

from companion.play import room
from companion.storage import entries
from companion.storage.saved_match import SavedMatch
from companion.ui import activity
from companion.words import _, current_language
from rules.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.game import Game
    from companion.play.match_screen import MatchScreen
    from companion.play.session import Session
    from companion.ui.context import Context


def open_match(context: Context, game: Game, session: Session) -> MatchScreen:
    """Any erase comes now, before the game's code takes the heap."""
    save, wanted = context.save, session.room_wanted
    if not session.resuming:
        wanted = _begin(context, game, session).room
    elif session.match and not session.match.finished:
        wanted = wanted or room.for_round(session.chosen.get("seconds", 0), session.deals())
    session.room_wanted = 0
    if session.may_erase(save):
        save.make_room(wanted)
    return _screen_for(context, game, session)


def rematch(context: Context, game: Game, won: MatchScreen) -> MatchScreen:
    """`won` stays up if the decks must be read, or the sector erased, in another activity first."""
    session = won.session
    session.resuming, session.rematch_base = False, won.state.rematch().pack()
    if session.deals() and _decks_have_changed(context, session):
        context.go(activity.DECK_READING)
    elif context.save.lacks_room(_room_for_match(game, session)):
        context.go(activity.MATCH)
    else:
        _begin(context, game, session)
        return _screen_for(context, game, session)
    return won


def undo_rematch(context: Context, game: Game, session: Session) -> MatchScreen:
    save = context.save
    save.note(entries.REMATCH_UNDONE)
    saved = session.match = save.match
    assert saved
    deck = saved.options.get("deck")
    if saved.language != session.language or deck != session.chosen.get("deck"):
        session.language, session.chosen["deck"] = saved.language, deck
        context.go(activity.DECK_READING)
    screen = _screen_for(context, game, session)
    screen.scorekeeper.announce("undo", _("Undid the rematch"), about="rematch")
    return screen


def _decks_have_changed(context: Context, session: Session) -> bool:
    from companion.play.content_folder import signature

    is_translated = session.language not in ("", current_language())
    return (
        is_translated or not session.ready_dealer() or session.signature != signature(context.drive)
    )


def _room_for_match(game: Game, session: Session) -> int:
    rounds = game.usual_rounds(session.chosen) if session.keeps_score else 0
    return room.for_match(rounds, session.chosen.get("seconds", 0), session.deals())


def _begin(context: Context, game: Game, session: Session) -> SavedMatch:
    save, wanted = context.save, _room_for_match(game, session)
    session.put_match_away()
    session.remember_options(save)
    if session.keeps_score:
        session.match = save.begin_match(
            session.name, session.language, session.rematch_base, wanted
        )
    else:
        session.match = SavedMatch(session.name, session.chosen, session.language, None, wanted)
    session.resuming = True
    return session.match


def _screen_for(context: Context, game: Game, session: Session) -> MatchScreen:
    saved, match = session.match, Match(game.new_state(session.chosen))
    assert saved
    saved.restore(match)
    if session.keeps_score:
        match.on_edit = context.save.note_edit
    screen = game.screen(context, session, match)
    if screen.clock:
        screen.clock.stop_after(saved.clock_ms)
    screen.deal_if_due()
    if session.rematch_base:
        session.rematch_base = None
        screen.scorekeeper.announce("rematch", _("Rematch"))
    return screen
