from campaigns.importers import read_character
from combat.engine.core.refusal import Refusal
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.sheets.commands import Reimport
from combat.engine.features.sheets.reimports import plan_reimport
from combat.engine.features.weapons.attack_list import find_attack
from tests.support.fight import ANA, BO, GM, Fight, duel
from tests.support.files.formats import GCS_XML
from tests.support.refusals import raises_saying
from wording.wire import worded


def file(*swaps):
    text = GCS_XML
    for old, new in swaps:
        text = text.replace(old, new)
    return read_character(text.encode())


def imported():
    fight = Fight()
    fight.run(ANA, ImportCharacter(file()), None)
    return fight, max(fight.game.characters)


def test_what_is_not_typed_follows_what_it_is_based_on():
    fight, zoe = imported()
    fight.do(GM, "adjust", character=zoe, hp=-5, fp=-2)
    fight.do(
        ANA, "edit_sheet", character=zoe, st=14, ht=15, will=9, db=3, traits=[{"name": "Luck"}]
    )
    sheet = fight.scene(GM).sheet(zoe)
    assert (sheet.hp, sheet.fp, sheet.will, sheet.basic_speed, sheet.basic_move, sheet.swing) == (
        15,
        15,
        9,
        7,
        7,
        "2d",
    )
    # +1 Basic Speed, +1 DB, and no more Combat Reflexes.
    assert (sheet.dodge, sheet.attacks[0].parry, sheet.attacks[1].block) == (13, 14, 13)
    assert (fight[zoe].hp, fight[zoe].fp) == (10, 13)
    assert "ST 12 → 14" in fight.cards(GM)[-1].title
    assert fight.cards(BO)[-1].title == "Zoë Faraday's sheet is edited."
    assert fight.refusal(BO, "edit_sheet", character=zoe, st=1) == "not_your_character"
    assert fight.refusal(ANA, "edit_sheet", character=zoe, st=14) == "no_change"
    assert fight.refusal(ANA, "edit_sheet", character=zoe, swing="lots") == "bad_notation"


def test_a_new_body_keeps_the_armor_and_fp_can_go():
    fight, zoe = imported()
    fight.do(ANA, "edit_armor", character=zoe, locations=["torso"], dr_against={"cr": 1})
    fight.do(ANA, "edit_sheet", character=zoe, body="centaur", fp=None, name="Zed", toughness=5)
    body = fight.scene(GM).sheet(zoe).body
    assert (body.center.dr_against, body.find("foreleg").dr, body.find("skull").dr) == (
        {"cr": 1},
        0,
        2,
    )
    assert (fight[zoe].name, fight[zoe].fp, fight[zoe].toughness) == ("Zed", None, 5)


def test_attacks_are_added_edited_and_removed():
    fight, zoe = imported()
    fight.do(
        ANA, "add_attack", character=zoe, weapon={"name": "Mace", "skill": 12, "damage": "sw+3 cr"}
    )
    assert find_attack(fight.scene(GM), zoe, "4").parry == 12
    fight.do(ANA, "edit_attack", character=zoe, attack="4", level=16)
    fight.do(ANA, "remove_attack", character=zoe, attack="1")
    assert [(each.id, each.parry) for each in fight.scene(GM).sheet(zoe).attacks] == [
        ("2", None),
        ("3", None),
        ("4", 14),
    ]
    assert (
        fight.refusal(
            ANA, "add_attack", character=zoe, weapon={"name": "Rod", "skill": 9, "damage": "x"}
        )
        == "bad_notation"
    )


def test_a_reimport_keeps_wounds_gear_owner_and_what_was_added_here():
    fight, zoe = imported()
    fight.do(GM, "adjust", character=zoe, hp=-6, toughness=4, add=["stunned"])
    fight.do(GM, "add_effect", characters=[zoe], effect={"name": "Blessed"})
    fight.do(GM, "hand_out", characters=[zoe], grenade="smoke")
    fight.do(ANA, "set_weapon", character=zoe, attack="3", spare=7)
    fight.do(ANA, "edit_armor", character=zoe, locations=["torso"], ep=2, pd=1)
    fight.do(ANA, "edit_attack", character=zoe, attack="3", beam=True, power="light")
    before = fight.scene(GM).state.seq
    newer = file(
        ("<HP>1<", "<HP>3<"),
        ("<amount>4<", "<amount>5<"),
        ("<HP>", "<include_punch>true</include_punch><HP>"),
    )
    plan = worded(plan_reimport(fight.scene(ANA), zoe, newer))
    assert {"HP 13 → 15", "Punch: added", "Torso, Vitals: DR 4 → 5"} <= set(plan.changes)
    assert "Toughness 2 → 4" in plan.kept
    fight.run(ANA, Reimport(zoe, newer), None)

    scene, now = fight.scene(GM), fight[zoe]
    assert (now.hp, now.toughness, now.conditions, scene.control(zoe).owner) == (
        9,
        4,
        ("stunned",),
        ANA.member,
    )
    assert [each.effect.name for each in fight.game.effects.values()] == ["Blessed"]
    torso, bow = scene.sheet(zoe).body.center, find_attack(scene, zoe, "3")
    assert (torso.dr, torso.ep, torso.pd, bow.name, bow.beam, bow.power) == (
        5,
        2,
        1,
        "Short Bow",
        True,
        "light",
    )
    assert find_attack(scene, zoe, "smoke")
    assert [each.spare for each in now.magazines.values()] == [7]
    assert fight.sheet(fight.game_at(before).characters[zoe].sheet).hp == 13
    with raises_saying(Refusal, "changes nothing"):
        fight.run(ANA, Reimport(zoe, newer), None)


def test_the_file_wins_where_it_has_changed_too():
    fight, zoe = imported()
    fight.do(ANA, "edit_sheet", character=zoe, toughness=4, per=15)
    fight.run(ANA, Reimport(zoe, file(("<levels>2<", "<levels>3<"))), None)
    assert (fight[zoe].toughness, fight.scene(GM).sheet(zoe).per) == (3, 15)


def test_a_file_for_someone_made_here_keeps_what_no_file_holds():
    fight = Fight()
    id = fight.add(ANA, "Draft", dr=1, ep=2, toughness=3)
    fight.run(ANA, Reimport(id, file(("Toughness", "Charm"))), None)
    sheet = fight.scene(GM).sheet(id)
    assert (fight[id].name, fight[id].toughness, sheet.body.center.dr, sheet.body.center.ep) == (
        "Zoë Faraday",
        3,
        4,
        2,
    )
    assert [each.name for each in sheet.attacks] == ["Broadsword", "Medium Shield", "Short Bow"]


def test_a_weapon_cannot_go_in_the_middle_of_an_exchange():
    fight, mira, orc = duel()
    fight.attack(GM, orc, mira, 9)
    assert fight.refusal(GM, "remove_attack", character=mira, attack="1") == "prompt_open"


def test_a_prepared_encounter_brings_numbered_mooks_and_starts():
    fight, zoe = imported()
    boss = fight.add(GM, "Chief", st=15)
    fight.do(GM, "save_beast", character=boss, name="Warlord")
    foes = [{"beast": "Road bandit", "count": 6}, {"beast": "Warlord"}]
    fight.do(GM, "prepare_encounter", name="Ambush", foes=foes)
    assert fight.refusal(GM, "drop_beast", name="Warlord") == "in_use"
    assert fight.refusal(GM, "drop_beast", name="Road bandit") == "starter"
    assert fight.refusal(ANA, "add_character", beast="Warlord") == "gm_only"
    assert fight.refusal(GM, "add_character", beast="Unicorn") == "unknown_beast"
    fight.do(GM, "undo")  # the chief goes, and the bestiary stays
    fight.do(GM, "deploy_encounter", name="Ambush", against=[zoe])
    names = {fight[id].name for id in fight.game.encounter.order}
    assert names == {"Zoë Faraday", "Warlord 1", *(f"Road bandit {n}" for n in range(1, 7))}
    assert not any(
        "bestiary" in card.title or "prepared" in card.title for card in fight.cards(ANA)
    )


def test_a_body_given_here_still_takes_the_files_new_armor():
    fight, zoe = imported()
    fight.do(ANA, "edit_sheet", character=zoe, body="centaur")
    fight.run(ANA, Reimport(zoe, file(("<amount>4<", "<amount>7<"))), None)
    body = fight.scene(GM).sheet(zoe).body
    assert (body.name, body.center.dr, body.center.rolls) == ("Centaur", 7, (9, 10, 11))


def test_a_tired_player_cannot_rest_by_dropping_fp():
    fight, zoe = imported()
    fight.do(GM, "adjust", character=zoe, fp=-3)
    assert fight.refusal(ANA, "edit_sheet", character=zoe, fp=None) == "gm_only"
