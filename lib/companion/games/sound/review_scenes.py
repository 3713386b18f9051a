"""That Sound Game after the buzzer: the round's scores, its log, and the win."""

from __future__ import annotations

from companion.games.sound import keymap, words
from companion.games.sound.live_scenes import ask_for_verdict, claim, totals, who_claims
from companion.play import scenes
from companion.play.scenes import BAND_HEIGHT, BAND_TOP
from companion.ui import colours
from companion.ui.font import BASELINES, BOLD, LARGE, MEDIUM, SMALL, TINY
from companion.ui.scene import LEFT, LEFT_EDGE, RIGHT, RIGHT_EDGE, ROOM
from companion.ui.text import WIDTH
from companion.ui.widgets import KNOB, ROLL_KEY, TOP_KEYS, heading, panel
from companion.words import _
from rules import sound
from rules.moves import BY_MOST_POINTS, BY_TARGET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.dealer import Card
    from companion.ui.scene import Scene

_ENTRY_PITCH = 13
# By the number of teams: the sizes of a new score and of an old one, and the pitch of their rows.
_ROW_STYLES = {2: (LARGE, MEDIUM, 20), 3: (MEDIUM, SMALL, 13), 4: (BOLD, SMALL, 10)}


def review(scene: Scene, game: sound.SoundGame) -> None:
    if game.stealing or game.guessers:
        claim(scene, game, _("TIME!"), "")
        totals(scene, game, game.turn)
        ask_for_verdict(scene, game)
        return
    heading(scene, _("TIME!"), _("this round"))
    size, lesser, pitch = _ROW_STYLES[len(game.scores)]
    for team in game.sides():
        baseline = 51 - (len(game.scores) - 1 - team) * pitch - (pitch > 13) * 2
        large_top, lesser_top = baseline - BASELINES[size], baseline - BASELINES[lesser]
        scene.text(LEFT_EDGE, large_top, sound.TEAMS[team], size)
        scene.text(59, lesser_top, f"{game.banked[team]} →", lesser, RIGHT)
        scene.text(61, large_top, str(game.scores[team]), size)
        scene.text(RIGHT_EDGE, baseline - 10, f"{game.gain(team):+d}", SMALL, RIGHT)
    scene.prompt(_("Agreed? Press ROLL"), ROLL_KEY)
    if game.has_open_card():
        scene.prompt(_("Last card guessed in time?"))
        if game.face == sound.ALL_IN:
            scene.prompt(_("Right? Press the team's key"), keymap.TEAM_KEYS_PICTURE)
        else:
            scene.prompt(_("Then press 1, 2 or 3"), TOP_KEYS)
    if game.log:
        scene.prompt(_("Turn knob to check cards"), KNOB)


def log(scene: Scene, game: sound.SoundGame, selected: int, card: Card | None) -> None:
    """Three entries to a page or, where they name their cards, one."""
    per_page = 1 if game.dealing else 3
    first = selected - selected % per_page
    for index in range(first, min(first + per_page, len(game.log))):
        entry, top, lit = game.entry(index), (index - first) * _ENTRY_PITCH, index == selected
        if lit:
            panel(scene, 0, top, WIDTH, 12)
        mark, text = _("cancelled") if entry.struck else "", words.entry(entry)
        room = ROOM - 3 - scene.font.width(mark, TINY)
        size = scene.size_for(text, room, (BOLD, SMALL) if lit else (SMALL,))
        scene.text(LEFT_EDGE, top + 10 - BASELINES[size], text, size, LEFT, lit)
        scene.text(RIGHT_EDGE, top + 10 - BASELINES[TINY], mark, TINY, RIGHT, lit)
        if lit:
            scene.selected = top + 10 - BASELINES[size]
    if card and scene.font.width(card.text, MEDIUM) > ROOM:
        scenes.card_text(scene, card.text, LARGE)
    else:
        scene.paragraph(card.text if card else "", top=BAND_TOP, height=BAND_HEIGHT)
        totals(scene, game, -1)
    if game.stealing:
        scene.prompt(who_claims(game), TOP_KEYS)
        ask_for_verdict(scene, game)
        return
    entry = game.entry(selected)
    if entry.points:
        push = _("Push knob to count it") if entry.struck else _("Push knob to cancel it")
        scene.prompt(push, KNOB)
    scene.prompt(_("Turn knob for the next"), KNOB)
    scene.prompt(_("Agreed? Press ROLL"), ROLL_KEY)


def won(scene: Scene, game: sound.SoundGame) -> None:
    winner = game.winner or 0
    if game.won_by == BY_TARGET:
        why = _("Reached the target of {target}").format(target=game.target)
    else:
        why = (
            _("Scored the most points")
            if game.won_by == BY_MOST_POINTS
            else _("Won the tie-breaker")
        )
    scenes.crown(scene, sound.TEAMS[winner], why)
    totals(scene, game, winner)
    scene.prompt(_("ROLL for a rematch"))
    scene.prompt(_("Hold knob for the menu"))
    scene.light(colours.SIDES[winner], keymap.TEAM_KEYS[winner])
