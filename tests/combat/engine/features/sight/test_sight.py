"""Darkness, the unseen, and poor eyes."""

import pytest

from tests.support.fight import ANA, GM, duel, terms

BOW = {"name": "Bow", "skill": 14, "damage": "1d imp", "stats": {"accuracy": "2"}}


def in_the_dark(penalty, mira=None, orc=None, **effect):
    fight, first, second = duel(mira, orc)
    darkness = {"name": "Gloom", "entry": "darkness", "attack": penalty}
    fight.do(GM, "add_effect", effect=darkness | effect)
    return fight, first, second


@pytest.mark.parametrize(
    ("trait", "penalty", "skill"),
    [
        ("Night Vision 4", -7, 11),
        ("Night Vision 4", -10, 4),
        ("Night Vision 9", -2, 14),
        ("Dark Vision", -10, 14),
        ("Infravision", -10, 14),
        ("Blindness", -7, 8),
        ("Vibration Sense", -7, 7),
    ],
)
def test_what_eyes_make_of_darkness(trait, penalty, skill):
    fight, mira, orc = in_the_dark(penalty, {"traits": [trait]})
    assert fight.option(ANA, mira, orc).score.total == skill


def test_a_typed_darkness_counts_and_smoke_does_not():
    fight, mira, orc = in_the_dark(-5, {"traits": ["Dark Vision"]}, name="Darkness", entry="")
    fight.do(GM, "add_effect", effect={"name": "Smoke", "sight": -3})
    score = fight.option(ANA, mira, orc).score
    assert terms(score) == {"Darkness": -5, "Dark Vision": 5, "Smoke": -3}


def test_infravision_finds_the_cold_only_when_they_burn():
    fight, mira, golem = in_the_dark(-7, {"traits": ["Infravision"]}, {"tolerance": "homogenous"})
    assert fight.option(ANA, mira, golem).score.total == 7
    fight.do(GM, "add_effect", effect={"name": "Alight", "sources": ["fire"]}, characters=[golem])
    assert fight.option(ANA, mira, golem).score.total == 14


def test_in_total_darkness_nobody_aims_and_the_attacker_is_unseen():
    fight, mira, orc = in_the_dark(-10, {"skill": 22}, {"traits": ["Dark Vision"]})
    assert terms(fight.option(ANA, mira, orc, location="skull").score) == {"Gloom": -10}
    declared = fight.attack(ANA, mira, orc, 14).attack_declared
    assert (declared.location, declared.manner) == (None, ())
    seen = fight.attack(GM, orc, mira, 10, 12, location="skull", modifier=7)
    assert (seen.attack_declared.location, fight.defenses(ANA)) == ("skull", {"Dodge": 4})


def test_the_invisible_are_unseen_and_the_trait_is_never_named():
    fight, mira, orc = duel(orc={"traits": ["Invisibility"]})
    assert terms(fight.option(ANA, mira, orc).score) == {"unseen": -6}
    fight.attack(ANA, mira, orc, 12)
    fight.attack(GM, orc, mira, 10, 12)  # she does not hear him
    assert fight.defenses(ANA) == {"Dodge": 4}
    assert "Invisib" not in str([fight.seen(ANA), fight.cards(ANA), fight.view(ANA)])


def test_the_unseen_in_the_dark_are_no_worse_than_total_darkness():
    fight, mira, orc = in_the_dark(-7, orc={"traits": ["Invisibility"]})
    assert fight.option(ANA, mira, orc).score.total == 4


@pytest.mark.parametrize(
    ("eyes", "foe"),
    [("See Invisible", "Invisibility"), ("Acute Vision", "Invisibility (Switchable)")],
)
def test_one_who_can_be_seen_is_no_harder_to_hit(eyes, foe):
    fight, mira, orc = duel({"traits": [eyes]}, {"traits": [foe]})
    assert fight.option(ANA, mira, orc).score.total == 14


def test_another_sense_reminds_the_gm_only_where_sight_fails():
    fight, mira, orc = duel({"traits": ["Vibration Sense"]})
    assert "reminded" not in fight.attack(ANA, mira, orc, 16).types
    fight, mira, orc = in_the_dark(-3, {"traits": ["Vibration Sense"]})
    assert "reminded" in fight.attack(ANA, mira, orc, 14).types


@pytest.mark.parametrize(
    ("trait", "melee", "shot"),
    [
        ("Bad Sight (Nearsighted)", 12, 8),
        ("Bad Sight (Nearsighted; Mitigator, Glasses)", 14, 10),
        ("Bad Sight (Farsighted)", 14, 10),
        ("One Eye", 13, 7),
        ("No Depth Perception", 13, 7),
    ],
)
def test_poor_eyes(trait, melee, shot):
    fight, mira, orc = duel({"traits": [trait], "also": [BOW]})
    assert fight.option(ANA, mira, orc).score.total == melee
    assert fight.option(ANA, mira, orc, "2", yards=10).score.total == shot


def test_the_farsighted_suffer_in_close_combat_and_one_eye_can_aim():
    fight, mira, orc = duel({"traits": ["Bad Sight (Farsighted)", "One Eye"], "also": [BOW]})
    assert fight.option(ANA, mira, orc, yards=0).score.total == 10
    fight.maneuver(ANA, mira, "aim", target=orc, attack="2")
    fight.do_nothing(orc)
    assert terms(fight.option(ANA, mira, orc, "2", yards=2).score) == {"One Eye": -1, "Aim": 2}


def test_without_peripheral_vision_his_sides_are_his_back():
    fight, mira, orc = duel({"traits": ["Restricted Vision (No Peripheral Vision)"]})
    fight.do_nothing(mira)
    fight.attack(GM, orc, mira, 10, arc="weapon_side")
    assert fight.defenses(ANA) == {}
