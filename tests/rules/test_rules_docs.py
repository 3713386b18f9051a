import re
import subprocess
import sys
from pathlib import Path

import pytest

from rules import party, plan, sound

CHECKOUT = Path(__file__).parents[2]
PAGE = (CHECKOUT / "docs" / "rules-api.md").read_text(encoding="utf-8")


def block(language):
    (text,) = re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)
    return text


def test_the_ten_line_program_prints_what_the_page_says():
    # Without site-packages or PYTHONPATH, `rules` can only come from the checkout.
    result = subprocess.run(
        [sys.executable, "-S", "-E", "-c", block("python")],
        cwd=CHECKOUT,
        capture_output=True,
        encoding="utf-8",
    )
    assert (result.stdout, result.stderr) == (block("text"), "")
    assert len(block("python").splitlines()) <= 10


@pytest.mark.parametrize("game", [sound.SoundGame, plan.PlanGame, party.Party])
def test_the_reference_names_every_field(game):
    assert [name for name in game.FIELDS if f"`{name}`" not in PAGE] == []
