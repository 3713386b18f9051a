"""Sounds Like a Plan on the device."""

from __future__ import annotations

from companion.decks import ACTIVITIES
from companion.play.game import Game
from companion.play.options import dealt_option, deck_option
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
    from rules.plan import PlanGame


class SoundsLikeAPlan(Game):
    deck_kind = ACTIVITIES
    fewest_cards = 3  # a To-Do list
    can_change = True

    def options(self) -> list[Option]:
        return [
            Option("players", _("Players"), 4, range(3, 9), hint=_("How many people play")),
            _finish_option(30),
            Option(
                "starts",
                _("Starts"),
                0,
                lambda chosen: range(chosen["players"]),
                lambda seat: f"P{seat + 1}",
                lambda seat: _("{seat} is the first Planner").format(seat=f"P{seat + 1}"),
            ),
            dealt_option(_("Lists"), _("Use the box's To-Do lists"), _("To-Do lists show here")),
            deck_option(),
        ]

    def usual_rounds(self, chosen: Chosen) -> int:
        return int(chosen["finish"] // 3)

    def new_state(self, chosen: Chosen) -> PlanGame:
        from rules.plan import PlanGame

        return PlanGame(chosen["players"], chosen["finish"], chosen["starts"])

    def screen(self, context: Context, session: Session, match: Match[PlanGame]) -> MatchScreen:
        from companion.games.plan.screen import PlanScreen

        return PlanScreen(context, session, match)

    def key_map(self) -> KeyMap:
        from companion.games.plan.guide import key_map

        return key_map()

    def rules(self, state: PlanGame) -> list[str]:
        from companion.games.plan.guide import rules

        return rules()

    def changes(self, state: PlanGame) -> list[Option]:
        from rules.plan import SEATS

        playing = state.playing()
        return [_finish_option(state.finish)] + [
            Option(name, name, seat in playing, (True, False), _name_presence, _explain_presence)
            for seat, name in enumerate(SEATS)
        ]


def _finish_option(default: int) -> Option:
    return Option(
        "finish", _("Finish"), default, range(10, 101, 5), hint=_("The points needed to win")
    )


def _name_presence(is_in: bool) -> str:
    return _("In") if is_in else _("Out")


def _explain_presence(is_in: bool) -> str:
    return _("Someone plays this seat") if is_in else _("Nobody plays this seat")


GAME = SoundsLikeAPlan()
