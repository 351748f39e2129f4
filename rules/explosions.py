"""Fragments (B414-415)."""

from rules.checks import judge, margin, succeeded

FRAGMENT_SKILL = 15


def fragment_hits(skill: int, roll: int, struck: bool) -> int:
    """Whoever the explosive itself has `struck` takes one, whatever the roll."""
    return 1 + margin(skill, roll) // 3 if succeeded(judge(skill, roll)) else int(struck)
