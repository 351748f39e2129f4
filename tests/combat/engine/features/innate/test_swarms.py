"""Swarms (B461)."""

import pytest

from tests.support.fight import ANA, GM, duel, melee

SWARM = {"hp": 11, "traits": ["Swarm Attacks"], "damage": "1d-2(2) cr", "weapon": {"hands": 0}}


def codes(option):
    return [each.code for each in option.objections]


def test_six_blows_that_need_no_roll_disperse_it():
    fight, mira, swarm = duel({"damage": "12 cut"}, SWARM)
    option = fight.option(ANA, mira, swarm, modifier=-20)
    assert (option.sure, option.odds.hit, codes(option)) == (True, 1, [])
    for left in (9, 7, 5, 3, 1):
        fight.attack(ANA, mira, swarm, location="skull")
        assert (fight[swarm].hp, fight[swarm].shock) == (left, 0)
        fight.do_nothing(swarm)
    fight.attack(ANA, mira, swarm)
    assert [each.dispersed for each in fight.view(ANA).characters.values()] == [False, True]
    assert fight.story(ANA).endswith("Orc disperses.")
    assert "Swarm" not in repr((fight.seen(ANA), fight.cards(ANA)))


def test_a_blast_neither_stuns_nor_pushes_it_and_it_makes_no_roll_to_live():
    fight, _, swarm = duel(orc=SWARM)
    blast = {"area": {}, "victims": [{"character": swarm, "yards": 0}]}
    assert fight.do(GM, "set_off", damage="9 cr", **blast).wound_taken.arithmetic.knockback == 0
    assert (fight[swarm].hp, fight[swarm].conditions) == (2, ())
    assert "dispersed" in fight.do(GM, "set_off", damage="20 burn", **blast).types


def test_it_disperses_however_it_loses_its_last_hp():
    fight, _, swarm = duel(orc=SWARM)
    assert "dispersed" in fight.do(GM, "adjust", character=swarm, hp=-11).types


def test_it_hits_with_no_roll_and_no_defense_and_the_gm_is_reminded_of_clothes():
    fight, mira, swarm = duel({"dr": 2}, SWARM)
    wound = fight.attack(GM, swarm, mira, [6], location="eye").wound_taken
    assert (wound.location, wound.injury) == ("torso", 3)
    assert fight.story(ANA).startswith("Orc's Sword hits Mira: 3 injury.")
    assert ["clothes" in fight.story(who) for who in (GM, ANA)] == [True, False]


def test_on_a_map_it_attacks_in_its_own_hex():
    fight, mira, swarm = melee(orc=SWARM)
    assert "out_of_reach" in codes(fight.option(GM, swarm, mira))
    fight.put(swarm, (10, 10))
    assert "out_of_reach" not in codes(fight.option(GM, swarm, mira))


def test_it_cannot_grapple_or_be_grappled():
    fight, mira, swarm = duel(orc=SWARM)
    assert codes(fight.option(ANA, mira, swarm, "grapple")) == ["wrong_target"]
    assert "wrong_target" in codes(fight.option(GM, swarm, mira, "grapple"))


@pytest.mark.parametrize(("traits", "lost"), [(["Swarm"], 3), (["Swarm", "Flight"], 4)])
def test_a_boot_or_a_shield_adds_to_a_blow(traits, lost):
    fight, mira, swarm = duel({"damage": "9 cut", "block": 9}, SWARM | {"traits": traits})
    fight.attack(ANA, mira, swarm, swat=True)
    assert fight[swarm].hp == 11 - lost


@pytest.mark.parametrize("traits", [[], ["Swarm", "Flight"]])
def test_swatting_takes_a_swarm_and_for_fliers_a_shield(traits):
    fight, mira, swarm = duel(orc={"traits": traits})
    assert codes(fight.option(ANA, mira, swarm, swat=True)) == ["bad_option"]


@pytest.mark.parametrize(
    ("mira", "hp"), [({}, 6), ({"dr": 6}, 9), ({"dr": 6, "traits": ["Sealed"]}, 10)]
)
def test_tiny_ones_get_under_clothes_in_2_seconds_and_under_armor_in_5(mira, hp):
    fight, id, bees = duel(mira, SWARM | {"traits": ["Tiny Swarm"], "damage": "1 cr"})
    for _ in range(6):
        fight.do_nothing(id)
        fight.attack(GM, bees, id)
    assert fight[id].hp == hp
