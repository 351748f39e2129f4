"""Each player's 3d rolls against the curve."""

from collections import Counter
from math import sqrt
from typing import Literal

from msgspec import Struct

from combat.review.rolls import Throw
from rules.core.odds import chances
from wording.text import text

CURVE = chances(3)
FEWEST = 30
_MEAN = sum(total * chance for total, chance in CURVE.items())
_DEVIATION = sqrt(sum((total - _MEAN) ** 2 * chance for total, chance in CURVE.items()))
_NINETEEN_IN_TWENTY = 1.96

Verdict = Literal["too_few", "ordinary", "low", "high"]


class Bar(Struct, frozen=True):
    total: int
    rolled: int
    expected: float


class Fairness(Struct, frozen=True):
    """19 times in 20, the mean of so many fair rolls lies between `low` and `high`.

    `real` is how many of the `rolls` were typed in. Under 30 rolls are `too_few` to judge.
    """

    player: str
    rolls: int
    real: int
    mean: float
    low: float
    high: float
    verdict: Verdict
    bars: list[Bar]


class Dice:
    def __init__(self) -> None:
        self.totals: dict[str, Counter[int]] = {}
        self.real = Counter[str]()

    def read(self, throw: Throw) -> None:
        if throw.roll.dice == 3:
            player = text(throw.player)
            self.totals.setdefault(player, Counter())[throw.roll.total] += 1
            self.real[player] += throw.roll.entered

    def judged(self) -> list[Fairness]:
        players = sorted(self.totals, key=str.casefold)
        return [judge(each, self.totals[each], self.real[each]) for each in players]


def judge(player: str, totals: Counter[int], real: int) -> Fairness:
    rolls = totals.total()
    mean = sum(total * times for total, times in totals.items()) / rolls
    leeway = _NINETEEN_IN_TWENTY * _DEVIATION / sqrt(rolls)
    low, high = _MEAN - leeway, _MEAN + leeway
    bars = [Bar(total, totals[total], round(rolls * chance, 3)) for total, chance in CURVE.items()]
    return Fairness(
        player=player,
        rolls=rolls,
        real=real,
        mean=round(mean, 2),
        low=round(low, 2),
        high=round(high, 2),
        verdict=_verdict(rolls, mean < low, mean > high),
        bars=bars,
    )


def _verdict(rolls: int, is_low: bool, is_high: bool) -> Verdict:
    if rolls < FEWEST:
        return "too_few"
    return "low" if is_low else "high" if is_high else "ordinary"
