"""Walls and domes, and Area spells cast as lines."""

import pytest

from rules.space import hexes
from rules.space.areas import line_through
from tests.support.area_spells import at_once, wizards
from tests.support.casting import cast, controls, preview
from tests.support.fight import ANA, GM


@pytest.mark.parametrize("slant", range(6))
def test_a_line_has_no_gap_and_no_bend(slant):
    line = line_through((11, 10), slant, 7)
    assert [hexes.distance(line[0], each) for each in line] == list(range(7))
    assert line[3] == (11, 10)


def objections(fight, mira, orc):
    return [each.code for each in fight.option(GM, mira, orc, "2").objections]


def test_force_wall_costs_by_the_yard_and_stops_shots_and_moves_while_it_lasts():
    fight, mira, orc = wizards()
    cast(fight, mira, "Force Wall", 10, hex=(10, 9), length=5)
    (on,), (wall,) = controls(fight, mira).spells_on, fight.view(ANA).map.zones
    assert (fight[mira].fp, on.upkeep, len(wall.hexes), wall.looks) == (20, 10, 5, "solid")
    fight.do_nothing(orc)
    assert objections(fight, mira, orc) == ["wall"]
    assert fight.refusal(ANA, "move", character=mira, to=(10, 8)) == "wall"
    fight.do(ANA, "end_spell", character=mira, cast=on.cast)
    assert objections(fight, mira, orc) == []


def test_a_dome_puts_out_whoever_is_in_its_way_and_shelters_from_a_blast():
    fight, mira, orc = wizards()
    fight.put(orc, (10, 9))
    cast(fight, mira, "Force Dome", 10)
    assert (fight[orc].token.hex, fight[mira].fp) == ((10, 8), 27)
    fight.put(orc, (25, 25))
    caught = fight.do(GM, "set_off", damage="2d cr ex", hex=(10, 12), awareness="unaware").caught
    assert (caught.character, caught.sheltered) == (mira, True)


def test_a_line_of_fire_costs_as_its_circle_and_burns_whoever_runs_through():
    fight, mira, orc = wizards()
    assert preview(fight, mira, "Create Fire", hex=(10, 8), length=5).cost == 5
    at_once(fight, mira, "Create Fire", 10, hex=(10, 8), length=5)
    fight.do(GM, "move", [5], character=orc, to=(10, 9))
    assert fight[orc].hp == 28


def test_the_players_see_no_part_of_a_wall_under_the_fog():
    fight, mira, _ = wizards()
    at_once(fight, mira, "Force Wall", 10, hex=(5, 5), length=3, slant=0)
    fight.paint("fog", (5, 4), (5, 5))
    (wall,) = fight.view(ANA).map.zones
    assert (wall.hexes, wall.zone.center, wall.zone.hexes) == (((5, 6),), (5, 6), ())


def test_a_wall_that_is_not_played_is_drawn_and_the_gm_is_reminded():
    fight, mira, orc = wizards()
    happened = cast(fight, mira, "Wall of Wind", 10, radius=2)
    assert [each.page for each in happened.reminded.reminders] == ["M25"]
    assert len(fight.view(ANA).map.zones[0].hexes) == 12
    assert "wall" not in objections(fight, mira, orc)


def test_without_a_map_a_dome_parts_those_inside_from_the_rest():
    fight, mira, orc = wizards(mapped=False)
    cast(fight, mira, "Force Dome", 10)
    fight.do_nothing(orc)
    (dome,) = fight.view(ANA).effects
    assert fight.refusal(ANA, "cross_area", character=mira, effect=dome.id) == "wall"
    fight.maneuver(ANA, mira, "move")
    fight.do_nothing(orc)
    assert objections(fight, mira, orc) == ["wall"]
