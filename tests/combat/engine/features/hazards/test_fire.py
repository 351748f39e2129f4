"""B433-434."""

import pytest

from tests.support.fight import ANA, GM, duel
from tests.support.hazards import borne, camp, checks, wait

ALIGHT, ABLAZE = ["On fire"], ["Engulfed in flame"]


def test_seven_points_light_his_clothes():
    fight, mira, orc = duel({"skill": 13, "hp": 20, "traits": ["High Pain Threshold"]})
    fight.do(GM, "damage", target=mira, damage="7 burn")
    assert fight.option(ANA, mira, orc).score.total == 11
    fight.do(GM, "end_turn")
    assert fight.do(GM, "end_turn", [6]).damage_rolled.damage == "1d-4 burn"
    assert fight[mira].hp == 11


@pytest.mark.parametrize(
    ("damage", "traits", "effects"),
    [
        ("2 burn", [], []),
        ("3 burn", [], ALIGHT),
        ("9 burn", [], ALIGHT),
        ("10 burn", [], ABLAZE),
        ("29 tbb", [], []),
        ("30 tbb", [], ALIGHT),
        ("10 burn cold", [], []),
        ("10 burn electricity", [], []),
        ("10 cor", [], []),
        ("10 burn", ["Immunity to Fire"], []),
        ("10 burn", ["Body of Fire"], []),
        ("10 burn", ["Homogenous"], []),
        ("10 burn", ["Homogenous", "Combustible"], ABLAZE),
        ("10 burn", ["Combustible"], ABLAZE),
    ],
)
def test_what_catches_fire(damage, traits, effects):
    fight, mira, _ = camp(hp=100, traits=traits)
    fight.do(GM, "damage", target=mira, damage=damage)
    assert borne(fight, mira) == effects


def test_a_greater_fire_takes_the_place_of_a_lesser_and_water_puts_it_out():
    fight, mira, _ = camp(hp=100)
    for damage in ("4 burn", "4 burn", "10 burn", "4 burn"):
        fight.do(GM, "damage", target=mira, damage=damage)
    assert borne(fight, mira) == ABLAZE
    fight.do(GM, "damage", target=mira, damage="1 cr water")
    assert borne(fight, mira) == []
    fight.do(GM, "burn", characters=[mira], flames="alight")
    fight.do(GM, "burn", characters=[mira], flames="doused")
    assert fight.refusal(GM, "burn", characters=[mira], flames="doused") == "no_change"


@pytest.mark.parametrize(("flames", "hp"), [("brief", 8), ("full", 6)])
def test_standing_in_flames(flames, hp):
    fight, mira, _ = camp()
    burned = fight.do(GM, "burn", [5], characters=[mira], flames=flames)
    assert (fight[mira].hp, "effect_began" in burned.types) == (hp, flames == "full")


def test_one_ready_and_a_dx_roll_put_out_a_small_fire():
    fight, mira, _ = duel()
    fight.do(GM, "burn", characters=[mira], flames="alight")
    offer = fight.offers(ANA, mira)["Put out the fire"]
    assert (offer.pressing, offer.score.total) == (True, 10)
    assert fight.do(ANA, "put_out", 10, character=mira).maneuver_taken.maneuver == "ready"
    assert borne(fight, mira) == []
    assert fight.refusal(ANA, "put_out", character=mira) == "no_change"


def test_each_try_at_a_great_fire_takes_three_readies():
    fight, mira, _ = duel({"dr": 5, "dx": 13})
    fight.do(GM, "burn", characters=[mira], flames="ablaze")
    for rolls in ((), (), (11,), (), ()):
        fight.do(ANA, "put_out", *rolls, character=mira)
        fight.do(GM, "end_turn", [1])
    assert (borne(fight, mira), fight[mira].posture) == (ABLAZE, "lying")
    fight.do(ANA, "put_out", 10, character=mira)
    assert borne(fight, mira) == []


def test_a_friend_beats_out_the_helpless_as_time_passes():
    fight, mira, _ = camp()
    fight.do(GM, "adjust", character=mira, add=["unconscious"])
    fight.do(GM, "burn", characters=[mira], flames="alight")
    assert checks(wait(fight, 60, [6], 11, [6], 10)) == [("put_out", 10)] * 2
    assert (fight[mira].hp, borne(fight, mira)) == (6, [])


def test_a_fire_does_not_outlast_the_fight_on_whoever_can_be_helped():
    fight, mira, orc = duel()
    fight.do(GM, "burn", characters=[mira, orc], flames="alight")
    fight.do(GM, "adjust", character=orc, add=["unconscious"])
    fight.do(GM, "end_encounter")
    assert (borne(fight, mira), borne(fight, orc)) == ([], ALIGHT)
