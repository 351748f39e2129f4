"""A fighter's condition. It follows `injury.condition`, `injury.status` and `checks.rolls`."""

from combat.simulation.kernel import dice, in_hands
from combat.simulation.kernel.records import (
    DOUSED,
    MOST_EFFECTS,
    NOBODY,
    Doom,
    Fight,
    Fighter,
    Pace,
    Pose,
)
from rules.core.checks import judge, succeeded
from rules.core.ratio import half_up
from rules.damage.body import is_leg_or_foot
from rules.health import injury
from rules.health.injury import Fate

_POSES = len(Pose)


def is_stunned(me: Fighter) -> bool:
    return me.now.stunned | me.now.mentally_stunned


def is_able(me: Fighter) -> bool:
    return not (me.now.out | is_stunned(me) | me.now.no_action)


def shock(me: Fighter) -> int:
    return me.now.turn_shock or me.now.shock


def is_very_tired(me: Fighter) -> bool:
    return me.max_fp > 0 and injury.is_low(me.now.fp, me.max_fp)


def weaken(me: Fighter) -> None:
    """After any change in HP, FP or gait."""
    now = me.now
    weaknesses = int(injury.is_low(now.hp, me.victim.hp) & me.reels) + int(is_very_tired(me))
    dodge = half_up(me.scores.dodge) if weaknesses else me.scores.dodge
    phase = int(me.has_phases & (now.hp < 0))
    now.dodge = half_up(dodge) if weaknesses > 1 else dodge
    now.phase, now.pace = phase, (6 * now.gait + 3 * phase + weaknesses) * _POSES


def pace(me: Fighter) -> Pace:
    return me.paces[me.now.pace + me.now.pose]


def take_stock(me: Fighter) -> None:
    """Of his effects and crippled parts."""
    now = me.now
    now.attack_bonus, now.defense_bonus, now.no_action, now.no_defense = now.dx, 0, False, False
    useless, lost_hands, lost_legs = now.crippled | now.severed, 0, 0
    for index in range(now.effect_count):
        effect = me.effects[index]
        now.attack_bonus += effect.attack
        now.defense_bonus += effect.defense
        now.no_action |= effect.no_action
        now.no_defense |= effect.no_defense
        useless |= effect.disables
    for index in range(me.place_count if useless else 0):
        if useless >> index & 1:
            lost_hands |= me.places[index].hand
            lost_legs += is_leg_or_foot(me.places[index].part)
    now.lame, now.gait = lost_legs >= me.lame_at, me.gaits[lost_legs]
    weaken(me)
    now.working_hands = 2 + me.extra_hands - (lost_hands & 1) - (lost_hands >> 1)
    in_hands.take_stock(me)


def begin_effect(
    me: Fighter, seconds: int, attack: int, defense: int, no_action: bool, disables: int
) -> None:
    if me.now.effect_count == MOST_EFFECTS:
        raise OverflowError("A fighter bears more effects than the kernel has room for.")
    effect = me.effects[me.now.effect_count]
    effect.seconds, effect.attack, effect.defense = seconds, attack, defense
    effect.no_action, effect.no_defense, effect.disables = no_action, False, disables
    me.now.effect_count += 1
    take_stock(me)


def age_effects(me: Fighter) -> None:
    kept = 0
    for index in range(me.now.effect_count):
        me.effects[index].seconds -= 1
        if me.effects[index].seconds > 0:
            me.effects[kept] = me.effects[index]
            kept += 1
    if kept < me.now.effect_count:
        me.now.effect_count = kept
        take_stock(me)


def catch_fire(me: Fighter, blaze: int) -> None:
    if blaze > me.now.blaze:
        set_blaze(me, blaze * (blaze != DOUSED))


def set_blaze(me: Fighter, blaze: int) -> None:
    me.now.blaze, me.now.beaten, me.now.dx = blaze, 0, me.fires[blaze].dx
    take_stock(me)


def set_target(fight: Fight, me: Fighter, foe: int) -> None:
    if me.now.target != NOBODY:
        fight.fighters[me.now.target].now.beset_by -= 1
    if foe != NOBODY:
        fight.fighters[foe].now.beset_by += 1
    me.now.target = foe


def drop_out(fight: Fight, me: Fighter) -> None:
    if not me.now.out:
        me.now.out = True
        fight.standing[me.side] -= 1
        set_target(fight, me, NOBODY)


def suffer(fight: Fight, me: Fighter, fate: Fate) -> None:
    now = me.now
    if fate == Fate.FINE or (fate == Fate.UNCONSCIOUS and not me.faints):
        return
    now.pose, now.recovering = Pose.LYING, False
    now.stunned |= fate == Fate.STUNNED
    now.unconscious |= fate == Fate.UNCONSCIOUS
    now.mortally_wounded |= fate == Fate.MORTALLY_WOUNDED
    now.dead |= fate == Fate.DEAD
    if fate == Fate.STUNNED:
        in_hands.disarm(me)
    else:
        drop_out(fight, me)


def depth(me: Fighter) -> int:
    """It spares most fighters a division."""
    is_deep = me.now.hp <= -me.victim.hp
    return injury.multiples_below_zero(me.now.hp, me.victim.hp) if is_deep else 0


def after_loss(fight: Fight, me: Fighter, hp_before: int, doom: Doom) -> int:
    """How many death rolls he has coming."""
    now = me.now
    weaken(me)
    if now.dead:
        return 0
    if me.heals and now.hp < hp_before and not now.is_hurt:
        now.is_hurt, now.hurt_in = True, fight.round
    below = depth(me)
    if below and _is_dead(me, hp_before, below, doom):
        suffer(fight, me, Fate.DEAD)
        return 0
    if me.max_fp > 0 and now.fp <= -me.max_fp and not now.out:
        suffer(fight, me, Fate.UNCONSCIOUS)
    return injury.death_rolls(hp_before, now.hp, me.victim.hp) if below and doom.rolls else 0


def _is_dead(me: Fighter, hp_before: int, below: int, doom: Doom) -> bool:
    if doom.undying:
        return hp_before - me.now.hp >= injury.DESTROYED_AT * me.victim.hp
    return below >= doom.dead_at


def roll_for_death(fight: Fight, me: Fighter, rolls: int) -> None:
    for _ in range(rolls):
        if not me.now.dead:
            roll = dice.roll(fight, 3)
            fate = injury.death_fate(me.scores.death, roll, me.hard_to_kill)
            has_failed = not succeeded(judge(me.scores.death, roll))
            if has_failed and me.victim.brittle:
                me.now.hp = min(me.now.hp, -injury.DESTROYED_AT * me.victim.hp)
            is_his_last = has_failed and (me.now.mortally_wounded or me.victim.brittle)
            suffer(fight, me, Fate.DEAD if is_his_last else fate)


def hurt(fight: Fight, me: Fighter, hp: int) -> None:
    me.now.hp -= hp
    roll_for_death(fight, me, after_loss(fight, me, me.now.hp + hp, me.doom))


def tire(fight: Fight, me: Fighter, fp: int) -> None:
    """His tactics never spend what he does not have."""
    if fp and me.tires:
        me.now.fp -= fp
        after_loss(fight, me, me.now.hp, me.doom)


def keep_balance(fight: Fight, me: Fighter, modifier: int) -> None:
    is_moot = me.now.out or me.now.pose == Pose.LYING
    if not (is_moot or dice.passes(fight, me.scores.balance + me.now.dx + modifier)):
        me.now.pose = Pose.LYING


def lose_aim(me: Fighter) -> None:
    me.now.aim_seconds = 0
