"""Each setting is played at the table twice: as it is by default, and switched."""

import itertools

import pytest

from combat.engine.features.attacks.commands import MakeAttack
from combat.engine.features.blasts.commands import SetOff
from combat.engine.features.sheets.preview import kit_of, sheet_for
from combat.engine.features.turns.commands import TakeManeuver
from combat.engine.values.maps import Ruling
from rules.house_rules.ruleset import settings
from tests.support.fight import ANA, GM, duel, melee, terms
from tests.support.supers import showdown
from wording.wire import worded

SOLID, BARELY, FAILS = 9, 14, 13  # Mira's skill is 14, and the orc's best defense 9
POISON = {"name": "Poison", "damage": "8 tox"}
HEX = {"name": "Hex", "kind": "linked", "resist": {}, "effect": {"name": "Hexed"}}
CASES = {}


def case(group, key, value, by_default, switched, **given):
    """`given` are the other settings of the group that both plays need."""

    def register(play):
        CASES[group, key, value] = play, given, by_default, switched
        return play

    return register


def blow(rules, damage, *rolls, mira=None, orc=None, **fields):
    fight, first, second = duel(
        {"damage": damage} | (mira or {}), {"hp": 99} | (orc or {}), rules=rules
    )
    return fight.attack(ANA, first, second, *rolls, **fields)


def sums(*arguments, **fields):
    return blow(*arguments, **fields).all("wound_taken")[-1].arithmetic


def prompted(rules, mira=None, roll=BARELY, maneuver="concentrate"):
    """The orc's blow, which has skill 14 here, waits for Mira's defense."""
    fight, first, second = duel({"hp": 19} | (mira or {}), {"skill": 14, "damage": "8 cut"}, rules)
    fight.maneuver(ANA, first, maneuver)
    fight.attack(GM, second, first, roll)
    return fight


@case("graze", "trigger", "off", 1, 0)
@case("graze", "trigger", "failure_1", 1, 0)
def attack_made_exactly(rules):
    return sums(rules, "8 cut", BARELY, FAILS).grazes


@case("graze", "trigger", "classic", 0, 1)
def defense_missed_by_1(rules):
    return sums(rules, "8 cut", SOLID, 10).grazes


@case("graze", "divisor", 1.5, 4, 6)
def grazing_damage(rules):
    return sums(rules, "9 cut", BARELY, FAILS).basic


@case("graze", "dr_multiplier", 1.5, 6, 4)
@case("graze", "dr_multiplier", 1, 6, 3)
@case("graze", "pd", "multiplier", 6, 9)
@case("graze", "pd", "both", 6, 9)
def grazed_dr(rules):
    return sums(rules, "30 imp", BARELY, 16, orc={"dr": 3, "pd": 4}).dr


@case("graze", "pd", "width", 0, 1)
def attack_made_by_2_on_plate(rules):
    return sums(rules, "8 imp", 12, 16, orc={"dr": 3, "pd": 4}).grazes


@case("graze", "easier_defense", True, 8, 10)
@case("graze", "pd", "graze_bonus", 8, 12)
@case("graze", "pd", "always", 8, 9)
def dodge_against_a_graze(rules):
    return prompted(rules, {"dr": 1, "pd": 4}).defenses(ANA)["Dodge"]


@case("graze", "stacking", True, 1, 2)
def two_grazing_rolls(rules):
    return sums(rules, "8 cut", BARELY, 9).grazes


@case("graze", "easier_second_defense", True, 10, 12)
def second_defense(rules):
    fight = prompted(rules, roll=SOLID, maneuver="double_defense")
    fight.answer(ANA, 8, choice="dodge")
    return fight.defenses(ANA)["Parry with Sword"]


@case("graze", "resist_bonus", 2, {}, {"graze": 2})
@case("graze", "resist_bonus", 3, {}, {"graze": 3})
def resisting_a_graze(rules):
    mira = {"weapon": {"riders": [HEX]}}
    return terms(blow(rules, "2 cut", BARELY, FAILS, 5, mira=mira).check_rolled.score)


@case("graze", "reduced_follow_up", True, 8, 4)
def poison_on_a_graze(rules):
    return sums(rules, "4 imp", BARELY, FAILS, mira={"weapon": {"riders": [POISON]}}).injury


@case("graze", "tip_slash", True, ("imp", 8), ("cut", 6))
def grazing_point(rules):
    found = sums(rules, "8 imp", BARELY, FAILS)
    return found.type, found.injury


@case("graze", "lose_armor_divisor", True, 2, 4)
def grazing_bodkin(rules):
    return sums(rules, "8(2) pi", BARELY, FAILS, orc={"dr": 2}).dr


@case("graze", "hollow_point_fails", True, "pi+", "pi")
def grazing_hollow_point(rules):
    fight, mira, orc = duel({"damage": "8 pi", "delivery": "shot"}, {"hp": 99}, rules)
    fight.do(GM, "set_weapon", character=mira, attack="1", ammunition="hollow_point")
    return fight.attack(ANA, mira, orc, BARELY, FAILS).wound_taken.arithmetic.type


@case("graze", "keep_going", True, [], ["Sword grazes Orc and goes straight on."])
@case(
    "graze",
    "ricochet",
    True,
    ["Sword grazes Orc and goes straight on."],
    ["Sword grazes Orc and goes 60° to the left."],
    keep_going=True,
)
def after_a_grazing_arrow(rules):
    fight, mira, orc = duel({"damage": "2 imp", "delivery": "missile"}, rules=rules)
    fight.do(GM, "join_encounter", characters=[fight.add(GM, "Wolf")])
    fight.attack(ANA, mira, orc, BARELY, FAILS, *[[2]] * rules["graze"].get("ricochet", 0))
    return [each.question.text.partition(" Who")[0] for each in fight.view(GM).prompts]


@case("graze", "slams", True, [(0, 2), (0, 4)], [(1, 1), (1, 2)])
def slam_made_exactly(rules):
    fight, mira, orc = duel({"st": 20}, {"st": 20}, rules)
    slam = fight.attack(ANA, mira, orc, 12, FAILS, [2], [4], attack="slam", speed=5)
    return [(each.grazes, each.injury) for each in slam.all("wound_taken")]


@case("graze", "hold", "half_st", (10, 15), (10, 10))
@case("graze", "hold", "break_free_5", (10, 15), (15, 15))
@case("graze", "hold", "break_free_4", (10, 15), (14, 15))
@case("graze", "hold", "one_hand", (10, 15), (10, 10))
def breaking_a_grazing_hold(rules):
    fight, mira, orc = duel(rules=rules)
    fight.attack(ANA, mira, orc, 12, FAILS, attack="grapple")
    contest = fight.do(GM, "wrestle", 16, 6, character=orc, move="break_free", target=mira)
    return tuple(each.score.total for each in contest.all("contest_rolled"))


@case("graze", "half_miss", True, [], [14])
def grazing_kick(rules):
    fight, mira, orc = duel({"damage": "2 cr", "weapon": {"tags": ["kick"]}}, rules=rules)
    fight.attack(ANA, mira, orc, BARELY, FAILS)
    return [each.opened.score.total for each in fight.game.prompts.values()]


@case("graze", "take_the_hit", True, None, 9)
def taking_the_hit(rules):
    return prompted(rules, roll=SOLID).defenses(ANA).get("Take the hit at an angle")


@case("graze", "intentional", True, (10, 1), (10, 0))
def grazing_on_purpose(rules):
    fight, mira, orc = duel(rules=rules)
    option = fight.option(ANA, mira, orc, graze=2)
    return option.score.total, len(option.objections)


@case("graze", "draw_cut", True, 1, 0)
def objections_to_a_draw_cut(rules):
    fight, mira, orc = duel(rules=rules)
    return len(fight.option(ANA, mira, orc, draw_cut=True).objections)


@case("graze", "draw_cut_multiplier", 3, 16, 12, draw_cut=True)
def draw_cut(rules):
    return sums(rules, "8 cut", SOLID, FAILS, draw_cut=True).injury


@case("graze", "flesh_wounds", True, 0, 1)
def flesh_wounds_on_offer(rules):
    fight = prompted(rules)
    fight.answer(ANA, choice="none")
    return len(fight.chances(ANA).flesh_wounds)


@case("toughness", "mode", "free", 7, 4)
@case("toughness", "mode", "required", 7, 5)
@case("toughness", "mode", "off", 7, 8)
def blow_on_st_15(rules):
    return sums(rules, "8 cr", SOLID, FAILS, orc={"st": 15, "toughness": 1}).injury


@case("toughness", "skull_dr_from_st", True, 2, 4)
def skull(rules):
    return sums(rules, "1 pi", 6, FAILS, orc={"st": 20}, location="skull").dr


@case("toughness", "point_cost", 4, (9, 2), (12, 1))
def costs(rules):
    fight, mira, _ = duel({"toughness": 3}, rules=rules)
    advice = kit_of(fight.scene(ANA), mira).toughness
    return advice.cost, advice.ep_cost


@case("toughness", "limit", 1, None, "Toughness 3 is above this campaign's limit of 2 for ST 10.")
def warning(rules):
    fight, mira, _ = duel({"toughness": 3}, rules=rules)
    return worded(kit_of(fight.scene(ANA), mira).toughness).warning


@case("toughness", "halve_vs_small_piercing", True, 1, 3)
def small_bullet(rules):
    return sums(rules, "10 pi-", SOLID, FAILS, orc={"toughness": 4}).injury


@case("toughness", "halve_vs_x1", True, 6, 8)
def bullet(rules):
    return sums(rules, "10 pi", SOLID, FAILS, orc={"toughness": 4}).injury


@case("toughness", "by_location", True, 6, 4)
def blow_in_the_back(rules):
    return sums(rules, "10 pi", SOLID, orc={"toughness": 4}, arc="rear").injury


@case("toughness", "shock", "before", (0, 0), (0, 3))
def knee_to_the_groin(rules):
    found = sums(rules, "3 cr", 8, FAILS, orc={"hp": 10, "toughness": 3}, location="groin")
    return found.injury, found.shock


@case("toughness", "st_damage", "tbone_1", ["1d+1 cut"] * 2, ["1d+3 cut"] * 2)
def swing_at_st_10(rules):
    fight, mira, orc = duel({"damage": "sw+1 cut"}, rules=rules)
    on_sheet = sheet_for(fight.scene(ANA), mira).attacks[0].damage
    return [on_sheet, fight.option(ANA, mira, orc).damage]


@case("toughness", "st_damage", "tbone_2", "1d+2 imp", "1d+1 imp")
def thrust_at_st_18(rules):
    fight, mira, orc = duel({"st": 18, "damage": "thr imp"}, rules=rules)
    return fight.option(ANA, mira, orc).damage


@case("melee", "relative_size", True, [15, 20], [17, 18])
def a_halflings_blows(rules):
    duels = (duel({"sm": -2}, {"sm": sm}, rules) for sm in (1, 6))
    return [fight.option(ANA, mira, orc).score.total for fight, mira, orc in duels]


@case("arms", "malfunctions", True, [], ["stoppage"])
def a_shot_that_rolls_17(rules):
    fight, mira, orc = duel({"delivery": "shot"}, rules=rules)
    fight.attack(ANA, mira, orc, 17, 10)
    return [each.kind for each in fight[mira].jams.values()]


@case("arms", "shield_damage", True, 0, 3)
def a_block_made_by_1(rules):
    fight, mira, orc = duel(orc={"damage": "10 cr"}, rules=rules)
    fight.do(GM, "add_item", character=mira, name="Shield", db=2, state="equipped")
    fight.attack(GM, orc, mira, 9)
    fight.answer(ANA, fight.defenses(ANA)["Block with Shield"] - 1, choice="block")
    return sum(each.hp_lost for each in fight.scene(GM).sheet(mira).items)


@case("injury", "bleeding", False, ["bleeding"], [])
def a_minute_of_fighting_after_a_cut(rules):
    fight, mira, orc = duel(rules=rules)
    fight.do(GM, "damage", target=orc, damage="2 cut")
    for id in (mira, orc) * 60:
        fight.run(GM, TakeManeuver(id, "do_nothing"), lambda: 3)
    return [each.event.check for each in fight.log if each.event.type == "check_rolled"]


@pytest.mark.parametrize(("group", "key", "value"), CASES)
def test_switching_a_setting_changes_the_outcome(group, key, value):
    play, given, by_default, switched = CASES[group, key, value]
    assert by_default != switched
    assert play({group: given}) == by_default
    assert play({group: given | {key: value}}) == switched


def test_no_setting_and_no_named_value_is_left_out():
    assert {(group, key) for group, key, _ in CASES} == {(s.group, s.key) for s in settings()}
    named = {(s.group, s.key, v) for s in settings() for v in s.values[1:] if isinstance(v, str)}
    assert named <= set(CASES)


def explosion(rules, die=3, damage="2d cr ex [1d]"):
    """Two orcs with DR 4 are each 2 yards from it. Every die shows the same."""
    fight, _, first = duel(orc={"hp": 99, "dr": 4}, rules=rules)
    victims = tuple(Ruling(id, 2) for id in (first, fight.add(GM, "Other", hp=99, dr=4)))
    fight.do(GM, "join_encounter", characters=[victims[1].character])
    return fight.run(GM, SetOff(damage=damage, victims=victims), lambda: die)


@case("explosions", "dive_bonus", 3, 8, 11)
def score_to_dive(rules):
    return explosion(rules).all("dived")[0].score.total


@case("explosions", "blast_dr", "large_area", 4, 2)
def dr_against_a_blast(rules):
    return explosion(rules).all("wound_taken")[0].arithmetic.dr


@case("explosions", "damage_rolls", "all_once", (1, 6), (1, 1))
@case("explosions", "damage_rolls", "per_target", (1, 6), (2, 6))
def rolls_for_blast_and_fragments(rules):
    purposes = [each.roll.purpose for each in explosion(rules).all("damage_rolled")]
    return purposes.count("damage"), purposes.count("fragment_damage")


@case("explosions", "fragment_location", "random", "torso", "right_leg")
def where_a_fragment_hits(rules):
    return explosion(rules, die=2).all("wound_taken")[-1].location


@case("explosions", "fuse", "timed", True, False)
def a_grenade_goes_off_as_it_lands(rules):
    fight, mira, _ = melee(rules=rules)
    fight.do(GM, "hand_out", characters=[mira], grenade="smoke")
    return "detonated" in fight.attack(ANA, mira, None, 5, attack="smoke", hex=(10, 3)).types


def beams_meet(rules, *faces, alice=None):
    """Everyone answers by himself. The faces are those of each roll in turn, and then all 3s."""
    fight, first, second = showdown(alice, **rules["beams"])
    fight.do(ANA, "set_control", character=second, automatic=True)
    dice = itertools.chain((face for face in faces for _ in range(3)), itertools.repeat(3))
    command = MakeAttack(attacker=first, target=second, attack="1")
    return fight, fight.run(GM, command, dice.__next__)


@case("beams", "mode", "volley", (0, 0), (1, 0))
@case("beams", "mode", "quick", (0, 0), (0, 1))
@case("beams", "mode", "regular", (0, 0), (0, 100))
def volleys_and_rounds_after_an_even_parry(rules):
    fight, happened = beams_meet(rules)
    return len(fight.game.volleys), len(happened.all("round_fought"))


@case("beams", "mode", "volley_until_failure", (3, 0), (3, 1), mode="volley")
def a_volley_after_damage_leaks(rules):
    fight, happened = beams_meet(rules, alice={"damage": "11d burn"})
    return happened.wound_taken.injury, len(fight.game.volleys)


@case("beams", "start", "wait_parry", True, False, mode="quick")
@case("beams", "start", "wait_attack", True, False, mode="quick")
@case("beams", "start", "wait_automatic", True, False, mode="quick")
@case("beams", "start", "will", True, False, mode="quick")
def a_contest_with_no_wait_and_a_firm_will(rules):
    return "contest_began" in beams_meet(rules)[1].types


@case("beams", "scale", 10, (35, 35), (4, 4), mode="quick")
@case("beams", "extreme_scores", False, (10, 10), (35, 35), mode="regular")
def scores_of_10d(rules):
    return beams_meet(rules)[1].contest_began.scores


@case("beams", "fp_cost", 1, [10, 10], [9, 9], mode="quick")
def fp_after_a_contest(rules):
    return [each.fp for each in beams_meet(rules)[0].game.characters.values()]


@case("beams", "uses_action", True, "Bob", "Alice", mode="quick")
def who_is_up_after_a_contest(rules):
    fight, _ = beams_meet(rules)
    return fight[fight.game.encounter.acting].name


@case("beams", "partial_damage", (0, 0.2, 0.4, 0.6, 0.8, 1), 30, 18, mode="quick")
def injury_from_a_win_by_3(rules):
    return beams_meet(rules, 3, 3, 3, 4)[1].wound_taken.injury
