"""An affliction stuns, unless it says otherwise (B35)."""

import pytest

from tests.support.fight import ANA, GM, duel, terms
from tests.support.grenades import ON_TARGET, armed, throw

HITS, FAILS = 7, 15


def afflicted(*rolls, damage="HT-2 aff", weapon=None, **orc):
    ray = {"damage": damage, "delivery": "shot", "weapon": {"name": "Ray"} | (weapon or {})}
    fight, mira, second = duel(ray, {"ht": 11} | orc)
    return fight, second, fight.attack(ANA, mira, second, HITS, FAILS, *rolls)


def test_he_is_stunned_on_his_feet_until_he_makes_the_same_roll_without_his_dr():
    fight, orc, happened = afflicted(15, 10, dr=3)
    resist, recovery = (each.score for each in happened.all("check_rolled"))
    assert (resist.total, recovery.total, terms(recovery)) == (12, 9, {"Ray": -2})
    assert (fight[orc].conditions, fight[orc].posture) == (("stunned",), "standing")
    assert fight.story(ANA) == "Mira's Ray hits Orc. Orc is stunned."
    assert fight.effects(orc) == []
    assert fight.do(GM, "end_turn", 9).check_rolled.score.total == 9
    assert fight[orc].conditions == ("recovering",)


def test_a_later_stun_is_shaken_off_with_plain_ht():
    fight, orc, _ = afflicted(12, 9)
    fight.do(GM, "adjust", character=orc, add=["stunned"])
    assert fight.do(GM, "end_turn", 11).check_rolled.score.total == 11


def test_a_stun_resisted_with_will_is_shaken_off_with_will():
    _, _, happened = afflicted(FAILS, FAILS, damage="Will-1 aff", will=14)
    recovery = happened.all("check_rolled")[1].score
    assert (recovery.label, recovery.total) == ("Will", 13)


@pytest.mark.parametrize(("second", "recovery"), [("HT-4 aff", 7), ("HT aff", 9)])
def test_of_two_stuns_the_harder_is_rolled_against(second, recovery):
    fight, orc, _ = afflicted(FAILS, FAILS)
    victims = [{"character": orc, "yards": 0}]
    blast = {"damage": second, "area": {}, "victims": victims, "awareness": "unaware"}
    fight.do(GM, "set_off", FAILS, **blast)
    assert fight.do(GM, "end_turn", FAILS).check_rolled.score.total == recovery


def test_a_stun_grenade_is_shaken_off_at_ht_less_5():
    fight, mira, orc = armed("stun", orc={"ht": 12, "dx": 8})
    happened = throw(fight, mira, ON_TARGET, FAILS, 11, 8, hex=(10, 7))
    assert [each.score.total for each in happened.all("check_rolled")] == [7, 7]
    assert (fight[orc].conditions, fight.effects(orc)) == (("stunned",), [])


def test_any_other_effect_lasts_a_minute_for_each_point_of_failure():
    sleep = {"name": "Sleep", "no_action": True}
    rider = {"name": "Sleep", "kind": "linked", "resist": {"modifier": -2}, "effect": sleep}
    fight, orc, _ = afflicted(12, damage="", weapon={"riders": [rider]})
    assert [(each.name, each.seconds) for each in fight.effects(orc)] == [("Sleep", 180)]
    assert not fight[orc].conditions


@pytest.mark.parametrize(
    ("notes", "effect"), [("Paralysis", "Paralysis"), ("Jet; Irritant (Coughing)", "Coughing")]
)
def test_an_effect_that_the_attacks_notes_name_takes_the_place_of_the_stun(notes, effect):
    fight, mira, orc = duel({"damage": "HT-2 aff", "delivery": "shot"}, {"ht": 11})
    fight.do(GM, "edit_attack", character=mira, attack="1", notes=notes)
    fight.attack(ANA, mira, orc, HITS, FAILS, 12)
    assert [(each.name, each.seconds) for each in fight.effects(orc)] == [(effect, 180)]
    assert not fight[orc].conditions
