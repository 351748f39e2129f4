"""What a technique or a trait leads to once its attack is made."""

import pytest

from tests.support.fight import ANA, GM, duel, melee

KNIFE = {"name": "Knife", "skill": 14, "damage": "thr imp"}


@pytest.mark.parametrize(("resists", "posture"), [(12, "lying"), (7, "standing")])
def test_a_sweep_fells_him_who_loses_the_contest(resists, posture):
    fight, mira, orc = duel({"skills": ["Sweep (Judo) 13"]})
    fight.attack(ANA, mira, orc, 10, 14, 10, resists, attack="technique:sweep:1")
    assert fight[orc].posture == posture
    assert "Sweep (Judo) hits" in fight.story(ANA)


def test_a_back_kick_needs_no_turning_and_lowers_his_guard():
    fight, mira, orc = melee({"skills": ["Back Kick (Karate) 12"]})
    fight.put(mira, (10, 10), facing=3)
    fight.attack(ANA, mira, orc, 14, attack="technique:back_kick:1")
    assert fight[mira].token.facing == 3
    assert [each.defense for each in fight.effects(mira)] == [-2]


def test_a_missed_jump_kick_is_hard_to_land():
    fight, mira, orc = duel({"skills": ["Jump Kick (Karate) 10"]})
    fight.attack(ANA, mira, orc, 12, attack="technique:jump_kick:1")
    assert fight.answer(ANA, 8).check_rolled.score.total == 8


def test_any_other_technique_reminds_the_gm_on_his_turn():
    fight, mira, _ = duel(orc={"skills": ["Uppercut (Boxing) 13", "Feint (Broadsword) 14"]})
    (reminder,) = fight.do_nothing(mira).reminded.reminders
    assert reminder.trait == "Uppercut (Boxing) 13"


@pytest.mark.parametrize(
    ("skill", "damage", "dealt"),
    [(12, "sw cut", "2d cut"), (13, "sw cut", "2d+2 cut"), (14, "sw cut", "2d+4 cut"),
     (14, "2d cut", "2d cut")],
)  # fmt: skip
def test_a_weapon_master_adds_to_damage_that_lacks_it(skill, damage, dealt):
    master = {"st": 14, "traits": ["Weapon Master (Swords)"], "also": [KNIFE]}
    fight, mira, orc = duel(master | {"skill": skill, "damage": damage})
    assert [fight.option(ANA, mira, orc, id).damage for id in "12"] == [dealt, "1d imp"]


@pytest.mark.parametrize(
    ("trait", "second", "is_warned"),
    [
        ("Extra Attack", "1", True),
        ("Extra Attack", "2", False),
        ("Extra Attack (Multi-Strike)", "1", False),
        ("Extra Attack (Single Skill, Broadsword)", "2", True),
    ],
)
def test_the_gm_is_warned_of_a_doubtful_extra_attack(trait, second, is_warned):
    fight, mira, orc = duel({"traits": [trait], "also": [KNIFE]})
    assert not fight.attack(ANA, mira, orc, 16).attack_declared.notes
    assert bool(fight.attack(ANA, mira, orc, 16, attack=second).attack_declared.notes) == is_warned


def test_the_ham_fisted_are_slow_to_draw():
    fight, mira, _ = duel({"traits": ["Ham-Fisted 2"], "skills": ["Fast-Draw (Sword) 14"]})
    fight.do(GM, "set_weapon", character=mira, attack="1", state="stowed")
    assert fight.offers(ANA, mira)["Fast-Draw Sword"].score.total == 8


@pytest.mark.parametrize(
    ("kind", "parries"),
    [("All", [11, 11, 10]), ("Knife", [10, 11, 9]), ("Bare Hands", [10, 10, 10])],
)
def test_enhanced_parry_is_for_its_own_kind(kind, parries):
    fight, mira, _ = duel({"traits": [f"Enhanced Parry ({kind})"], "also": [KNIFE]})
    assert [each.parry for each in fight.scene(GM).sheet(mira).attacks] == parries
