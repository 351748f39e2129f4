"""Sheets, gear and loot."""

import msgspec
from msgspec.structs import replace

from rules.character.items import Item
from rules.gear.outfit import items_of
from rules.gear.spoils import ANYONE
from tests.support.fight import stats
from tests.support.haunting import MARK, marked
from tests.support.haunting_scripts.tools import (
    CHAIN,
    gear_of,
    of_ghost,
    script,
)
from tests.support.spells import RESERVE

of_ghost("edit_sheet", name=MARK + "Wraith", hp=77770)
of_ghost("edit_armor", dr=3)
of_ghost("add_attack", weapon=marked(stats("Ghost"))["weapons"][0])
of_ghost("edit_attack", attack="1", level=15)
of_ghost("remove_attack", attack="2")
of_ghost("convert_hide")
of_ghost("set_portrait", digest="0" * 64)
of_ghost("set_weapon", attack="1", state="dropped")
of_ghost("hand_out", "characters", grenade="concussion")
of_ghost("add_item", name=MARK + "Shroud")
of_ghost("edit_item", item=CHAIN, pounds=2)
of_ghost("remove_item", item=CHAIN)
of_ghost("award", "characters", points=3, loot=[{"name": "Coin"}])
of_ghost("adjust_resource", resource=MARK + RESERVE["name"], change=-1)


@script()
def use_item(fight):
    fight.send("use_item", character=fight.ghost, item=CHAIN)
    for like in ("Agility Potion", "Scroll of Minor Healing"):
        fight.send("add_item", character=fight.ghost, name=MARK + like[:3], works_as=like)
        for _ in range(3):
            if any(each.quantity and each.works_as for each in gear_of(fight)):
                fight.send("use_item", character=fight.ghost, item=MARK + like[:3])


@script("equip_item", "unequip_item", "drop_item", "pick_up_item")
def handling(fight):
    for type in ("equip_item", "unequip_item", "drop_item", "pick_up_item"):
        fight.send(type, character=fight.ghost, item=CHAIN)


@script()
def hand_over(fight):
    fight.send("add_item", character=fight.ghost, name="Key")
    fight.send("hand_over", character=fight.ghost, item="Key", to=fight.mira)
    fight.send("hand_over", character=fight.mira, item="Key", to=fight.ghost)


@script("add_loot", "edit_loot", "take_loot", "share_out", "stash_item", "remove_loot")
def stash(fight):
    fight.send("add_loot", name="Coin", quantity=9)
    coins = fight.game.lots[-1].id
    fight.send("edit_loot", lot=coins, value=2)
    fight.send("take_loot", character=fight.ghost, lot=coins, count=2)
    fight.send("share_out", lot=coins, characters=[fight.ghost, fight.mira])
    fight.send("stash_item", character=fight.ghost, item="Coin")
    fight.send("remove_loot", lot=coins)


@script("search", "keep_spoils", "leave_spoils", "import_loot")
def spoils(fight):
    for each in items_of(fight.sheet(fight[fight.ghost].sheet)):
        fight.send("remove_item", character=fight.ghost, item=each.name)
    fight.send("add_item", character=fight.ghost, name="Comb")
    fight.send("add_item", character=fight.ghost, name="Key", notes=MARK + "Crypt")
    fight.send("import_loot", sheet=msgspec.to_builtins(replace(ANYONE, items=(Item("Rope"),))))
    fight.send("search", character=fight.ghost)
    fight.send("keep_spoils", lots=[each.id for each in fight.game.lots if each.item == "Key"])
    fight.look_around()
    fight.send("leave_spoils")
