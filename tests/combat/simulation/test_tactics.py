"""How simulated fighters behave, and what only the live engine can play."""

import pytest

from combat.simulation.kernel.coverage import beyond_the_kernel
from combat.simulation.reference.bout import Bout
from combat.simulation.scenario.lineup import FOES, PARTY
from tests.support.scenarios import BOW, SWORD, fighter, lineup, scenario
from wording.text import text
from wording.wire import worded

KNIFE = {"name": "Knife", "skill": 12, "damage": "1d-1 imp"}
RAY = {
    "name": "Ray",
    "skill": 16,
    "damage": "3d burn",
    "delivery": "shot",
    "hands": 0,
    "beam": True,
}
GRENADE = {"name": "Grenade", "skill": 14, "damage": "4d cr ex [2d]", "delivery": "thrown"}
GRENADE |= {"quantity": 2, "fuse": 2}
DUMMY = fighter("Dummy", hp=1000, dx=1, tactics={"maneuver": "all_out_dodge"})


def events(document, type, fights=1, **fields):
    ready = lineup(document)
    played = [entry.event for n in range(fights) for entry in Bout(ready, 3, n).entries]
    assert [each.message for each in played if each.type == "rule_waived"] == []
    return [
        each
        for each in played
        if each.type == type and all(getattr(each, name) == value for name, value in fields.items())
    ]


def maneuvers(document):
    return [each.maneuver for each in events(document, "maneuver_taken", character=1)]


def test_a_swordsman_runs_up_and_strikes():
    taken = maneuvers(scenario([fighter("Ana", SWORD)], [DUMMY], yards=12, turn_limit=3))
    assert taken == ["move", "move", "attack"]


def test_the_floored_and_disarmed_get_up_and_pick_up():
    ana = fighter("Ana", SWORD, state={"posture": "lying", "weapons": {"Sword": "dropped"}})
    taken = maneuvers(scenario([ana], [DUMMY], yards=1, turn_limit=3))
    assert taken == ["change_posture", "ready", "attack"]


def test_an_archer_aims_shoots_and_reloads():
    taken = maneuvers(scenario([fighter("Ana", BOW, KNIFE)], [DUMMY], yards=30, turn_limit=5))
    assert taken == ["aim", "attack", "ready", "ready", "aim"]


def test_an_archer_who_is_reached_draws_his_knife():
    fight = scenario([fighter("Ana", BOW, KNIFE)], [DUMMY], yards=1, turn_limit=3)
    assert [each.weapon for each in events(fight, "attack_declared")] == ["Bow", "Knife"]


def test_he_takes_the_weapon_that_gets_through_the_armor():
    pick = {"name": "Pick", "skill": 12, "damage": "1d+2(5) imp"}

    def first_against(dr):
        ready = lineup(scenario([fighter("Ana", SWORD, pick)], [fighter("Bo", dr=dr)]))
        return ready.entrants[0].repertoire[0].name

    assert (first_against(0), first_against(8)) == ("Sword", "Pick")


def test_a_side_spreads_out_unless_told_to_pick_on_the_weakest():
    def targets(tactics):
        party = [fighter("Ana", SWORD, tactics=tactics, own={"count": 2})]
        foes = [DUMMY, DUMMY | {"state": {"hp": 500}}]
        return {
            each.target
            for each in events(scenario(party, foes, yards=1, turn_limit=1), "attack_declared")
        }

    assert (targets({}), targets({"target": "weakest"})) == ({3, 4}, {4})


def test_an_expert_trades_spare_skill_for_a_deceptive_attack_where_he_is_told_to_aim():
    tactics = {"location": "leg", "maneuver": "all_out_determined"}
    ana = fighter("Ana", SWORD | {"skill": 19}, tactics=tactics)
    (roll,) = events(scenario([ana], [DUMMY], yards=1, turn_limit=1), "attack_rolled")
    modifiers = {text(each.label): each.value for each in roll.score.modifiers}
    assert modifiers == {"right leg": -2, "All-Out Attack": 4, "Deceptive Attack": -4}


@pytest.mark.parametrize(
    ("tactics", "expected"),
    [
        ({}, {("block", True)}),
        ({"defense": "parry", "retreat": False}, {("parry", False)}),
        ({"defense": "none"}, set()),
    ],
)
def test_he_defends_as_he_is_told(tactics, expected):
    foe = fighter("Bo", SWORD, block=12, dx=1, dodge=8, tactics=tactics)
    fight = scenario([fighter("Ana", SWORD)], [foe], yards=1, turn_limit=1)
    rolled = events(fight, "defense_rolled", fights=6, target=2)
    assert {(each.defense, each.retreat) for each in rolled} == expected


def test_who_gives_up_loses_without_another_blow():
    coward = fighter("Bo", SWORD, dx=15, state={"hp": 5}, tactics={"gives_up_at": 50})
    bout = Bout(lineup(scenario([fighter("Ana", SWORD)], [coward])), 1, 0)
    assert bout.ending()[:3] == (PARTY, 1, 0)
    assert [each.gave_up for each in bout.lots()] == [0, 1]


def test_a_beam_is_met_only_by_one_of_like_strength():
    def defenses(damage):
        fight = scenario(
            [fighter("Ana", RAY)], [fighter("Bo", RAY | {"damage": damage})], turn_limit=1
        )
        return {each.defense for each in events(fight, "defense_rolled", fights=6, target=2)}

    assert (defenses("3d burn"), defenses("1d burn")) == ({"power_parry"}, {"dodge"})


@pytest.mark.parametrize("fuse", ["instant", "timed"])
def test_a_grenade_catches_a_rank_of_foes(fuse):
    foes = [DUMMY | {"count": 3}]
    fight = scenario(
        [fighter("Ana", GRENADE)],
        foes,
        yards=15,
        turn_limit=4,
        rules={"explosions": {"fuse": fuse}},
    )
    assert worded(beyond_the_kernel(lineup(fight))) == [
        "Ana has a blast or an area attack, Grenade"
    ]
    assert {each.target for each in events(fight, "wound_taken", fights=2, by="blast")} >= {2, 3, 4}


def test_no_grenade_is_thrown_at_a_foe_who_is_among_friends():
    fight = scenario([fighter("Ana", GRENADE, KNIFE)], [DUMMY], yards=2, turn_limit=3)
    assert {each.weapon for each in events(fight, "attack_declared")} == {"Knife"}


def test_he_shoots_first_if_he_is_better_at_it_or_has_far_to_run():
    def first(who, yards):
        return lineup(scenario([who], [DUMMY], yards=yards)).entrants[0].repertoire[0].name

    knight = fighter("Ana", SWORD | {"skill": 16}, BOW)
    assert first({"beast": "Goblin archer"}, 5) == "Short bow"
    assert [first(knight, yards) for yards in (5, 20, 500)] == ["Sword", "Bow", "Sword"]


@pytest.mark.parametrize("who", [fighter("Ana", RAY), {"beast": "Cinder drake"}])
def test_on_a_map_nobody_fires_through_a_friend(who):
    def at(column, placed):
        return placed | {"token": {"hex": [2, column]}}

    fight = scenario([at(0, who), at(2, DUMMY)], [at(5, DUMMY)], map=["....."] * 7, turn_limit=4)
    assert {each.target for each in events(fight, "wound_taken", fights=8)} - {1} == {3}


def test_on_a_map_they_walk_round_the_wall_and_fight_it_out():
    walls = ["....#....", "....#....", "....#....", "....#....", "........."]
    ana = fighter("Ana", KNIFE, own={"token": {"hex": [1, 0]}})
    bo = fighter("Bo", SWORD | {"skill": 16}, BOW, hp=40, own={"token": {"hex": [7, 0]}})
    fight = scenario([ana], [bo], map=walls)
    assert worded(beyond_the_kernel(lineup(fight))) == ["it is on a map"]
    crossed = {hex for each in events(fight, "moved", cause="move") for hex in each.path}
    assert {hex for hex in crossed if hex[0] == 4} == {(4, 4)}
    assert Bout(lineup(fight), 3, 0).ending().winner == FOES


def test_poison_and_a_contest_of_wills_go_to_the_live_engine():
    venom = {"name": "Venom", "damage": "1d tox", "cycles": 3}
    fight = scenario([fighter("Ana", SWORD | {"riders": [venom]})], [DUMMY], yards=1, turn_limit=8)
    assert worded(beyond_the_kernel(lineup(fight))) == [
        "Ana has Sword, which does more than damage"
    ]
    assert events(fight, "wound_taken", cause="Venom")

    rules = {"beams": {"mode": "regular", "start": "will"}}
    fight = scenario([fighter("Ana", RAY)], [fighter("Bo", RAY, will=5)], rules=rules, turn_limit=3)
    assert "Bo can be drawn into a beam contest" in worded(beyond_the_kernel(lineup(fight)))
    assert events(fight, "contest_decided", fights=3)
