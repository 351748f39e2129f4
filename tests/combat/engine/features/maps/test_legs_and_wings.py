"""Bodies that are not a man's, and how they get about."""

import pytest

from combat.engine.features.injury import condition
from combat.engine.features.maps.plan import points_left
from rules.fighting.movement import cannot_stand, limping
from rules.fighting.unlisted import unlisted_attacks
from tests.support.fight import ANA, GM, duel, melee

KICK = {"name": "Kick", "skill": 12, "damage": "1d cr", "tags": ["kick"]}


def cripple(fight, id, place, *rolls):
    """He makes his roll against knockdown."""
    return fight.do(GM, "damage", 5, *rolls, target=id, damage="6 cr", location=place)


def move_of(fight, id):
    return condition.move(fight.scene(GM), id)


@pytest.mark.parametrize(
    ("legs", "moves"), [(2, []), (4, [5]), (6, [8, 6, 4]), (8, [9, 8, 7, 6, 5])]
)
def test_more_legs_lose_less(legs, moves):
    standing = [lost for lost in range(1, legs + 1) if not cannot_stand(legs, lost)]
    assert [limping(10, legs, lost) for lost in standing] == moves


def test_a_quadruped_limps_on_three_legs_and_falls_on_two():
    wolf = {"traits": ["Extra Legs (4 Legs)"], "body": "quadruped", "basic_move": 9, "hp": 11}
    fight, _, id = duel(orc=wolf)
    cripple(fight, id, "foreleg")
    assert (fight[id].posture, move_of(fight, id)) == ("standing", 5)
    cripple(fight, id, "hindleg")
    assert fight[id].posture == "lying"


@pytest.mark.parametrize(
    ("trait", "refused"),
    [
        ("No Fine Manipulators", ["1"]),
        ("No Manipulators", ["1", "2", "grapple"]),
        ("Extra Legs (Six Legs; Cannot Kick)", ["2"]),
        ("No Legs (Slithers)", ["2"]),
    ],
)
def test_what_a_body_cannot_do(trait, refused):
    fight, mira, orc = duel({"traits": [trait], "also": [KICK]})
    for attack in refused:
        assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack=attack) == "no_hands"
    for attack in {"1", "2", "grapple"} - {*refused}:
        assert fight.option(ANA, mira, orc, attack).objections == []
    offered = [each.id for each in unlisted_attacks(fight.scene(GM).sheet(mira))]
    assert ("grapple" in offered) == ("grapple" not in refused)


def test_one_arm_holds_no_two_handed_weapon():
    fight, mira, orc = duel({"traits": ["One Arm"], "weapon": {"hands": 2}})
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="1") == "hands_full"


@pytest.mark.parametrize(("traits", "rolls"), [([], [14]), (["Slithers"], [])])
def test_knockback_trips_only_those_with_legs(traits, rolls):
    fight, mira, orc = duel({"damage": "9 cr"}, {"traits": traits, "dr": 20})
    fight.attack(ANA, mira, orc, 10, 14, *rolls)
    assert fight[orc].posture == ("lying" if rolls else "standing")


@pytest.mark.parametrize(("trait", "air_move"), [("Flight", 11), ("Air Move 14", 14)])
def test_a_flier_goes_at_his_air_move(trait, air_move):
    fight, mira, _ = melee({"traits": [trait]})
    assert fight.refusal(ANA, "move", character=mira, to=[16, 10]) == "too_far"
    fight.do(ANA, "move", character=mira, to=[16, 10], elevation=1)
    assert move_of(fight, mira) == air_move
    fight.do(ANA, "move", character=mira, elevation=0)
    assert move_of(fight, mira) == 5
    fight.maneuver(ANA, mira, "move")


def test_without_a_map_flight_is_switched_on():
    fight, mira, wasps = duel({"traits": ["Flight"]}, {"traits": ["Aerial"], "basic_move": 8})
    assert (move_of(fight, mira), move_of(fight, wasps)) == (5, 8)
    fight.do(ANA, "switch_trait", character=mira, trait="Flight", on=True)
    assert move_of(fight, mira) == 11


def test_a_crippled_wing_brings_him_down():
    fight, _, bird = melee(orc={"traits": ["Flight (Winged)"], "body": "avian", "hp": 11})
    fight.put(bird, (10, 9), elevation=6)
    wounds = cripple(fight, bird, "wing", [1, 1]).all("wound_taken")
    assert (fight[bird].token.elevation, fight[bird].posture) == (0, "lying")
    assert wounds[-1].injury == 2  # 22 x 11 / 100 is 2d
    assert not condition.can_fly(fight.scene(GM), bird)


def test_enhanced_move_doubles_a_sprint_and_then_reaches_top_speed():
    fight, mira, orc = melee({"traits": ["Enhanced Move (Ground) 2"]})
    yards = []
    for maneuver in ("move", "sprint", "sprint"):
        yards.append(points_left(fight.scene(ANA), mira))
        fight.maneuver(ANA, mira, maneuver)
        fight.do_nothing(orc)
    assert yards == [5, 10, 20]


def test_moving_reminds_the_gm_with_a_map_or_without():
    swimmer = {"traits": ["Water Move 8"]}
    fight, mira, _ = duel(swimmer)
    assert fight.maneuver(ANA, mira, "move").reminded.moment == "moving"
    fight, mira, _ = melee(swimmer)
    assert fight.do(ANA, "move", character=mira, to=[11, 10]).reminded.moment == "moving"


def test_a_swarm_goes_into_a_foes_hex_and_on_through_it():
    fight, mira, _ = melee()
    swarm = {"name": "Swarm", "elements": [{"kind": "flag", "flag": "swarm"}]}
    fight.do(GM, "add_effect", effect=swarm, characters=[mira])
    assert fight.do(ANA, "move", character=mira, to=[10, 8]).moved.path[1] == (10, 9)
