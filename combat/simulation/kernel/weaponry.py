"""What is in a fighter's hands. It follows `engine.weaponry` and `engine.decide.weapons`."""

from combat.simulation import tactics
from combat.simulation.kernel.records import NOBODY, Arm, Fighter, Flight, Grip, Weapon
from combat.simulation.tactics import ENDLESS, NEVER, Option


def is_in_hand(weapon: Weapon) -> bool:
    return weapon.hands > 0 and Grip.READY <= weapon.grip <= Grip.STUCK


def take_stock(me: Fighter) -> None:
    """After any change, so that an exchange need not."""
    busy, disarmed, untried = 0, False, 0
    for index in range(me.weapon_count):
        weapon = me.weapons[index]
        busy += weapon.hands * is_in_hand(weapon)
        disarmed |= weapon.grip >= Grip.STUCK
        untried |= (weapon.hands > 0 and weapon.grip == Grip.UNKNOWN) << index
    now = me.now
    now.busy_hands, now.disarmed, now.untried = busy, disarmed, untried
    now.shield, now.blocker, now.ready = NOBODY, NOBODY, 0
    for index in range(me.arm_count):
        arm = me.arms[index]
        now.ready |= _can_use(me, arm) << index
        if arm.block != NEVER and is_ready(me, index):
            now.shield = index if now.shield == NOBODY else now.shield
            if now.blocker == NOBODY or arm.block > me.arms[now.blocker].block:
                now.blocker, now.block = index, arm.block - me.db
    # A first choice that needs no shots, FP or room stays so until his gear changes.
    choice = attack_for(me, 0, 0)
    first = me.arms[me.repertoire[0]]
    is_sure = choice == me.repertoire[0] and first.flight == Flight.MELEE and not first.fp_cost
    now.sure_choice = choice if is_sure else NOBODY


def spare_fp(me: Fighter) -> int:
    return ENDLESS if me.max_fp == ENDLESS else max(me.now.fp, 0)


def attack_for(me: Fighter, yards: int, step: int) -> int:
    for rank in range(me.repertoire_count):
        arm = me.arms[me.repertoire[rank]]
        option = Option(
            (me.weapons[arm.weapon].grip == Grip.BROKEN) | me.weapons[arm.weapon].jammed,
            arm.hands_needed - max(me.now.working_hands, 0),
            arm.magazine.shots, arm.magazine.spare, arm.flight <= Flight.THROWN, arm.fp_cost,
            arm.shortest,
        )  # fmt: skip
        if tactics.is_worth_using(option, spare_fp(me), yards, step):
            return me.repertoire[rank]
    return NOBODY


def is_short_of_hands(me: Fighter, arm: Arm) -> bool:
    own = me.weapons[arm.weapon]
    return me.now.busy_hands - own.hands * is_in_hand(own) + arm.hands > me.now.working_hands


def is_ready(me: Fighter, arm: int) -> bool:
    return bool(me.now.ready >> arm & 1)


def _can_use(me: Fighter, arm: Arm) -> bool:
    if arm.hands == 0:
        return arm.hands_needed <= max(me.now.working_hands, 0)
    grip = me.weapons[arm.weapon].grip
    is_at_hand = grip == Grip.UNKNOWN and (arm.block != NEVER or not me.now.disarmed)
    return (grip == Grip.READY or is_at_hand) and not is_short_of_hands(me, arm)


def set_grip(me: Fighter, arm: Arm, grip: Grip) -> None:
    if arm.hands:
        weapon = me.weapons[arm.weapon]
        weapon.grip = grip
        weapon.lodged &= grip in (Grip.STUCK, Grip.DROPPED)
        take_stock(me)


def is_untried(me: Fighter, arm: Arm) -> bool:
    return bool(me.now.untried >> arm.weapon & 1)


def bring_up(me: Fighter, arm: Arm) -> None:
    """A weapon that has not come up before turns out to have been ready."""
    me.weapons[arm.weapon].grip = Grip.READY
    take_stock(me)


def disarm(me: Fighter) -> None:
    first, any_known = NOBODY, False
    for index in range(me.weapon_count):
        weapon = me.weapons[index]
        if weapon.hands and not weapon.is_shield:
            first = index if first == NOBODY else first
            any_known |= weapon.grip != Grip.UNKNOWN
            if is_in_hand(weapon):
                weapon.grip = Grip.DROPPED
    if first != NOBODY and not any_known:
        me.weapons[first].grip = Grip.DROPPED
    take_stock(me)


def take_up(me: Fighter, arm: Arm) -> None:
    for shields in (False, True):
        for index in range(me.weapon_count):
            other = me.weapons[index]
            is_in_the_way = index != arm.weapon and other.is_shield == shields and is_in_hand(other)
            if is_in_the_way and is_short_of_hands(me, arm):
                other.grip = Grip.DROPPED
                take_stock(me)
    set_grip(me, arm, Grip.READY)


def use(me: Fighter, arm: Arm, shots: int) -> None:
    magazine = arm.magazine
    if magazine.shots != ENDLESS:
        magazine.shots, magazine.reloading = max(magazine.shots - shots, 0), 0
    if arm.flight == Flight.THROWN:
        set_grip(me, arm, Grip.DROPPED if magazine.shots == 0 else Grip.STOWED)
    elif arm.too_heavy:
        set_grip(me, arm, Grip.UNREADY)


def reload(arm: Arm) -> None:
    """One second of it. He only ever reloads what is empty."""
    magazine = arm.magazine
    magazine.reloading += 1
    if magazine.reloading < arm.reload_turns:
        return
    magazine.reloading, magazine.shots = 0, arm.load
    if arm.load != ENDLESS and magazine.spare != ENDLESS:
        magazine.shots = min(arm.load, magazine.spare)
        magazine.spare -= magazine.shots
