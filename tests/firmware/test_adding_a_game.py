"""The game in docs/new-game/, added as docs/adding-a-game.md says."""

import re
import subprocess
import sys
from shutil import copytree, ignore_patterns

import pytest

from player import power_on
from soundkeeper.drive import firmware_files
from soundkeeper.source_tree import FIRMWARE_ROOT

GAME = FIRMWARE_ROOT / "docs" / "new-game"
CATALOGUE = "lib/companion/catalogue.py"
GUIDE = (FIRMWARE_ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
(LINE,) = re.findall(r"```text\n(.*?)```", GUIDE, re.DOTALL)


def added_files():
    files = {path.relative_to(GAME).as_posix(): path.read_bytes() for path in GAME.rglob("*.py")}
    catalogue = firmware_files()[CATALOGUE].decode()
    if LINE not in catalogue:
        catalogue = catalogue.replace("\n]", f"\n    {LINE}]", 1)
    return files | {CATALOGUE: catalogue.encode()}


@pytest.fixture
def player():
    return power_on(files=added_files()).start("Name It", Target=2)


def test_it_is_played_to_a_win_through_undo_a_power_cut_and_a_correction(player):
    player.roll()
    player.start_clock()
    player.tap("1 1 UNDO")
    player.replug_and_resume()
    assert (player.status["title"], player.phase, player.scores) == ("Name It", "paused", [1, 0])
    player.correct("A", 1)
    player.tap("ROLL")
    player.run_out()
    player.tap("ROLL")
    assert (player.status["winner"], player.status["won_by"]) == ("A", "target")
    player.tap("ROLL")
    assert player.scores == [0, 0]
    player.tap("UNDO")
    assert player.scores == [2, 0]


@pytest.mark.parametrize(("page", "words"), [("Rules", "first to 2"), ("Keys", "UNDO")])
def test_its_menu_pages_open(player, page, words):
    player.menu(page)
    assert words in player.text


def test_a_checkout_with_it_passes_the_conformance_tests(tmp_path):
    for folder in ("lib", "rules", "tools", "tests", "content", "locales", "scoreboard"):
        copytree(FIRMWARE_ROOT / folder, tmp_path / folder, ignore=ignore_patterns("__pycache__"))
    for name, data in (firmware_files() | added_files()).items():
        if name.endswith(".py"):
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data)
    tests = ["tests/firmware/test_conformance.py", "-k", "name_it", "-p", "no:cacheprovider"]
    run = f"import sys, pytest; sys.path.insert(0, 'tools'); sys.exit(pytest.main({tests}))"
    result = subprocess.run(
        [sys.executable, "-I", "-c", run], cwd=tmp_path, capture_output=True, text=True
    )
    assert " 1 passed" in result.stdout, result.stdout + result.stderr
