"""Attacks and defenses in the saddle, and losing it (B396-398)."""

import pytest

from tests.support.fight import ANA, GM, terms
from tests.support.riding import astride

A_FALL = [1]  # 2 yards, with 10 HP


def parry(fight, mira, orc):
    fight.do(GM, "set_control", character=mira, automatic=False)
    fight.attack(GM, orc, mira, 10)
    return max(fight.defenses(ANA).values())


@pytest.mark.parametrize(("riding", "score"), [(10, 9), (12, 11), (15, 11), (None, 6)])
def test_defenses_drop_for_each_point_of_riding_under_12(riding, score):
    fight, mira, _, orc = astride(riding=riding)
    fight.do(GM, "mount", character=orc, mount=fight.add(GM, "Warg", dx=5), at_once=True)
    assert parry(fight, mira, orc) == score


def test_he_is_a_yard_above_a_foe_on_foot():
    fight, mira, _, orc = astride()
    assert terms(fight.option(ANA, mira, orc, location="skull").score)["height"] == 1
    assert parry(fight, mira, orc) == 12


@pytest.mark.parametrize(("lean", "skill"), [(None, 12), ("turned", 8), ("hanging", 6)])
def test_he_shoots_at_the_lower_skill(lean, skill):
    fight, mira, _, orc = astride()
    assert fight.option(ANA, mira, orc, "3", yards=2, lean=lean).score.total == skill


def test_the_map_turns_him_in_the_saddle_and_the_mount_keeps_its_heading():
    fight, mira, horse, orc = astride(mapped=True)
    fight.put(horse, (10, 9), facing=3, length=1)
    assert terms(fight.option(ANA, mira, orc, "3").score)["turned in the saddle"] == -4
    fight.attack(ANA, mira, orc, 12, attack="3")
    assert fight[horse].token.facing == 3


def test_a_shot_at_a_rider_is_not_into_close_combat():
    fight, mira, _, orc = astride(mapped=True)
    assert terms(fight.option(GM, orc, mira).score) == {}


@pytest.mark.parametrize(("yards", "skill", "damage"), [(6, 16, "2d cut"), (7, 15, "2d+1 cut")])
def test_a_blow_at_a_relative_speed_of_7(yards, skill, damage):
    fight, mira, _, orc = astride()
    option = fight.option(ANA, mira, orc, ridden=yards)
    assert (option.score.total, option.damage) == (skill, damage)


def test_a_lance_on_a_st_23_horse_that_ran_9_yards():
    fight, mira, _, orc = astride(mapped=True)
    assert fight.option(ANA, mira, orc, "2", ridden=9).damage == "1d+1 imp"  # the map says 0
    fight.do(ANA, "move", character=mira, to=(10, 11))
    assert fight.option(ANA, mira, orc, "2").damage == "2d+3 imp"
    fight, mira, _, orc = astride()
    assert fight.option(ANA, mira, orc, "2", ridden=9).damage == "2d+3 imp"
    assert fight.option(ANA, mira, orc, "2", ridden=8).damage == "1d+3 imp"
    assert fight.option(ANA, mira, orc, "2", ridden=11).objections


@pytest.mark.parametrize(("faces", "state"), [([6, 6, 1], "broken"), ([6, 5, 1], "ready")])
def test_a_blunt_lance_crushes_and_snaps_above_15(faces, state):
    fight, mira, _, orc = astride(lance={"name": "Lance, Blunt"}, horse={"st": 34})
    fight.do(GM, "edit_sheet", character=orc, st=20, hp=40)
    before = fight[orc].hp
    struck = fight.attack(ANA, mira, orc, 9, 15, faces, attack="2", ridden=9)
    assert struck.attack_declared.damage == "3d+3 cr"
    assert (before - fight[orc].hp, fight[mira].weapons["Lance, Blunt"]) == (15, state)


def test_stunned_he_rolls_riding_at_minus_4_once():
    fight, mira, _, _ = astride(riding=14)
    fight.do_nothing(mira)
    hurt = fight.do(GM, "damage", 12, 10, target=mira, damage="6 burn cold")
    assert hurt.all("check_rolled")[-1].score.total == 10
    assert (bool(fight.game.seats), fight[mira].posture) == (True, "standing")
    fight.do(GM, "undo")
    fight.do(GM, "damage", 12, 11, A_FALL, target=mira, damage="6 burn cold")
    assert (fight.game.seats, fight[mira].posture) == ((), "lying")
    assert "Mira is thrown from Horse." in fight.story(ANA)


@pytest.mark.parametrize(("tack", "score"), [("saddle", 8), ("war_saddle", 9)])
def test_knockback_takes_riding_at_minus_4_a_yard(tack, score):
    fight, mira, _, _ = astride(riding=16, tack=tack, dr=20)
    assert fight.do(GM, "damage", 8, target=mira, damage="16 cr").check_rolled.score.total == score
    assert fight.game.seats


def test_bareback_he_is_knocked_off_with_no_roll_and_the_mount_stays():
    fight, mira, horse, orc = astride(tack="bareback", mapped=True, dr=20)
    fight.put(horse, (10, 8))
    fight.do(GM, "edit_attack", character=orc, attack="1", damage="16 cr")
    thrown = fight.attack(GM, orc, mira, 10, 16, A_FALL)
    assert thrown.plunged.yards == 2
    assert (fight[mira].token.hex, fight[horse].token.hex) == ((10, 10), (10, 8))


@pytest.mark.parametrize("fate", [{"add": ["dead"]}, {"posture": "lying"}])
def test_he_goes_down_with_his_mount(fate):
    fight, mira, horse, _ = astride()
    fight.do(GM, "adjust", A_FALL, character=horse, **fate)
    assert (fight.game.seats, fight[mira].posture) == ((), "lying")


def test_from_a_flying_mount_he_falls_all_the_way():
    fight, mira, horse, _ = astride(mapped=True, horse={"traits": ["Flight"]}, dr=20)
    fight.do(ANA, "move", character=mira, elevation=4)
    assert fight.refusal(ANA, "dismount", character=mira) == "cannot_fly"
    assert fight.do(GM, "adjust", [1, 1], character=mira, posture="lying").plunged.yards == 6
    assert (fight[mira].token.elevation, fight[horse].token.elevation) == (0, 4)


def test_a_wounded_mount_may_be_spooked_and_three_successes_calm_it():
    fight, mira, horse, orc = astride()
    assert fight.do(GM, "damage", 11, target=horse, damage="4 cr").check_rolled.score.total == 10
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="1") == "hindered"
    for _ in range(3):
        assert fight.offers(ANA, mira)["Calm the mount"].pressing
        fight.do(ANA, "calm_mount", 10, character=mira)
        fight.do_nothing(orc)
    assert fight.game.seats[0].spooked is None


def test_three_failures_throw_him():
    fight, mira, _, orc = astride()
    fight.do(GM, "spook_mount", character=mira)
    for _ in range(2):
        fight.do(ANA, "calm_mount", 13, character=mira)
        fight.do_nothing(orc)
    fight.do(ANA, "calm_mount", 13, A_FALL, character=mira)
    assert not fight.game.seats
