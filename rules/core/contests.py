"""Quick and Regular Contests (B348-349)."""

from rules.core.checks import judge, margin, succeeded

MOST_ROUNDS = 100  # a Regular Contest that lasts this long is a tie


def victory(first: int, first_roll: int, second: int, second_roll: int) -> int:
    """A Quick Contest's margin of victory: positive for the first side, and 0 for a tie.

    Any success beats any failure by 1 or more, even a 17 that was far below its score.
    """
    lead = (first - first_roll) - (second - second_roll)
    passed = succeeded(judge(first, first_roll))
    if passed == succeeded(judge(second, second_roll)):
        return lead
    return max(lead, 1) if passed else min(lead, -1)


def round_victory(first: int, first_roll: int, second: int, second_roll: int) -> int:
    """As `victory`, for one round of a Regular Contest: 0 unless exactly one side succeeds."""
    if succeeded(judge(first, first_roll)) == succeeded(judge(second, second_roll)):
        return 0
    return victory(first, first_roll, second, second_roll)


def tamed_scores(first: int, second: int) -> tuple[int, int]:
    """Extreme scores, brought to where a Regular Contest can end."""
    low, high = min(first, second), max(first, second)
    if low > 20:
        return 10 * first // low, 10 * second // low
    if low >= 14 or high <= 6:
        return 10 + first - low, 10 + second - low
    return first, second


def scores_to_roll(first: int, second: int, regular: bool, extreme: bool) -> tuple[int, int]:
    return tamed_scores(first, second) if regular and extreme else (first, second)


def rule_of_16(skill: int, resistance: int) -> int:
    """What a supernatural attack rolls against (B349)."""
    return min(skill, max(resistance, 16))


def resisted_victory(skill: int, roll: int, resistance: int, resistance_roll: int) -> int:
    """The attacker has to succeed as well as win (B348)."""
    lead = victory(skill, roll, resistance, resistance_roll)
    return lead if succeeded(judge(skill, roll)) else min(lead, 0)


def feint_penalty(skill: int, roll: int, foe: int, foe_roll: int) -> int:
    """B365."""
    if not succeeded(judge(skill, roll)):
        return 0
    return max(margin(skill, roll) - max(margin(foe, foe_roll), 0), 0)
