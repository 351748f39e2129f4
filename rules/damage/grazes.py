"""Which attack and defense rolls are grazes. What a graze does is in `wounding`."""

from enum import IntEnum
from typing import NamedTuple

from rules.core.checks import Outcome, judge, margin

EASIER_DEFENSE = 2
TAKE_THE_HIT = 1
INTENTIONAL = -2  # for each level
GRAZING_KICK = 2  # to stay up
LOOSE_BINDING = 2  # to escape
FLAT_DEFENSE = 3  # what 4e gave every defense when it dropped PD


class Trigger(IntEnum):
    OFF = 0
    SUCCESS_0 = 1
    CLASSIC = 2
    FAILURE_1 = 3


class Easing(NamedTuple):
    """The settings by which grazes and PD change a defense."""

    after_attack: bool
    after_defense: bool
    stacking: bool
    pd_for_grazes: bool
    pd_always: bool


class DefenseBonuses(NamedTuple):
    flat: int
    pd: int
    grazing_attack: int
    grazing_defense: int


class Strike(NamedTuple):
    hits: bool
    grazes: bool = False
    strays: bool = False  # lands on the torso, not where it was aimed


class Defended(IntEnum):
    NOT = 0
    PARTLY = 1  # the blow lands as a graze
    FULLY = 2


def judge_attack(
    skill: int, roll: int, trigger: Trigger, may_stray: bool, width: int = 1
) -> Strike:
    """`may_stray`: aimed where a miss by 1 hits the torso (B552). `width` is the armor's."""
    outcome = judge(skill, roll)
    if outcome == Outcome.CRITICAL_SUCCESS:
        return Strike(True, False, False)
    if outcome == Outcome.SUCCESS:
        barely = skill - roll < width
        return Strike(True, barely and trigger in (Trigger.SUCCESS_0, Trigger.CLASSIC), False)
    if outcome == Outcome.FAILURE:
        if trigger == Trigger.FAILURE_1 and margin(skill, roll) == -1:
            return Strike(True, True, may_stray)
        if may_stray and roll == skill + 1:
            return Strike(True, False, True)
    return Strike(False, False, False)


def judge_defense(score: int, roll: int, trigger: Trigger, width: int = 1) -> Defended:
    outcome = judge(score, roll)
    if outcome == Outcome.SUCCESS and roll == score and trigger == Trigger.SUCCESS_0:
        return Defended.PARTLY
    if outcome >= Outcome.SUCCESS:
        return Defended.FULLY
    barely = outcome == Outcome.FAILURE and margin(score, roll) >= -width
    if barely and trigger in (Trigger.CLASSIC, Trigger.FAILURE_1):
        return Defended.PARTLY
    return Defended.NOT


def defense_bonuses(
    easing: Easing, pd: int, attack_grazed: bool, defense_grazed: bool
) -> DefenseBonuses:
    """`pd` is the armor's, where the blow is headed."""
    first = pd if easing.pd_for_grazes and pd else EASIER_DEFENSE * easing.after_attack
    first *= attack_grazed
    second = EASIER_DEFENSE * (easing.after_defense and defense_grazed)
    if not easing.stacking:
        first, second = (first, 0) if first >= second else (0, second)
    return DefenseBonuses(-FLAT_DEFENSE * easing.pd_always, pd * easing.pd_always, first, second)


def judge_taking_the_hit(score: int, roll: int) -> Defended:
    outcome = judge(score, roll)
    if outcome == Outcome.CRITICAL_SUCCESS:
        return Defended.FULLY
    return Defended.PARTLY if outcome == Outcome.SUCCESS else Defended.NOT


def marks_on(hit: int, hits: int, grazing_rolls: int) -> int:
    """In a burst each grazing roll marks one bullet, in turn. The first `hit` is 0."""
    return grazing_rolls // hits + (hit < grazing_rolls % hits)


def graze_levels(grazing_rolls: int, stacking: bool) -> int:
    return grazing_rolls if stacking else min(grazing_rolls, 1)
