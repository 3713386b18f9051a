"""Every game in the catalogue, held to the checks in `bare.checks` and `bare.masher`."""

import pytest

from bare import checks
from bare.masher import Masher
from companion.catalogue import CATALOGUE
from companion.ui import keys
from soundkeeper.source_tree import FIRMWARE_ROOT

CONTENT = str(FIRMWARE_ROOT / "content/en")
GAMES = [name for name, _, _ in CATALOGUE]


@pytest.mark.parametrize("game", GAMES)
def test_mashing_replay_undo_power_cuts_text_fit_and_secrets(game):
    masher = Masher(CONTENT, 1, [game])
    masher.run(4200)
    phases = [what for what in masher.seen if what.startswith(game)]
    assert len(phases) >= 3
    assert min(masher.seen["undo"], masher.seen["power cut"], masher.seen["double tap"]) >= 3


@pytest.mark.parametrize("score", [100, 900])
@pytest.mark.parametrize("game", ["sound", "plan"])
def test_every_screen_fits_with_a_full_table_and_three_digit_scores(game, score):
    masher = Masher(CONTENT, score, [game])
    board = masher.board
    board.context.save.settings.update(sound={"teams": 4}, plan={"players": 8})
    board.turn(GAMES.index(game))
    board.tap(keys.ROLL)
    board.tap(keys.ROLL)
    screen = board.screen()
    # With the finish further off, the match goes on through every phase.
    screen.state.target = screen.state.finish = 999
    for side in range(len(screen.state.scores)):
        screen.match.play(3, score << 3 | side)
    phases = set()
    for _ in range(1500):
        key = masher.dice.below(14)
        if key == keys.UNDO:
            board.turn(1)
        elif key == 13:
            board.wait(8000, 1000)
        else:
            board.tap(key)
        checks.check_fit(board.display.scene)
        phases.add(board.status()["phase"])
    assert len(phases) >= 5
