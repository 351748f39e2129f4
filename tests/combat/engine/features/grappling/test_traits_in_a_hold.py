"""Traits and techniques that count in a hold."""

import pytest

from tests.support.fight import ANA, GM, duel, terms

BITE = {"damage": "2 cut", "weapon": {"tags": ["bite"]}}
HIT, NO_DEFENSE = 10, 15


def held(mira, orc=None, attack="grapple", location=None):
    """Mira has hold of the orc, and it is his turn."""
    fight, first, second = duel({"dx": 16} | mira, orc)
    fight.attack(ANA, first, second, HIT, NO_DEFENSE, attack=attack, location=location)
    return fight, first, second


def score_to(fight, who, character, label):
    return fight.offers(who, character)[label].score


@pytest.mark.parametrize(
    ("trait", "name", "bonus"),
    [
        ("Lifting ST 3", "Lifting ST", 3),
        ("Slippery 2", "Slippery", 2),
        ("Double-Jointed", "Double-Jointed", 5),
        ("Extra Arms 2", "Extra Arms", 4),
    ],
)
def test_what_helps_to_break_free(trait, name, bonus):
    fight, _, orc = held({}, {"traits": [trait]})
    assert terms(score_to(fight, GM, orc, "Break free of Mira")) == {name: bonus}


def test_extra_arms_help_to_take_hold_and_not_to_strike():
    fight, mira, orc = duel({"traits": ["Extra Arms 2"]})
    assert terms(fight.option(ANA, mira, orc, "grapple").score) == {"Extra Arms": 4}
    assert terms(fight.option(ANA, mira, orc).score) == {}


def test_a_constrictor_crushes_each_second_by_the_margin_and_keeps_his_turn():
    fight, mira, _ = held({"st": 16, "traits": ["Constriction Attack"]}, {"dr": 2, "ht": 12})
    assert fight.do(GM, "end_turn", 10, 12).wound_taken.injury == 4
    assert (fight.game.encounter.acting, fight[mira].turn.maneuver) == (mira, None)


def test_he_cannot_constrict_a_larger_foe():
    fight, _, _ = held({"traits": ["Constriction Attack"]}, {"sm": 1})
    assert "contest_decided" not in fight.do(GM, "end_turn").types


def test_a_born_biter_holds_on_and_bites_again_with_no_roll():
    fight, mira, orc = held(BITE | {"traits": ["Born Biter"]}, attack="1")
    assert [(hold.holder, hold.hands) for hold in fight.game.holds] == [(mira, 1)]
    fight.do(GM, "end_turn")
    assert fight.offers(ANA, mira)["Bite Orc again"].detail == "2 cut"
    again = fight.do(ANA, "wrestle", character=mira, move="worry", target=orc)
    assert again.wound_taken.injury == 3


def test_any_other_bite_lets_go():
    fight, _, _ = held(BITE, attack="1")
    assert fight.game.holds == ()


@pytest.mark.parametrize(
    ("trait", "regained"), [("Leech 2", 2), ("Leech 2 (Accelerated Healing)", 5)]
)
def test_a_leech_drains_each_second_and_heals_by_it(trait, regained):
    fight, mira, orc = held({"traits": [trait]})
    fight.do(GM, "adjust", character=mira, hp=-5)
    for _ in range(5):
        fight.do(GM, "end_turn")
    assert (fight[orc].hp, fight[mira].hp) == (4, 5 + regained)


def test_a_vampire_gets_nothing_from_the_bloodless():
    vampire = BITE | {"traits": ["Vampiric Bite"]}
    for traits, hp in (([], 6), (["No Blood"], 7)):
        fight, _, orc = held(vampire, {"traits": traits}, attack="1")
        fight.do(GM, "end_turn")
        assert fight[orc].hp == hp


def test_a_choke_hold_is_taken_at_its_own_level_and_chokes_harder():
    fight, mira, orc = duel({"skills": ["Judo 14", "Choke Hold (Judo) 13"]})
    assert fight.option(ANA, mira, orc, "grapple", location="neck").score.total == 13
    fight.attack(ANA, mira, orc, HIT, NO_DEFENSE, attack="grapple", location="neck")
    fight.do(GM, "end_turn")
    assert terms(score_to(fight, ANA, mira, "Choke Orc")) == {"Choke Hold (Judo)": 3}


def test_a_neck_snap_is_offered_at_its_level_and_does_swing_damage():
    fight, mira, orc = held({"st": 13, "skills": ["Neck Snap 12"]}, {"hp": 19}, location="neck")
    fight.do(GM, "end_turn")
    assert score_to(fight, ANA, mira, "Snap Orc's neck").total == 12
    assert "Wrench Orc's arm" not in fight.offers(ANA, mira)
    snap = fight.do(ANA, "wrestle", 9, 10, [2, 3], character=mira, move="neck_snap", target=orc)
    assert (snap.damage_rolled.damage, snap.wound_taken.injury) == ("2d-1 cr", 6)


def test_an_arm_lock_needs_an_arm_and_hurts_it_by_the_margin():
    skills = ["Wrestling 13", "Arm Lock (Wrestling) 15"]
    fight, mira, orc = held({"skills": skills})
    fight.do(GM, "end_turn")
    assert fight.refusal(ANA, "wrestle", character=mira, move="arm_lock", target=orc) == "bad_move"
    fight, mira, orc = held({"skills": skills}, location="left_arm")
    fight.do(GM, "end_turn")
    wound = fight.do(
        ANA, "wrestle", 12, 10, character=mira, move="arm_lock", target=orc
    ).wound_taken
    assert (wound.location, wound.injury) == ("left_arm", 3)


def test_whoever_keeps_a_hold_cannot_retreat():
    fight, mira, orc = held({})
    fight.attack(GM, orc, mira, 5, attack="2")
    retreat = {"prompt": fight.prompt.id, "choice": "dodge", "retreat": True}
    assert fight.refusal(ANA, "answer", **retreat) == "cannot_retreat"
