"""Follows docs/languages.md in a copy of the checkout, with an alphabet that none of ours has."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po, write_po

from soundkeeper.source_tree import FIRMWARE_ROOT

GREEK = {
    "English": "Ελληνικά",
    "ROLL": "ΡΙΞΕ",
    "Settings": "Ρυθμίσεις",
    "Language": "Γλώσσα",
    "Nature": "Φύση",
}
CARDS = ("Γάτα", "Σκύλος", "Βροχή")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    copy = tmp_path_factory.mktemp("checkout") / "soundkeeper"
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "*.png")
    shutil.copytree(FIRMWARE_ROOT, copy, ignore=unwanted)
    make(copy, 1)
    path = copy / "locales/el.po"
    with path.open("rb") as file:
        catalogue = read_po(file)
    for english, greek in GREEK.items():
        catalogue[english].string = greek
    with path.open("wb") as file:
        write_po(file, catalogue)
    shutil.copytree(copy / "content/en", copy / "content/el")
    rows = ["category,points,answer", *(f"Nature,1,{card}" for card in CARDS)]
    (copy / "content/el/sounds.csv").write_text("\n".join(rows), "utf-8")
    return copy


def python(checkout, *arguments, script=""):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=checkout / "docs",  # where code.py cannot shadow the standard library's
        env=os.environ | {"PYTHONPATH": str(checkout / "tools"), "PYTHONUTF8": "1"},
        input=script,
        capture_output=True,
        encoding="utf-8",
    )


def make(checkout, step):
    """Run the recipe of the target that a step of the page names."""
    page, makefile = (
        (checkout / name).read_text("utf-8") for name in ("docs/languages.md", "Makefile")
    )
    target, code = re.search(rf"^{step}\. Run `make (\w+) CODE=(\w+)`", page, re.MULTILINE).groups()
    script, command = re.search(
        rf"^{target}:.*\n\t\S+ (\S+) (\w+)", makefile, re.MULTILINE
    ).groups()
    result = python(checkout, checkout / script, command, code)
    assert not result.stderr
    return result


def shown(checkout, keys, *options):
    result = python(checkout, "-m", "soundkeeper", "run", *options, script=keys.replace(", ", "\n"))
    assert not result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_device_starts_in_it_with_its_cards_and_with_english_for_the_rest(checkout):
    games, card = shown(
        checkout, "turn -1, show, turn 3, tap ROLL, wait 500, tap ROLL, show", "--language", "el"
    )
    assert games["status"]["language"] == "el"
    assert {"> Ρυθμίσεις", "Turn knob, then ROLL"} <= set(games["screen"])
    assert card["screen"][0].startswith("Φύση")
    assert card["screen"][1] in CARDS


def test_every_install_offers_it_in_settings(checkout):
    (settings,) = shown(checkout, "turn -1, tap ROLL, turn 3, tap KNOB, turn 2, tap KNOB, show")
    assert "> Γλώσσα Ελληνικά" in settings["screen"]


def test_the_check_lists_what_is_left_to_do_and_draws_the_screens(checkout):
    result = make(checkout, 4)
    assert result.returncode == 1
    assert '"Teams" is missing' in result.stdout
    assert '"Settings"' not in result.stdout
    assert (checkout / "build/el/screens-1.png").exists()
