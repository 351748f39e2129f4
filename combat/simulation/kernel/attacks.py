"""An exchange, from the attack's skill to its defense. It follows `attacks.skill`,
`attacks.decide` and `defenses.decide`."""

from typing import NamedTuple

from combat.simulation.kernel import beams, dice, fumbles, guards, in_hands, status, wounds
from combat.simulation.kernel.guards import Guard, Threat
from combat.simulation.kernel.records import NOBODY, Fight, Fighter, Flight, Grip, Pose, WeaponMode
from combat.simulation.kernel.wounds import UNROLLED, Blow
from combat.simulation.scenario import tactics
from combat.simulation.scenario.tactics import Stance, Ward
from rules.core.checks import LOWEST_SKILL, Outcome, judge, margin
from rules.core.dice import multiplied, plus
from rules.core.scores import range_penalty
from rules.damage.body import Part, can_aim_at, near_miss_hits_torso
from rules.damage.grazes import Defended, Trigger, judge_attack, judge_defense
from rules.fighting import maneuvers, ranged
from rules.fighting.heavy_parries import chance_to_break
from rules.space.size import size_to_hit


class Attempt(NamedTuple):
    skill: int
    place: int  # NOBODY for a random one
    yards: int
    shots: int
    projectiles: int
    clump: int


def aimed_seconds(me: Fighter, mode: WeaponMode, foe: Fighter) -> int:
    now = me.now
    return now.aim_seconds if now.aim_target == foe.index and now.aim_weapon == mode.weapon else 0


def plan(
    fight: Fight, me: Fighter, mode: WeaponMode, foe: Fighter, stance: Stance, pose: Pose
) -> Attempt:
    yards, is_ranged = tactics.yards_apart(me.now.position, foe.now.position), mode.flight > 0
    skill = me.now.attack_bonus - status.shock(me)
    shots, projectiles, clump = 1, 1, 0
    if stance == Stance.ALL_OUT_DETERMINED:
        skill += maneuvers.determined_bonus(is_ranged)
    if is_ranged:
        shots = tactics.burst(me.habits, mode.fewest_shots, mode.rate_of_fire, mode.magazine.shots)
        clump = ranged.clump(mode.pellets, yards, mode.half_damage_yards)
        projectiles = shots if clump else shots * mode.pellets
        if yards != me.last_range:
            me.last_range, me.last_range_penalty = yards, range_penalty(yards)
        skill += me.last_range_penalty * (not mode.is_a_jet)
        skill += foe.sm + ranged.rapid_fire_bonus(projectiles)
        seconds = aimed_seconds(me, mode, foe)
        skill += mode.ranged_skills[(seconds > 0) + 2 * (shots > ranged.MOST_SINGLE_SHOTS)]
        if seconds:
            skill += ranged.aim_bonus(mode.accuracy, mode.scope, seconds, False)
    else:
        skill += mode.melee_skills[pose] + size_to_hit(me.sm, foe.sm, fight.rules.relative_size)
    place = foe.aimpoints[me.aims_at]
    if place != foe.center and _can_aim(mode, foe, place):
        aimed = skill + _at(fight, foe, place, is_ranged)
        if aimed >= LOWEST_SKILL:
            return Attempt(aimed, place, yards, shots, projectiles, clump)
    if is_ranged | foe.has_an_odd_center:
        skill += _at(fight, foe, foe.center, is_ranged)
    return Attempt(skill, foe.center, yards, shots, projectiles, clump)


def _can_aim(mode: WeaponMode, foe: Fighter, place: int) -> bool:
    if place == NOBODY:
        return True
    return can_aim_at(foe.places[place].part, mode.harm.type) and not foe.now.crippled >> place & 1


def _at(fight: Fight, foe: Fighter, place: int, is_ranged: bool) -> int:
    posture = fight.stances[foe.now.pose].as_target * is_ranged
    if place == NOBODY:
        return posture
    aimed = foe.places[place]
    shielded = aimed.shield_side and foe.now.shield != NOBODY
    return aimed.penalty * (1 + shielded) + posture * (not Part.SKULL <= aimed.part <= Part.NECK)


def attack(
    fight: Fight, me: Fighter, mode: WeaponMode, foe: Fighter, stance: Stance, attempt: Attempt
) -> None:
    melee = mode.flight == Flight.MELEE
    deceptive = tactics.deception(me.habits, attempt.skill) if melee else 0
    skill = attempt.skill - 2 * deceptive
    _declare(fight, me, mode, attempt.shots)
    if me.now.out:
        return
    roll = dice.roll(fight, 3)
    fight.attacks += 1
    place = foe.center if attempt.place == NOBODY else attempt.place
    may_stray = place != foe.center and near_miss_hits_torso(foe.places[place].part)
    outcome = judge(skill, roll, not melee)
    strike = judge_attack(
        skill, roll, fight.rules.trigger, may_stray, foe.places[place].graze_width
    )
    if not strike.hits:
        if outcome == Outcome.CRITICAL_FAILURE:
            fumbles.fumble(fight, me, mode, foe, False)
        elif mode.kick:
            status.keep_balance(fight, me, 0)
        return
    force = wounds.dice_of(mode.harm)
    bonus = (
        maneuvers.strong_bonus(force) if (stance == Stance.ALL_OUT_STRONG) & mode.st_based else 0
    )
    burst = attempt.projectiles > 1
    blow = Blow(
        multiplied(plus(force, bonus), attempt.clump or 1),
        foe.center if strike.strays else attempt.place,
        ranged.hits_scored(attempt.projectiles, margin(skill, roll), mode.recoil) if burst else 1,
        int(strike.grazes),
        outcome == Outcome.CRITICAL_SUCCESS,
        0 < mode.half_damage_yards <= attempt.yards,
        attempt.clump or 1,
        melee and mode.swung,
        UNROLLED,
    )
    if not blow.critical:
        threat = Threat(me.index, blow.dice, deceptive, strike.grazes)
        blow = _defend(fight, foe, me, mode, blow, threat, attempt.yards)
    if blow.hits:
        wounds.land(fight, me, mode, foe, blow)


def _declare(fight: Fight, me: Fighter, mode: WeaponMode, shots: int) -> None:
    me.now.attacked_with |= 1 << mode.weapon
    if in_hands.is_untried(me, mode):
        in_hands.bring_up(me, mode)
    status.lose_aim(me)
    status.tire(fight, me, mode.fp_cost)
    in_hands.use(me, mode, shots)


def _with(blow: Blow, hits: int, grazing_rolls: int) -> Blow:
    return Blow(
        blow.dice, blow.place, hits, grazing_rolls, False, blow.half_damage, blow.dr_factor,
        blow.sticks, UNROLLED,
    )  # fmt: skip


def _defend(
    fight: Fight,
    me: Fighter,
    foe: Fighter,
    mode: WeaponMode,
    blow: Blow,
    threat: Threat,
    yards: int,
) -> Blow:
    """What is left of the blow."""
    place = me.places[me.center if blow.place == NOBODY else blow.place]
    guard = guards.choose(fight, me, mode, place, threat)
    if guard.ward == Ward.NONE:
        return blow
    _spend(fight, me, guard, foe)
    roll = dice.roll(fight, 3)
    if guard.ward == Ward.POWER_PARRY:
        status.lose_aim(me)
        meets = judge_defense(guard.score, roll, Trigger.OFF, 1) == Defended.FULLY
        return meet(fight, me, foe, mode, blow, yards) if meets else blow
    outcome = judge(guard.score, roll)
    defended = judge_defense(guard.score, roll, fight.rules.trigger, place.graze_width)
    blade = me.modes[guard.mode]
    if mode.weight >= blade.breaks_under and guard.ward == Ward.PARRY and defended != Defended.NOT:
        strain(fight, me, blade, mode.weight)
    avoided = int(defended == Defended.FULLY)
    if blow.hits > 1 and avoided and guard.ward == Ward.DODGE:
        perfect = outcome == Outcome.CRITICAL_SUCCESS
        avoided = ranged.hits_dodged(blow.hits, margin(guard.score, roll), perfect)
    if outcome == Outcome.CRITICAL_SUCCESS and mode.flight == Flight.MELEE:
        fumbles.fumble(fight, foe, mode, me, False)
    elif outcome == Outcome.CRITICAL_FAILURE:
        botch(fight, me, guard, foe)
    status.lose_aim(me)
    if mode.unarmed and avoided == blow.hits and guard.ward == Ward.PARRY:
        counter(fight, me, blade, foe, mode)
    return _with(blow, blow.hits - avoided, blow.grazing_rolls + (defended == Defended.PARTLY))


def _spend(fight: Fight, me: Fighter, guard: Guard, foe: Fighter) -> None:
    now, mode = me.now, me.modes[guard.mode]
    now.retreated_from = foe.index if guard.retreats else now.retreated_from
    now.parries[mode.weapon] += guard.ward == Ward.PARRY
    now.blocked |= guard.ward == Ward.BLOCK
    if guard.ward == Ward.POWER_PARRY:
        now.power_parried = True
        in_hands.use(me, mode, 1)
        status.tire(fight, me, mode.fp_cost)
    if in_hands.is_untried(me, mode) & (guard.ward != Ward.DODGE):
        in_hands.bring_up(me, mode)


def strain(fight: Fight, me: Fighter, blade: WeaponMode, weight: int) -> None:
    """It has parried a much heavier weapon."""
    if dice.roll(fight, 1) <= chance_to_break(blade.weight, weight, blade.quality):
        in_hands.set_grip(me, blade, Grip.BROKEN)


def botch(fight: Fight, me: Fighter, guard: Guard, foe: Fighter) -> None:
    if guard.ward == Ward.DODGE:
        me.now.pose = Pose.LYING
    elif guard.ward == Ward.PARRY:
        fumbles.fumble(fight, me, me.modes[guard.mode], foe, True)
    else:
        in_hands.set_grip(me, me.modes[guard.mode], Grip.UNREADY)


def counter(fight: Fight, me: Fighter, blade: WeaponMode, foe: Fighter, fist: WeaponMode) -> None:
    cuts = blade.has_own_harm and not (blade.unarmed or me.now.out)
    if cuts and dice.passes(fight, blade.level + fist.counter_penalty):
        harm = blade.own_harm
        wounds.suffer_by_chance(fight, foe, wounds.dice_of(harm), harm, fist.limb, False)


def meet(fight: Fight, me: Fighter, foe: Fighter, mode: WeaponMode, blow: Blow, yards: int) -> Blow:
    reply = me.modes[me.reply]
    if me.now.out:  # from the effort
        return blow
    if not fight.rules.contests:
        return beams.weakened(fight, mode, blow, reply)
    victory = beams.clash(fight, blow.dice, reply)
    if victory < 0:
        wounds.land(fight, me, reply, foe, beams.return_blow(reply, foe.center, yards))
    return _with(blow, int(victory > 0), 0)
