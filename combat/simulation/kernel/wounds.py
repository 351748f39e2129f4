"""A blow that lands. It follows `attacks.landing`, `injury.wounds` and `injury.aftermath`."""

from typing import NamedTuple

from combat.simulation.kernel import bleeding, dice, in_hands, status
from combat.simulation.kernel.records import (
    NO_ROLL,
    NOBODY,
    Fight,
    Fighter,
    Flight,
    Grip,
    Harm,
    Pose,
    Verdict,
    WeaponMode,
)
from combat.simulation.kernel.verdicts import verdict_on
from rules.core.dice import Dice
from rules.damage.body import Part, can_aim_at, is_extremity, is_leg_or_foot, is_limb
from rules.damage.criticals import DAZED, NORMAL, Critical, critical_hit, is_head_blow
from rules.damage.grazes import GRAZING_KICK, graze_levels, marks_on
from rules.damage.types import DamageType, basic_damage
from rules.health import injury

UNROLLED = -1
_DAZED_SECONDS = DAZED.seconds or 0


class Blow(NamedTuple):
    dice: Dice
    place: int  # NOBODY until it is rolled
    hits: int
    grazing_rolls: int
    critical: bool
    half_damage: bool
    dr_factor: int
    sticks: bool  # it is swung, and so stays in if it is a pick
    basic: int  # UNROLLED, or what another beam has left of it


def dice_of(harm: Harm) -> Dice:
    return Dice(harm.dice.number, harm.dice.adds, harm.dice.multiplier)


def land(fight: Fight, attacker: Fighter, mode: WeaponMode, target: Fighter, blow: Blow) -> None:
    for hit in range(blow.hits):
        place, critical, basic = blow.place, NORMAL, blow.basic
        if place == NOBODY:
            place = target.rolled[dice.roll(fight, target.location_dice)]
        if blow.critical and hit == 0:
            reaches_eye = target.eye != NOBODY and can_aim_at(Part.EYE, mode.harm.type)
            head = is_head_blow(target.places[place].part, mode.harm.type)
            critical = critical_hit(dice.roll(fight, 3), head, reaches_eye)
            place = target.eye if critical.eye else place
        if basic == UNROLLED:
            rolled = (
                6 * blow.dice.number if critical.maximum else dice.roll(fight, blow.dice.number)
            )
            halvings = int(blow.half_damage)
            basic = basic_damage(blow.dice, rolled, mode.harm.type, halvings, critical.multiplier)
        grazes = graze_levels(_marks(blow, hit), fight.rules.easing.stacking)
        result = injure(fight, target, mode.harm, place, basic, grazes, critical, blow.dr_factor)
        if result.impaled & blow.sticks & (mode.hands > 0):
            in_hands.set_grip(attacker, mode, Grip.STUCK)
            pick = attacker.weapons[mode.weapon]
            pick.lodged, pick.injury = True, result.injury
            pick.victim, pick.place = target.index, place
    for hit in range(blow.hits if fight.rules.half_miss | fight.rules.ricochets else 0):
        if _marks(blow, hit):
            _after_a_graze(fight, attacker, mode)


def _marks(blow: Blow, hit: int) -> int:
    return blow.grazing_rolls if blow.hits == 1 else marks_on(hit, blow.hits, blow.grazing_rolls)


def _after_a_graze(fight: Fight, attacker: Fighter, mode: WeaponMode) -> None:
    if fight.rules.half_miss and mode.kick:
        status.keep_balance(fight, attacker, GRAZING_KICK)
    elif fight.rules.ricochets and mode.flight != Flight.MELEE and not mode.unarmed:
        dice.roll(fight, 1)  # nobody stands in its way, whichever way it goes


def suffer_by_chance(
    fight: Fight, me: Fighter, force: Dice, harm: Harm, place: int, halved: bool
) -> None:
    """From his own blade, a wall or a parrying weapon."""
    rolled = dice.roll(fight, force.number)
    basic = basic_damage(force, rolled, harm.type, int(halved), 1)
    injure(fight, me, harm, me.places[place].struck, basic, 0, NORMAL, 1)


def injure(
    fight: Fight,
    me: Fighter,
    harm: Harm,
    place: int,
    basic: int,
    grazes: int,
    critical: Critical,
    dr_factor: int,
) -> Verdict:
    now, is_fatigue = me.now, harm.type == DamageType.FATIGUE
    place = me.center if is_fatigue else place
    result = verdict_on(fight, me, harm, place, basic, grazes, critical, dr_factor)
    fp_lost, hp_lost = 0, result.injury
    if is_fatigue:
        fp_lost, hp_lost = injury.fatigue_costs(hp_lost, now.fp, me.max_fp) if me.tires else (0, 0)
    now.hp -= hp_lost
    now.fp -= fp_lost
    now.shock = injury.total_shock(now.shock, result.shock, me.victim.pain)
    if result.bleeds:
        bleeding.cut(fight, me)
    if me.heals and me.receptions[result.reception].beyond_regeneration:
        now.beyond_regeneration += hp_lost
    now.hits += 1
    now.grazes += grazes > 0
    _follow(fight, me, result, critical, now.hp + hp_lost)
    return result


def _follow(fight: Fight, me: Fighter, result: Verdict, critical: Critical, hp_before: int) -> None:
    now, place, part = me.now, result.place, me.places[result.place].part
    if result.crippled:
        now.severed |= (result.crippled > 1) << place & ~now.crippled
        now.crippled |= 1 << place
        status.take_stock(me)
    doom = me.receptions[result.reception].doom if result.injury else me.doom
    death_rolls = status.after_loss(fight, me, hp_before, doom)
    if now.dead:
        return
    if result.blaze:
        status.catch_fire(me, result.blaze)
    numbs = critical.numbing and result.penetrated and (is_limb(part) or is_extremity(part))
    if numbs and not result.crippled:
        status.begin_effect(me, me.numb_seconds, 0, 0, False, 1 << place)
    if numbs or result.crippled:
        disable(me, place)
    if critical.disarms:
        in_hands.disarm(me)
    if critical.dazes:
        status.begin_effect(me, _DAZED_SECONDS, 0, 0, True, 0)
    status.roll_for_death(fight, me, death_rolls)
    if result.knockdown != NO_ROLL and not now.out:
        status.suffer(fight, me, injury.knockdown_fate(result.knockdown, dice.roll(fight, 3)))
    if result.knockback and me.trips:
        status.keep_balance(fight, me, 1 - result.knockback)
    is_distracted = now.aim_seconds > 0 and result.injury > 0
    if is_distracted and not (
        now.out or status.is_stunned(me) or dice.passes(fight, me.scores.will)
    ):
        status.lose_aim(me)


def disable(me: Fighter, place: int) -> None:
    if is_leg_or_foot(me.places[place].part):
        if me.now.lame and not me.is_aloft:
            me.now.pose = Pose.LYING
    elif me.places[place].shield_side:
        if me.now.shield != NOBODY:
            in_hands.set_grip(me, me.modes[me.now.shield], Grip.DROPPED)
    elif me.places[place].hand:
        in_hands.disarm(me)
