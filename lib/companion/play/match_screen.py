"""What every game's screen does alike: undo, the rematch, the menu and the status."""

from __future__ import annotations

from companion.play import room
from companion.play.die import Die
from companion.play.scorekeeper import Scorekeeper
from companion.ui import activity, colours, keys
from companion.ui.screen import Screen
from companion.words import N_, _
from rules import moves
from rules.moves import Refusal, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from companion.play.open_card import OpenCard
    from companion.play.round_clock import RoundClock
    from companion.play.session import Session
    from companion.ui.context import Context
    from companion.ui.scene import Scene
    from companion.ui.screen import Status
    from rules.match import Match


class MatchScreen(Screen):
    """It has a scorekeeper and a die. A game may give it a clock and a dealt card too."""

    SIDES: Sequence[str] = ()  # the names of the teams or seats
    EVENTS: dict[int, str] = {}  # what the status line calls the game's own kinds of move
    FIRST_REAL_MOVE = moves.CONFIRM  # after one of this kind, a rematch can no longer be undone

    makes_sound = True
    clock: RoundClock | None = None
    card: OpenCard | None = None

    def __init__(self, context: Context, session: Session, match: Match[Any]) -> None:
        super().__init__(context)
        self.session = session
        self.uses_saved_match = session.keeps_score
        self.match = match
        self.state: moves.State = match.state
        self.scorekeeper = Scorekeeper(
            context, match, session.keeps_score, self.SIDES, self.EVENTS, self.FIRST_REAL_MOVE
        )
        self.die = Die(context, self.scorekeeper)

    # Each game supplies these.

    def act(self, key: int) -> None:
        """A press of any key but UNDO, while the game is not won."""
        raise NotImplementedError

    def describe_play(self, scene: Scene) -> None:
        raise NotImplementedError

    # And these, if it needs them.

    def can_end_round(self) -> bool:
        """Whether the menu offers `end_round`."""
        return bool(self.clock and self.clock.is_live())

    def end_round(self) -> None:
        assert self.clock
        self.clock.end_early()

    def change(self, option: str, value: int) -> None:
        """Make the move for a row of the menu's Change form."""
        raise NotImplementedError

    def deal_if_due(self) -> None:
        """Deal whatever the phase calls for and the match lacks."""
        if self.card:
            self.card.turn_up_if_due()

    def is_first_round(self) -> bool:
        """While it is, the screen points to the keys that it asks for."""
        return self.state.round == 1 and self.state.winner is None

    def explain_undo(self, kind: int, value: int) -> tuple[str, Sequence[int], dict[str, object]]:
        """Of the last move: what to say once it is undone, whose it was, and any status fields."""
        if kind == moves.CORRECT:
            return _("Undid the correction"), [moves.corrected_side(value)], {}
        if kind == moves.ROLL:
            return _("Undid the roll"), (), {}
        if kind == moves.CHOOSE:
            return _("Undid the choice"), (), {}
        if kind == moves.CHANGE:
            return _("Undid the change"), (), {}
        return _("Back to the last round") if kind == moves.CONFIRM else _("Undone"), (), {}

    # The rest is shared.

    def ignores(self, key: int) -> bool:
        if self.session.clock_was_running:  # it was made while the decks were being read
            return True
        is_busy = self.die.is_tumbling() or bool(self.clock and self.clock.is_busy())
        return key == keys.ROLL and is_busy

    def press(self, key: int) -> None:
        clock = self.clock
        if clock and clock.countdown.running:
            require(key == keys.UNDO, N_("Clock not started"))
            clock.pause()
            self.context.say(_("Undid the start"))
        elif key == keys.UNDO:
            self.undo()
        elif self.state.winner is None:
            self.act(key)
        else:
            require(key == keys.ROLL, moves.GAME_OVER)
            self.context.sound(())
            self.context.go(activity.REMATCH)

    def undo(self) -> None:
        """Take back the last step, and say so."""
        played = self._to_undo()
        if played is None:
            require(self.scorekeeper.can_undo_rematch(), moves.NOTHING_TO_UNDO)
            self.context.go(activity.UNDO_REMATCH)
            return
        kind, winner = moves.kind_of(played), self.state.winner
        details: dict[str, object] = {"about": self.scorekeeper.event_of(kind)}
        text, sides, more = self.explain_undo(kind, moves.value_of(played))
        details.update(more)
        if winner is not None:
            text, sides, details = _("Undid the win"), [winner], {"about": "win"}
        self.scorekeeper.undo(self._may_cancel_start())
        self.die.stop()
        if self.card:
            self.card.follow_undo()
        self.scorekeeper.announce("undo", text, sides, **details)

    def release(self, key: int) -> None:
        if self.card and key == keys.ROLL:
            self.card.let_go()

    def push(self) -> None:
        if self.session.clock_was_running:
            self.session.clock_was_running = False  # so it stays paused
        elif not (self.clock and self.clock.pause_or_go_on()):
            raise Refusal(N_("Hold it for the menu"))

    def hold(self) -> None:
        self.session.clock_was_running = False
        if self.clock:
            self.clock.pause()
        self.context.go(activity.MENU)

    def tick(self) -> None:
        if self.clock:
            self.clock.tick()
        if self.card:
            self.card.tick()
        self.die.tick()
        dealer, context = self.session.dealer, self.context
        if self.clock and self.session.clock_was_running and context.drawn:
            self.session.clock_was_running = False
            if self.clock.is_paused():
                self.clock.go_on()
                context.redraw()
        if dealer and dealer.reshuffled and context.drawn and not self.die.is_tumbling():
            # Only now has the room heard of the move that led to it.
            dealer.reshuffled = False
            if self.state.winner is None:
                text = _("All seen: reshuffled")
                if not context.bottom_line.until_pressed:
                    context.say(text)
                self.scorekeeper.announce("reshuffle", text)

    def leave_if_needed(self) -> None:
        """Reading a changed deck and erasing both need the heap that the game's code has."""
        context, session, clock = self.context, self.session, self.clock
        if self.die.is_tumbling() or (clock and clock.is_busy()):
            return
        if session.dealer and session.dealer.outdated:
            if clock and clock.is_live() and session.match:
                session.clock_was_running = clock.round.running
                clock.pause()
                session.match.clock_ms = clock.elapsed_ms()
            context.go(activity.DECK_READING)
        elif context.drawn and self._is_between_rounds() and session.may_erase(context.save):
            wanted = room.for_round(clock.round_seconds() if clock else 0, session.deals())
            if context.save.lacks_room(wanted):
                session.room_wanted = wanted
                context.go(activity.MATCH)

    def describe(self, scene: Scene) -> None:
        clock = self.clock
        scene.points_to_keys = self.is_first_round()
        if clock and clock.countdown.running:
            clock.describe_countdown(scene)
            return
        if self.die.is_tumbling():
            self.die.describe(scene)
        else:
            self.describe_play(scene)
        if self.state.winner is not None:
            scene.light(colours.GREEN, keys.ROLL)
        if self._to_undo() is not None or self.scorekeeper.can_undo_rematch():
            scene.light(colours.SLATE, keys.UNDO)
        if clock:
            clock.describe(scene)

    def report(self, status: Status) -> None:
        state, saved = self.state, self.context.save.match
        status.update(
            game=self.session.name,
            match=saved.number if saved and self.uses_saved_match else None,
            round=state.round,
            phase=state.phase,
            dealt=self.session.deals(),
            scores=self.by_side(state.scores),
            out=self.names(state.out),
            winner=None if state.winner is None else self.SIDES[state.winner],
            won_by=state.won_by,
        )
        if self.clock:
            self.clock.report(status)

    def by_side(self, numbers: Sequence[object]) -> dict[str, object]:
        return {self.SIDES[side]: numbers[side] for side in self.state.sides()}

    def names(self, sides: Sequence[int]) -> list[str]:
        return [self.SIDES[side] for side in sides]

    def ms_to_go(self) -> int | None:
        return self.clock.ms_to_go() if self.clock else None

    def buzzing(self) -> bool:
        return bool(self.clock and self.clock.buzzer.running)

    def _is_between_rounds(self) -> bool:
        if self.session.keeps_score:
            return self.state.phase in (moves.ROLLING, moves.CHOOSING)
        return not (self.clock and self.clock.is_live())

    def _to_undo(self) -> int | None:
        return self.match.to_undo(self._may_cancel_start())

    def _may_cancel_start(self) -> bool:
        return bool(self.clock and self.clock.has_just_started())
