"""Chance that a seed fixes on every interpreter, which the built-in `random` is not."""

from __future__ import annotations

from micropython import const

_WORD = 0xFFFFFFFF
_GOLDEN_RATIO = 0x9E3779B9
_FEISTEL_ROUNDS = const(4)


def _mix(word: int) -> int:
    """MurmurHash3's finaliser: each input bit flips about half of the output."""
    word = (word ^ word >> 16) * 0x85EBCA6B & _WORD
    word = (word ^ word >> 13) * 0xC2B2AE35 & _WORD
    return word ^ word >> 16


class Dice:
    def __init__(self, seed: int) -> None:
        self._counter = _mix(seed & _WORD)

    def below(self, count: int) -> int:
        """Each of 0 to `count` - 1 is equally likely."""
        fair_words = _WORD + 1 - (_WORD + 1) % count
        while True:
            self._counter = self._counter + _GOLDEN_RATIO & _WORD
            word = _mix(self._counter)
            if word < fair_words:
                return word % count

    def shuffled(self, items: list[int]) -> list[int]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]


def shuffled_index(seed: int, count: int, draws: int) -> int:
    """The next card after `draws` from a pile that is reshuffled each time it runs out.

    A Feistel network permutes the indexes without a table, so a shuffle is saved as two numbers.
    """
    key = _mix(seed + draws // count * _GOLDEN_RATIO & _WORD)
    half_bits = 2
    while 1 << 2 * half_bits < count:
        half_bits += 1
    half_mask = (1 << half_bits) - 1
    index = draws % count
    while True:
        for turn in range(_FEISTEL_ROUNDS):
            low = index & half_mask
            index = low << half_bits | (
                index >> half_bits ^ _mix(key ^ turn << 8 ^ low) & half_mask
            )
        if index < count:
            return index


def place_after(seed: int, pile: int, size: int, draws: int) -> int:
    """The place in a pile of the card that comes after so many draws. Each reshuffle is one."""
    return shuffled_index(seed + pile, size, draws - draws // (size + 1))
