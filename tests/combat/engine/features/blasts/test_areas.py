"""Radii, and what lingers in an area. Mira has Throwing 15, and the orc 200 HP."""

import pytest

from combat.engine.features.attacks.commands import Approach
from combat.engine.features.attacks.preview import attack_options
from combat.engine.features.clock.preview import Passing, dangers_of
from rules.space.areas import Zone
from tests.support.fight import ANA, GM, terms
from tests.support.grenades import (
    FAILS,
    ON_TARGET,
    armed,
    card,
    injuries,
    throw,
)
from wording.wire import worded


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


def beside(grenade, yards=0, **orc):
    """With no map, it lands this far from the orc, whose turn it then is."""
    fight, mira, second = armed(grenade, mapped=False, orc={"dx": 8} | orc)
    throw(fight, mira, ON_TARGET, target=second, ground=True, yards=10)
    return fight, mira, second, [{"character": second, "yards": yards}]


def in_a_fire():
    fight, mira, orc, victims = beside("molotov")
    fight.answer(GM, FAILS, [2], [3] * 10, victims=victims)
    (fire,) = fight.game.effects
    return fight, mira, orc, fire


def test_without_a_map_a_fire_burns_whoever_stays_in_it():
    fight, _, orc, _ = in_a_fire()
    assert fight.view(ANA).characters[str(orc)].within == ["Fire"]
    assert injuries(fight.maneuver(GM, orc, "do_nothing", [4])) == [(orc, 3)]


def test_a_move_leaves_it_behind_to_burn_out():
    fight, _, orc, _ = in_a_fire()
    assert injuries(fight.maneuver(GM, orc, "move")) == []
    assert "Orc gets out of the Fire." in fight.news(ANA)
    assert [(each.name, each.inside) for each in fight.view(ANA).effects] == [("Fire", [])]


def test_a_step_leaves_it_and_an_attack_may_follow():
    fight, mira, orc, _ = in_a_fire()
    offer = fight.offers(GM, orc)["Get out of the Fire"]
    assert offer.pressing
    fight.run(GM, offer.command, None)
    assert not fight.option(GM, orc, mira).objections
    assert injuries(fight.attack(GM, orc, mira, 16)) == []


def test_a_player_crosses_on_her_own_turn_and_the_gm_moves_anyone():
    fight, mira, orc, fire = in_a_fire()
    crossing = {"character": mira, "effect": fire}
    assert fight.refusal(ANA, "cross_area", **crossing) == "no_change"
    assert fight.refusal(ANA, "cross_area", character=orc, effect=fire) == "not_your_character"
    assert fight.refusal(ANA, "cross_area", character=mira, effect=1) == "stale_effect"
    assert fight.do(GM, "cross_area", inside=True, **crossing).types == ["patch_crossed"]
    fight.do(GM, "cross_area", character=orc, effect=fire)
    assert injuries(fight.maneuver(GM, orc, "do_nothing", [2])) == [(mira, 1)]
    fight.do(ANA, "cross_area", **crossing)
    assert fight.offers(ANA, mira)["Do Nothing"].objections[0].code == "moved_too_far"
    assert fight.view(ANA).effects[0].inside == []


@pytest.mark.parametrize(("conditions", "hp"), [([], 199), (["unconscious"], 197)])
def test_as_time_passes_only_the_helpless_stay_in_it(conditions, hp):
    fight, _, orc, _ = in_a_fire()
    fight.do(GM, "end_encounter")
    if conditions:
        fight.do(GM, "adjust", character=orc, add=conditions)
    warned = dangers_of(fight.scene(GM), Passing()).dangers
    fight.do(GM, "advance_time", *[[2]] * 2 * len(conditions), seconds=2)
    assert (fight[orc].hp, len(warned)) == (hp, len(conditions))


def test_one_who_leaves_the_fight_leaves_the_fire():
    fight, _, orc, _ = in_a_fire()
    assert injuries(fight.do(GM, "leave_encounter", character=orc)) == []


def test_knockback_carries_him_out_of_it():
    fight, _, orc, _ = in_a_fire()
    fight.do(GM, "damage", 5, target=orc, damage="98 cr")
    assert fight.view(GM).effects[0].inside == []


def test_a_wide_cloud_takes_more_than_one_move():
    fight, mira, orc = armed(mapped=False)
    mist = {"yards": 7, "lingers": {"name": "Mist", "sight": -3}}
    fight.do(GM, "set_off", area=mist, victims=[{"character": mira, "yards": 0}])
    (cloud,) = fight.game.effects
    assert fight.refusal(ANA, "cross_area", character=mira, effect=cloud) == "too_far"
    leaving = {"type": "cross_area", "character": mira, "effect": cloud}
    assert fight.do(ANA, "ask_gm", command=leaving).override_asked.what == "Get out of the Mist"
    assert fight.maneuver(ANA, mira, "move").patch_crossed.depth == 3
    assert terms(fight.option(GM, orc, mira).score) == {"Mist": -3}


def test_smoke_that_catches_nobody_lies_on_the_scene_for_80_seconds():
    fight, mira, orc, _ = beside("smoke")
    fight.answer(GM, victims=[])
    assert (card(fight, ANA).tone, card(fight, ANA).notes) == (
        None,
        ["The scene: Smoke, for 1 minute and 20 seconds."],
    )
    assert terms(fight.option(GM, orc, mira).score) == {}
    fight.do(GM, "end_encounter")
    fight.do(GM, "advance_time", seconds=79)
    assert [(each.name, each.seconds_left) for each in fight.view(ANA).effects] == [("Smoke", 1)]
    fight.do(GM, "advance_time", seconds=1)
    assert fight.view(ANA).effects == []


def test_a_molotov_may_be_blocked_and_bursts_on_the_shield():
    fight, mira, orc = armed("molotov", orc={"block": 12})
    fight.do(GM, "set_control", character=orc, automatic=False)
    throw(fight, mira, ON_TARGET, target=orc)
    assert list(fight.defenses(GM)) == ["Block with Shield", "Dodge"]
    fight.answer(GM, 10, choice="block")
    assert (fight[orc].hp, fight.game.effects) == (200, {})
    assert fight.story(ANA).startswith(
        "Orc blocks Mira's Molotov cocktail. It bursts on the shield"
    )


def test_the_odds_of_a_molotov_count_the_block():
    fight, mira, orc = armed("molotov", orc={"block": 12})
    offers = worded(attack_options(fight.scene(GM), Approach(attacker=mira, target=orc))).attacks
    assert "Block 12" in [each.odds.defense for each in offers if each.id == "molotov"]
