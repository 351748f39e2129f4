"""What is in a fighter's hands. It follows `weapons.in_hands` and `weapons.decide`."""

from combat.simulation.kernel.records import NOBODY, Fighter, Flight, Grip, Weapon, WeaponMode
from combat.simulation.scenario import tactics
from combat.simulation.scenario.tactics import ENDLESS, NEVER, Option


def is_in_hand(weapon: Weapon) -> bool:
    return weapon.hands > 0 and Grip.READY <= weapon.grip <= Grip.STUCK


def take_stock(me: Fighter) -> None:
    """After any change, so that an exchange need not."""
    busy, disarmed, untried = 0, False, 0
    for index in range(me.weapon_count):
        weapon = me.weapons[index]
        busy += weapon.hands * is_in_hand(weapon)
        disarmed |= (weapon.grip >= Grip.STUCK) & ((weapon.grip != Grip.BROKEN) | weapon.is_missed)
        untried |= (weapon.hands > 0 and weapon.grip == Grip.UNKNOWN) << index
    now = me.now
    now.busy_hands, now.disarmed, now.untried = busy, disarmed, untried
    now.shield, now.blocker, now.ready = NOBODY, NOBODY, 0
    for index in range(me.mode_count):
        mode = me.modes[index]
        now.ready |= _can_use(me, mode) << index
        if mode.block != NEVER and is_ready(me, index):
            now.shield = index if now.shield == NOBODY else now.shield
            if now.blocker == NOBODY or mode.block > me.modes[now.blocker].block:
                now.blocker, now.block = index, mode.block - me.db
    # A first choice that needs no shots, FP or room stays so until his gear changes.
    choice = attack_for(me, 0, 0)
    first = me.modes[me.repertoire[0]]
    is_sure = choice == me.repertoire[0] and first.flight == Flight.MELEE and not first.fp_cost
    now.sure_choice = choice if is_sure else NOBODY


def spare_fp(me: Fighter) -> int:
    return ENDLESS if me.max_fp == ENDLESS else max(me.now.fp, 0)


def attack_for(me: Fighter, yards: int, step: int) -> int:
    for rank in range(me.repertoire_count):
        mode = me.modes[me.repertoire[rank]]
        option = Option(
            (me.weapons[mode.weapon].grip == Grip.BROKEN) | me.weapons[mode.weapon].jammed,
            mode.hands_needed - max(me.now.working_hands, 0),
            mode.magazine.shots, mode.magazine.spare, mode.flight <= Flight.THROWN, mode.fp_cost,
            mode.shortest,
        )  # fmt: skip
        if tactics.is_worth_using(option, spare_fp(me), yards, step):
            return me.repertoire[rank]
    return NOBODY


def is_short_of_hands(me: Fighter, mode: WeaponMode) -> bool:
    own = me.weapons[mode.weapon]
    return me.now.busy_hands - own.hands * is_in_hand(own) + mode.hands > me.now.working_hands


def is_ready(me: Fighter, mode: int) -> bool:
    return bool(me.now.ready >> mode & 1)


def _can_use(me: Fighter, mode: WeaponMode) -> bool:
    if mode.hands == 0:
        return mode.hands_needed <= max(me.now.working_hands, 0)
    grip = me.weapons[mode.weapon].grip
    is_at_hand = grip == Grip.UNKNOWN and (mode.block != NEVER or not me.now.disarmed)
    return (grip == Grip.READY or is_at_hand) and not is_short_of_hands(me, mode)


def set_grip(me: Fighter, mode: WeaponMode, grip: Grip) -> None:
    if mode.hands:
        weapon = me.weapons[mode.weapon]
        weapon.grip = grip
        weapon.lodged &= grip in (Grip.STUCK, Grip.DROPPED)
        take_stock(me)


def is_untried(me: Fighter, mode: WeaponMode) -> bool:
    return bool(me.now.untried >> mode.weapon & 1)


def bring_up(me: Fighter, mode: WeaponMode) -> None:
    """A weapon that has not come up before turns out to have been ready."""
    me.weapons[mode.weapon].grip = Grip.READY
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


def take_up(me: Fighter, mode: WeaponMode) -> None:
    for shields in (False, True):
        for index in range(me.weapon_count):
            other = me.weapons[index]
            is_in_the_way = (
                index != mode.weapon and other.is_shield == shields and is_in_hand(other)
            )
            if is_in_the_way and is_short_of_hands(me, mode):
                other.grip = Grip.DROPPED
                take_stock(me)
    set_grip(me, mode, Grip.READY)


def use(me: Fighter, mode: WeaponMode, shots: int) -> None:
    magazine = mode.magazine
    if magazine.shots != ENDLESS:
        magazine.shots, magazine.reloading = max(magazine.shots - shots, 0), 0
    if mode.flight == Flight.THROWN:
        set_grip(me, mode, Grip.DROPPED if magazine.shots == 0 else Grip.STOWED)
    elif mode.too_heavy:
        set_grip(me, mode, Grip.UNREADY)


def reload(mode: WeaponMode) -> None:
    """One second of it. He only ever reloads what is empty."""
    magazine = mode.magazine
    magazine.reloading += 1
    if magazine.reloading < mode.reload_turns:
        return
    magazine.reloading, magazine.shots = 0, mode.load
    if mode.load != ENDLESS and magazine.spare != ENDLESS:
        magazine.shots = min(mode.load, magazine.spare)
        magazine.spare -= magazine.shots
