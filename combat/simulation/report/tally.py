"""Many fights, summed up. These are all integers, so it does not matter how the work was cut."""

from math import sqrt
from operator import add

from msgspec import Struct

from combat.simulation.scenario.lineup import PARTY

_Z = 1.959964  # for 95%
# A fighter's injury is counted by how many of these, in halves of his HP, it reaches.
INJURY_BANDS = (0, 1, 2, 4)


class Course(Struct, frozen=True, array_like=True, order=True):
    """The fights that went one way, and the number of the `first`."""

    winner: int
    party_killed: int
    turns: int
    count: int
    first: int


class Extreme(Struct, frozen=True, array_like=True, order=True):
    measure: int
    fight: int


class Tally(Struct, frozen=True):
    """`lots` and `bands` have a row for each fighter. Jobs store this."""

    fights: int
    attacks: int
    courses: list[Course]
    lots: list[list[int]]
    bands: list[list[int]]
    worst: Extreme  # for the party. Its measure is negative, so that the least is kept
    best: Extreme

    def won_by(self, side: int) -> int:
        return sum(each.count for each in self.courses if each.winner == side)


def merged(one: Tally, other: Tally) -> Tally:
    courses: dict[tuple[int, int, int], Course] = {}
    for each in (*one.courses, *other.courses):
        key = each.winner, each.party_killed, each.turns
        if known := courses.get(key):
            each = Course(*key, known.count + each.count, min(known.first, each.first))
        courses[key] = each
    return Tally(
        fights=one.fights + other.fights,
        attacks=one.attacks + other.attacks,
        courses=sorted(courses.values()),
        lots=_sums(one.lots, other.lots),
        bands=_sums(one.bands, other.bands),
        worst=min(one.worst, other.worst),
        best=min(one.best, other.best),
    )


def merged_by_variant(earlier: list[Tally], later: list[Tally]) -> list[Tally]:
    return list(map(merged, earlier, later)) if earlier else later


def _sums(one: list[list[int]], other: list[list[int]]) -> list[list[int]]:
    return [list(map(add, *rows)) for rows in zip(one, other, strict=True)]


def interval(count: int, fights: int) -> tuple[float, float]:
    """Wilson's, which stays honest near 0 and 1."""
    middle = (count + _Z**2 / 2) / (fights + _Z**2)
    spread = _Z * sqrt(count * (fights - count) / fights + _Z**2 / 4) / (fights + _Z**2)
    return middle - spread if count else 0.0, middle + spread if count < fights else 1.0


def is_precise(tally: Tally, precision: float) -> bool:
    low, high = interval(tally.won_by(PARTY), tally.fights)
    return (high - low) / 2 <= precision
