"""A looted weapon in the hands of its new owner."""

import pytest

from campaigns.importers import read_character
from combat.engine.features.campaign.commands import ImportCharacter
from rules.catalog.entries import tables
from rules.character.items import Item
from rules.character.stats import vet_attack
from rules.gear.spoils import ANYONE
from rules.gear.wielding import armed_by_name
from tests.support.fight import ANA, GM, Fight
from tests.support.files import gcs, party
from tests.support.loot import gear, lot, stash

SKILLS = ["Broadsword 15", "Two-Handed Axe/Mace 14", "Thrown Weapon (Axe/Mace) 13", "Staff 12"]


def camp(**numbers):
    fight = Fight()
    return fight, fight.add(ANA, "Mira", **{"st": 13, "skills": SKILLS} | numbers)


def search(fight, lines):
    sheet = read_character(f"Orc\nST 15 DX 11 IQ 9 HT 12\n{lines}".encode())
    fight.run(GM, ImportCharacter(sheet, "npc"), None)
    fight.do(GM, "search", character=max(fight.game.characters))
    fight.do(GM, "keep_spoils")


def attacks(fight, id, name):
    fight.do(ANA, "equip_item", character=id, item=name)
    return [each for each in fight.sheet(fight[id].sheet).attacks if each.source == name]


@pytest.mark.parametrize("way", ["stash", "award", "list"])
def test_a_weapon_needs_only_its_name(way):
    fight, mira = camp(traits=["Combat Reflexes"])
    if way == "award":
        fight.do(GM, "award", characters=[mira], loot=[{"name": "Quarterstaff"}])
    else:
        if way == "stash":
            fight.do(GM, "add_loot", name="Quarterstaff")
        else:
            search(fight, "Equipment: quarterstaff")
        fight.do(ANA, "take_loot", character=mira, lot=lot(fight, "Quarterstaff"))
    uses = attacks(fight, mira, "Quarterstaff")
    assert [(each.damage, each.level, each.parry, each.hands) for each in uses] == [
        ("sw+2 cr", 12, 12, 2),
        ("thr+2 cr", 12, 12, 2),
    ]
    staff = gear(fight, mira)["Quarterstaff"]
    assert (staff.pounds, staff.value) == (4, 10)


def test_a_renamed_weapon_keeps_its_attacks_and_is_thrown_by_its_takers_st():
    fight, mira = camp(st=20)
    fight.do(GM, "add_loot", name="Hatchet", quantity=3)
    fight.do(GM, "edit_loot", lot=lot(fight, "Hatchet"), name="Biter")
    fight.do(ANA, "take_loot", character=mira, lot=lot(fight, "Biter"), count=2)
    _, thrown = attacks(fight, mira, "Biter")
    assert (thrown.level, thrown.max_yards, thrown.quantity) == (13, 50, 2)


def test_every_line_of_the_table_can_be_rolled():
    for name, entry in tables("prices.toml").items():
        found = armed_by_name(ANYONE, Item(name))
        assert len({each.usage for each in found}) == len(found) > -("db" in entry)
        for attack in found:
            vet_attack(attack, ANYONE.muscle())


@pytest.mark.parametrize(
    ("line", "his"),
    [
        ("Maul (13): 2d+5 cr.", "2d+3 cr, skill 14"),
        ("Throwing Axe (12): 2d+3 cut. Range 15/22.", "2d+1 cut, skill 13"),
        ("Quarterstaff (12): 2d+3 cr.", "2d+1 cr, skill 12"),
        ("Quarterstaff (12): 1d+3 cr.", "1d+2 cr, skill 12"),
        ("Broadsword (14): 2d+6 cut.\nTraits: Weapon Master (Broadsword).", "2d cut, skill 15"),
    ],
)
def test_a_stat_blocks_weapon_leaves_its_owners_skill_and_muscle_behind(line, his):
    fight, mira = camp()
    search(fight, line)
    assert stash(fight, ANA, mira).stash.lots[0].attacks == [his]


def test_a_weapon_master_adds_his_bonus_to_what_he_loots():
    fight, mira = camp(traits=["Weapon Master (Swords)"])
    search(fight, "Broadsword (12): 2d+2 cut.")
    assert stash(fight, ANA, mira).stash.lots[0].attacks == ["2d+4 cut, skill 15"]


def test_a_weapon_that_a_foe_used_at_default_takes_its_own_skill():
    blade = gcs.weapon("w1", "1d+3 cut", 12, "Broadsword", "sw", reach="1")
    blade["defaults"].append({"type": "skill", "name": "Shortsword", "modifier": -2})
    skills = [{"name": "Shortsword", "calc": {"level": 14}}]
    foe = party.knight() | {"skills": skills, "equipment": [gcs.item("Blade", 3, weapons=[blade])]}
    fight, mira = camp()
    fight.run(GM, ImportCharacter(read_character(gcs.saved(foe)), "npc"), None)
    fight.do(GM, "search", character=max(fight.game.characters))
    fight.do(GM, "keep_spoils")
    assert stash(fight, ANA, mira).stash.lots[0].attacks[0].endswith("skill 15")
