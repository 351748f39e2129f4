"""A character's items as they stand, once what he has shot and thrown is counted."""

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.weapons import in_hands
from rules.character.items import Item
from rules.core.message import msg
from rules.gear.ammunition import rounds_in, spare_rounds, stock_in
from rules.gear.outfit import all_attacks, items_of


def items_now(scene: Scene, id: int) -> tuple[Item, ...]:
    """A shot records no new sheet, so the sheet's counts lag until his gear next changes."""
    sheet = scene.sheet(id)
    items = {each.name: each for each in items_of(sheet)}
    ammunition = [each.name for each in stock_in(items.values())]
    for attack in all_attacks(sheet):
        magazine = in_hands.magazine(scene, id, attack)
        if in_hands.is_used_up(attack) and magazine.shots is not None and attack.source in items:
            items[attack.source] = replace(items[attack.source], quantity=magazine.shots)
        elif magazine.spare is not None:
            stock = [items[name] for name in ammunition if items[name].is_on_him]
            spent = max((spare_rounds(attack, stock) or 0) - magazine.spare, 0)
            for item in stock:
                if rounds := rounds_in(item, attack):
                    gone = min(spent // rounds, item.quantity)
                    items[item.name] = replace(item, quantity=item.quantity - gone)
                    spent -= gone * rounds
    return tuple(items.values())


def require_item(scene: Scene, id: int, name: str) -> Item:
    for item in items_now(scene, id):
        if item.name == name:
            return item
    raise Refusal("unknown_item", msg("gear.unknown_item", name=scene[id].name, item=name), "item")
