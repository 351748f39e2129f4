"""B430-431."""

import pytest

from rules.fighting.movement import falling_speed
from tests.support.fight import ANA, GM, melee
from tests.support.hazards import camp, outlook


def test_the_table_of_velocities():
    table = [5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 15, 16, 17, 17, 18, 19, 19, 20, 20, 21, 21]
    assert [falling_speed(yards) for yards in range(1, 22)] == table
    assert (falling_speed(1000), falling_speed(1000, diving=True)) == (60, 100)


def test_six_yards_onto_stone():
    fight, mira, _ = camp(hp=12)
    assert outlook(fight, mira, "fall", yards=6) == "Takes 3d cr."
    fell = fight.do(GM, "fall", [1, 2, 2], characters=[mira], yards=6)
    assert (fell.damage_rolled.damage, fight[mira].hp, fight[mira].posture) == ("3d cr", 7, "lying")
    card = fight.cards(ANA)[-1]
    assert card.title == "Mira falls 6 yd."
    assert "HP 12 × 2 for hard ground × velocity 11 / 100 = 2.64 dice" in card.workings[0].text


@pytest.mark.parametrize(
    ("mira", "fall", "rolls", "damage", "hp"),
    [
        ({"skills": ["Acrobatics 12"]}, {}, (12, [4]), "1d cr", 8),
        ({"skills": ["Acrobatics 12"]}, {}, (13, [1, 1, 1]), "3d cr", 9),
        ({"skills": ["Acrobatics 12"]}, {"controlled": False}, ([1, 1, 1],), "3d cr", 9),
        ({"traits": ["Catfall"], "skills": ["Acrobatics 12"]}, {}, (10, [4]), "1d cr", 10),
        ({}, {"hard": False}, ([4],), "1d cr", 8),
        ({"dr": 20}, {}, ([5, 5, 5],), "3d cr", 9),  # blunt trauma, and no knockback
    ],
)
def test_what_lessens_a_fall(mira, fall, rolls, damage, hp):
    fight, id, _ = camp(hp=12, **mira)
    fell = fight.do(GM, "fall", *rolls, characters=[id], yards=6, **fall)
    assert (fell.damage_rolled.damage, fight[id].hp) == (damage, hp)
    assert "knocked back" not in fight.news(GM)


def test_a_cat_lands_on_her_feet_when_the_fall_is_typed():
    fight, mira, _ = camp(traits=["Catfall"])
    fight.do(GM, "line", text="/fall 5 @Mira")
    assert fight.news(ANA) == "Mira drops 5 yd, and lands unhurt."
    assert fight[mira].posture == "standing"


def test_a_stunned_flier_falls_and_players_learn_only_how_far():
    fight, _, orc = melee(orc={"traits": ["Flight"], "hp": 12})
    fight.put(orc, (10, 9), elevation=6)
    fight.do(GM, "adjust", [1, 1, 1], character=orc, add=["stunned"])
    assert (fight[orc].token.elevation, fight[orc].hp) == (0, 9)
    (seen,) = (each.data for each in fight.seen(ANA) if each.type == "plunged")
    assert {"hp", "damage", "counts"}.isdisjoint(seen)
    assert seen["yards"] == 6


def test_the_gm_is_asked_about_knockback_on_a_height():
    fight, mira, orc = melee({"damage": "8 cr"}, {"dr": 10})
    fight.put(orc, (10, 9), elevation=1, facing=3)
    fight.attack(ANA, mira, orc, 10, 15, 9)
    assert "Orc was 1 yd up" in fight.story(GM)
    assert "yd up" not in fight.story(ANA)
    fight.do(GM, "fall", [1], characters=[orc], yards=1)
    assert fight[orc].token.elevation == 0
