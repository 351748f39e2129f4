"""Readying, drawing, firing and reloading (B382-383, B194)."""

from msgspec import UNSET
from msgspec.structs import replace

from combat.engine.core.events import SheetRecorded
from combat.engine.core.limits import require_room_on
from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.effects import lasting
from combat.engine.features.gear.events import GearChanged
from combat.engine.features.gear.inventory import require_item
from combat.engine.features.gear.outfits import change_items
from combat.engine.features.sheets.events import SheetChanged
from combat.engine.features.turns import decide as turns
from combat.engine.features.turns.events import ManeuverTaken
from combat.engine.features.weapons import grips, in_hands
from combat.engine.features.weapons.attack_list import find_attack, require_attack
from combat.engine.features.weapons.commands import FastDraw, HandOut, SetWeapon
from combat.engine.features.weapons.events import Loading, MagazineChanged
from combat.engine.features.weapons.plan import (
    plan_fast_draw,
    require_suitable,
    takes_no_ammunition,
)
from combat.engine.features.weapons.steps import PullFree, RollFastDraw, TakeUp
from combat.engine.rolling import accept_dice
from combat.engine.secrecy.audiences import privately
from combat.engine.secrecy.guards import require_all_known, require_own
from combat.engine.table import Table
from combat.engine.values.fighting import Magazine
from rules.character.sheet import Attack
from rules.core.checks import Outcome
from rules.core.message import msg
from rules.damage.effects import Effect
from rules.fighting.ranged import QUICK_SHOT
from rules.gear.grenades import GRENADES, as_attack
from rules.gear.loads import Ammunition
from rules.gear.weapons import profile_of


def _store(table: Table, id: int, attack: Attack, change: Loading, magazine: Magazine) -> None:
    if magazine != in_hands.magazine(table, id, attack):
        key = in_hands.magazine_key(attack)
        table.emit(MagazineChanged(id, attack.weapon, change, key, magazine), id)


def use(table: Table, id: int, attack: Attack, shots: int) -> None:
    """What an attack leaves of the weapon that made it."""
    left = in_hands.shots_left(table, id, attack)
    if left is not None and shots:
        left = max(left - shots, 0)
        fired = replace(in_hands.magazine(table, id, attack), shots=left, reloading=0)
        _store(table, id, attack, "fired", fired)
    if not table.is_fighting(id):
        return
    if attack.delivery == "thrown" and "lasso" not in attack.tags:
        was_the_last = left == 0 and not in_hands.is_used_up(attack)
        grips.set_weapon(table, id, attack, "dropped" if was_the_last else "stowed")
    elif table.sheet(id).st < profile_of(attack).unready_below_st:  # B270
        grips.set_weapon(table, id, attack, "unready")


def ready(table: Table, id: int, attack: Attack) -> Steps:
    if table[id].is_stuck(attack.weapon):
        return (PullFree(id, attack.id),)
    take_up(table, id, attack)
    return ()


def take_up(table: Table, id: int, attack: Attack) -> None:
    """He lets fall whatever is in the way, his shield last."""
    for other in sorted(in_hands.in_hand(table, id), key=lambda each: bool(each.block)):
        if other.weapon != attack.weapon and in_hands.hands_short(table, id, attack):
            grips.set_weapon(table, id, other, "dropped")
    for throw in table.sheet(id).attacks:
        thrown = throw.weapon == attack.weapon and throw.delivery == "thrown"
        if thrown and in_hands.shots_left(table, id, throw) == 0:
            one = replace(in_hands.magazine(table, id, throw), shots=1)
            _store(table, id, throw, "gathered", one)
    unarmed = attack.fuse and table[id].weapons.get(attack.weapon) not in ("drawn", "ready")
    grips.set_weapon(table, id, attack, "drawn" if unarmed else "ready")  # B277


def reload(table: Table, id: int, attack: Attack, ammunition: Ammunition | None) -> None:
    """One second of it. For a new kind of ammunition, he puts the old back among his spares."""
    magazine, profile = in_hands.magazine(table, id, attack), profile_of(attack)
    if ammunition and ammunition != magazine.ammunition:
        unloaded = in_hands.shots_left(table, id, attack) or 0
        spare = None if magazine.spare is None else magazine.spare + unloaded
        magazine = Magazine(profile.capacity and 0, spare, ammunition)
    if magazine.reloading + 1 < profile.reload_turns:
        _store(table, id, attack, "loading", replace(magazine, reloading=magazine.reloading + 1))
    else:
        _store(table, id, attack, "loaded", _filled(attack, magazine, profile.by_round))


def _filled(attack: Attack, magazine: Magazine, one_round: bool) -> Magazine:
    profile, shots, spare = profile_of(attack), magazine.shots, magazine.spare
    if shots is None or profile.magazine is None:
        return Magazine(None, spare, magazine.ammunition)
    room = max(profile.magazine + min(profile.chambered, shots) - shots, 0)
    added = min(1 if one_round else room, room if spare is None else spare)
    return Magazine(shots + added, spare and spare - added, magazine.ammunition)


def restock(table: Table, id: int) -> None:
    """After a fight he reloads, and gathers up what he threw."""
    for attack in table.sheet(id).attacks:
        magazine = in_hands.magazine(table, id, attack)
        if magazine.shots is None or not attack.is_ranged:
            continue
        if attack.delivery != "thrown":
            _store(table, id, attack, "set", _filled(attack, magazine, one_round=False))
        elif not in_hands.is_used_up(attack):
            _store(table, id, attack, "gathered", replace(magazine, shots=None))


def fast_draw(table: Table, command: FastDraw) -> Steps:
    turns.require_unspent(table, command.turn)
    attack, skill, objections = plan_fast_draw(table, command)
    table.enforce(command.character, objections)
    accept_dice(table, command.dice, command.character)
    reloads = command.reload or command.quick_shot
    return (RollFastDraw(command.character, attack.id, reloads, skill, command.quick_shot),)


def roll_fast_draw(table: Table, step: RollFastDraw) -> Steps:
    """A failure does the same as a success, but takes the turn."""
    id, attack = step.character, require_attack(table, step.character, step.attack_id)
    verdict = rolls.roll(table, id, "fast_draw", step.score, attack.weapon, "for_real_dice")
    if not verdict.passed:
        table.emit(ManeuverTaken(id, "ready", weapon=attack.weapon), id)
    elif step.quick_shot:
        haste = Effect(msg("weapon.quick_shot"), 1, attack=QUICK_SHOT, secret=True)
        lasting.begin_effect(table, id, haste, quiet=True)
    fumbled = verdict.outcome == Outcome.CRITICAL_FAILURE
    if step.reload and not fumbled:
        reload(table, id, attack, None)
    elif not fumbled:
        take_up(table, id, attack)
    elif not step.reload:
        grips.set_weapon(table, id, attack, "dropped")
    return ()


def set_weapon(table: Table, command: SetWeapon) -> Steps:
    id = require_own(table, command.character, "character").id
    attack = require_attack(table, id, command.attack)
    require_suitable(table, id, attack, command.ammunition)
    now = in_hands.magazine(table, id, attack)
    magazine = Magazine(
        shots=now.shots if command.shots is None else command.shots,
        spare=now.spare if command.spare is UNSET else command.spare,
        ammunition=command.ammunition or now.ammunition,
        reloading=now.reloading if command.shots is None else 0,
    )
    if magazine != now and not attack.is_ranged:
        raise takes_no_ammunition(attack)
    in_hand = table[id].weapons.get(attack.weapon) in (None, "ready", "unready", "drawn")
    more_than_a_drop = magazine != now or not (command.state == "dropped" and in_hand)
    if table.is_fighting(id) and more_than_a_drop and not table.viewer.is_gm:
        raise Refusal("takes_a_turn", msg("weapon.takes_a_turn"))
    _store(table, id, attack, "set", magazine)
    if command.state:
        grips.set_weapon(table, id, attack, command.state)
    if not table.entries:
        raise Refusal("no_change", msg("weapon.no_change", weapon=attack.weapon))
    return ()


def hand_out(table: Table, command: HandOut) -> Steps:
    recorded: dict[int, int] = {}
    for id in require_all_known(table, command.characters, "characters"):
        for stowed in table.sheet(id).stowed:
            if stowed.id == command.grenade:
                item = require_item(table, id, stowed.source)
                left = item.quantity * item.is_on_him
                added = GearChanged(id, "added", item.name, command.count)
                table.emit(added, id, audience=privately(table, id))
                change_items(
                    table, id, [replace(item, state="equipped", quantity=left + command.count)]
                )
                break
        else:
            _give_grenades(table, id, command, recorded)
    return ()


def _give_grenades(table: Table, id: int, command: HandOut, recorded: dict[int, int]) -> None:
    """`recorded` has the new sheet for each old one, so that mooks go on sharing theirs."""
    grenade, sheet, old = GRENADES[command.grenade], table.sheet(id), table[id].sheet
    if attack := find_attack(table, id, command.grenade):
        shots = (in_hands.shots_left(table, id, attack) or 0) + command.count
        _store(
            table, id, attack, "given", replace(in_hands.magazine(table, id, attack), shots=shots)
        )
        return
    attack = replace(as_attack(command.grenade, grenade, sheet), hands=1, quantity=command.count)
    if old not in recorded:
        armed = replace(sheet, attacks=(*sheet.attacks, attack))
        require_room_on(armed, sheet)
        recorded[old] = table.emit(SheetRecorded(armed), audience=privately(table, id))
    changes = f"{command.count} × {grenade.name}"
    told = None if table[id].kind == "pc" else privately(table, id)
    table.emit(SheetChanged(id, recorded[old], changes, table[id].toughness), id, audience=told)


def take_up_next(table: Table, step: TakeUp) -> None:
    take_up(table, step.character, require_attack(table, step.character, step.attack_id))
