"""A creature's own DR is not armor, and a beast wears no clothes (B431, B434, B461)."""

import pytest

from tests.support.fight import GM, duel
from tests.support.hazards import borne, camp

BEAST = {"iq": 4, "body": "quadruped"}


@pytest.mark.parametrize(
    ("body", "injury"),
    [
        ({"dr": 12}, 2),
        ({"traits": ["Damage Resistance 12"]}, 0),
        ({"dr": 12} | BEAST, 0),
        ({"dr": 12, "traits": ["Damage Resistance 10"]}, 2),
        ({"tough_skin": 12}, 2),
    ],
)
def test_in_a_fall_only_what_is_worn_becomes_flexible(body, injury):
    fight, mira, _ = camp(**body)
    fight.do(GM, "fall", [5, 5], characters=[mira], yards=6)
    assert fight[mira].hp == 10 - injury


@pytest.mark.parametrize(
    ("body", "damage", "effects"),
    [
        ({"dr": 6}, "7 burn", ["On fire"]),
        ({"traits": ["Damage Resistance 2"]}, "7 burn", []),
        ({"traits": ["Damage Resistance 4"]}, "12 burn", ["Engulfed in flame"]),
        ({"traits": ["Damage Resistance 5"]}, "12 burn", []),
        ({"traits": ["Quadruped"]}, "12 burn", []),
        (BEAST, "12 burn", []),
    ],
)
def test_fire_needs_clothes_and_a_way_to_hurt(body, damage, effects):
    fight, mira, _ = camp(hp=40, **body)
    fight.do(GM, "damage", target=mira, damage=damage)
    assert borne(fight, mira) == effects


@pytest.mark.parametrize(
    ("body", "injury"),
    [(BEAST, 12), ({"dr": 1} | BEAST, 6), ({"tough_skin": 1}, 4), ({"tough_skin": 1, "dr": 6}, 1)],
)
def test_a_tiny_swarm_gets_under_armor_but_not_under_a_hide(body, injury):
    swarm = {"traits": ["Tiny Swarm"], "damage": "2 cr", "dx": 6}
    fight, mira, bees = duel({"hp": 40} | body, swarm)
    for _ in range(6):
        fight.do_nothing(mira)
        fight.attack(GM, bees, mira)
    assert fight[mira].hp == 40 - injury
