"""Which of That Sound Game's keys and team buttons are lit."""

from __future__ import annotations

from companion.games.sound import keymap
from companion.ui import colours, keys
from companion.ui.scene import DARK, DIM, LIT, PULSING
from rules import sound
from rules.moves import WON
from rules.performance import LIVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.scene import Scene


def light_keys(scene: Scene, game: sound.SoundGame) -> None:
    if game.phase in (LIVE, sound.REVIEW):
        _light_scoring_keys(scene, game)
        _light_teams(scene, game)
    elif game.phase != WON:
        scene.light(colours.SIDES[game.turn], keys.ROLL)


def _light_scoring_keys(scene: Scene, game: sound.SoundGame) -> None:
    if game.has_open_card():
        scene.light(colours.YELLOW, keys.PASS)
        if game.face != sound.ALL_IN or game.guessers:
            scene.light(colours.GREEN, *keys.TOP_ROW)
    if not game.tied:
        scene.light(colours.RED, keymap.FOUL)
    if not game.why_no_uncuff():
        scene.light(colours.CYAN, keymap.UNCUFF)
    if game.phase == sound.REVIEW and not game.stealing:
        scene.light(colours.GREEN, keys.ROLL)
    elif game.phase == LIVE and game.card is not None:
        scene.light(colours.SLATE, keys.ROLL)


def _light_teams(scene: Scene, game: sound.SoundGame) -> None:
    buttons = scene.buttons = [DARK] * len(keymap.TEAM_KEYS)
    for team in game.sides():
        is_judged = game.stealing and team == game.stealing[0]
        if is_judged or not game.why_no_claim(team):
            scene.light(colours.SIDES[team], keymap.TEAM_KEYS[team])
            buttons[team] = PULSING if is_judged else LIT
        elif team in game.stealing or team in game.guessers:
            buttons[team] = DIM
