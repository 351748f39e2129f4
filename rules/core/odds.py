"""Exact chances, found by putting every roll through the rules themselves."""

from functools import lru_cache
from itertools import product

from msgspec import Struct

from rules.core.contests import MOST_ROUNDS, round_victory, victory


class ContestOdds(Struct, frozen=True):
    """For the first side. `scores` are the two that are rolled against."""

    scores: tuple[int, int]
    win: float
    tie: float
    lose: float


def chances(dice: int) -> dict[int, float]:
    """Of each total."""
    # J. C. P. Miller's recurrence for a power of a polynomial: one pass, however many dice.
    ways, rolls = [1], 6**dice
    for index in range(1, 5 * dice + 1):
        steps = range(1, min(index, 5) + 1)
        ways.append(sum((step * (dice + 1) - index) * ways[-step] for step in steps) // index)
    return {dice + index: each / rolls for index, each in enumerate(ways)}


@lru_cache(maxsize=1024)
def contest_odds(scores: tuple[int, int], regular: bool) -> ContestOdds:
    judge, win, tie, lose = round_victory if regular else victory, 0.0, 0.0, 0.0
    for (one, chance), (other, others_chance) in product(chances(3).items(), repeat=2):
        margin, both = judge(scores[0], one, scores[1], other), chance * others_chance
        win += both * (margin > 0)
        tie += both * (margin == 0)
        lose += both * (margin < 0)
    if not regular:
        return ContestOdds(scores, win, tie, lose)
    endless = tie**MOST_ROUNDS
    ends = (1 - endless) / (win + lose)
    return ContestOdds(scores, win * ends, endless, lose * ends)
