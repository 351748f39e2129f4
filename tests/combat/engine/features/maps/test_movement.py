"""Moving on the map, and what the map supplies to attacks."""

import pytest

from combat.engine.features.maps.preview import Whither, move_options
from tests.support.fight import ANA, BO, GM, melee, terms

BOW = {"damage": "8 imp", "delivery": "missile", "weapon": {"max_yards": 40}}
SOLID, MISS, NO_PARRY = 9, 16, 15


def move(fight, who, id, to, **fields):
    return fight.do(who, "move", character=id, to=to, **fields).moved


def reachable(fight, id):
    found = move_options(fight.scene(ANA), Whither(id)).reachable
    return {each.to: (each.cost, each.pace) for each in found}


def apart(**mira):
    """The orc is 10 yards north of Mira, and faces her."""
    fight, first, second = melee(mira, {"hp": 99})
    fight.put(second, (10, 0))
    return fight, first, second


def test_a_move_is_an_event_with_its_route_and_cost():
    fight, mira, _ = apart()
    moved = move(fight, ANA, mira, (10, 7))
    assert (moved.path, moved.cost) == (((10, 10), (10, 9), (10, 8), (10, 7)), 3)
    assert fight.view(BO).characters[str(mira)].token.hex == (10, 7)
    assert fight.news(BO) == "Mira moves 3 yards."
    fight.do(GM, "undo")
    assert fight[mira].token.hex == (10, 10)


@pytest.mark.parametrize("ending", ["end_turn", "maneuver"])
def test_a_move_that_was_told_in_yards_is_not_told_again(ending):
    fight, mira, orc = apart()
    move(fight, ANA, mira, (10, 7))
    fight.do(ANA, ending, **{"character": mira, "maneuver": "move"} if ending == "maneuver" else {})
    assert fight.news(BO).startswith("Mira ends the move.")
    fight.maneuver(GM, orc, "move")
    assert fight.news(BO).startswith("Orc moves.")


def test_the_preview_has_the_cost_of_each_hex_and_what_it_leaves():
    fight, mira, _ = apart()
    hexes = reachable(fight, mira)
    assert [hexes[10, row] for row in (11, 9, 7, 5)] == [
        (2, "step"),
        (1, "step"),
        (3, "half"),
        (5, "full"),
    ]
    assert (10, 4) not in hexes
    move(fight, ANA, mira, (10, 7))
    assert max(cost for cost, _ in reachable(fight, mira).values()) == 2


def test_a_move_is_refused_with_its_reason():
    fight, mira, orc = apart()
    fight.paint("wall", *((column, 8) for column in range(4, 17)))
    fight.paint("fog", (10, 12))

    def refusal(to, who=ANA, id=mira):
        return fight.refusal(who, "move", character=id, to=to)

    assert [refusal(to) for to in ((10, 8), (10, 7), (10, 12), (10, 20), (30, 3), (10, 10))] == [
        *("wall", "wall", "fog", "too_far", "off_map", "no_change")
    ]
    assert refusal((-1, 3), GM) == "off_map"
    assert refusal((10, 1), ANA, orc) == "not_your_character"
    assert fight.do(GM, "move", character=mira, to=(10, 7)).rule_waived.code == "wall"


def test_a_low_wall_or_a_friend_costs_one_more_and_a_foe_bars_the_way():
    fight, mira, orc = apart()
    fight.paint("wall", *((column, row) for column in (9, 11) for row in range(30)))
    fight.paint("low_wall", (10, 9))
    fight.put(fight.add(BO, "Friend"), (10, 8))
    assert reachable(fight, mira)[10, 7] == (5, "full")
    fight.put(orc, (10, 9))
    assert (10, 9) in reachable(fight, mira)
    assert fight.refusal(ANA, "move", character=mira, to=(10, 8)) == "no_way"


def test_a_big_creature_does_not_fit_through_a_door():
    fight, mira, _ = apart()
    fight.paint("wall", *((column, 7) for column in range(30) if column != 10))
    assert (10, 6) in reachable(fight, mira)
    fight.put(mira, (10, 10), girth=1)
    assert (10, 6) not in reachable(fight, mira)


def test_the_maneuver_has_to_allow_the_ground_covered():
    fight, mira, orc = apart()
    fight.put(orc, (10, 6))
    move(fight, ANA, mira, (10, 7))
    assert terms(fight.option(ANA, mira, orc).score)["Move and Attack"] == -4
    assert not fight.option(ANA, mira, orc, maneuver="all_out_strong").objections
    assert (
        fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="1", maneuver="attack")
        == "moved_too_far"
    )
    assert fight.refusal(ANA, "maneuver", character=mira, maneuver="concentrate") == "moved_too_far"
    assert fight.do(ANA, "end_turn").maneuver_taken.maneuver == "move"


def test_a_step_may_follow_the_attack_until_the_next_fighter_stirs():
    fight, mira, orc = melee()
    fight.attack(ANA, mira, orc, MISS)
    assert fight.refusal(ANA, "move", character=mira, to=(10, 12)) == "too_far"
    assert move(fight, ANA, mira, (10, 11)).facing == 0
    fight.do(GM, "undo")
    move(fight, GM, orc, (10, 8))
    assert fight.refusal(ANA, "move", character=mira, to=(10, 11)) == "not_your_turn"


def test_a_free_turn_does_not_make_the_next_move_cheaper():
    fight, mira, _ = apart()
    assert move(fight, ANA, mira, None, facing=3).cost == 0
    assert reachable(fight, mira)[10, 13][0] == 5


def test_past_half_move_only_one_hex_side_of_turning_is_free():
    fight, mira, _ = apart()
    assert fight.refusal(ANA, "move", character=mira, to=(10, 5), facing=3) == "too_far"
    assert move(fight, ANA, mira, (10, 5), facing=1).cost == 5


def test_between_fights_moves_are_free_but_walls_stand():
    fight, mira, _ = apart()
    fight.do(GM, "end_encounter")
    assert move(fight, ANA, mira, (22, 10)).yards == 12
    fight.paint("wall", (22, 12))
    assert fight.refusal(ANA, "move", character=mira, to=(22, 12)) == "wall"


def test_only_a_flyer_leaves_the_ground_without_the_gms_leave():
    fight, mira, _ = apart()
    assert fight.refusal(ANA, "move", character=mira, elevation=2) == "cannot_fly"
    fight, mira, _ = apart(traits=["Flight"])
    assert move(fight, ANA, mira, (10, 9), elevation=2).cost == 3


def test_the_map_gives_the_range_and_only_the_gm_may_say_otherwise():
    fight, mira, orc = apart(**BOW)
    assert terms(fight.option(ANA, mira, orc, yards=1).score) == {"at 10 yd": -4}
    assert terms(fight.option(GM, mira, orc, yards=3).score) == {"at 3 yd": -1}
    fight.put(orc, (10, 0), elevation=12)
    assert terms(fight.option(ANA, mira, orc).score) == {"at 22 yd": -7}


def test_reach_is_to_a_creatures_nearest_hex():
    fight, mira, orc = apart()
    fight.put(orc, (10, 7), facing=0)
    assert [each.code for each in fight.option(ANA, mira, orc).objections] == ["out_of_reach"]
    fight.put(orc, (10, 7), length=3)
    assert not fight.option(ANA, mira, orc).objections


@pytest.mark.parametrize(
    ("facing", "defenses"),
    [
        (0, {"Dodge": 8, "Parry with Sword": 10}),
        (2, {"Dodge": 6}),
        (4, {"Dodge": 6, "Parry with Sword": 8}),
        (3, {}),
    ],
)
def test_side_and_rear_attacks(facing, defenses):
    fight, mira, orc = melee()
    fight.put(mira, (10, 11))
    fight.put(mira, (10, 10), facing=facing)
    fight.attack(GM, orc, mira, SOLID)
    assert {
        name: score for name, score in fight.defenses(ANA).items() if "bare" not in name
    } == defenses


def test_running_round_behind_is_not_a_rear_attack():
    fight, mira, orc = melee()
    fight.put(mira, (11, 8))
    move(fight, ANA, mira, (10, 8))
    assert "running round behind" in fight.attack(ANA, mira, orc, MISS).attack_declared.manner
    assert fight[mira].token.facing == 3


def test_a_retreat_steps_back_and_needs_the_room():
    fight, mira, orc = melee()
    fight.attack(GM, orc, mira, SOLID)
    assert [each.label for each in fight.view(ANA).prompts[0].question.ways] == [
        "South",
        "Southwest",
        "Southeast",
    ]
    assert (
        fight.refusal(
            ANA, "answer", prompt=fight.prompt.id, choice="dodge", retreat=True, to=(10, 8)
        )
        == "bad_answer"
    )
    assert fight.answer(ANA, 9, choice="dodge", retreat=True).moved.to == (10, 11)
    fight.do(GM, "undo")
    fight.paint("wall", (10, 11), (9, 10), (11, 10))
    fight.attack(GM, orc, mira, SOLID)
    assert (
        fight.refusal(ANA, "answer", prompt=fight.prompt.id, choice="dodge", retreat=True)
        == "cannot_retreat"
    )


def test_knockback_moves_the_token_and_a_wall_hurts():
    fight, mira, orc = melee({"damage": "24 cr"}, {"hp": 99})
    assert fight.attack(ANA, mira, orc, SOLID, NO_PARRY, 5).moved.to == (10, 6)
    fight.do(GM, "undo")
    fight.paint("wall", (10, 7))
    happened = fight.attack(ANA, mira, orc, SOLID, NO_PARRY, 5, [1] * 6)
    assert happened.moved.to == (10, 8)
    assert [(each.cause, each.injury) for each in happened.all("wound_taken")] == [
        ("Sword", 24),
        ("The wall", 6),
    ]


def test_a_slam_is_as_fast_as_the_two_closed():
    fight, mira, orc = apart(hp=20)
    fight.put(orc, (10, 4))
    move(fight, ANA, mira, (10, 5))
    assert fight.option(ANA, mira, orc, "slam").damage == "1d cr"
    fight.put(orc, (10, 0))
    move(fight, GM, orc, (10, 4))
    assert fight.option(ANA, mira, orc, "slam").damage == "2d cr"


def test_figures_in_the_line_of_fire_hinder_and_may_be_hit():
    fight, mira, orc = apart(**BOW, skill=20)
    goblin = fight.enlist("Goblin", (10, 5), facing=3, hp=99)
    fight.enlist("Lurker", (10, 7), hidden=True)
    assert terms(fight.option(ANA, mira, orc).score)["in the line of fire"] == -4
    happened = fight.attack(ANA, mira, orc, 15, 8, NO_PARRY, 10)
    assert happened.wound_taken.target == goblin
    fight.do(GM, "adjust", character=goblin, posture="lying")
    assert "in the line of fire" not in terms(fight.option(ANA, mira, orc).score)


def test_walls_stop_shots_and_low_walls_give_cover():
    fight, mira, orc = apart(**BOW)
    fight.paint("low_wall", (10, 1))
    fight.do(GM, "adjust", character=orc, posture="kneeling")
    assert terms(fight.option(ANA, mira, orc).score)["cover"] == -2
    fight.put(mira, (10, 10), elevation=3)
    assert "cover" not in terms(fight.option(ANA, mira, orc).score)
    fight.paint("wall", (10, 5))
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="1") == "wall"


def test_one_who_lies_behind_a_low_wall_cannot_shoot_over_it():
    fight, mira, orc = apart(**BOW)
    fight.paint("low_wall", (10, 9))
    fight.do(GM, "adjust", character=mira, posture="lying")
    (objection,) = fight.option(ANA, mira, orc).objections
    assert objection.message == "Mira has to kneel or stand to shoot over the low wall."
    fight.do(GM, "adjust", character=mira, posture="kneeling")
    assert fight.option(ANA, mira, orc).objections == []


def test_the_cover_is_named_before_the_hopeless_skill_that_it_causes():
    fight, mira, orc = apart(**BOW)
    fight.paint("low_wall", (10, 1))
    fight.do(GM, "adjust", character=orc, posture="lying")
    codes = [each.code for each in fight.option(ANA, mira, orc).objections]
    assert codes == ["behind_cover", "skill_too_low"]


@pytest.mark.parametrize(("die", "name"), [(1, "Left"), (3, "Ahead"), (6, "Right")])
def test_a_grazing_missile_goes_on_where_the_map_says(die, name):
    fight, mira, orc = melee(BOW, {"hp": 99}, {"graze": {"keep_going": True, "ricochet": True}})
    places = {"Left": (6, 7), "Ahead": (10, 4), "Right": (14, 7)}
    ids = {each: fight.enlist(each, hex, facing=3, hp=99) for each, hex in places.items()}
    happened = fight.attack(ANA, mira, orc, 14, NO_PARRY, [die], 8, NO_PARRY, 10)
    assert [each.target for each in happened.all("wound_taken")] == [orc, ids[name]]


def test_a_wall_ends_the_flight_of_a_grazing_missile():
    fight, mira, orc = melee(BOW, {"hp": 99}, {"graze": {"keep_going": True}})
    fight.enlist("Behind", (10, 4))
    fight.paint("wall", (10, 6))
    assert fight.attack(ANA, mira, orc, 14, NO_PARRY).strayed.target is None
