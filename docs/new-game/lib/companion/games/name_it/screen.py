"""Name It's gestures and scenes."""

from __future__ import annotations

from companion.play import scenes, timed_scenes
from companion.play.match_screen import MatchScreen
from companion.play.round_clock import RoundClock
from companion.ui import colours, keys
from companion.ui.widgets import heading
from companion.words import N_, _
from rules.moves import CONFIRM, ROLLING, require
from rules.name_it import NAMED, TIME_UP, NameIt
from rules.performance import READY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.die import Face
    from companion.play.session import Session
    from companion.ui.context import Context
    from companion.ui.scene import Scene
    from rules.match import Match


def faces() -> list[Face]:
    """Each face's value, picture and name."""
    return [(0, "Nature", _("Animals")), (1, "pips 2", _("Food")), (2, "pips 3", _("Cities"))]


class NameItScreen(MatchScreen):
    SIDES = ("A", "B")
    state: NameIt
    clock: RoundClock

    def __init__(self, context: Context, session: Session, match: Match[NameIt]) -> None:
        super().__init__(context, session, match)
        self.clock = RoundClock(context, self.scorekeeper, self.deal_if_due)

    def act(self, key: int) -> None:
        game = self.state
        if key != keys.ROLL:
            require(key == 0, N_("Press 1 or ROLL"))
            self.scorekeeper.play(NAMED, 0, _("Named one"), [game.turn])
        elif game.phase == ROLLING:
            self.die.roll(faces())
        elif game.phase == READY:
            self.clock.count_down()
        elif self.clock.is_paused():
            self.clock.go_on()
        else:
            self.scorekeeper.play(CONFIRM, 0, _("Round confirmed"))

    def describe_play(self, scene: Scene) -> None:
        game = self.state
        _value, picture, subject = faces()[game.subject]
        if self.clock.is_live():
            heading(scene, subject)
            timed_scenes.clock(scene, 31, self.clock.seconds)
            scene.prompt(_("Named one? Press 1"))
            scene.light(colours.YELLOW, 0)
        else:
            scene.prompt(_("Press ROLL to go on"))
            scene.light(colours.GREEN, keys.ROLL)
        if game.phase == READY:
            scenes.rolled(scene, picture, "", subject, _("Name all you can"))
            return
        if game.winner is not None:
            scenes.crown(scene, self.SIDES[game.winner], "")
        elif game.phase in (ROLLING, TIME_UP):
            scene.paragraph(_("TIME!") if game.phase == TIME_UP else _("Next up"), top=0, height=38)
        scenes.tiles(scene, self.SIDES, game.scores, game.turn)
