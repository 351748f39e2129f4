import msgspec
import pytest

from campaigns.importers import read_character
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.sheets.commands import Reimport
from combat.engine.features.sheets.preview import kit_of, sheet_for
from combat.engine.features.spells.caster import payment
from tests.support.fight import ANA, BO, FAN, GM, Fight, duel, melee
from tests.support.files import gcs
from wording.text import text

BOW = {"name": "Bow", "skill": 12, "damage": "1d imp", "delivery": "missile"}
INSIDE = ("Broadsword", "Mail Shirt")


def archer():
    document = gcs.caster("Isolde")
    document["equipment"][3]["weapons"][0]["shots"] = "1(2)"
    document["equipment"].append(gcs.item("Arrow", 1, quantity=10))
    return document


def party():
    """Ana's Isolde, from a file, and Bo's Tam, who has ST 10, DX 11 and Shortsword 13."""
    fight = Fight()
    fight.run(ANA, ImportCharacter(read_character(gcs.saved(archer()))), None)
    return fight, len(fight.log), fight.add(BO, "Tam", dx=11, skills=["Shortsword 13"])


def sheet(fight, id):
    return fight.scene(GM).sheet(id)


def items(fight, id):
    return {each.item.name: each.item for each in kit_of(fight.scene(GM), id).gear.items}


def spare(fight, id):
    return next(each.spare for each in kit_of(fight.scene(GM), id).weapons if "Bow" in each.name)


def attacks(fight, id):
    return {each.label: each for each in sheet(fight, id).attacks}


def test_armor_that_is_taken_off_stops_nothing_until_undone():
    fight, isolde, _ = party()
    before = sheet(fight, isolde)
    fight.do(ANA, "unequip_item", character=isolde, item="Mail Shirt")
    assert fight.news(ANA) == "Isolde puts away Mail Shirt. Isolde: DR 4 → 0 (torso, vitals)."
    assert fight.news(BO) == "Isolde puts away Mail Shirt."
    assert sheet(fight, isolde).body.center.dr == 0
    fight.do(GM, "undo")
    assert sheet(fight, isolde) == before


def test_a_pack_is_dropped_and_picked_up_with_all_that_is_in_it():
    fight, isolde, _ = party()
    assert sheet(fight, isolde).encumbrance == 2
    fight.do(ANA, "drop_item", character=isolde, item="Backpack")
    assert (sheet(fight, isolde).encumbrance, items(fight, isolde)["Rope"].state) == (1, "dropped")
    assert fight.refusal(ANA, "use_item", character=isolde, item="Healing Potion") == "bad_state"
    fight.do(ANA, "pick_up_item", character=isolde, item="Backpack")
    assert (sheet(fight, isolde).encumbrance, items(fight, isolde)["Rope"].state) == (2, "equipped")


def test_potions_run_out():
    fight, isolde, _ = party()
    potion = {"character": isolde, "item": "Healing Potion"}
    assert fight.refusal(ANA, "use_item", **potion, count=4) == "too_few"
    fight.do(ANA, "use_item", [1], [2], [3], **potion, count=3)
    assert fight.news(FAN).startswith("Isolde drinks 3 × Healing Potion.")
    assert fight.refusal(ANA, "use_item", **potion) == "too_few"
    assert fight.refusal(ANA, "use_item", character=isolde, item="Cake") == "unknown_item"


def test_a_sword_is_used_at_the_takers_default_and_st_and_comes_back_as_it_was():
    fight, isolde, tam = party()
    own = attacks(fight, isolde)["Broadsword (Swung)"]
    fight.do(ANA, "hand_over", character=isolde, item="Broadsword", to=tam)
    assert fight.news(FAN) == "Isolde hands Broadsword to Tam."
    assert own.label not in attacks(fight, isolde) | attacks(fight, tam)
    fight.do(BO, "equip_item", character=tam, item="Broadsword")
    his = attacks(fight, tam)[own.label]
    assert (his.level, his.parry, his.damage) == (11, 8, "1d+1 cut")
    allowed(fight, BO, "hand_over", character=tam, item="Broadsword", to=isolde)
    fight.do(ANA, "equip_item", character=isolde, item="Broadsword")
    assert attacks(fight, isolde)[own.label] == own


def test_a_shield_takes_its_db_with_it():
    fight, isolde, tam = party()
    fight.do(ANA, "hand_over", character=isolde, item="Medium Shield", to=tam)
    fight.do(BO, "equip_item", character=tam, item="Medium Shield")
    assert [(sheet(fight, id).db, sheet(fight, id).dodge) for id in (isolde, tam)] == [
        (0, 9),
        (2, 10),
    ]
    assert attacks(fight, isolde)["Broadsword (Swung)"].parry == 10
    assert attacks(fight, tam)["Medium Shield"].block == 8


def test_a_powerstone_goes_with_the_energy_that_is_left_in_it():
    fight, isolde, tam = party()
    for giver, taker, left in ((isolde, tam, 3), (tam, isolde, 2)):
        fight.do(GM, "adjust_resource", character=giver, resource="Powerstone", change=-1)
        fight.do(GM, "hand_over", character=giver, item="Powerstone", to=taker)
        assert fight[taker].resources["Powerstone"] == left
        assert "Powerstone" not in [each.name for each in sheet(fight, giver).resources]


def test_arrows_are_counted_once_whether_shot_given_or_found():
    fight, isolde, tam = party()
    bow = attacks(fight, isolde)["Short Bow"].id
    fight.do(ANA, "set_weapon", character=isolde, attack=bow, spare=7)
    assert items(fight, isolde)["Arrow"].quantity == 7
    fight.do(ANA, "hand_over", character=isolde, item="Arrow", to=tam, count=3)
    fight.do(GM, "award", characters=[isolde], loot=[{"name": "Arrow", "quantity": 2}])
    assert (items(fight, isolde)["Arrow"].quantity, spare(fight, isolde)) == (6, 6)
    fight.do(ANA, "hand_over", character=isolde, item="Short Bow", to=tam)
    fight.do(BO, "equip_item", character=tam, item="Short Bow")
    assert spare(fight, tam) == 3


def test_grenades_can_be_shared_and_handed_out_again():
    fight, isolde, tam = party()
    name = "Concussion grenade"
    for count in (1, 2):
        fight.do(GM, "hand_out", characters=[isolde], grenade="concussion", count=count)
    fight.do(ANA, "hand_over", character=isolde, item=name, to=tam)
    fight.do(GM, "hand_out", characters=[isolde], grenade="concussion", count=1)
    fight.do(BO, "equip_item", character=tam, item=name)
    for id, left in ((isolde, 1), (tam, 3)):
        shots = [each.shots for each in kit_of(fight.scene(GM), id).weapons if each.name == name]
        assert (items(fight, id)[name].quantity, shots) == (left, [left])


def test_in_a_fight_a_drop_is_free_and_taking_it_up_again_is_a_ready():
    fight, mira, orc = duel()
    fight.do(ANA, "drop_item", character=mira, item="Sword")
    assert fight.game.encounter.acting == mira
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="1") == "unknown_attack"
    assert (
        fight.do(ANA, "equip_item", character=mira, item="Sword").maneuver_taken.maneuver == "ready"
    )
    assert fight.news(ANA) == "Mira equips Sword."
    assert (fight.game.encounter.acting, fight[mira].weapons) == (orc, {"Sword": "ready"})
    assert fight.refusal(ANA, "unequip_item", character=mira, item="Sword") == "not_your_turn"
    assert fight.refusal(ANA, "add_item", character=mira, name="Excalibur") == "gm_only"


def test_gear_stays_as_it_is_while_a_blow_is_on_its_way():
    fight, mira, orc = duel()
    fight.do(GM, "end_turn")
    fight.attack(GM, orc, mira, 10)
    assert fight.refusal(ANA, "drop_item", character=mira, item="Sword") == "prompt_open"


def test_a_corrected_roll_plays_again_what_was_dropped_meanwhile():
    fight, mira, orc = duel()
    porter = fight.add(BO, "Porter")
    fight.do(GM, "end_turn")
    fight.attack(GM, orc, mira, 10)
    attack = next(each.seq for each in fight.log if each.event.type == "attack_rolled")
    fight.do(BO, "drop_item", character=porter, item="Sword")
    fight.do(BO, "pick_up_item", character=porter, item="Sword")
    fight.answer(ANA, 6, choice="dodge")
    fight.do(GM, "correct_roll", roll=attack, total=15)
    assert items(fight, porter)["Sword"].state == "carried"


def test_armor_takes_too_long_unless_the_gm_allows_it():
    fight, mira, _ = duel()
    fight.do(GM, "add_item", character=mira, name="Helm", armor={"dr": 4, "locations": ["skull"]})
    helm = {"character": mira, "item": "Helm"}
    assert fight.refusal(ANA, "equip_item", **helm) == "too_slow"
    asked = fight.do(ANA, "ask_gm", command={"type": "equip_item", **helm})
    assert asked.override_asked.what == "Equip Helm"
    fight.do(GM, "override", request=len(fight.log), granted=True)
    assert sheet(fight, mira).body.find("skull").dr == 6


def test_on_a_map_the_taker_must_be_within_a_yard():
    fight, mira, orc = melee()
    fight.put(orc, (10, 7))
    sword = {"character": mira, "item": "Sword", "to": orc}
    assert fight.refusal(ANA, "hand_over", **sword) == "out_of_reach"
    objection = kit_of(fight.scene(ANA), mira).gear.recipients[0].objection
    assert text(objection) == "Orc is 3 yards away."
    fight.put(orc, (10, 9))
    fight.do(GM, "hand_over", **sword)
    assert fight.game.encounter.acting == orc


def test_another_sword_of_the_same_name_keeps_its_own_damage_and_stays_broken():
    fight, mira, orc = duel(orc={"damage": "3d cut"})
    fight.do(GM, "set_weapon", character=orc, attack="1", state="broken")
    fight.do(GM, "hand_over", character=orc, item="Sword", to=mira)
    fight.do(ANA, "equip_item", character=mira, item="Sword #2")
    taken = attacks(fight, mira)["Sword #2"]
    assert (taken.damage, taken.level, fight[mira].weapons) == (
        "3d cut",
        14,
        {"Sword #2": "broken"},
    )


def test_players_learn_nothing_of_an_npcs_gear():
    fight, mira, orc = duel()
    spy = fight.add(GM, "Spymaster")
    fight.do(GM, "set_options", open_numbers=True)
    fight.do(GM, "add_item", character=orc, name="Cipher", quantity=4)
    for act in ("use_item", "drop_item", "pick_up_item", "equip_item"):
        fight.do(GM, act, character=orc, item="Cipher")
    fight.do(GM, "hand_over", character=orc, item="Cipher", to=spy, count=1)

    def known_to(who):
        scene = fight.scene(who)
        all_of_it = fight.seen(who), fight.view(who), sheet_for(scene, orc), kit_of(scene, orc)
        return msgspec.json.encode(all_of_it).decode()

    assert "Cipher" in known_to(GM)
    assert "Cipher" not in known_to(ANA)
    fight.do(GM, "hand_over", character=spy, item="Cipher", to=mira)
    assert fight.news(ANA) == "Mira is handed Cipher."
    assert "Spymaster" not in known_to(ANA)
    assert "Cipher" not in known_to(BO)


def test_mooks_share_an_edit_but_each_drops_his_own_sword():
    fight, _, _ = party()
    fight.do(GM, "add_character", stats={"name": "Thug", "weapons": [BOW]}, count=3)
    first, *others = list(fight.game.characters)[-3:]
    fight.do(GM, "add_item", character=first, name="Buckler", db=1, state="equipped")
    assert len({fight[id].sheet for id in (first, *others)}) == 1
    assert attacks(fight, others[0])["Buckler"].block == 7
    fight.do(GM, "drop_item", character=first, item="Bow")
    assert ["Bow" in attacks(fight, id) for id in (first, *others)] == [False, True, True]


def test_an_item_is_edited_armed_and_removed_by_hand():
    fight, isolde, _ = party()
    armor = {"dr": 6, "locations": ["torso"]}
    fight.do(
        ANA,
        "edit_item",
        character=isolde,
        item="Mail Shirt",
        name="Plate",
        armor=armor,
        flexible=False,
    )
    torso = sheet(fight, isolde).body.center
    assert (torso.dr, torso.dr_against, torso.flexible) == (6, {}, False)
    fight.do(ANA, "edit_item", character=isolde, item="Broadsword", name="Heirloom")
    fight.do(ANA, "remove_item", character=isolde, item="Heirloom")
    assert "Broadsword (Swung)" not in attacks(fight, isolde)
    fight.do(ANA, "add_item", character=isolde, name="Bow", pounds=2)
    fight.do(ANA, "add_attack", character=isolde, weapon=BOW)
    assert items(fight, isolde)["Bow"].state == "equipped"
    every = sheet(fight, isolde).attacks + sheet(fight, isolde).stowed
    assert len({each.id for each in every}) == len(every)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"name": "Rope"}, "same_name"),
        ({"name": "Cap", "armor": {"dr": 1, "locations": ["antler"]}}, "unknown_location"),
        ({"name": "Cap", "armor": {"dr": 1}}, "unknown_location"),
        ({"name": "Cap", "armor": {"dr": 1, "dr_against": {"wet": 2}}}, "bad_notation"),
    ],
)
def test_a_bad_item_is_refused(fields, code):
    fight, isolde, _ = party()
    assert fight.refusal(ANA, "add_item", character=isolde, **fields) == code


def test_a_new_file_keeps_what_play_did_to_the_gear():
    fight, isolde, tam = party()
    for act, item in (
        ("unequip_item", "Medium Shield"),
        ("equip_item", "Pot Helm"),
    ):
        fight.do(ANA, act, character=isolde, item=item)
    fight.do(ANA, "use_item", [3], character=isolde, item="Healing Potion")
    fight.do(ANA, "hand_over", character=isolde, item="Short Bow", to=tam)
    fight.do(GM, "award", characters=[isolde], loot=[{"name": "Ruby"}])
    document = archer()
    document["equipment"][0]["weapons"][0]["calc"] |= {"level": 16, "parry": "13"}
    document["equipment"].append(gcs.item("Lantern", 2))
    fight.run(ANA, Reimport(isolde, read_character(gcs.saved(document))), None)
    now, gear = sheet(fight, isolde), items(fight, isolde)
    assert (now.db, now.dodge, now.body.find("skull").dr) == (0, 9, 6)
    assert attacks(fight, isolde)["Broadsword (Swung)"].parry == 11
    assert {"Short Bow", "Medium Shield"}.isdisjoint(attacks(fight, isolde))
    assert [gear[name].quantity for name in ("Healing Potion", "Ruby", "Lantern")] == [2, 1, 1]


def allowed(fight, who, type, **fields):
    fight.do(who, "ask_gm", command={"type": type, **fields})
    fight.do(GM, "override", request=len(fight.log), granted=True)


def test_a_foe_takes_nothing_unless_the_gm_says_so_and_others_see_only_a_ready():
    fight, mira, orc = duel()
    sword = {"character": mira, "item": "Sword", "to": orc}
    assert fight.refusal(ANA, "hand_over", **sword) == "unwilling"
    objection = kit_of(fight.scene(ANA), mira).gear.recipients[0].objection
    assert text(objection) == "The GM decides whether Orc takes it."
    allowed(fight, ANA, "hand_over", **sword)
    assert items(fight, orc)["Sword"].quantity == 2
    told = {who: " ".join(card.title for card in fight.cards(who)) for who in (ANA, BO)}
    assert "Mira hands Sword to Orc" in told[ANA]
    assert "Ready" in told[BO]
    assert "hands" not in told[BO]


def test_a_load_that_would_slow_a_friend_needs_the_gm():
    fight, isolde, tam = party()
    fight.do(ANA, "add_item", character=isolde, name="Brick", quantity=9, pounds=5)
    bricks = {"character": isolde, "item": "Brick", "to": tam}
    assert fight.refusal(ANA, "hand_over", **bricks) == "unwilling"
    fight.do(ANA, "hand_over", **bricks, count=1)
    assert fight.refusal(ANA, "hand_over", **bricks | {"item": "Backpack"}) == "unwilling"
    mule = fight.add(ANA, "Mule")
    fight.do(ANA, "hand_over", **bricks | {"to": mule})
    assert [sheet(fight, id).encumbrance for id in (tam, mule)] == [0, 1]


@pytest.mark.parametrize("st", [1, 30])
def test_an_objection_tells_nothing_of_an_npcs_strength(st):
    fight, mira, orc = melee()
    fight.do(GM, "end_encounter")
    fight.do(GM, "edit_sheet", character=orc, st=st)
    fight.do(ANA, "add_item", character=mira, name="Brick", pounds=5)
    gift = {"type": "hand_over", "character": mira, "item": "Brick", "to": orc}
    (objection,) = fight.do(ANA, "ask_gm", command=gift).override_asked.objections
    assert objection.message == "The GM decides whether Orc takes it."
    fight.do(ANA, "hand_over", character=mira, item="Sword", to=orc)


def test_encumbrance_follows_st_and_keeps_an_edit_through_any_load():
    fight, _, tam = party()

    def level_after(type, **fields):
        fight.do(BO, type, character=tam, **fields)
        return sheet(fight, tam).encumbrance

    assert level_after("add_item", name="Pack", pounds=50) == 2
    assert level_after("edit_sheet", st=16) == 0
    assert level_after("drop_item", item="Pack") == 0
    assert level_after("edit_sheet", encumbrance=2) == 2
    assert level_after("add_item", name="Anvil", pounds=500) == 4
    assert level_after("drop_item", item="Anvil") == 2
    assert level_after("pick_up_item", item="Anvil") == 4
    assert level_after("edit_sheet", encumbrance=3) == 3
    assert level_after("drop_item", item="Anvil") == 0


def update(fight, id, **quantities):
    document = archer()
    document["equipment"].pop()
    document["equipment"] += [gcs.item(name, 1, quantity=n) for name, n in quantities.items()]
    fight.run(ANA, Reimport(id, read_character(gcs.saved(document))), None)


@pytest.mark.parametrize(
    ("shot", "given", "in_file", "left"),
    [(0, 0, 40, 40), (0, 5, 40, 35), (3, 0, 40, 37), (3, 0, 7, 7), (3, 5, 4, 0)],
)
def test_a_new_file_restocks_the_quiver(shot, given, in_file, left):
    fight, isolde, tam = party()
    if shot:
        bow = attacks(fight, isolde)["Short Bow"].id
        fight.do(ANA, "set_weapon", character=isolde, attack=bow, spare=10 - shot)
    if given:
        fight.do(ANA, "hand_over", character=isolde, item="Arrow", to=tam, count=given)
    update(fight, isolde, Arrow=in_file)
    assert (items(fight, isolde)["Arrow"].quantity, spare(fight, isolde)) == (left, left)


def test_arrows_are_counted_only_while_the_file_lists_them():
    fight, isolde, tam = party()
    fight.do(ANA, "hand_over", character=isolde, item="Arrow", to=tam, count=5)
    update(fight, isolde)
    assert spare(fight, isolde) is None
    update(fight, isolde, Arrow=12)
    assert spare(fight, isolde) == 12


def test_loot_outlasts_a_new_file_and_is_not_counted_twice():
    fight, isolde, _ = party()
    update(fight, isolde, Coin=7)
    fight.do(GM, "award", characters=[isolde], loot=[{"name": "Coin", "quantity": 50}])
    for in_file, has in ((6, 56), (56, 56), (55, 55)):
        update(fight, isolde, Coin=in_file)
        assert items(fight, isolde)["Coin"].quantity == has


def counters(fight, id):
    return {each.name: each for each in fight.view(GM).characters[str(id)].controls.resources}


def test_a_dropped_powerstone_pays_for_nothing():
    fight, isolde, _ = party()
    fight.do(ANA, "drop_item", character=isolde, item="Powerstone")
    cast = {"character": isolde, "spell": "Shield", "pool": "Powerstone"}
    assert fight.refusal(ANA, "cast", **cast) == "not_carried"
    assert not counters(fight, isolde)["Powerstone"].energy
    assert payment(fight.scene(GM), isolde, 2, "Powerstone").pool == 0
    fight.do(ANA, "pick_up_item", character=isolde, item="Powerstone")
    assert payment(fight.scene(GM), isolde, 2, "Powerstone").pool == 2


def test_a_renamed_powerstone_keeps_its_counter():
    fight, isolde, tam = party()
    stone = {"character": isolde, "item": "Powerstone"}
    fight.do(ANA, "adjust_resource", character=isolde, resource="Powerstone", change=-1)
    assert fight.refusal(ANA, "edit_item", **stone, name="Energy Reserve (Magical)") == "same_name"
    fight.do(ANA, "edit_item", **stone, name="Ruby")
    fight.do(ANA, "hand_over", character=isolde, item="Ruby", to=tam)
    assert counters(fight, tam)["Ruby"].count == 3
    assert {"Ruby", "Powerstone"}.isdisjoint(counters(fight, isolde))


def test_a_counter_that_is_removed_and_added_again_starts_afresh():
    fight, isolde, _ = party()
    fight.do(ANA, "adjust_resource", character=isolde, resource="Powerstone", change=-4)
    for listed in ([], [{"name": "Powerstone", "count": 9}]):
        fight.do(ANA, "edit_sheet", character=isolde, resources=listed)
    assert counters(fight, isolde)["Powerstone"].count == 9
    fight.do(ANA, "adjust_resource", character=isolde, resource="Powerstone", change=-4)
    for count, shown in ((9, 5), (7, 7)):
        listed = [{"name": "Powerstone", "count": count, "most": 20}]
        fight.do(ANA, "edit_sheet", character=isolde, resources=listed)
        assert counters(fight, isolde)["Powerstone"].count == shown


def with_harness():
    """Her sword and her mail are listed inside it."""
    document, fight = gcs.character(), Fight()
    held = [each for each in document["equipment"] if each["description"] in INSIDE]
    document["equipment"] = [gcs.item("Harness", 20, children=held), gcs.item("Rope", 1)]
    fight.run(ANA, ImportCharacter(read_character(gcs.saved(document))), None)
    return fight, len(fight.log)


def test_a_container_comes_back_with_its_contents_equipped_as_they_were():
    fight, zoe = with_harness()
    fight.do(ANA, "unequip_item", character=zoe, item="Broadsword")
    before = sheet(fight, zoe).body
    fight.do(ANA, "drop_item", character=zoe, item="Harness")
    assert sheet(fight, zoe).body.center.dr == 0
    fight.do(ANA, "pick_up_item", character=zoe, item="Harness")
    assert [items(fight, zoe)[name].state for name in INSIDE] == ["carried", "equipped"]
    assert sheet(fight, zoe).body == before


def test_a_container_is_no_quick_way_in_or_out_of_armor():
    fight, zoe = with_harness()
    tam = fight.add(ANA, "Tam", dx=8)
    fight.do(GM, "start_encounter", characters=[zoe, tam])
    harness = {"character": zoe, "item": "Harness"}
    assert fight.refusal(ANA, "drop_item", **harness) == "too_slow"
    assert fight.refusal(ANA, "hand_over", **harness, to=tam) == "too_slow"
    allowed(fight, ANA, "drop_item", **harness)
    fight.do(ANA, "pick_up_item", **harness)
    assert [items(fight, zoe)[name].state for name in INSIDE] == ["equipped", "carried"]
    assert fight[zoe].weapons["Broadsword"] == "stowed"


def test_an_award_may_take_points_and_give_loot():
    fight, isolde, tam = party()
    bought = {"points": -2, "loot": [{"name": "Gold", "quantity": 5}]}
    fight.do(GM, "award", characters=[tam], **bought)
    assert fight.news(BO) == "Tam spends 2 character points and gets 5 × Gold."
    fight.do(GM, "award", characters=[isolde, tam], **bought)
    assert fight.news(FAN) == "Isolde and Tam each spend 2 character points and get 5 × Gold."
