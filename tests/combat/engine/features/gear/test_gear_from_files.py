"""What an imported item gives goes when it goes, and comes back with it."""

from campaigns.importers import read_character
from combat.engine.features.campaign.commands import ImportCharacter
from tests.combat.engine.features.gear.test_gear import attacks, items, sheet
from tests.support.fight import ANA, GM, Fight
from tests.support.files import gcs


def imported(raw):
    fight = Fight()
    fight.run(ANA, ImportCharacter(read_character(raw)), None)
    return fight, len(fight.log)


def with_gear(*gear):
    document = gcs.character()
    document["equipment"] += gear
    return imported(gcs.saved(document))


def attribute(name, amount):
    return {"type": "attribute_bonus", "attribute": name, "amount": amount}


def suited(**fields):
    document = gcs.character()
    shirt = document["equipment"].pop(2)
    document["equipment"].append(gcs.item("Suit", 16, children=[shirt], **fields))
    return imported(gcs.saved(document))


def test_a_suit_is_taken_off_and_put_on_whole():
    fight, id = suited()
    for act, dr in (("unequip_item", 0), ("equip_item", 4)):
        fight.do(ANA, act, character=id, item="Suit")
        assert sheet(fight, id).body.center.dr == dr
    fight.do(ANA, "edit_item", character=id, item="Suit", state="carried")
    assert sheet(fight, id).body.center.dr == 0


def test_a_suit_that_was_saved_unequipped_is_put_on_whole_but_not_in_a_fight():
    fight, id = suited(equipped=False)
    fight.do(GM, "start_encounter", characters=[id])
    assert fight.refusal(ANA, "equip_item", character=id, item="Suit") == "too_slow"
    fight.do(GM, "end_encounter")
    fight.do(ANA, "equip_item", character=id, item="Suit")
    assert items(fight, id)["Mail Shirt"].state == "equipped"


def test_a_dropped_girdle_takes_its_st_and_dx_with_it():
    fight, id = with_gear(gcs.item("Girdle", 0, features=[attribute("st", 2), attribute("dx", 1)]))
    before = sheet(fight, id)
    fight.do(ANA, "drop_item", character=id, item="Girdle")
    now, sword = sheet(fight, id), attacks(fight, id)["Broadsword (Swung)"]
    assert (now.st, now.dx, now.hp, now.swing, fight[id].hp) == (10, 12, 11, "1d", 11)
    assert (sword.damage, attacks(fight, id)["Punch"].level) == ("1d+1 cut", 12)
    fight.do(ANA, "equip_item", character=id, item="Girdle")
    assert (sheet(fight, id).attacks, sheet(fight, id).st, fight[id].hp) == (before.attacks, 12, 13)


def test_a_ring_gives_its_bonus_to_whoever_wears_it():
    skill = {
        "type": "skill_bonus",
        "name": {"compare": "is", "qualifier": "Broadsword"},
        "amount": 2,
    }
    fight, id = with_gear(gcs.item("Ring", 0, features=[skill, attribute("dodge", 1)]))
    tam = fight.add(ANA, "Tam", skills=["Broadsword 12"])
    fight.do(ANA, "hand_over", character=id, item="Ring", to=tam)
    sword = attacks(fight, id)["Broadsword (Swung)"]
    assert (sword.level, sword.parry, sheet(fight, id).dodge) == (13, 11, 10)
    fight.do(ANA, "equip_item", character=tam, item="Ring")
    assert (sheet(fight, tam).skills[0].level, sheet(fight, tam).dodge) == (14, 9)
    assert "Dodge 8 → 9; Broadsword: level 12 → 14" in fight.news(ANA)


def rows(*each):
    cells = ("".join(f"<{tag}>{text}</{tag}>" for tag, text in row.items()) for row in each)
    return "".join(f"<id-{n}>{row}</id-{n}>" for n, row in enumerate(cells))


def export(hps=10, fps=10, dodge=8, lift=20, load=0):
    scores = dict.fromkeys(("strength", "dexterity", "intelligence", "health"), 10)
    scores |= {"hitpoints": 10, "fatiguepoints": 10, "hps": hps, "fps": fps, "basicspeed": 5}
    worn = {"Skull": (6, "Cap, Steel"), "Torso": (6, "Jack, Mail"), "Arm": (1, "Jack")}
    places = ({"location": where, "dr": dr, "name": names} for where, (dr, names) in worn.items())
    gear = ({"name": name, "weight": 6, "carried": 2} for name in ("Cap, Steel", "Jack", "Mail"))
    return f"""<root><character><name>Ulf</name>
    <attributes>{"".join(f"<{tag}>{n}</{tag}>" for tag, n in scores.items())}
    <basiclift>{lift} lb</basiclift></attributes>
    <encumbrance><enc_{load}>1</enc_{load}></encumbrance>
    <combat><enc0_dodge>{dodge}</enc0_dodge><protectionlist>{rows(*places)}</protectionlist></combat>
    <inventorylist>{rows(*gear)}</inventorylist></character></root>""".encode()


def test_an_exports_armor_gives_the_dr_of_the_places_that_name_it():
    fight, id = imported(export())
    for item, left in (("Cap, Steel", [2, 6, 1]), ("Mail", [2, 1, 1]), ("Jack", [2, 0, 0])):
        fight.do(ANA, "drop_item", character=id, item=item)
        assert [each.dr for each in sheet(fight, id).body.locations] == left


def test_an_export_that_was_saved_reeling_and_tired_is_made_whole():
    rested = read_character(export(hps=2, fps=2, dodge=2, lift=5, load=4))
    assert (rested.dodge, rested.encumbrance, rested.extra_lift) == (8, 0, 0)


def test_a_tired_export_gets_back_what_encumbrance_took_from_its_skills():
    levels = {"Stealth": (9, "DX+2"), "Swimming": (5, "HT+1"), "Karate": (9, "DX+2")}
    levels |= {"Rapier": (14, "DX+4")}
    skills = ({"name": name, "level": n, "relativelevel": how} for name, (n, how) in levels.items())
    modes = {"Punch": (9, "7"), "Kick": (7, "No"), "Rapier": (11, "8F"), "Club": (9, "7")}
    weapons = (
        {"name": name, "meleemodelist": rows({"level": n, "parry": parry, "damage": "1d cr"})}
        for name, (n, parry) in modes.items()
    )
    more = f"""<meleecombatlist>{rows(*weapons)}</meleecombatlist></combat>
    <abilities><skilllist>{rows(*skills)}</skilllist></abilities>"""
    rested = read_character(export(fps=2, lift=5, load=3).replace(b"</combat>", more.encode()))
    assert [each.level for each in rested.skills] == [12, 11, 12, 14]
    scores = [(each.level, each.parry) for each in rested.attacks]
    assert scores == [(12, 9), (10, None), (14, 10), (9, 7)]


def test_a_gca_items_bonus_goes_with_it():
    scores = "".join(
        f"<trait><name>{name}</name><score>10</score></trait>" for name in ("ST", "DX", "IQ", "HT")
    )
    fight, id = imported(
        f"""<gca5><character><name>Ulf</name><traits><attributes>{scores}</attributes>
        <skills><trait><name>Stealth</name><level>14</level></trait></skills>
        <equipment><trait><name>Cloak</name><bonuses><bonus><targetprefix>SK</targetprefix>
        <targetname>stealth</targetname><affects>level</affects><value>2</value></bonus></bonuses>
        </trait></equipment></traits></character></gca5>""".encode()
    )
    fight.do(ANA, "drop_item", character=id, item="Cloak")
    assert sheet(fight, id).skills[0].level == 12
