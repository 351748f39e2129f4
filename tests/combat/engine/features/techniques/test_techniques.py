"""Techniques count at the sheet's level, for their own skill, and once."""

import pytest
from msgspec.structs import replace

from combat.engine.features.attacks.options import options_for
from rules.character.sheet import Skill
from rules.fighting.techniques import gain, technique_level
from tests.support.fight import ANA, GM, duel, terms

KICK = {"name": "Kick", "skill": 12, "damage": "1d cr", "tags": ["kick"]}
KNIFE = {"name": "Knife", "skill": 14, "damage": "1d cut"}


def trained(*skills, **more):
    return duel({"skills": list(skills), "weapon": {"name": "Broadsword"}, **more})


@pytest.mark.parametrize(("stated", "rolled"), [(12, 14), (14, 14), (15, 15)])
def test_kicking_adds_only_what_the_kick_lacks(stated, rolled):
    fight, mira, orc = trained("Karate 14", "Kicking (Karate) 14", also=[KICK | {"skill": stated}])
    assert fight.option(ANA, mira, orc, "2").score.total == rolled
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="technique:kicking:1")


@pytest.mark.parametrize(
    ("technique", "id", "damage"),
    [
        ("Kicking", "kicking", "1d cr"),
        ("Back Kick", "back_kick", "1d cr"),
        ("Jump Kick", "jump_kick", "1d+2 cr"),
        ("Elbow Strike", "elbow_strike", "1d-1 cr"),
        ("Knee Strike", "knee_strike", "1d cr"),
        ("Sweeping Kick", "sweeping_kick", ""),
    ],
)
def test_a_strike_is_offered_with_karates_bonus(technique, id, damage):
    fight, mira, orc = trained("Karate 14", f"{technique} (Karate) 13")
    option = fight.option(ANA, mira, orc, f"technique:{id}:1")
    assert (option.score.total, option.damage, option.objections) == (13, damage, [])


def test_a_jump_kick_is_hard_to_parry_and_gains_nothing_by_kicking():
    skills = ["Karate 14", "Kicking (Karate) 14", "Jump Kick (Karate) 12"]
    fight, mira, orc = duel(orc={"skills": skills})
    fight.do_nothing(mira)
    rolled = fight.attack(GM, orc, mira, 10, attack="technique:jump_kick:1").attack_rolled
    assert (rolled.score.total, fight.defenses(ANA)["Parry with Sword"]) == (12, 8)


@pytest.mark.parametrize(
    ("technique", "how", "with_it", "without"),
    [
        ("Feint (Broadsword) 17", {"feint": True}, 17, 14),
        ("Ground Fighting (Broadsword) 13", {"posture": "lying"}, 13, 10),
        ("Dual-Weapon Attack (Broadsword) 13", {"style": "dual_weapon"}, 13, 10),
        ("Targeted Attack (Broadsword/Neck) 12", {"location": "neck"}, 12, 9),
        ("TA (Broadsword Swing/Neck) 12", {"location": "neck"}, 12, 9),
        ("TA (Broadsword Thrust/Neck) 12", {"location": "neck"}, 9, 9),
        ("TA (Broadsword/Skull) 12", {"location": "neck"}, 9, 9),
    ],
)
def test_a_technique_is_for_its_own_skill(technique, how, with_it, without):
    fight, mira, orc = trained(technique, damage="sw cut", also=[KNIFE])
    assert fight.option(ANA, mira, orc, "1", **how).score.total == with_it
    assert fight.option(ANA, mira, orc, "2", **how).score.total == without
    assert fight.option(ANA, mira, orc, "1").score.total == 14


def test_off_hand_training_is_for_the_second_blow():
    fight, mira, orc = trained("Off-Hand Weapon Training (Knife) 13", also=[KNIFE])
    fight.attack(ANA, mira, orc, 14, style="dual_weapon")
    assert fight.option(ANA, mira, orc, "2").score.total == 9


def test_a_file_names_the_skill_and_a_fine_weapon_keeps_its_bonus():
    fight, mira, _ = trained()
    sheet = fight.scene(GM).sheet(mira)
    sword = replace(sheet.attacks[0], skill="Broadsword", level=15)
    rows = (Skill("Broadsword", 14), Skill("Feint", 16, "Broadsword"), Skill("Arm Lock", 12))
    sheet = replace(sheet, skills=rows)
    assert gain(sheet, "feint", sword).value == 2
    assert gain(sheet, "feint", replace(sword, skill="Shortsword")) is None
    assert (technique_level(sheet, "arm_lock"), technique_level(sheet, "feint")) == rows[:0:-1]


def test_a_whirlwind_strikes_each_foe_once():
    fight, mira, orc = trained("Whirlwind Attack (Broadsword) 12", also=[KNIFE])
    goblin = fight.add(GM, "Goblin")
    fight.do(GM, "join_encounter", characters=[goblin])
    assert "whirlwind" in options_for(fight.scene(ANA), mira)[0].choices
    assert "whirlwind" not in options_for(fight.scene(GM), orc)[0].choices
    whirl = {"attacker": mira, "target": orc, "maneuver": "whirlwind"}
    assert fight.refusal(ANA, "attack", attack="2", **whirl) == "no_skill"
    first = fight.attack(ANA, mira, orc, 14, maneuver="whirlwind").attack_rolled
    assert terms(first.score) == {"Whirlwind Attack": -5, "Whirlwind Attack (Broadsword)": 3}
    assert fight.refusal(ANA, "attack", attack="1", **whirl) == "wrong_target"
    assert "turn_ended" in fight.attack(ANA, mira, goblin, 14).types
