"""What a simulated fighter decides. Both engines call these, so they take only integers."""

from enum import IntEnum
from typing import NamedTuple

from rules.core.checks import LOWEST_SKILL

ENDLESS = -1  # shots, spare rounds or FP that nobody counts
NEVER = -(2**40)  # a defense that he lacks, or the HP at which the dauntless give up
ABREAST = 2  # yards between neighbors without a map, which only a blast cares about
_CROWDED = 3  # how many yards farther he would go, for each friend who has that foe already
SURE_SHOT = 12  # at this skill he does not stop to aim
_ENGAGED = 2  # with a foe this near, there is no time to reload


class Pick(IntEnum):
    NEAREST = 0
    WEAKEST = 1
    STRONGEST = 2
    RANDOM = 3
    FIRST = 4


class Stance(IntEnum):
    """His maneuver."""

    ATTACK = 0
    ALL_OUT_DETERMINED = 1
    ALL_OUT_DOUBLE = 2
    ALL_OUT_STRONG = 3
    ALL_OUT_DODGE = 4


class Ward(IntEnum):
    """His defense."""

    DODGE = 0
    PARRY = 1
    BLOCK = 2
    POWER_PARRY = 3
    NONE = 4
    BEST = 5


class Act(IntEnum):
    ATTACK = 0
    AIM = 1
    READY = 2
    RELOAD = 3
    CLOSE = 4
    DEFEND = 5


class Habits(NamedTuple):
    """A fighter's `Tactics` in numbers."""

    pick: Pick
    stance: Stance
    deceptive_to: int
    aim: int
    shots: int
    ward: Ward
    retreats: bool
    gives_up_at: int  # in HP


class Prospect(NamedTuple):
    """A foe who is still fighting."""

    yards: int
    hp: int
    max_hp: int
    beset_by: int  # how many others have gone for him
    is_his: bool  # he is the target already
    luck: int  # 0, unless he picks at random


class Option(NamedTuple):
    """One attack of his repertoire."""

    broken: bool
    hands_lacking: int
    shots: int
    spare: int
    thrown: bool
    fp_cost: int
    shortest: int  # of its reach


class Opening(NamedTuple):
    """How he stands with the attack that he has chosen."""

    ready: bool
    empty: bool
    in_reach: bool
    can_close: bool
    ranged: bool
    skill: int
    accuracy: int
    aimed: int  # seconds
    aim_spoiled: bool


def stays_on(pick: Pick, yards: int, mutual: bool, beset: bool) -> bool:
    """With a target who is still fighting. He looks for a nearer one only if others go for him."""
    is_held = (yards <= _ENGAGED) | mutual | (not beset)
    return pick != Pick.WEAKEST and (pick != Pick.NEAREST or is_held)


def reluctance(pick: Pick, foe: Prospect) -> int:
    """He goes for the foe with the least, and of equals the first."""
    if pick == Pick.NEAREST:
        return foe.yards + _CROWDED * (foe.beset_by - 2 * foe.is_his)
    if pick == Pick.WEAKEST:
        return foe.hp
    if pick == Pick.STRONGEST:
        return -foe.max_hp
    return foe.luck


def can_afford(fp: int, cost: int) -> bool:
    """He keeps his last FP."""
    return cost == 0 or fp == ENDLESS or fp > cost


def is_worth_using(option: Option, fp: int, yards: int, step: int) -> bool:
    if option.shortest > max(yards + step, 1):
        return False
    if option.broken or option.hands_lacking > 0 or not can_afford(fp, option.fp_cost):
        return False
    return option.shots != 0 or not (option.thrown or option.spare == 0 or yards <= _ENGAGED)


def enraged(habits: Habits) -> Habits:
    """A berserker makes All-Out Attacks, takes no aim and never gives up (B124)."""
    is_all_out = Stance.ATTACK < habits.stance < Stance.ALL_OUT_DODGE
    stance = habits.stance if is_all_out else Stance.ALL_OUT_DETERMINED
    return habits._replace(stance=stance, aim=0, gives_up_at=NEVER)


def stance_with(stance: Stance, ranged: bool) -> Stance:
    is_for_melee = stance in (Stance.ALL_OUT_DOUBLE, Stance.ALL_OUT_STRONG)
    return Stance.ATTACK if ranged and is_for_melee else stance


def next_act(habits: Habits, now: Opening) -> Act:
    if habits.stance == Stance.ALL_OUT_DODGE:
        return Act.DEFEND
    if not now.ready:
        return Act.READY
    if now.empty:
        return Act.RELOAD
    if now.ranged and now.in_reach and _is_worth_aiming(habits, now):
        return Act.AIM
    if now.in_reach and now.skill >= LOWEST_SKILL:
        return Act.ATTACK
    return Act.CLOSE if now.can_close else Act.DEFEND


def _is_worth_aiming(habits: Habits, now: Opening) -> bool:
    """One who is made to dodge each turn would otherwise never shoot."""
    if now.aimed > 0:
        return now.aimed < habits.aim
    helps = now.accuracy > 0 and LOWEST_SKILL - now.accuracy <= now.skill < SURE_SHOT
    return helps and habits.aim > 0 and not now.aim_spoiled


def can_go_on(now: Opening) -> bool:
    """With a second attack in one turn."""
    return now.ready and not now.empty and now.in_reach and now.skill >= LOWEST_SKILL


def deception(habits: Habits, skill: int) -> int:
    return max(skill - habits.deceptive_to, 0) // 2


def burst(habits: Habits, fewest: int, rate_of_fire: int, left: int) -> int:
    shots = min(max(habits.shots, fewest), rate_of_fire)
    return shots if left == ENDLESS else max(min(shots, left), 1)


def yards_apart(one: int, other: int) -> int:
    """Without a map, each stands somewhere on one line."""
    return max(abs(one - other), 1)


def closed_in(position: int, foe: int, shortest: int, longest: int, stride: int) -> int:
    """Where he gets to. He stops once the foe is in reach, and backs off if too near."""
    apart = yards_apart(position, foe)
    if apart < shortest:
        apart = min(shortest, apart + stride)
        return foe - apart if foe > position else foe + apart
    yards = max(min(apart - longest, stride), 0)
    return position + yards if foe > position else position - yards


def dares_to_meet(habits: Habits, own_force: int, force: int) -> bool:
    """Unless he is told to, he sends no beam against one that is much the stronger."""
    return habits.ward == Ward.POWER_PARRY or 5 * own_force >= 4 * force


def best_ward(wanted: Ward, dodge: int, parry: int, block: int, power_parry: int) -> Ward:
    """The one that he wants if he has it, and else the best. A Dodge uses nothing up."""
    scores = (dodge, parry, block, power_parry)
    if wanted == Ward.NONE or (wanted < Ward.NONE and scores[wanted] != NEVER):
        return wanted
    best = max(scores)
    if best == NEVER:
        return Ward.NONE
    if dodge == best:
        return Ward.DODGE
    if block == best:
        return Ward.BLOCK
    return Ward.PARRY if parry == best else Ward.POWER_PARRY
