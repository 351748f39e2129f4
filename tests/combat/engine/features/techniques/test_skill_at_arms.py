"""Heroic Archer, Gunslinger, Weapon Master, and what hampers a fighter's hands."""

import pytest

from tests.support.fight import ANA, GM, duel, terms

BOW = {"name": "Bow", "damage": "1d imp", "delivery": "missile"}
BOW["stats"] = {"accuracy": "3", "bulk": "-7"}
KNIFE = {"name": "Knife", "skill": 14, "damage": "1d cut"}


def test_a_heroic_archer_needs_no_aim_and_ignores_bulk():
    fight, mira, orc = duel({"weapon": BOW, "traits": ["Heroic Archer"]})
    assert terms(fight.option(ANA, mira, orc, yards=2).score) == {"Heroic Archer": 3}
    assert terms(fight.option(ANA, mira, orc, yards=2, maneuver="move_and_attack").score) == {}
    fight.maneuver(ANA, mira, "aim", target=orc, attack="1")
    fight.do_nothing(orc)
    assert terms(fight.option(ANA, mira, orc, yards=2).score) == {"Aim": 3}


def archer_with_an_arrow_in_hand(*traits):
    fight, mira, orc = duel({"weapon": BOW, "traits": traits, "skills": ["Fast-Draw (Arrow) 14"]})
    fight.attack(ANA, mira, orc, 16, yards=10)
    fight.do_nothing(orc)
    assert fight.refusal(ANA, "fast_draw", character=mira, attack="1", quick_shot=True)
    fight.do(ANA, "fast_draw", 10, character=mira, attack="1", reload=True)
    return fight, mira, orc


def test_a_heroic_archer_readies_and_shoots_in_one_turn():
    fight, mira, orc = archer_with_an_arrow_in_hand("Heroic Archer")
    offer = fight.offers(ANA, mira)["Ready Bow to shoot this turn"]
    assert (offer.score.total, offer.objections) == (11, [])
    fight.do(ANA, "fast_draw", 11, character=mira, attack="1", quick_shot=True)
    rolled = fight.attack(ANA, mira, orc, 15, yards=2).attack_rolled
    assert terms(rolled.score) == {"Quick shot": -3, "Heroic Archer": 3}
    fight.do_nothing(orc)
    assert fight.effects(mira) == []


def test_a_failed_quick_shot_takes_the_turn_and_others_have_none():
    fight, mira, _ = archer_with_an_arrow_in_hand("Heroic Archer")
    failed = fight.do(ANA, "fast_draw", 12, character=mira, attack="1", quick_shot=True)
    assert "turn_ended" in failed.types
    fight, mira, _ = archer_with_an_arrow_in_hand()
    assert (
        fight.refusal(ANA, "fast_draw", character=mira, attack="1", quick_shot=True) == "no_skill"
    )


@pytest.mark.parametrize(
    ("name", "shots", "bonus"), [("Pistol", 3, 5), ("Pistol", 4, 3), ("Rifle", 1, 3), ("Bow", 1, 0)]
)
def test_a_gunslinger_gets_all_or_half_of_acc(name, shots, bonus):
    gun = {"name": name, "delivery": None, "stats": {"accuracy": "5", "rate_of_fire": "10"}}
    fight, mira, orc = duel({"weapon": gun, "traits": ["Gunslinger"]})
    assert fight.option(ANA, mira, orc, yards=2, shots=shots).score.total == 14 + bonus


@pytest.mark.parametrize(
    ("trait", "sword", "knife"),
    [("Weapon Master", 11, 11), ("Weapon Master (Knives)", 8, 11), ("Trained by a Master", 11, 11)],
)
def test_a_master_is_one_with_the_weapons_that_he_names(trait, sword, knife):
    fight, mira, orc = duel({"traits": [trait], "also": [KNIFE]})
    levels = [fight.option(ANA, mira, orc, id, style="rapid_strike").score.total for id in "12"]
    assert levels == [sword, knife]


def test_a_reluctant_killer_balks_at_deadly_force_against_people():
    traits = ["Pacifism (Reluctant Killer)"]
    fight, mira, orc = duel({"traits": traits, "also": [BOW | {"skill": 14}]})
    wolf = fight.add(GM, "Wolf", body="quadruped")
    fight.do(GM, "join_encounter", characters=[wolf])
    tries = [(orc, "1"), (orc, "3"), (wolf, "1")]
    assert [fight.option(ANA, mira, *each).score.total for each in tries] == [10, 12, 14]
    aim = {"character": mira, "maneuver": "aim", "attack": "2"}
    assert fight.refusal(ANA, "maneuver", target=orc, **aim) == "hindered"
    fight.do(ANA, "maneuver", target=wolf, **aim)


def test_a_bad_grip_and_a_weak_bite():
    bite = {"name": "Bite", "skill": 14, "damage": "thr cut", "tags": ["bite"]}
    stated = bite | {"name": "Snap", "damage": "2d cut"}
    fight, mira, orc = duel(
        {"st": 20, "traits": ["Bad Grip 2", "Weak Bite"], "also": [bite, stated]}
    )
    options = [fight.option(ANA, mira, orc, id) for id in "123"]
    assert [each.score.total for each in options] == [10, 14, 14]
    assert [each.damage for each in options[1:]] == ["2d-5 cut", "2d cut"]
