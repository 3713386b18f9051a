"""That Sound Game before the clock: the scores, the roll, and an All-in's choice."""

from __future__ import annotations

from companion.games.sound import words
from companion.play import scenes
from companion.ui.font import BASELINES, BOLD, HUGE, LARGE, MEDIUM, SMALL
from companion.ui.scene import CENTRE, LEFT_EDGE
from companion.ui.text import PROMPT_TOP, WIDTH
from companion.ui.widgets import KNOB, ROLL_KEY, heading, panel
from companion.words import _, ngettext, pgettext
from rules import sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.games.sound.faces import Faces
    from companion.ui.scene import Scene

_LABELS_WIDTH = 38  # of the column that names the rows
_LABEL_ROOM = _LABELS_WIDTH - LEFT_EDGE


def event_of(game: sound.SoundGame) -> tuple[str, str]:
    """The pictures and the title of a round that has a frame of its own; empty for any other."""
    if game.face != sound.ALL_IN:
        return "", ""
    return ("Tie-breaker", _("Tie-breaker")) if game.tied else ("All-in", _("All-in"))


def rolling(scene: Scene, game: sound.SoundGame) -> None:
    """A column for each team, beside one that names the rows."""
    top = 0 if game.lifelines else 9
    team, turns_left = sound.TEAMS[game.turn], game.turns_left(game.turn)
    if turns_left is None:
        goal = pgettext("column", "to {target}").format(target=game.target)
    else:
        goal = ngettext("{count} turn", "{count} turns", turns_left).format(count=turns_left)
    scene.line(LEFT_EDGE, top + 11, goal, _LABEL_ROOM, (BOLD, SMALL))
    scene.line(LEFT_EDGE, top + 28, pgettext("column", "Score"), _LABEL_ROOM)
    width = (WIDTH - 1 - _LABELS_WIDTH) // len(game.scores)
    size = scene.size_for(str(max(game.scores)), width - 1, (HUGE, LARGE, MEDIUM, BOLD, SMALL))
    score_top = top + (31 if size == HUGE else 28) - BASELINES[size]
    panel(scene, _LABELS_WIDTH + game.turn * width, 0, width, PROMPT_TOP)
    for each in range(len(game.scores)):
        x, lit = _LABELS_WIDTH + each * width + (width + 1) // 2, each == game.turn
        scene.text(x, top - 2, sound.TEAMS[each], MEDIUM, CENTRE, lit)
        scene.text(x, score_top, str(game.scores[each]), size, CENTRE, lit)
        if game.lifelines:
            scene.text(x, 27, scenes.PIPS[game.steals[each]] or "-", LARGE, CENTRE, lit)
            scene.text(x, 38, scenes.PIPS[game.uncuffs[each]] or "-", LARGE, CENTRE, lit)
    if game.lifelines:
        scene.line(LEFT_EDGE, 40, pgettext("column", "Steal"), _LABEL_ROOM)
        scene.line(LEFT_EDGE, 51, pgettext("column", "Uncuff"), _LABEL_ROOM)
    if turns_left == 1:
        scene.prompt(_("Last turn for {team}: ROLL").format(team=team), ROLL_KEY)
    else:
        scene.prompt(_("Team {team}: press ROLL").format(team=team), ROLL_KEY)
    if turns_left and turns_left > 1:
        left = ngettext("{team} has {count} turn left", "{team} has {count} turns left", turns_left)
        scene.prompt(left.format(team=team, count=turns_left))
    if game.round == 1:
        scene.prompt(_("Hold knob: menu and rules"), KNOB)


def choosing(scene: Scene, game: sound.SoundGame, faces: Faces, category: int) -> None:
    event, title = event_of(game)
    team = sound.TEAMS[game.turn]
    heading(scene, title, _("{team} performs").format(team=team), True)
    scenes.rolled_event(scene, event, event, faces.name(category), _who_guesses(game))
    if len(faces.choices) > 1:
        scene.prompt(_("{team}: turn to a category").format(team=team), KNOB)
        scene.prompt(_("Chosen? Press ROLL"), ROLL_KEY)
    else:
        scene.prompt(_("Press ROLL to go on"), ROLL_KEY)
    if game.tied:
        scene.prompt(_("First right answer wins"))


def ready(scene: Scene, game: sound.SoundGame, faces: Faces, has_cards: bool) -> None:
    category, team = game.category or 0, sound.TEAMS[game.turn]
    if has_cards:
        note = _("Only the performer may look")
        scene.prompt(_("ROLL shows the card"), ROLL_KEY)
    else:
        note = _("Take a card and read it in secret")
        scene.prompt(_("ROLL starts the clock"), ROLL_KEY)
    if faces.category(category) and category == sound.THE_PS:
        scene.prompt(_("People, places, characters"))
    if game.round == 1 and has_cards:
        scene.prompt(_("They or a host work the keys"))
    elif game.round == 1:
        scene.prompt(_("No box? Start again with Cards set to Device"))
    scene.prompt(_("Act it out with sounds"))
    scene.prompt(
        _("Words like “oink” are OK") if game.onomatopoeia else _("Saying “oink” is a foul")
    )
    lacking = ""
    if game.missing is not None and faces.category(game.missing):
        lacking = _("No {category} cards").format(category=faces.name(game.missing))
    event, title = event_of(game)
    picture, name = faces.picture(category), faces.name(category)
    if event:
        heading(scene, title, _("{team} performs").format(team=team), True)
        scenes.rolled_event(scene, event, picture, name, lacking or note)
        scene.prompt(_who_guesses(game))
    else:
        above = _("Team {team} rolled").format(team=team)
        scenes.rolled(scene, picture, above, name, lacking or note)


def _who_guesses(game: sound.SoundGame) -> str:
    if game.tied:
        return _("Only {teams} may guess").format(teams=words.letters(game.tied))
    return _("Every team may guess")
