"""The defense that a fighter takes. It follows `plans.guards` and `live.wards`."""

from typing import NamedTuple

from combat.simulation import tactics
from combat.simulation.kernel import gear, status
from combat.simulation.kernel.records import NOBODY, Arm, Fight, Fighter, Flight, Place, Pose, Taken
from combat.simulation.tactics import NEVER, Ward
from rules import scores
from rules.beams import contest_score
from rules.dice import Dice
from rules.grazes import defense_bonuses
from rules.maneuvers import ALL_OUT_DEFENSE
from rules.ratio import half_up


class Threat(NamedTuple):
    attacker: int
    dice: Dice
    deceptive: int
    grazed: bool


class Guard(NamedTuple):
    ward: Ward
    arm: int
    score: int
    retreats: bool


def choose(fight: Fight, me: Fighter, arm: Arm, place: Place, threat: Threat) -> Guard:
    now, melee = me.now, arm.flight == Flight.MELEE
    if now.taken == Taken.ALL_OUT_ATTACK or now.no_defense:
        return Guard(Ward.NONE, NOBODY, 0, False)
    is_free = now.retreated_from == NOBODY and not status.is_stunned(me)
    can_retreat = is_free and now.pose != Pose.KNEELING and now.pose != Pose.SITTING
    retreats = melee and me.habits.retreats and can_retreat
    has_retreated = melee and now.retreated_from == threat.attacker
    gives_ground = retreats or has_retreated
    parrier, parry = _best_parry(me, arm, has_retreated)
    blocker, block = _best_block(me, arm)
    dodge = _dodge(me) + gives_ground * scores.retreat_bonus(True)
    power_parry = NEVER
    if parrier != NOBODY:
        parry += retreats * scores.retreat_bonus(me.arms[parrier].deft)
    if blocker != NOBODY:
        block += gives_ground * scores.retreat_bonus(False)
    if arm.beam and _would_power_parry(me, threat.dice):
        power_parry = me.scores.power_parry + gives_ground * scores.retreat_bonus(False)
    ward = tactics.best_ward(me.habits.ward, dodge, parry, block, power_parry)
    shared = _shared_modifiers(fight, me, arm, place, threat)
    if ward == Ward.PARRY:
        return Guard(Ward.PARRY, parrier, parry + shared, retreats)
    if ward == Ward.BLOCK:
        return Guard(Ward.BLOCK, blocker, block + shared, retreats)
    if ward == Ward.POWER_PARRY:
        return Guard(Ward.POWER_PARRY, me.reply, power_parry + shared, retreats)
    return Guard(Ward.DODGE if ward == Ward.DODGE else Ward.NONE, NOBODY, dodge + shared, retreats)


def _shared_modifiers(fight: Fight, me: Fighter, arm: Arm, place: Place, threat: Threat) -> int:
    now = me.now
    total = fight.stances[now.pose].defense + now.defense_bonus - threat.deceptive
    if me.db and arm.flight != Flight.SHOT and gear.shield_of(me) != NOBODY:
        total += me.db
    if status.is_stunned(me) or now.recovering:
        total += scores.STUNNED_DEFENSE
    flat, pd, eased, _ = defense_bonuses(fight.rules.easing, place.pd, threat.grazed, False)
    return total + flat + pd + eased


def _dodge(me: Fighter) -> int:
    dodge = me.scores.dodge
    for _ in range(status.weaknesses(me)):
        dodge = half_up(dodge)
    return dodge + ALL_OUT_DEFENSE * (me.now.taken == Taken.ALL_OUT_DODGE)


def _best_parry(me: Fighter, against: Arm, has_retreated: bool) -> tuple[int, int]:
    found, best, thrown = NOBODY, NEVER, against.flight == Flight.THROWN
    for index in range(me.arm_count if against.flight <= Flight.THROWN else 0):
        arm = me.arms[index]
        if arm.parry == NOBODY or (arm.unbalanced and me.now.attacked_with >> arm.weapon & 1):
            continue
        total = arm.parry - me.db + scores.PARRY_FLAIL * against.flail
        parries = me.weapons[arm.weapon].parries
        if parries:
            total += scores.repeated_parry_penalty(parries, arm.fencing, me.is_master)
        total += scores.parry_penalty(thrown, against.small, against.swung and arm.fears_swings)
        total += has_retreated * scores.retreat_bonus(arm.deft)
        if total > best and gear.is_ready(me, arm):
            found, best = index, total
    return found, best


def _best_block(me: Fighter, against: Arm) -> tuple[int, int]:
    found, best = NOBODY, NEVER
    for index in range(0 if me.now.blocked or against.flight == Flight.SHOT else me.arm_count):
        arm = me.arms[index]
        total = arm.block - me.db + scores.BLOCK_FLAIL * against.flail
        if arm.block != NOBODY and total > best and gear.is_ready(me, arm):
            found, best = index, total
    return found, best


def _would_power_parry(me: Fighter, force: Dice) -> bool:
    if me.reply == NOBODY or me.now.power_parried:
        return False
    beam = me.arms[me.reply]
    own, theirs = contest_score(beam.harm.dice, 1).score, contest_score(force, 1).score
    can_fire = beam.magazine.shots != 0 and tactics.can_afford(status.spare_fp(me), beam.fp_cost)
    return can_fire and gear.is_ready(me, beam) and tactics.dares_to_meet(me.habits, own, theirs)
