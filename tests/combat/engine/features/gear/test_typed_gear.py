"""Gear on a character who was typed in, as a few numbers or as a stat block."""

import pytest

from campaigns.importers import read_character
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.sheets.preview import kit_of
from tests.combat.engine.features.gear.test_gear import items, party, sheet, spare
from tests.support.fight import ANA, GM, Fight, duel
from wording.wire import worded

BOW = {"name": "Longbow", "skill": 13, "damage": "1d imp"}
GUARD = "Guard\nST 10; DX 10; IQ 10; HT 10\nDodge 10; Parry 12; Block 11; DR 4\nAxe (14): 1d cut."


def pasted(text):
    fight = Fight()
    fight.run(GM, ImportCharacter(read_character(text.encode())), None)
    return fight, len(fight.log)


def typed_in(**numbers):
    fight = Fight()
    return fight, fight.add(GM, "Guard", **numbers)


def add(fight, id, name, dr=0, **fields):
    armor = {"armor": {"dr": dr, "locations": ["torso"]}} if dr else {}
    fight.do(GM, "add_item", character=id, name=name, **{"state": "equipped"} | armor | fields)


def defenses(fight, id):
    now = sheet(fight, id)
    blocks = {each.weapon: each.block for each in now.attacks if each.block}
    return now.dodge, now.attacks[0].parry, blocks


@pytest.mark.parametrize("arrows_first", [False, True])
def test_a_bow_made_by_hand_is_reloaded_from_his_arrows(arrows_first):
    fight, mira, orc = duel()
    steps = [
        lambda: fight.do(GM, "add_attack", character=mira, weapon=BOW),
        lambda: add(fight, mira, "Arrows", quantity=12, state="carried"),
    ]
    for step in steps[:: -1 if arrows_first else 1]:
        step()
    fight.attack(ANA, mira, orc, 15, attack="3", yards=2)
    fight.do_nothing(orc)
    shot = {"attacker": mira, "target": orc, "attack": "3", "yards": 2}
    assert fight.refusal(ANA, "attack", **shot) == "out_of_ammunition"
    for _ in range(2):
        fight.maneuver(ANA, mira, "ready", attack="3", reload=True)
        fight.do_nothing(orc)
    assert items(fight, mira)["Arrows"].quantity == 11


def test_a_pasted_archer_has_his_arrows_counted_and_is_told_of_his_shield():
    fight, id = pasted("Wat\nST 10; DX 10; IQ 10; HT 10\nShort Bow (13): 1d imp. Range 100/150.")
    add(fight, id, "Arrows", quantity=12)
    add(fight, id, "Buckler", db=1)
    word = "Short Bow takes two hands, so Buckler gives no DB or Block while it is held"
    assert word in fight.news(GM)
    assert (spare(fight, id), worded(kit_of(fight.scene(GM), id).gear.clashes)) == (12, [word])


def test_other_ammunition_leaves_the_old_rounds_in_the_pouch():
    gun = {"name": "Pistol", "stats": {"shots": "8(1)"}}
    fight, mira, _ = duel({"damage": "2d pi", "delivery": "shot", "weapon": gun})
    add(fight, mira, "Pistol rounds", quantity=20)
    fight.maneuver(ANA, mira, "ready", attack="1", reload=True, ammunition="hollow_point")
    (pistol,) = kit_of(fight.scene(GM), mira).weapons
    assert (pistol.shots, pistol.spare, pistol.ammunition) == (8, 20, "hollow_point")
    assert items(fight, mira)["Pistol rounds"].quantity == 20


@pytest.mark.parametrize("name", ["Kite Shield", "Shield"])
@pytest.mark.parametrize("make", [lambda: typed_in(block=11), lambda: pasted(GUARD)])
def test_a_listed_shield_is_the_one_that_a_typed_block_stood_for(make, name):
    fight, id = make()
    add(fight, id, name, db=2, pounds=15)
    assert defenses(fight, id) == (10, 12, {name: 11})
    assert [each for each in items(fight, id) if "Shield" in each] == [name]
    fight.do(GM, "unequip_item", character=id, item=name)
    assert defenses(fight, id) == (8, 10, {})
    fight.do(GM, "equip_item", character=id, item=name)
    assert defenses(fight, id) == (10, 12, {name: 11})


def test_a_carried_shield_takes_that_place_when_it_is_equipped():
    fight, id = typed_in(block=11)
    add(fight, id, "Targe", db=2, state="carried")
    fight.do(GM, "equip_item", character=id, item="Targe")
    assert defenses(fight, id) == (10, 12, {"Targe": 11})


@pytest.mark.parametrize("make", [lambda: typed_in(dr=4), lambda: pasted(GUARD)])
def test_listed_armor_accounts_for_a_typed_dr_before_it_adds_to_it(make):
    fight, id = make()
    add(fight, id, "Jack", 3)
    assert sheet(fight, id).body.center.dr == 4
    for act, dr in (("unequip_item", 1), ("equip_item", 4)):
        fight.do(GM, act, character=id, item="Jack")
        assert sheet(fight, id).body.center.dr == dr
    add(fight, id, "Breastplate", 5)
    assert (sheet(fight, id).body.center.dr, sheet(fight, id).body.find("arm").dr) == (8, 4)


@pytest.mark.parametrize(
    "own",
    [
        {"tough_skin": 2},
        {"dr": 2, "body": "quadruped"},
        {"dr": 2, "traits": ["Damage Resistance 2"]},
    ],
)
def test_armor_adds_to_a_hide(own):
    fight, id = typed_in(**own)
    add(fight, id, "Harness", 3)
    assert sheet(fight, id).body.center.dr == 5


def test_armor_that_is_won_arrives_carried():
    fight, isolde, tam = party()
    prize = {"characters": [isolde], "loot": [{"name": "Mail Shirt"}]}
    fight.do(GM, "award", **prize)
    first, second = (items(fight, isolde)[name] for name in ("Mail Shirt", "Mail Shirt #2"))
    assert (first.quantity, second.state, second.armor) == (1, "carried", first.armor)
    fight.do(GM, "hand_over", character=isolde, item="Mail Shirt", to=tam)
    fight.do(GM, "award", **prize)
    assert items(fight, isolde)["Mail Shirt"].state == "carried"
    assert sheet(fight, isolde).body.center.dr == 0


def test_a_weapon_that_is_edited_into_a_bow_takes_two_hands_and_a_reload():
    fight, id = typed_in(weapon={"name": "Bow"})
    fight.do(GM, "edit_attack", character=id, attack="1", delivery="missile")
    bow = sheet(fight, id).attacks[0]
    assert (bow.hands, bow.skill, bow.stats) == (2, "Bow", {"shots": "1(2)"})
