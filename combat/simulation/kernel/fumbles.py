"""It follows `attacks.fumbles`. Each attack comes with its own copy of the tables."""

from combat.simulation.kernel import dice, in_hands, status, wounds
from combat.simulation.kernel.records import Fight, Fighter, Grip, Harm, Mishap, Pose, WeaponMode
from rules.damage.effects import Effect
from rules.fighting import fumbles
from rules.health.injury import Fate


def _numbers(effect: Effect) -> tuple[int, int, int, bool]:
    return effect.seconds or 0, effect.attack, effect.defense, effect.no_action


_OFF_BALANCE, _GUARD_DOWN = _numbers(fumbles.OFF_BALANCE), _numbers(fumbles.GUARD_DOWN)
_TORN_MUSCLE, _PAIN = _numbers(fumbles.TORN_MUSCLE), fumbles.strained_jaw(0).attack


def fumble(fight: Fight, me: Fighter, mode: WeaponMode, foe: Fighter, parrying: bool) -> None:
    if me.now.out:
        return
    table = 3 * 16 * parrying
    mishap = mode.mishaps[table + dice.roll(fight, 3) - 3]
    if mishap >= Mishap.AGAIN_BREAK:
        table += 16 if mishap == Mishap.AGAIN_BREAK else 32
        mishap = mode.mishaps[table + dice.roll(fight, 3) - 3]
    if mishap in (Mishap.HITS_SELF, Mishap.NICKS_SELF):
        limb = me.right_leg if dice.roll(fight, 1) > 3 else me.right_arm
        force, halved = wounds.dice_of(mode.own_harm), mishap == Mishap.NICKS_SELF
        wounds.suffer_by_chance(fight, me, force, mode.own_harm, limb, halved)
    elif mishap in (Mishap.HITS_OBSTACLE, Mishap.SCRAPES_OBSTACLE):
        force, halved = wounds.dice_of(me.obstacle), mishap == Mishap.SCRAPES_OBSTACLE
        wounds.suffer_by_chance(fight, me, force, _obstacle(me, foe), mode.limb, halved)
    elif mishap in (Mishap.STRAINS_ARM, Mishap.STRAINS_LIMB):
        _strain(fight, me, mode, mishap == Mishap.STRAINS_LIMB)
    else:
        _apply(fight, me, mode, mishap)


def _obstacle(me: Fighter, foe: Fighter) -> Harm:
    for index in range(foe.point_count):
        if in_hands.is_in_hand(foe.weapons[foe.points[index].weapon]):
            return foe.points[index].harm
    return me.obstacle


def _apply(fight: Fight, me: Fighter, mode: WeaponMode, mishap: Mishap) -> None:
    if mishap in (Mishap.BREAKS, Mishap.DROPS, Mishap.FLIES):
        breaks = mishap == Mishap.BREAKS or (mishap == Mishap.DROPS and mode.cheap)
        in_hands.set_grip(me, mode, Grip.BROKEN if breaks else Grip.DROPPED)
        dice.roll(fight, int(mishap == Mishap.FLIES))  # how far
    elif mishap == Mishap.TURNS:
        in_hands.set_grip(me, mode, Grip.UNREADY)
    elif mishap == Mishap.OFF_BALANCE:
        _begin(me, _OFF_BALANCE)
    elif mishap == Mishap.DROPS_GUARD:
        _begin(me, _GUARD_DOWN)
    elif mishap == Mishap.TEARS_MUSCLE:
        _begin(me, _TORN_MUSCLE)
        status.hurt(fight, me, fumbles.torn_muscle_injury(dice.roll(fight, 1)))
    elif mishap == Mishap.KNOCKED_OUT:
        status.suffer(fight, me, Fate.UNCONSCIOUS)
    elif mishap == Mishap.FALLS:
        me.now.pose = Pose.LYING
    elif mishap == Mishap.TRIPS:
        status.keep_balance(fight, me, fumbles.TRIPPING_KICK * mode.kick)


def _begin(me: Fighter, effect: tuple[int, int, int, bool]) -> None:
    seconds, attack, defense, no_action = effect
    status.begin_effect(me, seconds, attack, defense, no_action, 0)


def _strain(fight: Fight, me: Fighter, mode: WeaponMode, injures: bool) -> None:
    if mode.bite:
        status.begin_effect(me, me.jaw_seconds, _PAIN, 0, False, 0)
        return
    status.begin_effect(me, fumbles.STRAIN_SECONDS, 0, 0, False, 1 << mode.limb)
    wounds.disable(me, mode.limb)
    status.hurt(fight, me, int(injures))
