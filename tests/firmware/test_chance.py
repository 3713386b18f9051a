from collections import Counter

import pytest

from companion.dice import Dice, shuffled_index
from player import SOUND, power_on

# Chi-squared with five degrees of freedom passes this once in a thousand.
_LIMIT = 20.5


def chi_squared(faces):
    expected = len(faces) / 6
    return sum((Counter(faces)[face] - expected) ** 2 / expected for face in range(6))


def test_each_face_is_equally_likely():
    dice = Dice(1)
    assert chi_squared([dice.below(6) for _ in range(12_000)]) < _LIMIT


def test_the_first_roll_is_fair_too_even_from_neighbouring_seeds():
    assert chi_squared([Dice(seed).below(6) for seed in range(12_000)]) < _LIMIT


def rolls(player, count):
    player.start(SOUND)
    return [(player.roll(), player.status["face"], player.tap("UNDO"))[1] for _ in range(count)]


def test_a_seed_fixes_the_rolls():
    assert rolls(power_on(seed=7), 4) == ["Nature", "Action", "Object", "The P's"]


def test_without_a_seed_each_power_on_rolls_differently():
    first, second = (rolls(power_on(files={"settings.toml": None}), 14) for _ in range(2))
    assert first != second


@pytest.mark.parametrize("count", [1, 2, 3, 16, 17, 104, 1000])
def test_a_shuffle_uses_every_card_once_before_any_comes_again(count):
    draws = [shuffled_index(5, count, draw) for draw in range(2 * count)]
    assert sorted(draws[:count]) == sorted(draws[count:]) == list(range(count))
    assert count < 16 or list(range(count)) != draws[:count] != draws[count:]
