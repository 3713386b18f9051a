"""Party Play's gestures and scenes."""

from __future__ import annotations

from companion.play import scenes, timed_scenes
from companion.play.match_screen import MatchScreen
from companion.play.open_card import OpenCard
from companion.play.round_clock import RoundClock
from companion.ui import colours, keys
from companion.ui.font import BOLD, LARGE, MEDIUM, SMALL
from companion.ui.scene import CENTRE, LEFT_EDGE, RIGHT_EDGE
from companion.ui.widgets import PASS_KEY, ROLL_KEY, TOP_KEYS, heading
from companion.words import N_, _
from rules.moves import require
from rules.party import NEXT, Party
from rules.performance import CATEGORIES, LIVE, START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from companion.play.dealer import Card
    from companion.play.session import Session
    from companion.ui.context import Context
    from companion.ui.scene import Scene
    from companion.ui.screen import Status
    from rules.match import Match

_TITLE = "Party Play"


class PartyScreen(MatchScreen):
    EVENTS = {NEXT: "score", START: "start"}

    state: Party
    clock: RoundClock
    card: OpenCard

    def __init__(self, context: Context, session: Session, match: Match[Any]) -> None:
        super().__init__(context, session, match)
        self.clock = RoundClock(context, self.scorekeeper, self.deal_if_due)
        self.card = OpenCard(context, session, match, self.clock, lambda: None)
        self._has_buzzed = False

    def act(self, key: int) -> None:
        if key == keys.ROLL:
            require(self.session.ready_dealer(), N_("No cards to deal"))
            self.card.press_roll()
            return
        require(key in keys.TOP_ROW or key == keys.PASS, N_("No scores in a party"))
        self.match.play(NEXT)
        self.scorekeeper.announce("pass" if key == keys.PASS else "score", _("Next card"))
        self.card.turn_up()

    def change(self, option: str, value: int) -> None:
        self.clock.change_seconds(value)

    def is_first_round(self) -> bool:
        self._has_buzzed = self._has_buzzed or self.buzzing()
        return not self._has_buzzed

    def describe_play(self, scene: Scene) -> None:
        card, is_live = self.card.visible(), self.state.phase == LIVE
        if card:
            self._describe_card(scene, card, is_live)
        elif is_live:
            self._describe_clock(scene)
        else:
            scene.picture(0, 10, "party")
            title = _("TIME!") if self.buzzing() else _TITLE
            scene.line(81, 22, title, 90, (LARGE, MEDIUM, BOLD), CENTRE)
            scene.paragraph(_("Only the performer may look"), 36, 27, 90, 24, SMALL)
            scene.prompt(_("ROLL shows a card"), ROLL_KEY)
            scene.prompt(_("Take turns; the room guesses"))
        if is_live:
            scene.prompt(_("Right? Press 1, 2 or 3"), TOP_KEYS)
        scene.light(colours.SLATE if is_live else colours.GREEN, keys.ROLL)
        if self.state.card is not None:
            scene.prompt(_("Stuck? Press PASS"), PASS_KEY)
            scene.light(colours.GREEN, *keys.TOP_ROW)
            scene.light(colours.YELLOW, keys.PASS)

    def report(self, status: Status) -> None:
        super().report(status)
        status["category"] = self._category()
        if self.buzzing():
            status["ms_left"] = 0

    def _describe_card(self, scene: Scene, card: Card, is_live: bool) -> None:
        time = timed_scenes.minutes_and_seconds(self.clock.seconds) if is_live else ""
        timed_scenes.card_heading(scene, card.topic or self._title(), 0, time)
        scenes.card_text(scene, card.text)
        if is_live:
            timed_scenes.time_bar(scene, self.clock.seconds, self.state.round_seconds, 11, 1)
        else:
            scene.prompt(_("ROLL starts the clock"), ROLL_KEY)
            scene.prompt(_("Act it out with sounds"))

    def _describe_clock(self, scene: Scene) -> None:
        clock = self.clock
        heading(scene, self._title())
        timed_scenes.time_bar(scene, clock.seconds, self.state.round_seconds)
        timed_scenes.clock(scene, LEFT_EDGE if clock.is_paused() else 31, clock.seconds)
        if clock.is_paused():
            timed_scenes.paused_sign(scene, timed_scenes.BESIDE_CLOCK, RIGHT_EDGE)
        else:
            scene.line(64, 50, _("ROLL shows the card"), align=CENTRE)

    def _title(self) -> str:
        category = self._category()
        return _(category) if category else _TITLE

    def _category(self) -> str | None:
        """The open card's, if that is one of the die's."""
        dealer, card = self.session.dealer, self.card.find(self.state.card)
        is_known = dealer and dealer.topics is None and card and card.pile < len(CATEGORIES)
        return CATEGORIES[card.pile] if card and is_known else None
