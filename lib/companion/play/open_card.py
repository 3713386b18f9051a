"""The card that the device has dealt, and whether the Sound Master may see it."""

from __future__ import annotations

from companion.ui.settings import ALWAYS
from companion.ui.timer import Timer
from companion.words import _
from rules import performance
from rules.moves import DEAL, require
from rules.performance import LIVE, READY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from companion.play.dealer import Card, Dealer
    from companion.play.round_clock import RoundClock
    from companion.play.session import Session
    from companion.ui.context import Context
    from rules.match import Match


_GLANCE_SECONDS = 4  # with the card time Always, for a card that a steal has covered


class OpenCard:
    """With the boxed cards there is none, and ROLL just works the clock."""

    def __init__(
        self,
        context: Context,
        session: Session,
        match: Match[performance.Performance],
        clock: RoundClock,
        pile_to_deal: Callable[[], int | None],
    ) -> None:
        """`pile_to_deal` gives the next card's category, or None for any."""
        self._context = context
        self._session = session
        self._match = match
        self._clock = clock
        self._pile_to_deal = pile_to_deal
        self._face_up = Timer()
        self._last_shown: int | None = None
        self._is_held_up = False  # ROLL is down
        self._is_asked_for = False  # ROLL, and nothing else, last turned it up
        self._is_up_before_start = False

    def find(self, dealt: int | None) -> Card | None:
        """None with the boxed cards, or if no deck has the card any more."""
        dealer = self._session.dealer
        return dealer.card(performance.ticket_of(dealt)) if dealer and dealt else None

    def visible(self, covered: bool = False) -> Card | None:
        """While `covered`, it shows only when ROLL asks for it."""
        state, clock = self._match.state, self._clock
        if state.phase == READY:
            is_up = self._is_up_before_start and not clock.countdown.running
        else:
            always = self._context.settings["card_time"] == ALWAYS and not covered
            is_fresh = self._face_up.running and (self._is_asked_for or not covered)
            is_up = clock.round.running and (always or is_fresh or self._is_held_up)
        return self.find(state.card) if is_up else None

    def press_roll(self) -> None:
        """Show the first card, start the clock, go on after a pause, or show the card again."""
        state, clock = self._match.state, self._clock
        if clock.is_paused():
            clock.go_on()
        elif state.phase == LIVE:
            require(state.card is not None, state.NEXT_STEP[LIVE])
            self.turn_up()
            self._is_held_up = self._is_asked_for = True
        elif self._session.ready_dealer() and not self.visible():
            self.turn_up()
        else:
            clock.count_down()

    def let_go(self) -> None:
        if self._is_held_up:
            self._is_held_up = False
            self._context.redraw()

    def turn_up(self) -> None:
        """Show the open card, or deal one if there is none that can still be read."""
        context, match = self._context, self._match
        self._session.card_was_asked_for = False
        if self._session.dealer and not self.find(match.state.card):
            self._deal(self._session.dealer)
        self._is_asked_for = False
        self._last_shown = match.state.card
        self._is_up_before_start = match.state.phase == READY
        self._face_up.start(context.now, (context.settings["card_time"] or _GLANCE_SECONDS) * 1000)

    def turn_up_if_due(self) -> None:
        phase = self._match.state.phase
        if phase == LIVE or (phase == READY and self._session.card_was_asked_for):
            self.turn_up()

    def turn_down(self) -> None:
        self._face_up.stop()
        self._is_held_up = False

    def follow_undo(self) -> None:
        """A card that has come back is shown again."""
        state = self._match.state
        self._is_up_before_start = state.phase == READY and state.card is not None
        if state.card != self._last_shown:
            self.turn_up_if_due()

    def _deal(self, dealer: Dealer) -> None:
        """If a deck has changed, the card comes once it has been read again."""
        can_draw = self._session.ready_dealer() and not dealer.outdated
        drawn = dealer.draw(self._pile_to_deal()) if can_draw else None
        if dealer.outdated:
            self._session.card_was_asked_for = True
            return
        is_replacement = self._match.state.card is not None
        if drawn:
            if is_replacement:
                self._context.say(_("Card gone: here is another"), until_pressed=True)
            self._match.play(DEAL, performance.card(drawn.points or None, drawn.ticket))
        elif is_replacement:
            self._match.play(DEAL, performance.FROM_THE_BOX)

    def tick(self) -> None:
        if not self._clock.round.running:
            self._is_held_up = False  # the menu may get the key's release
        if self._face_up.expire(self._context.now):
            self._context.redraw()
