"""What injury does to someone: shock, knockdown, consciousness and death (B419-423, B426)."""

from enum import IntEnum

from rules.core.checks import Outcome, judge, margin, succeeded
from rules.core.dice import Dice
from rules.damage.body import Part
from rules.damage.multipliers import Tolerance
from rules.damage.types import Damage, DamageType
from rules.damage.wounding import Victim, Wound

DEAD_AT, DESTROYED_AT = 5, 10  # multiples of HP below zero
EXPLODES_BY = 3  # the failure of a death roll that sets off the Explosive (B137)


class Fate(IntEnum):
    FINE = 0
    STUNNED = 1
    UNCONSCIOUS = 2
    MORTALLY_WOUNDED = 3
    DEAD = 4


def total_shock(earlier: int, latest: int, pain: int) -> int:
    """Shock adds up to -4, unless a single blow gave more."""
    return max(earlier, latest, min(earlier + latest, 4 * pain))


def must_roll_knockdown(wound: Wound, victim: Victim) -> bool:
    tender = Part.VITALS <= wound.part <= Part.FACE and victim.tolerance < Tolerance.HOMOGENOUS
    # High Pain Threshold spares the shock, not the roll.
    shocking = wound.shock > 0 or (victim.pain == 0 and wound.injury >= max(victim.hp // 10, 1))
    return wound.major or (tender and shocking)


def knockdown_penalty(wound: Wound, victim: Victim) -> int:
    if not wound.major or victim.tolerance >= Tolerance.HOMOGENOUS:
        return 0
    if wound.part in (Part.SKULL, Part.EYE):
        return -10
    if wound.part in (Part.FACE, Part.VITALS) or (wound.part == Part.GROIN and victim.male):
        return -5
    return 0


def knockdown_fate(score: int, roll: int) -> Fate:
    outcome = judge(score, roll)
    if succeeded(outcome):
        return Fate.FINE
    badly = outcome == Outcome.CRITICAL_FAILURE or margin(score, roll) <= -5
    return Fate.UNCONSCIOUS if badly else Fate.STUNNED


def multiples_below_zero(hp: int, max_hp: int) -> int:
    return max(-hp, 0) // max_hp


def death_rolls(before: int, after: int, max_hp: int) -> int:
    """One for each multiple of -HP that this injury reached."""
    return multiples_below_zero(after, max_hp) - multiples_below_zero(before, max_hp)


def death_fate(score: int, roll: int, hard_to_kill: int) -> Fate:
    """`score` includes Hard to Kill; whom only that saves collapses as if dead (B58)."""
    outcome = judge(score, roll)
    if succeeded(outcome):
        return Fate.FINE if succeeded(judge(score - hard_to_kill, roll)) else Fate.UNCONSCIOUS
    narrowly = outcome == Outcome.FAILURE and margin(score, roll) >= -2
    return Fate.MORTALLY_WOUNDED if narrowly else Fate.DEAD


def blast_of(max_hp: int) -> Damage:
    """Of the Explosive: 6d for each 10 HP (B137)."""
    dice = Dice(6, 0, max_hp // 10) if max_hp > 100 else Dice(max(6 * max_hp // 10, 1))
    return Damage(dice, DamageType.CRUSHING, modifiers=("ex",))


def is_low(points: int, maximum: int) -> bool:
    """Under a third of HP or FP, which halves Move and Dodge."""
    return 3 * points < maximum


def fatigue_costs(loss: int, fp: int, max_fp: int) -> tuple[int, int]:
    """The FP and HP that a loss of FP takes. Below 0 it costs both; at -FP, only HP."""
    return max(min(loss, fp + max_fp), 0), max(loss - max(fp, 0), 0)
