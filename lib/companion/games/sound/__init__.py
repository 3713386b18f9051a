"""That Sound Game on the device."""

from __future__ import annotations

from companion.decks import SOUNDS
from companion.play.game import Game
from companion.play.options import dealt_option, deck_option, hardest_option, seconds_option
from companion.ui.options import Option, on_or_off
from companion.words import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.game import KeyMap
    from companion.play.match_screen import MatchScreen
    from companion.play.session import Session
    from companion.ui.context import Context
    from companion.ui.options import Chosen
    from rules.match import Match
    from rules.sound import SoundGame


class ThatSoundGame(Game):
    deck_kind = SOUNDS
    can_change = True

    def options(self) -> list[Option]:
        return [
            Option("teams", _("Teams"), 2, (2, 3, 4), hint=_("How many teams play")),
            _target_option(30),
            Option(
                "turns",
                _("Turns"),
                "any",
                ("any", "equal", 1, 2, 3, 4, 5, 6, 7, 8, 9),
                _name_turns,
                _explain_turns,
            ),
            Option(
                "starts",
                _("Starts"),
                0,
                lambda chosen: range(chosen["teams"]),
                lambda team: "ABCD"[team],
                lambda team: _("Team {team} goes first").format(team="ABCD"[team]),
            ),
            dealt_option(_("Cards"), _("Use the cards in the box"), _("Cards show on this screen")),
            deck_option(),
            hardest_option(),
            on_or_off(
                "lifelines",
                _("Lifelines"),
                True,
                _("Teams may steal a card or free their hands"),
                _("No steals, no free hands"),
            ),
            on_or_off(
                "onomatopoeia",
                _("Onomatopoeia"),
                True,
                _("Words like “oink” are OK"),
                _("Saying “oink” is a foul"),
            ),
            seconds_option(),
        ]

    def usual_rounds(self, chosen: Chosen) -> int:
        turns = chosen["turns"]
        return int(chosen["teams"] * (turns if isinstance(turns, int) else chosen["target"] // 5))

    def new_state(self, chosen: Chosen) -> SoundGame:
        from rules.sound import SoundGame

        return SoundGame(
            chosen["teams"],
            chosen["target"],
            chosen["starts"],
            chosen["lifelines"],
            chosen["onomatopoeia"],
            chosen["seconds"],
            chosen["turns"],
        )

    def screen(self, context: Context, session: Session, match: Match[SoundGame]) -> MatchScreen:
        from companion.games.sound.screen import SoundScreen

        return SoundScreen(context, session, match)

    def key_map(self) -> KeyMap:
        from companion.games.sound.guide import key_map

        return key_map()

    def rules(self, state: SoundGame) -> list[str]:
        from companion.games.sound.guide import rules

        return rules(state)

    def changes(self, state: SoundGame) -> list[Option]:
        rows = [] if isinstance(state.turns, int) else [_target_option(state.target)]
        rows.append(seconds_option(state.seconds))
        teams = len(state.scores)
        if teams < 4 and not state.tied:
            hint = _("A new team starts at 0")
            rows.append(Option("teams", _("Teams"), teams, range(teams, 5), hint=hint))
        return rows


def _target_option(default: int) -> Option:
    return Option(
        "target", _("Target"), default, range(5, 101, 5), hint=_("The points needed to win")
    )


def _name_turns(turns: str | int) -> str:
    if isinstance(turns, int):
        return str(turns)
    return _("Any") if turns == "any" else _("Equal")


def _explain_turns(turns: str | int) -> str:
    if isinstance(turns, int):
        return ngettext(
            "{count} turn each, no target", "{count} turns each, no target", turns
        ).format(count=turns)
    return _("First to the target wins") if turns == "any" else _("Every team gets equal turns")


GAME = ThatSoundGame()
