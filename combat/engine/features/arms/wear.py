"""Damage to a weapon or a shield, and what is left of it (B483-484)."""

from msgspec.structs import replace

from combat.engine.core.events import SheetRecorded
from combat.engine.core.steps import Steps
from combat.engine.features.arms import shields
from combat.engine.features.arms.events import Harmed, ItemStruck
from combat.engine.features.arms.steps import DamageItem
from combat.engine.features.attacks import grazing
from combat.engine.features.attacks.steps import RollLocation
from combat.engine.features.checks import rolls
from combat.engine.features.checks.events import ChanceRolled
from combat.engine.features.gear import dropping
from combat.engine.features.gear.events import Outfitted
from combat.engine.features.injury import condition
from combat.engine.features.injury.arithmetic import arithmetic_of
from combat.engine.features.injury.armor import victim_of
from combat.engine.features.injury.steps import RollDamage
from combat.engine.features.maps import movement
from combat.engine.features.mounts import seats, upsets
from combat.engine.features.weapons import grips, in_hands
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.rolling import roll_dice
from combat.engine.secrecy.audiences import audience_for, privately
from combat.engine.table import Table
from combat.engine.values.blows import Blow
from combat.engine.values.rolls import score
from rules.character.items import Item
from rules.character.sheet import Attack
from rules.core.message import msg
from rules.damage.body import Part
from rules.damage.notation import read_damage
from rules.damage.objects import ObjectState, destruction_rolls, object_state
from rules.damage.penetration import stopped_by
from rules.damage.toughness import Mode
from rules.damage.types import DamageType
from rules.damage.wounding import Armor, Hit, Wound, wound
from rules.fighting import arms, exposure
from rules.fighting.arms import Build
from rules.gear.outfit import items_of, outfitted
from rules.house_rules.ruleset import wound_rules

_HARMED: dict[ObjectState, Harmed] = {
    ObjectState.SOUND: "damaged",
    ObjectState.DAMAGED: "badly_damaged",
    ObjectState.DISABLED: "failing",
    ObjectState.DESTROYED: "destroyed",
}


def damage_item(table: Table, step: DamageItem) -> Steps:
    blow, id, sheet = step.blow, step.blow.target, table.sheet(step.blow.target)
    attack = find_attack(table, id, blow.at_item)
    item = attack and arms.item_of(sheet, attack)
    if not (attack and item and (build := arms.build_of(sheet, item))):
        return ()
    hit, result = _wound(table, blow, step.basic, build)
    is_a_shield, before = bool(attack.block), build.hp - item.hp_lost
    left = before - result.injury
    stopped = stopped_by(shields.cover_dr(build) + hit.cover_dr, result.divisor)
    falls_off = is_a_shield and left <= -arms.FALLS_OFF_AT * build.hp
    harmed = _HARMED[object_state(left, build.hp)] if result.injury else "unharmed"
    struck = ItemStruck(
        character=id,
        item=attack.weapon,
        shield=is_a_shield,
        result="torn_off" if falls_off else harmed,
        arithmetic=arithmetic_of(hit, result),
        hp=left,
        max_hp=build.hp,
        cover_dr=stopped * is_a_shield,
        through=max(result.basic - stopped, 0) * is_a_shield,
        knockback=result.knockback * (is_a_shield and not result.penetrating),
    )
    told = audience_for(table, [id])
    table.emit(struck, id, audience=told.without_numbers() if blow.secret_cover else told)
    rolls_due = range(destruction_rolls(before, left, build.hp))
    if harmed == "destroyed" or not all(_holds(table, id, attack, build) for _ in rolls_due):
        grips.set_weapon(table, id, attack, "broken")
    if result.injury:
        item = replace(item, hp_lost=build.hp - left)
        record(table, id, replace(item, state="dropped") if falls_off else item)
    if struck.through:
        return _through(table, blow, struck.through)
    return _shove(table, blow, result) if struck.knockback else ()


def _shove(table: Table, blow: Blow, result: Wound) -> Steps:
    """B378. A rider may keep his seat."""
    if seats.seat_of(table, blow.target):
        return upsets.after_a_wound(table, blow, result)
    yards = result.knockback
    crash = movement.knock_back(table, blow, yards)
    if not condition.can_trip(table, blow.target):
        return crash
    return (rolls.balance(table, blow.target, msg("injury.knockback"), 1 - yards), *crash)


def _wound(table: Table, blow: Blow, basic: int, build: Build) -> tuple[Hit, Wound]:
    """A graze counts as it does on armor. Its bearer's Toughness does not, but his ST does."""
    damage, rules = read_damage(blow.damage), wound_rules(table.rules)
    hit = exposure.hit_of(damage, basic, table.body(blow.target).center)._replace(
        part=Part.TORSO,
        grazes=grazing.levels(table, blow),
        critical=blow.critical_result,
        cover_dr=(blow.cover_dr or 0) * blow.covered,
        dr_factor=blow.dr_factor,
    )
    if hit.type in (DamageType.TOXIC, DamageType.FATIGUE):
        hit = hit._replace(wounding=False)
    thing = victim_of(table, blow.target)._replace(tolerance=build.tolerance, pain=0, toughness=0)
    rules = rules._replace(toughness=rules.toughness._replace(mode=Mode.OFF))
    return hit, wound(rules, hit, thing, Armor(build.dr), Armor(build.dr))


def _through(table: Table, blow: Blow, basic: int) -> Steps:
    """What is left is a solid hit: any graze was the shield's."""
    places = table.body(blow.target).locations
    arm = next((at for at in places if at.part == Part.ARM and in_hands.is_left(at.id)), None)
    roll = roll_dice(table, None, "chance", 1)
    at_the_arm = arm is not None and arms.strikes_the_shield_arm(roll.total)
    where = msg("arms.through.arm" if at_the_arm else "arms.through.aimed")
    table.emit(ChanceRolled(msg("arms.through"), roll, where, quiet=True), blow.target)
    rest = replace(
        blow,
        at_item="",
        basic=basic,
        location=arm.id if arm and at_the_arm else blow.location,
        cause=msg("arms.through"),
        secondary=True,
        chinks=blow.chinks and not at_the_arm,
        covered=False,
        cover=None,
        grazing_rolls=0,
        declared_grazes=0,
        draw_cut=False,
    )
    return (RollDamage(rest) if rest.location else RollLocation(rest),)


def _holds(table: Table, id: int, attack: Attack, build: Build) -> bool:
    ht = score(msg("arms.item_ht", item=attack.weapon), build.ht)
    return rolls.roll(table, id, "durability", ht, attack.weapon, "never").passed


def strain(table: Table, id: int) -> None:
    """At 0 HP or less, a thing in use makes a HT roll each second, or gives way."""
    sheet = table.sheet(id)
    for attack in in_hands.held_weapons(table, id).values():
        item = arms.item_of(sheet, attack)
        build = arms.build_of(sheet, item) if item and item.hp_lost else None
        if not (item and build and item.hp_lost >= build.hp) or table[id].is_down:
            continue
        if not (in_hands.objection_to(table, id, attack) or _holds(table, id, attack, build)):
            grips.set_weapon(table, id, attack, "broken")


def record(table: Table, id: int, item: Item) -> None:
    """For him alone. It may come in the middle of a blow, so it refuses nothing."""
    sheet, told = table.sheet(id), privately(table, id)
    items = (item if each.name == item.name else each for each in items_of(sheet))
    before = dropping.dropped_so_far(table, id)
    seq = table.emit(SheetRecorded(outfitted(sheet, items)), audience=told)
    table.emit(Outfitted(id, seq, ""), id, audience=told)
    dropping.follow(table, id, before)
