"""Missile spells that are known by name, and the spells that meet or kindle a weapon's."""

import pytest

from tests.combat.engine.features.spell_attacks.mages import holding, mage, school
from tests.support.casting import cast, pass_turn
from tests.support.fight import ANA, GM, duel, on_map

BOW = {"name": "Bow", "skill": 14, "damage": "1d imp", "delivery": "missile"}


@pytest.mark.parametrize(
    ("name", "damage", "accuracy", "yards"),
    [
        ("Fireball", "2d burn", "1", (25, 50)),
        ("Lightning", "2d-2 burn electricity", "3", (50, 100)),
        ("Ice Dagger", "2d-2 imp cold", "3", (30, 60)),
        ("Ice Sphere", "2d cr cold", "2", (40, 80)),
        ("Stone Missile", "2d+2 cr earth", "2", (40, 80)),
        ("Sunbolt", "2d-2 imp light", "2", (75, 150)),
        ("Explosive Fireball", "1d burn ex", "1", (25, 50)),
        ("Explosive Lightning", "1d-1 burn ex electricity", "3", (50, 100)),
        ("Concussion", "1d cr ex sound", "1", (20, 40)),
    ],
)
def test_a_missile_needs_no_row_among_the_attacks(name, damage, accuracy, yards):
    fight, mira, _ = holding(name, 2)
    attack = fight[mira].held.attack
    assert (attack.damage, attack.stats["accuracy"], attack.level) == (damage, accuracy, 12)
    assert (attack.half_damage_yards, attack.max_yards) == yards


@pytest.mark.parametrize(("skill", "level"), [("Innate Attack (Gaze)", 13), ("Throwing", 8)])
def test_without_the_specialty_it_is_thrown_at_a_default(skill, level):  # B201
    fight, mira, _ = holding("Fireball", 1, skills=[{"name": skill, "level": 15}])
    assert fight[mira].held.attack.level == level


def test_an_explosive_missile_grows_twice_as_fast_and_is_thrown_at_a_hex():
    fight, mira, orc = mage("Explosive Fireball", fp=20)
    on_map(fight, {mira: (10, 20), orc: (10, 9)})
    cast(fight, mira, "Explosive Fireball", 10, energy=8)
    assert fight[mira].held.attack.damage == "3d burn ex"
    pass_turn(fight, orc)
    fight.maneuver(ANA, mira, "concentrate")
    pass_turn(fight, orc)
    fight.attack(ANA, mira, None, 8, 16, [3, 3, 3, 3], [1], attack="spell", hex=(10, 10))
    assert fight[orc].hp == 30 - 12 // 3 - 1  # he has caught fire


@pytest.mark.parametrize(("armor", "hp"), [("Mail Hauberk", 24), ("Leather Armor", 27)])
def test_metal_armor_is_dr_1_against_lightning_which_stuns(armor, hp):
    fight, mira, orc = holding("Lightning", 2)
    layer = {"dr": 4, "locations": ["torso"]}
    fight.do(GM, "add_item", character=orc, name=armor, state="equipped", armor=layer)
    hit = fight.attack(ANA, mira, orc, 8, 15, [5, 4], 12, 15, attack="spell", yards=2)
    assert (fight[orc].hp, fight[orc].is_stunned) == (hp, True)
    assert hit.all("check_rolled")[0].score.total == 10 - (30 - hp) // 2


def test_a_concussion_stuns_far_beyond_its_blast():
    fight, mira, orc = holding("Concussion", 2)
    on_map(fight, {mira: (10, 25), orc: (10, 5)})
    hit = fight.attack(ANA, mira, None, 6, 16, 8, 15, attack="spell", hex=(10, 14))
    assert hit.all("check_rolled")[-2].score.total == 7
    assert (fight[orc].hp, fight[orc].is_stunned, fight[mira].is_stunned) == (30, True, False)


def test_without_a_map_the_gm_is_asked_who_is_within_a_concussions_stun():
    fight, mira, orc = holding("Concussion", 2)
    fight.attack(ANA, mira, orc, 6, attack="spell", ground=True, yards=12)
    assert "stun 10 yd" in fight.view(GM).prompts[0].question.text


def shot_at(spell):
    fight, mira, orc = mage(spell, orc={"weapon": BOW})
    cast(fight, mira, spell, 10)
    return fight, mira, orc


def test_a_missile_shield_turns_even_a_critical_hit_but_no_sword():
    fight, mira, orc = shot_at("Missile Shield")
    fight.attack(GM, orc, mira, 3, yards=2)
    assert fight.story(ANA) == "Orc's Bow swerves past Mira."
    fight.do(
        GM, "add_attack", character=orc, weapon={"name": "Axe", "skill": 12, "damage": "2d cut"}
    )
    fight.attack(GM, orc, mira, 9, attack="2", yards=1)
    assert fight.prompt.opened.kind == "defense"


def test_reverse_missiles_hits_the_shooter():
    fight, mira, orc = shot_at("Reverse Missiles")
    fight.attack(GM, orc, mira, 9, [3], yards=2)
    assert (fight[mira].hp, fight[orc].hp) == (10, 24)
    assert fight.story(ANA).startswith("Orc's Bow flies back from Mira.")


@pytest.mark.parametrize(
    ("spell", "weapon", "dice", "hp"),
    [
        ("Flaming Weapon", {}, [3, 3], 30 - 3 - 2),
        ("Flaming Weapon", {}, [2, 2], 30),
        ("Flaming Weapon", BOW, [6], 30 - 4),
        ("Flaming Missiles", BOW, [6], 30 - 4 - 2),
    ],
)
def test_flames_add_2_to_a_wound_that_gets_through(spell, weapon, dice, hp):
    fight, mira, orc = duel({"weapon": weapon}, {"hp": 30, "dr": 4})
    school(fight, mira, spell)
    cast(fight, mira, spell, 10, who=GM, seconds=1)
    pass_turn(fight, orc)
    fight.attack(ANA, mira, orc, 9, 15, dice, yards=1)
    assert fight[orc].hp == hp


def test_an_npcs_missile_does_not_tell_its_energy():
    fight, mira, orc = duel()
    school(fight, orc, "Fireball")
    pass_turn(fight, mira)
    cast(fight, orc, "Fireball", 10, who=GM, energy=3)
    pass_turn(fight, mira)
    fight.attack(GM, orc, mira, 15, attack="spell", yards=2)
    assert fight.story(ANA) == "Orc's Fireball misses Mira."
