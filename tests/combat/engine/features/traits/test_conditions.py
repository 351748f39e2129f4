"""The named conditions (B428-429)."""

import pytest

from tests.support.fight import ANA, GM, duel, terms
from tests.support.monsters.creatures import (
    STEADY,
    checks,
    end_turns,
    hurt,
    in_a_fight,
    monster,
)


def give(fight, id, condition, *rolls):
    return fight.do(GM, "add_effect", *rolls, condition=condition, characters=[id])


def names(fight, id):
    return [each.name for each in fight.effects(id)]


def afflicting(condition, *traits):
    """Mira's touch has it follow, unless he resists."""
    effect = {"name": "It", "entry": condition}
    rider = {"name": "Touch", "kind": "linked", "resist": {}, "effect": effect}
    return in_a_fight(*traits, mira={"damage": "", "weapon": {"riders": [rider]}})


@pytest.mark.parametrize(
    ("condition", "traits", "skill", "parry"),
    [
        ("severe_pain", [], 11, 10),
        ("severe_pain", ["High Pain Threshold"], 13, 10),
        ("moderate_pain", ["Low Pain Threshold"], 11, 10),
        ("nauseated", [], 13, 9),
        ("drunk", [], 13, 10),
        ("agony", ["High Pain Threshold"], 12, 10),
    ],
)
def test_what_it_does_to_a_skill_and_a_parry(condition, traits, skill, parry):
    fight, mira, orc = duel({"skill": 15, "traits": traits})
    give(fight, mira, condition)
    assert fight.option(ANA, mira, orc).score.total == skill
    fight.attack(GM, orc, mira, 10)
    assert fight.defenses(ANA)["Parry with Sword"] == parry


def test_agony_leaves_him_helpless_and_costs_fp_by_the_minute_or_part():
    fight, mira, orc = duel()
    give(fight, orc, "agony")
    fight.do(GM, "end_turn")
    assert fight.game.encounter.acting == mira
    fight.do(GM, "end_encounter")
    fight.do(GM, "advance_time", seconds=130, resting=False)
    fight.do(GM, "end_effect", effect=max(fight.game.effects))
    assert fight[orc].fp == 7


def test_a_blow_ends_a_daze():
    fight, id = monster()
    give(fight, id, "daze")
    hurt(fight, id, "1 cr")
    assert names(fight, id) == []


def test_the_nauseated_who_are_stunned_may_vomit_for_25_less_ht_seconds():
    fight, id = monster(ht=11)
    give(fight, id, "nauseated")
    assert checks(hurt(fight, id, "6 tox", 10, 10)) == ["knockdown", "resist"]
    assert [(each.name, each.seconds) for each in fight.effects(id)][1] == ("Vomiting", 14)
    fight.do(GM, "advance_time", seconds=14, resting=False)
    assert (names(fight, id), fight[id].fp) == (["Nauseated"], 10)


def test_a_seizure_floors_him_and_costs_a_die_of_fp_at_its_end():
    fight, id = monster()
    give(fight, id, "seizure")
    assert fight[id].posture == "lying"
    fight.do(GM, "end_effect", [4], effect=max(fight.game.effects))
    assert fight[id].fp == 6


def test_hallucinating_takes_a_will_roll_whenever_the_last_has_worn_off():
    fight, _, id = in_a_fight()
    give(fight, id, "hallucinating")
    end_turns(fight, 1, 10, [1, 1])
    assert [(each.dx, each.seconds) for each in fight.effects(id)][1] == (-2, 2)
    assert checks(end_turns(fight, 2)) == []
    end_turns(fight, 2, 11, [3])
    assert [(each.dx, each.seconds) for each in fight.effects(id)][1] == (-5, 180)


def test_choking_costs_a_point_a_second_and_then_will_rolls():
    fight, id = monster(fp=3)
    give(fight, id, "choking")
    fight.do(GM, "advance_time", 10, seconds=3, resting=False)
    assert fight[id].fp == 0
    fight.do(GM, "advance_time", 11, seconds=1, resting=False)
    assert (fight[id].hp, fight[id].conditions) == (9, ("unconscious",))


def test_a_heart_attack_kills_in_a_third_of_ht_minutes_unless_the_gm_ends_it():
    fight, id = monster(ht=12)
    give(fight, id, "heart_attack")
    fight.do(GM, "advance_time", seconds=239)
    assert fight[id].conditions == ("unconscious",)
    fight.do(GM, "advance_time", seconds=1)
    assert fight[id].conditions == ("dead",)
    fight, id = monster()
    give(fight, id, "heart_attack")
    fight.do(GM, "end_effect", effect=max(fight.game.effects))
    assert (fight[id].hp, fight[id].conditions) == (0, ("unconscious",))


def test_nobody_wakes_from_a_coma_and_each_12_hours_may_kill():
    fight, id = monster()
    give(fight, id, "coma")
    happened = fight.do(GM, "advance_time", STEADY, 11, seconds=86400, stop_at_a_fall=False)
    assert (checks(happened), fight[id].conditions) == (["resist"] * 2, ("dead",))


def test_whoever_has_no_heart_is_spared_a_heart_attack_and_the_players_are_not_told_why():
    fight, mira, id = afflicting("heart_attack", "Injury Tolerance (Homogenous)")
    assert "shrugged_off" in fight.attack(ANA, mira, id, 10, 15).types
    assert names(fight, id) == []
    assert "shrugged_off" not in [each.type for each in fight.seen(ANA)]


def test_resistance_counts_against_its_own_source_only():
    for damage, bonuses in (("1 tox", {"Resistant to Poison": 5}), ("1 tox disease", {})):
        venom = {"name": "Venom", "damage": damage, "resist": {}}
        mira = {"damage": "1 imp", "weapon": {"riders": [venom]}}
        fight, mira, id = in_a_fight("Resistant to Poison 5", mira=mira)
        assert terms(fight.attack(ANA, mira, id, 10, 15, STEADY).check_rolled.score) == bonuses


def test_the_immune_make_no_roll_against_a_poison():
    venom = {"name": "Venom", "damage": "1d tox", "resist": {}, "cycles": 3}
    mira = {"damage": "1 imp", "weapon": {"riders": [venom]}}
    fight, mira, id = in_a_fight("Immunity to Metabolic Hazards", mira=mira)
    happened = fight.attack(ANA, mira, id, 10, 15)
    assert (checks(happened), fight[id].hp, names(fight, id)) == ([], 8, [])
    assert "Venom does nothing to Orc (Immunity to Metabolic Hazards)." in fight.story(GM)


def test_an_unknown_condition_is_refused_by_name():
    fight, id = monster()
    assert fight.refusal(GM, "add_effect", condition="hiccups", characters=[id]) == "bad_effect"
    assert fight.refusal(GM, "add_effect", characters=[id]) == "bad_effect"
