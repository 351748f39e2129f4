"""The defense that a fighter takes. It follows `defenses.plan` and `reference.defenses`."""

from typing import NamedTuple

from combat.simulation.kernel import in_hands, status
from combat.simulation.kernel.records import (
    NOBODY,
    Fight,
    Fighter,
    Flight,
    Place,
    Pose,
    Taken,
    WeaponMode,
)
from combat.simulation.scenario import tactics
from combat.simulation.scenario.tactics import NEVER, Ward
from rules.core import scores
from rules.core.dice import Dice
from rules.damage.grazes import defense_bonuses
from rules.fighting.beams import contest_score
from rules.fighting.maneuvers import ALL_OUT_DEFENSE


class Threat(NamedTuple):
    attacker: int
    dice: Dice
    deceptive: int
    grazed: bool


class Guard(NamedTuple):
    ward: Ward
    mode: int  # any, for a Dodge
    score: int
    retreats: bool


def choose(fight: Fight, me: Fighter, mode: WeaponMode, place: Place, threat: Threat) -> Guard:
    now, melee = me.now, mode.flight == Flight.MELEE
    is_free = (now.retreated_from == NOBODY) & (not status.is_stunned(me))
    can_retreat = is_free & (now.pose != Pose.KNEELING) & (now.pose != Pose.SITTING)
    retreats = melee & me.habits.retreats & can_retreat
    has_retreated = melee & (now.retreated_from == threat.attacker)
    gives_ground = retreats | has_retreated
    edge = me.edges[int(not melee)]
    parrier, parry = _best_parry(me, mode, has_retreated, retreats)
    dodge = now.dodge + edge.dodge + ALL_OUT_DEFENSE * (now.taken == Taken.ALL_OUT_DODGE)
    dodge += gives_ground * scores.retreat_bonus(True)
    can_block = (now.blocker != NOBODY) & (not now.blocked) & (mode.flight != Flight.SHOT)
    block = now.block + scores.BLOCK_FLAIL * mode.flail + gives_ground * scores.retreat_bonus(False)
    block, power_parry = block + edge.block if can_block else NEVER, NEVER
    if mode.beam and _would_power_parry(me, threat.dice):
        power_parry = me.scores.power_parry + edge.power_parry
        power_parry += gives_ground * scores.retreat_bonus(False)
    ward = tactics.best_ward(me.habits.ward, dodge, parry, block, power_parry)
    if now.taken == Taken.ALL_OUT_ATTACK or now.no_defense:
        ward = Ward.NONE
    used, score = 0, dodge
    if ward == Ward.PARRY:
        used, score = parrier, parry
    elif ward == Ward.BLOCK:
        used, score = now.blocker, block
    elif ward == Ward.POWER_PARRY:
        used, score = me.reply, power_parry
    return Guard(ward, used, score + _shared_modifiers(fight, me, mode, place, threat), retreats)


def _shared_modifiers(
    fight: Fight, me: Fighter, mode: WeaponMode, place: Place, threat: Threat
) -> int:
    now = me.now
    total = fight.stances[now.pose].defense + now.defense_bonus - threat.deceptive
    if me.db and mode.flight != Flight.SHOT and now.shield != NOBODY:
        total += me.db
    total += scores.STUNNED_DEFENSE * (status.is_stunned(me) | now.recovering)
    flat, pd, eased, _ = defense_bonuses(fight.rules.easing, place.pd, threat.grazed, False)
    return total + flat + pd + eased


def _best_parry(
    me: Fighter, against: WeaponMode, has_retreated: bool, retreats: bool
) -> tuple[int, int]:
    """The mode, and its score. As at the table, they are ranked before a Retreat is added."""
    found, best, bonus, thrown = NOBODY, NEVER, 0, against.flight == Flight.THROWN
    for index in range(me.parrier_count if against.flight <= Flight.THROWN else 0):
        each = me.parriers[index]
        giving_ground = scores.retreat_bonus(each.deft)
        total = each.score + thrown * each.against_thrown + has_retreated * giving_ground
        if total <= best:  # only penalties are still to come
            continue
        total += scores.PARRY_FLAIL * against.flail
        total += scores.repeated_parry_penalty(
            me.now.parries[each.weapon], each.fencing, each.is_master
        )
        total += scores.parry_penalty(thrown, against.small, against.swung & each.fears_swings)
        is_spent = each.unbalanced & (me.now.attacked_with >> each.weapon & 1)
        is_outmatched = against.flail & each.too_light_for_flails | (against.weight > each.heaviest)
        if (total > best) & (not (is_spent | is_outmatched)) & in_hands.is_ready(me, each.mode):
            found, best, bonus = each.mode, total, retreats * giving_ground
    return found, best + bonus


def _would_power_parry(me: Fighter, force: Dice) -> bool:
    if me.reply == NOBODY or me.now.power_parried:
        return False
    beam = me.modes[me.reply]
    own, theirs = contest_score(beam.harm.dice, 1).score, contest_score(force, 1).score
    can_fire = beam.magazine.shots != 0 and tactics.can_afford(in_hands.spare_fp(me), beam.fp_cost)
    return (
        can_fire
        and in_hands.is_ready(me, me.reply)
        and tactics.dares_to_meet(me.habits, own, theirs)
    )
