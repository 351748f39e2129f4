"""Radii, and what lingers in an area. Mira has Throwing 15, and the orc 200 HP."""

import pytest

from rules.areas import Zone
from tests.combat.engine.test_blasts import FAILS, ON_TARGET, armed, throw
from tests.support.fight import ANA, GM


def hexes_in(zone: Zone):
    return sum(zone.holds((column, row), 0) for column in range(40) for row in range(40))


@pytest.mark.parametrize(
    ("grenade", "radius", "hexes"),
    [("molotov", 1, 1), ("smoke", 2, 7), ("gas", 2, 7), ("stun", 10, 271)],
)
def test_the_center_hex_is_the_first_yard_of_a_radius(grenade, radius, hexes):
    fight, mira, _ = armed(grenade)
    blast = fight.option(ANA, mira, None, grenade, hex=(15, 15)).blast
    assert (blast.radii, hexes_in(blast.marks.rings[0].zone)) == ({"area": radius}, hexes)


def test_an_areas_yards_count_from_its_center_hex():
    fight, *_ = armed()
    area = {"yards": 2, "lingers": {"name": "Mist", "sight": -1}}
    fight.do(GM, "set_off", area=area, hex=(15, 15))
    assert hexes_in(fight.view(GM).map.zones[0].zone) == 19


@pytest.mark.parametrize(("yards", "rolls"), [(9, [FAILS, 3]), (10, [])])
def test_without_a_map_a_radius_of_10_reaches_9_yards_from_the_center(yards, rolls):
    fight, mira, orc = armed("stun", mapped=False)
    throw(fight, mira, ON_TARGET, target=orc, yards=20)
    question = fight.view(GM).prompts[0].question.text
    assert question.endswith("Its radius is 10 yd: who is within 9 yd of that spot?")
    happened = fight.answer(GM, *rolls, victims=[{"character": orc, "yards": yards}])
    assert ("check_rolled" in happened.types) == bool(rolls)
