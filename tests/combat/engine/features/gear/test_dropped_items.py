"""What is dropped gives no bonus, and on a map it lies in a hex."""

import msgspec
import pytest

from campaigns.importers import read_character
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.gear.preview import gear_of
from tests.combat.engine.features.gear.test_gear import attacks, items, sheet
from tests.support.fight import ANA, BO, FAN, GM, Fight, melee
from tests.support.files import gcs

FUMBLE, SLIPS, FLIES = 18, 9, 14


def lying(fight, who=ANA):
    return [(each.item, each.hex) for each in fight.view(who).map.lying]


def slip(fight, id):
    return fight.do(GM, "set_weapon", character=id, attack="1", state="dropped")


def first_thing(fight):
    thing = fight.view(GM).map.lying[0]
    return {"item": thing.item, "lying": thing.id}


def test_a_fumbled_weapon_lies_at_his_feet_until_he_readies_it():
    fight, mira, orc = melee()
    fight.attack(ANA, mira, orc, FUMBLE, SLIPS)
    assert lying(fight) == lying(fight, FAN) == [("Sword", (10, 10))]
    fight.do_nothing(orc)
    fight.put(mira, (10, 13))
    ready = {"character": mira, "maneuver": "ready", "attack": "1"}
    assert fight.refusal(ANA, "maneuver", **ready) == "out_of_reach"
    assert fight.refusal(ANA, "pick_up_item", character=mira, item="Sword") == "out_of_reach"
    fight.put(mira, (10, 11))
    fight.do(ANA, "maneuver", **ready)
    assert (lying(fight), fight[mira].weapons) == ([], {"Sword": "ready"})
    fight.do(GM, "undo")
    assert lying(fight) == [("Sword", (10, 10))]


@pytest.mark.parametrize(("yards", "wall", "hex"), [(3, None, (10, 7)), (4, (10, 13), (10, 12))])
def test_a_weapon_that_flies_off_comes_down_ahead_or_behind(yards, wall, hex):
    fight, mira, orc = melee({"damage": "sw cut"})
    fight.paint("wall", wall or (0, 0))
    fight.attack(ANA, mira, orc, FUMBLE, FLIES, [yards])
    assert lying(fight) == [("Sword", hex)]


def test_a_thrown_spear_lies_by_its_mark():
    fight, mira, orc = melee({"delivery": "thrown", "weapon": {"name": "Spear", "quantity": 1}})
    fight.put(orc, (10, 5))
    fight.attack(ANA, mira, orc, 15)
    assert lying(fight) == [("Spear", (10, 5))]


def test_a_foes_weapon_is_snatched_up_with_one_ready():
    fight, mira, orc = melee()
    slip(fight, orc)
    slip(fight, mira)
    fight.run(ANA, fight.offers(ANA, mira)["Pick up Sword"].command, None)
    assert fight[mira].weapons == {"Sword": "dropped", "Sword #2": "ready"}
    assert (lying(fight), items(fight, orc)["Sword"].quantity) == ([("Sword", (10, 10))], 0)
    assert fight.game.encounter.acting == orc


def test_a_fallen_weapon_that_is_struck_from_the_sheet_leaves_the_map():
    fight, mira, orc = melee()
    slip(fight, orc)
    fight.do(GM, "remove_attack", character=orc, attack="1")
    assert lying(fight) == []
    assert "Pick up Sword" not in fight.offers(ANA, mira)
    fight.do(GM, "undo")
    assert "Pick up Sword" in fight.offers(ANA, mira)


def test_a_dropped_pack_stays_where_it_fell_for_anyone_in_reach():
    fight, mira, orc = melee()
    tam = fight.add(BO, "Tam")
    fight.do(GM, "add_item", character=mira, name="Pack")
    fight.do(ANA, "drop_item", character=mira, item="Pack")
    slip(fight, orc)
    fight.do(GM, "end_encounter")
    assert lying(fight) == [("Pack", (10, 10))]
    pack = first_thing(fight)
    assert fight.refusal(BO, "pick_up_item", character=tam, **pack) == "no_token"
    fight.put(tam, (10, 12))
    assert fight.refusal(BO, "pick_up_item", character=tam, **pack) == "out_of_reach"
    fight.put(tam, (10, 11))
    fight.do(BO, "pick_up_item", character=tam, **pack)
    assert (lying(fight), items(fight, tam)["Pack"].state) == ([], "carried")
    assert fight.refusal(ANA, "pick_up_item", character=mira, **pack) == "unknown_item"


def test_what_lies_on_the_map_keeps_its_place_when_it_is_renamed():
    fight, mira, _ = melee()
    fight.do(GM, "add_item", character=mira, name="Pack", state="dropped")
    fight.put(mira, (3, 3))
    fight.do(GM, "edit_item", character=mira, item="Pack", name="Sack")
    assert lying(fight) == [("Sack", (10, 10))]


def test_nothing_under_the_fog_is_sent():
    fight, _, orc = melee()
    slip(fight, orc)
    fight.paint("fog", (10, 9))
    assert (lying(fight), lying(fight, GM)) == ([], [("Sword", (10, 9))])


def test_what_a_hidden_npc_drops_is_hidden_with_him():
    fight, mira, _ = melee()
    lurker = fight.enlist("Lurker", (10, 11), hidden=True, weapon={"name": "Kris"})
    slip(fight, lurker)
    told = [fight.view(ANA), fight.seen(ANA), fight.offers(ANA, mira)]
    assert b"Kris" not in msgspec.json.encode(told)
    assert (
        fight.refusal(ANA, "pick_up_item", character=mira, **first_thing(fight)) == "unknown_item"
    )
    fight.put(lurker, (10, 11), hidden=False)
    assert lying(fight) == [("Kris", (10, 11))]


def charmed():
    """Her sword gives +1 to Dodge and +2 to Shield."""
    document, fight = gcs.character(), Fight()
    document["equipment"][0]["features"] = [
        {"type": "attribute_bonus", "attribute": "dodge", "amount": 1},
        {"type": "skill_bonus", "name": {"compare": "is", "qualifier": "Shield"}, "amount": 2},
    ]
    fight.run(ANA, ImportCharacter(read_character(gcs.saved(document))), None)
    id = len(fight.log)
    orc = fight.add(GM, "Orc")
    fight.do(GM, "start_encounter", characters=[id, orc])
    return fight, id, orc


def guard(fight, id):
    return sheet(fight, id).dodge, attacks(fight, id)["Medium Shield"].block


@pytest.mark.parametrize(
    "lose",
    [
        lambda fight, id, orc: fight.do(ANA, "drop_item", character=id, item="Broadsword"),
        lambda fight, id, orc: fight.attack(ANA, id, orc, FUMBLE, SLIPS, attack="2"),
        lambda fight, id, orc: fight.do(
            GM, "set_weapon", character=id, attack="2", state="dropped"
        ),
    ],
)
def test_a_weapon_on_the_ground_gives_no_bonus(lose):
    fight, id, orc = charmed()
    lose(fight, id, orc)
    assert guard(fight, id) == (10, 11)


@pytest.mark.parametrize(
    "regain",
    [
        lambda fight, id: fight.maneuver(ANA, id, "ready", attack="2"),
        lambda fight, id: fight.do(ANA, "pick_up_item", character=id, item="Broadsword"),
        lambda fight, id: fight.do(GM, "end_encounter"),
    ],
)
def test_its_bonuses_come_back_with_it(regain):
    fight, id, _ = charmed()
    fight.do(GM, "set_weapon", character=id, attack="2", state="dropped")
    regain(fight, id)
    assert guard(fight, id) == (11, 12)


def test_one_who_is_knocked_down_drops_his_weapon_in_his_hex():
    fight, mira, orc = melee()
    fight.attack(ANA, mira, orc, 10, 15, [2, 2], 13, 15)
    assert (fight[orc].is_stunned, lying(fight)) == (True, [("Sword", (10, 9))])


def burdened(pack, **mira):
    """Her Basic Lift is 20, and her weapon weighs 4."""
    fight, id, orc = melee(mira)
    fight.do(GM, "edit_item", character=id, item="Sword", pounds=4)
    fight.do(GM, "add_item", character=id, name="Pack", pounds=pack)
    return fight, id, orc


def burden(fight, id):
    gear = gear_of(fight.scene(GM), id)
    return gear.load, gear.encumbrance


def test_a_weapon_on_the_ground_is_no_load():
    fight, mira, orc = burdened(18)
    assert burden(fight, mira) == (22, 1)
    fight.attack(ANA, mira, orc, FUMBLE, SLIPS)
    assert burden(fight, mira) == (18, 0)
    fight.do_nothing(orc)
    fight.maneuver(ANA, mira, "ready", attack="1")
    assert burden(fight, mira) == (22, 1)


def test_a_thrown_spear_is_no_load_until_the_fight_ends():
    fight, mira, orc = burdened(18, delivery="thrown", weapon={"quantity": 1})
    fight.attack(ANA, mira, orc, 16)
    assert burden(fight, mira) == (18, 0)
    fight.do(GM, "end_encounter")
    assert burden(fight, mira) == (22, 1)


def test_a_fall_that_leaves_her_as_encumbered_records_no_sheet():
    fight, mira, _ = burdened(30)
    assert slip(fight, mira).types == ["weapon_changed", "item_laid"]
    assert burden(fight, mira) == (30, 1)


def test_a_fall_leaves_the_count_of_her_grenades_alone():
    fight, mira, orc = burdened(18)
    fight.do(GM, "hand_out", characters=[mira], grenade="smoke")
    fight.do(GM, "set_weapon", character=mira, attack="smoke", shots=0)
    fight.attack(GM, orc, mira, 9)
    slip(fight, mira)
    assert burden(fight, mira)[1] == 0
    assert fight.option(GM, mira, orc, "smoke").shots_left == 0
