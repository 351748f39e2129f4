"""The stash as a viewer sees it, and gear to put in it."""

import json

from combat.engine.features.loot.preview import Looter, stash_of
from wording.wire import worded

SWORD = {
    "description": "Broadsword",
    "base_value": "500",
    "base_weight": "3 lb",
    "quantity": 1,
    "weapons": [
        {
            "id": "w1",
            "usage": "Swung",
            "damage": {"type": "cut", "st": "sw", "base": "1"},
            "reach": "1",
            "parry": "0",
            "defaults": [{"type": "dx", "modifier": -5}, {"type": "skill", "name": "Broadsword"}],
        }
    ],
}
MAIL = {
    "description": "Mail Shirt",
    "base_value": "150",
    "base_weight": "16 lb",
    "quantity": 1,
    "features": [{"type": "dr_bonus", "locations": ["torso"], "amount": 4}],
}
ARMORY = {"description": "Armory", "quantity": 1, "children": [SWORD, MAIL]}
EQUIPMENT = json.dumps({"version": 5, "rows": [ARMORY]}).encode()


def stash(fight, who, character=None):
    return worded(stash_of(fight.scene(who), Looter(character)))


def counts(pile):
    return {each.item.name: each.item.quantity for each in pile.lots}


def lot(fight, name):
    return next(each.id for each in fight.game.lots if each.item == name)


def gear(fight, id):
    return {each.name: each for each in fight.sheet(fight[id].sheet).items}
