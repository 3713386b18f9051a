from collections import Counter

import pytest
from deck_support import cards, load

from companion.decks import ACTIVITIES, ADVICE, SOUNDS
from companion.decks.index import read_tidy
from soundkeeper.cli import main
from soundkeeper.decks import BUILT_IN


@pytest.mark.parametrize("pile", range(5))
def test_each_category_has_a_hundred_cards_in_the_stated_mix(pile):
    points = Counter(card[1] for card in cards(load(BUILT_IN, SOUNDS)) if card[0] == pile)
    assert points.total() >= 100
    shares = [points[value] / points.total() for value in (1, 2, 3)]
    assert shares == pytest.approx([0.40, 0.35, 0.25], abs=0.02)


@pytest.mark.parametrize("kind", [ACTIVITIES, ADVICE])
def test_sounds_like_a_plan_has_three_hundred_of_each(kind):
    assert len(cards(load(BUILT_IN, kind))) == 300


@pytest.mark.parametrize("kind", [SOUNDS, ACTIVITIES])
def test_dealing_them_needs_no_parser_in_the_boards_memory(kind):
    runs = load(BUILT_IN, kind).index._runs
    assert {source.read for pile in runs for source, _, _ in pile} == {read_tidy}


def test_nothing_is_skipped_or_repeated(capsys):
    assert main(["check", str(BUILT_IN)]) == 0
    assert capsys.readouterr().out.endswith("\n0 lines and 0 files skipped, 0 duplicates\n")
