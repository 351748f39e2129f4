import pytest

from tests.support.fight import ANA, GM, duel, terms

HITS = 7
SHOT = {"delivery": "shot"}


def attacked(maneuver="move", mira=None, orc=None, rules=None, roll=HITS, **fields):
    """Mira has Parry 10, Block 9 and Dodge 8, and is asked how she defends."""
    fight, first, second = duel(
        {"block": 9, "hp": 19} | (mira or {}), {"damage": "4 cr"} | (orc or {}), rules
    )
    fight.maneuver(ANA, first, maneuver)
    fight.attack(GM, second, first, roll, **fields)
    return fight, first, second


def scores(fight):
    return {label.split()[0]: total for label, total in reversed(fight.defenses(ANA).items())}


@pytest.mark.parametrize(
    ("maneuver", "expected"),
    [
        ("all_out_dodge", {"Dodge": 10, "Parry": 10, "Block": 9}),
        ("all_out_parry", {"Dodge": 8, "Parry": 12, "Block": 9}),
        ("all_out_block", {"Dodge": 8, "Parry": 10, "Block": 11}),
    ],
)
def test_all_out_defense(maneuver, expected):
    assert scores(attacked(maneuver)[0]) == expected


@pytest.mark.parametrize(
    ("fields", "traits", "allowed"),
    [
        ({"arc": "weapon_side"}, [], {"Dodge": 6, "Parry with Sword": 8}),
        ({"arc": "shield_side"}, [], {"Dodge": 6, "Block with Shield": 7}),
        ({"arc": "rear"}, [], {}),
        ({"unaware": True}, [], {}),
        ({"arc": "rear"}, ["Peripheral Vision"], {"Dodge": 6, "Parry with Sword": 6}),
        ({"arc": "rear"}, ["360° Vision"], {"Dodge": 8, "Parry with Sword": 8}),
        ({"arc": "weapon_side"}, ["360° Vision"], {"Dodge": 8, "Parry with Sword": 10}),
        ({"arc": "shield_side"}, ["Peripheral Vision"], {"Dodge": 8, "Block with Shield": 9}),
        ({"arc": "rear"}, ["Double-Jointed"], {}),
        (
            {"arc": "rear"},
            ["360° Vision", "Double-Jointed"],
            {"Dodge": 8, "Parry with Sword": 10, "Block with Shield": 9},
        ),
        (
            {"arc": "weapon_side"},
            ["Double-Jointed"],
            {"Dodge": 6, "Parry with Sword": 8, "Block with Shield": 7},
        ),
        ({"yards": 0}, [], {"Dodge": 8}),
    ],
)
def test_where_a_blow_comes_from(fields, traits, allowed):
    fight, _, _ = attacked(mira={"traits": traits, "weapon": {"stats": {"reach": "1"}}}, **fields)
    found = fight.defenses(ANA)
    found.pop("Parry with bare hands", None)
    assert found == allowed


@pytest.mark.parametrize(
    ("weapon", "parries"),
    [
        ({"name": "Sword"}, [6]),
        ({"name": "Saber", "fencing": True}, []),
        ({"name": "Large Knife"}, []),
        ({"name": "Dagger"}, []),
        ({"name": "Kukri"}, []),
        ({"name": "Main gauche"}, []),
        ({"name": "Saber"}, []),
        ({"name": "Cavalry saber"}, [6]),
    ],
)
def test_no_fencing_weapon_or_knife_parries_a_flail(weapon, parries):  # B208, B405
    fight, mira, orc = duel({"weapon": weapon}, {"weapon": {"tags": ["flail"]}})
    fight.attack(GM, orc, mira, 9)
    assert [
        score for label, score in fight.defenses(ANA).items() if weapon["name"] in label
    ] == parries


def test_move_and_attack_forbids_parry_and_retreat():
    fight, mira, orc = duel()
    fight.attack(ANA, mira, orc, 15, maneuver="move_and_attack")
    fight.attack(GM, orc, mira, HITS)
    assert fight.defenses(ANA) == {"Dodge": 8}
    fields = {"prompt": fight.prompt.id, "choice": "dodge", "retreat": True}
    assert fight.refusal(ANA, "answer", **fields) == "cannot_retreat"


def test_a_flail_is_hard_to_parry_and_block():
    assert scores(attacked(orc={"weapon": {"tags": ["flail"]}})[0]) == {
        "Dodge": 8,
        "Parry": 6,
        "Block": 7,
    }


def test_dodge_and_drop_is_for_ranged_attacks():
    fight, mira, _ = attacked(orc=SHOT)
    assert terms(fight.answer(ANA, 10, choice="dodge", drop=True).defense_rolled.score) == {
        "Dodge and Drop": 3
    }
    assert (fight[mira].posture, fight[mira].hp) == ("lying", 19)
    fight, _, _ = attacked()
    fields = {"prompt": fight.prompt.id, "choice": "dodge", "drop": True}
    assert fight.refusal(ANA, "answer", **fields) == "bad_option"


@pytest.mark.parametrize(("acrobatics", "dodge"), [(12, 10), (13, 6)])
def test_an_acrobatic_dodge_works_once_a_turn(acrobatics, dodge):
    fight, mira, orc = attacked(mira={"skills": ["Acrobatics 12"]}, maneuver="move")
    fight.attack(GM, orc, mira, HITS)
    first, second = fight.game.prompts
    fields = {"choice": "dodge", "acrobatic": True}
    happened = fight.do(ANA, "answer", acrobatics, 5, prompt=first, **fields)
    assert happened.defense_rolled.score.total == dodge
    assert fight.refusal(ANA, "answer", prompt=second, **fields) == "bad_option"


def test_feverish_defense_costs_1_fp():
    fight, mira, _ = attacked()
    offered = fight.view(ANA).prompts[-1].question.choices[0].extras
    assert {each.id: each.fp for each in offered if each.fp} == {"feverish": 1}
    assert fight.answer(ANA, 9, choice="dodge", feverish=True).defense_rolled.avoided == 1
    assert fight[mira].fp == 9


@pytest.mark.parametrize(
    ("first", "second", "injury"), [(12, 7, 0), (8, 7, 0), (8, 14, 2), (12, 14, 4)]
)
def test_in_a_double_defense_a_clean_success_avoids_the_blow(first, second, injury):
    fight, mira, _ = attacked("double_defense")
    fight.answer(ANA, first, choice="dodge")
    assert "Dodge" not in fight.defenses(ANA)
    fight.answer(ANA, second, choice="parry")
    assert (19 - fight[mira].hp, fight.game.prompts) == (injury, {})


def test_without_stacking_two_grazes_give_one_bonus():
    rules = {"graze": {"easier_defense": True, "easier_second_defense": True}}
    fight, _, _ = attacked("double_defense", rules=rules, roll=12)
    fight.answer(ANA, 10, choice="dodge")
    assert fight.defenses(ANA)["Parry with Sword"] == 12


@pytest.mark.parametrize(("roll", "injury"), [(4, 0), (9, 2), (10, 4)])
def test_taking_the_hit(roll, injury):
    fight, mira, _ = attacked(orc=SHOT, rules={"graze": {"take_the_hit": True}})
    fight.answer(ANA, roll, choice="take_the_hit")
    assert 19 - fight[mira].hp == injury


@pytest.mark.parametrize(("roll", "injury"), [(4, 1), (10, 4), (11, 7)])
def test_rolling_with_a_blow_softens_it_and_doubles_the_knockback(roll, injury):
    fight, _, _ = attacked(mira={"skills": ["Judo 12"]}, orc={"damage": "7 cr"})
    sums = fight.answer(ANA, 14, roll, choice="dodge", roll_with_blow=True).wound_taken.arithmetic
    assert (sums.injury, sums.knockback) == (injury, 1)


def test_a_blade_wounds_the_arm_that_it_parries():
    fight, _, orc = attacked(mira={"damage": "2 cut"}, attack="2")
    wound = fight.answer(ANA, 8, 10, choice="parry").wound_taken
    assert (wound.target, wound.location, wound.injury) == (orc, "right_arm", 3)


def test_a_fumbled_dodge_is_a_fall_and_a_fumbled_block_unreadies_the_shield():
    fight, mira, _ = attacked()
    fight.answer(ANA, 18, choice="dodge")
    assert fight[mira].posture == "lying"
    fight, mira, _ = attacked()
    fight.answer(ANA, 18, choice="block")
    assert fight[mira].weapons["Shield"] == "unready"


def test_a_critical_defense_sends_the_attacker_to_the_miss_table():
    fight, _, orc = attacked()
    fight.answer(ANA, 4, 10, choice="parry")
    assert fight[orc].weapons["Sword"] == "dropped"


@pytest.mark.parametrize(("roll", "posture"), [(11, "standing"), (12, "lying")])
def test_knockback_calls_for_a_dx_roll(roll, posture):
    fight, mira, _ = duel({"hp": 40})
    fight.do(GM, "damage", target=mira, damage="16 cr")
    assert fight.answer(ANA, roll).check_rolled.score.total == 11
    assert fight[mira].posture == posture


def test_the_surprised_lose_turns_until_they_make_an_iq_roll():
    fight, mira, orc = duel(orc={"traits": ["Combat Reflexes"]})
    fight.do(GM, "end_encounter")
    fight.do(GM, "start_encounter", characters=[mira, orc], surprised=[orc])
    recovery = fight.maneuver(ANA, mira, "move", 16).check_rolled
    assert (recovery.score.label, recovery.score.total) == ("IQ", 16)
    assert fight[orc].conditions == ("recovering",)
