"""A horse, a lance and a war saddle, in the shape that GCS files give them."""

import json

from campaigns.importers import read_character
from combat.engine.features.campaign.commands import ImportCharacter
from tests.support.fight import GM, Fight


def gcs(name, sm, adjustments, **rows):
    attributes = [{"attr_id": id, "adj": adjustments.get(id, 0)} for id in SCORES]
    profile = {"name": name, "SM": sm}
    document = {"version": 5, "profile": profile, "attributes": attributes, **rows}
    return read_character(json.dumps(document).encode())


SCORES = ("st", "dx", "iq", "ht", "basic_speed", "basic_move")
FOUR_LEGS = {"name": "Extra Legs", "modifiers": [{"name": "4"}]}
TRAITS = [
    {"name": "Enhanced Move (Ground)", "levels": 1, "can_level": True},
    {"name": "Meta-Trait: Quadruped", "children": [FOUR_LEGS, {"name": "Horizontal"}]},
]
THRUST = {
    "id": "w1",
    "damage": {"type": "imp", "st": "thr", "base": "3"},
    "strength": "12",
    "reach": "4",
    "defaults": [{"type": "dx", "modifier": -5}, {"type": "skill", "name": "Lance"}],
}
GEAR = [
    {"description": "Lance", "quantity": 1, "equipped": True, "weapons": [THRUST]},
    {"description": "War Saddle", "quantity": 1, "equipped": True},
]


def test_an_imported_knight_charges_on_an_imported_horse():
    fight, ids = Fight(), []
    for sheet in (
        gcs("Knight", 0, {"st": 3, "dx": 3}, equipment=GEAR),
        gcs("Courser", 1, {"st": 12, "dx": -1, "iq": -7, "basic_move": 4}, traits=TRAITS),
    ):
        fight.run(GM, ImportCharacter(sheet, "npc", 1), None)
        ids.append(len(fight.log))
    (knight, horse), orc = ids, fight.add(GM, "Orc")
    fight.do(GM, "start_encounter", characters=[knight, horse, orc])
    assert "Mount Courser" in fight.offers(GM, knight)
    fight.do(GM, "mount", character=knight, mount=horse, at_once=True)
    lance = next(each.id for each in fight.scene(GM).sheet(knight).attacks if each.name == "Lance")
    charge = fight.option(GM, knight, orc, lance, ridden=16)
    assert (charge.damage, charge.objections) == ("3d+3 imp", [])
    assert fight.game.seats[0].tack == "war_saddle"
