"""Success rolls (B343-348)."""

from enum import IntEnum

LOWEST_SKILL = 3  # below this, only a defense may be rolled (B345)


class Outcome(IntEnum):
    CRITICAL_FAILURE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL_SUCCESS = 3


def judge(skill: int, roll: int, ranged: bool = False) -> Outcome:
    """Grade a 3d total. Missing by 10 is no fumble with a ranged attack (B382)."""
    if roll <= 4 or (roll <= 6 and skill >= roll + 10):
        return Outcome.CRITICAL_SUCCESS
    if roll <= min(skill, 16):
        return Outcome.SUCCESS
    fumbles_from = 18 if skill >= 16 else 17
    if roll >= fumbles_from or (roll - skill >= 10 and not ranged):
        return Outcome.CRITICAL_FAILURE
    return Outcome.FAILURE


def judge_boosted(skill: int, boost: int, roll: int, ranged: bool) -> Outcome:
    """`boost` is a part of `skill` that makes no critical hit likelier (MA113)."""
    outcome = judge(skill, roll, ranged)
    if outcome == Outcome.CRITICAL_SUCCESS and judge(skill - boost, roll) != outcome:
        return Outcome.SUCCESS
    return outcome


def succeeded(outcome: Outcome) -> bool:
    return outcome >= Outcome.SUCCESS


def margin(skill: int, roll: int) -> int:
    """Negative for a failure. A 17 or 18 fails by at least 1; a 3 or 4 succeeds by at least 0."""
    if roll >= 17:
        return min(skill - roll, -1)
    return max(skill - roll, 0) if roll <= 4 else skill - roll
