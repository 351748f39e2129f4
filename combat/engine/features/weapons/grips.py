"""A weapon comes into the hand or leaves it, and the map and the sheet follow."""

from combat.engine.core.audience import GM_ONLY
from combat.engine.features.gear import dropping, outfits
from combat.engine.features.weapons import in_hands
from combat.engine.features.weapons.events import WeaponChanged, WeaponLodged
from combat.engine.table import Table
from combat.engine.values.fighting import Lodging, Readiness
from rules.character.sheet import Attack


def set_weapon(table: Table, id: int, attack: Attack, state: Readiness) -> None:
    if attack.hands and table[id].weapons.get(attack.weapon) != state:
        before = dropping.dropped_so_far(table, id)
        table.emit(WeaponChanged(id, attack.weapon, state), id)
        dropping.follow(table, id, before)
        outfits.follow_grips(table, id)


def lodge(table: Table, id: int, attack: Attack, lodging: Lodging) -> None:
    if attack.hands:
        set_weapon(table, id, attack, "stuck")
        table.emit(WeaponLodged(id, attack.weapon, lodging), id, audience=GM_ONLY)


def gather_weapons(table: Table, id: int) -> None:
    """Once he is out of the fight, he has again whatever fell from his hand."""
    dropping.clear_away(table, id)
    outfits.follow_grips(table, id)


def disarm(table: Table, id: int) -> None:
    """A shield is strapped on. Before he has used anything, he holds the first on his sheet."""
    if not table.is_fighting(id):
        return
    known = table[id].weapons
    weapons = [each for each in in_hands.held_weapons(table, id).values() if not each.block]
    held = [each for each in in_hands.in_hand(table, id) if not each.block]
    if not any(each.weapon in known for each in weapons):
        held = weapons[:1]
    for attack in held:
        set_weapon(table, id, attack, "dropped")
