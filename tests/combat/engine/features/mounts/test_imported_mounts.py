"""A horse, a lance and a war saddle, in the shape that GCS files give them."""

import json

import pytest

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


BLOCK = "Knight\nST 13; DX 13; IQ 10; HT 12\nDodge 9; Parry 10; SM {}\nLance (14): 1d+3 imp\n"


def imported(fight, sheet):
    fight.run(GM, ImportCharacter(sheet, "npc", 1), None)
    return max(fight.game.characters)


@pytest.mark.parametrize(
    ("sm", "st", "note", "hexes"),
    [
        (1, 8, "3 hexes long. A pony.", 3),
        (1, 12, "It shies at anything 2 hexes away.", 3),
        (1, 6, "", 2),
        (0, 0, "", 1),
        (3, 35, "10 hexes.", 10),
    ],
)
def test_a_beast_fills_what_its_note_says_or_what_its_size_suggests(sm, st, note, hexes):
    fight = Fight()
    beast = imported(fight, gcs("Beast", sm, {"st": st}, traits=TRAITS, notes=[{"text": note}]))
    fight.do(GM, "set_map", columns=20, rows=20)
    fight.put(beast, (9, 9))
    assert len(fight[beast].token.hexes) == hexes


def test_a_horse_that_is_placed_with_its_rider_has_its_length_until_the_gm_changes_it():
    fight = Fight()
    knight, horse = fight.add(GM, "Knight"), imported(fight, gcs("Cob", 2, {}, traits=TRAITS))
    fight.do(GM, "mount", character=knight, mount=horse, at_once=True)
    fight.do(GM, "set_map", columns=20, rows=20)
    fight.put(knight, (9, 9))
    assert (fight[knight].token.length, fight[horse].token.length) == (1, 3)
    fight.put(horse, (9, 9), length=1)
    fight.put(knight, (8, 8))
    assert fight[horse].token.length == 1


def test_a_pasted_block_gives_its_hexes_beside_its_sm():
    assert read_character(BLOCK.format("+1 (3 hexes)").encode()).source.hexes == 3


def test_a_typed_or_pasted_lance_cannot_parry():  # B272
    fight = Fight()
    typed = fight.add(GM, "Knight", weapon={"name": "Lance"}, damage="1d+3 imp")
    pasted = read_character((BLOCK.format(0) + "Broadsword (14): 2d cut").encode())
    parries = {each.name: each.parry for each in pasted.attacks}
    assert (parries["Lance"], parries["Broadsword"]) == (None, 10)
    assert {it.name: it.parry for it in fight.scene(GM).sheet(typed).attacks}["Lance"] is None
