"""Cones, smoke and burning fuel."""

from tests.support.fight import ANA, BO, GM, duel, melee, terms
from tests.support.grenades import (
    BREATH,
    DIVES,
    FAILS,
    ON_TARGET,
    STOUT,
    armed,
    card,
    injuries,
    throw,
)

UNCLOTHED = {"tolerance": "homogenous"}  # so he does not catch fire


def test_a_cone_is_one_roll_and_a_dive_for_each_who_is_in_it():
    fight, mira, orc = melee(BREATH, STOUT | {"dr": 4} | UNCLOTHED)
    edge, beside = fight.enlist("Edge", (12, 2), **STOUT), fight.enlist("Beside", (12, 9), **STOUT)
    happened = fight.attack(ANA, mira, orc, ON_TARGET, FAILS, DIVES)
    assert injuries(happened) == [(orc, 10)]
    assert [(each.character, each.escaped) for each in happened.all("caught")] == [
        (orc, False),
        (edge, True),
    ]
    assert fight[beside].posture == "standing"


def test_without_a_map_the_gm_is_asked_who_is_in_a_cone():
    fight, mira, orc = duel(BREATH, STOUT)
    fight.attack(ANA, mira, orc, ON_TARGET, yards=4)
    assert (
        fight.view(GM)
        .prompts[0]
        .question.text.endswith(
            "sweeps Orc. Who is in the cone (10 yd long and 5 yd wide), and how far along it?"
        )
    )


def test_smoke_obscures_shots_through_it_until_it_clears():
    fight, mira, orc = armed("smoke")
    throw(fight, mira, ON_TARGET, hex=(10, 15))
    assert card(fight, BO).title == "Mira's Smoke grenade lands on its mark."
    assert terms(fight.option(ANA, mira, orc, "smoke").score)["Smoke"] == -10
    assert "Smoke" not in terms(fight.option(ANA, mira, None, "smoke", hex=(25, 25)).score)
    fight.do(GM, "end_encounter")
    fight.do(GM, "advance_time", seconds=79)
    assert [each.name for each in fight.view(ANA).map.zones] == ["Smoke"]
    fight.do(GM, "advance_time", seconds=1)
    assert fight.view(ANA).map.zones == []


def test_a_molotov_burns_whoever_stays_in_it_for_10d_seconds():
    fight, mira, orc = armed("molotov", orc={"dr": 5} | UNCLOTHED)
    happened = throw(fight, mira, ON_TARGET, FAILS, [6], [2] * 10, hex=(10, 5))
    assert (injuries(happened), happened.effect_began.effect.seconds) == ([(orc, 5)], 20)
    assert injuries(fight.do(GM, "end_turn", [6])) == [(orc, 4)]
    fight.put(orc, (10, 2))
    fight.do(GM, "end_turn")
    assert injuries(fight.do(GM, "end_turn")) == []


def test_a_molotov_bursts_on_hard_armor_and_clings():
    fight, mira, orc = armed("molotov", orc={"dr": 5} | UNCLOTHED)
    happened = throw(fight, mira, ON_TARGET, FAILS, 11, [2] * 10, [4], target=orc)
    assert injuries(happened) == [(orc, 10), (orc, 3)]
    assert ([each.name for each in fight.effects(orc)], fight.view(GM).map.zones) == (
        ["Burning fuel"],
        [],
    )


def test_a_molotov_breaks_at_the_feet_of_the_unarmored_and_may_not_light():
    fight, mira, orc = armed("molotov")
    throw(fight, mira, ON_TARGET, FAILS, FAILS, [2], [2] * 10, target=orc)
    assert [each.name for each in fight.view(GM).map.zones] == ["Fire"]
    fight.do(GM, "undo")
    throw(fight, mira, 12, hex=(10, 5))
    assert card(fight).title == "Mira's Molotov cocktail fails to ignite."


def test_a_fire_does_not_reach_one_who_flies_over_it():
    fight, mira, orc = armed("molotov")
    fight.put(orc, (10, 5), elevation=20)
    throw(fight, mira, ON_TARGET, [2] * 10, hex=(10, 5))
    assert injuries(fight.do(GM, "end_turn")) == []
