"""Holding one's breath, and going without (B351, B354, B436)."""

from typing import Literal

Exertion = Literal["none", "mild", "heavy"]

HARMS_THE_BRAIN_AFTER = 120  # seconds
SWIMMING_DEFAULT = -4  # from HT
SWIMMING_PER_ENCUMBRANCE = -2
_SECONDS_PER_HT: dict[Exertion, int] = {"none": 10, "mild": 4, "heavy": 1}
_MOST_DOUBLINGS = 16


def breath_lasts(ht: int, exertion: Exertion, deep_breath: bool, doublings: int) -> int:
    """In seconds. It is halved for one who had no time to fill his lungs."""
    seconds = ht * _SECONDS_PER_HT[exertion] << min(max(doublings, 0), _MOST_DOUBLINGS)
    return max(seconds if deep_breath else seconds // 2, 1)
