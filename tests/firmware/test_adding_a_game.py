"""The game that docs/adding-a-game.md quotes, added to a drive as that page says."""

import re
from pathlib import Path

import pytest

from player import power_on
from soundkeeper.drive import FIRMWARE_ROOT, firmware_files

GAME = Path(__file__).parents[1] / "support" / "quick_quiz"
CATALOGUE = "lib/companion/catalogue.py"
LINE = '    ("quiz", "Quick Quiz", "quick_quiz"),\n'


@pytest.fixture
def player():
    files = {f"lib/quick_quiz/{path.name}": path.read_bytes() for path in GAME.glob("*.py")}
    files[CATALOGUE] = firmware_files()[CATALOGUE].replace(b"\n]", b"\n" + LINE.encode() + b"]")
    return power_on(files=files).start("Quick Quiz", Target=2)


def test_it_is_played_to_a_win_through_undo_a_power_cut_and_a_correction(player):
    player.tap("1 ROLL 2 UNDO")
    player.replug_and_resume()
    assert (player.status["title"], player.scores) == ("Quick Quiz", [1, 0])
    player.correct("B", 1)
    player.tap("2 ROLL")
    assert (player.status["winner"], player.status["won_by"]) == ("B", "target")
    player.tap("ROLL")
    assert player.scores == [0, 0]
    player.tap("UNDO")
    assert player.scores == [1, 2]


@pytest.mark.parametrize(
    ("page", "words"),
    [("Rules", "first side to 2"), ("Keys", "UNDO"), ("Change", "Nothing to change")],
)
def test_its_menu_pages_open(player, page, words):
    player.menu(page)
    assert words in player.text


def test_the_guide_quotes_it_exactly():
    guide = (FIRMWARE_ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    sources = [(GAME / name).read_text("utf-8") for name in ("rules.py", "__init__.py")]
    assert re.findall(r"```(?:python|text)\n(.*?)```", guide, re.DOTALL) == [
        *sources,
        LINE.lstrip(),
    ]
