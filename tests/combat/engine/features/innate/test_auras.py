"""An aura hurts those who touch its bearer, and those whom he touches (B102)."""

import pytest

from campaigns.importers import read_character
from combat.engine.features.campaign.commands import ImportCharacter
from tests.support.fight import ANA, GM, duel

HITS, FAILS, PASSES = 10, 16, 6
FLAMES = {"name": "Flames", "skill": 12, "damage": "1d burn", "manner": "aura"}
BURNING = {"hp": 60, "also": [FLAMES]}
TOUGH = {"hp": 40}
PUNCH, AURA, HIS_PUNCH = "2", "2", "3"


def burns(happened):
    wounds = happened.all("wound_taken")
    return [(each.location, each.injury) for each in wounds if each.arithmetic.type == "burn"]


@pytest.mark.parametrize(
    ("attack", "dice", "place"),
    [(PUNCH, [[4]], "right_arm"), ("grapple", [], "right_arm"), ("slam", [[1], [1]], "torso")],
)
def test_it_burns_whoever_touches_him(attack, dice, place):
    fight, mira, orc = duel(TOUGH, BURNING | {"hp": 40})
    happened = fight.attack(ANA, mira, orc, HITS, FAILS, *dice, [5], attack=attack, speed=1)
    assert burns(happened) == [(place, 5)]


def test_a_miss_touches_nothing():
    fight, mira, orc = duel(TOUGH, BURNING)
    assert burns(fight.attack(ANA, mira, orc, FAILS, attack=PUNCH)) == []


def test_it_burns_once_a_turn_and_again_for_each_turn_of_a_hold():
    fight, mira, orc = duel(TOUGH, BURNING)
    fight.attack(ANA, mira, orc, HITS, FAILS, [2], attack="grapple")
    assert burns(fight.attack(GM, mira, orc, HITS, FAILS, [4], attack=PUNCH)) == []
    assert burns(fight.maneuver(GM, orc, "do_nothing", [2])) == [("right_arm", 2)]


def test_a_punch_that_has_it_as_a_follow_up_burns_once():
    fight, mira, orc = duel(TOUGH, BURNING)
    riders = [{"name": "Follow-up", "damage": "1d burn"}]
    fight.do(GM, "edit_attack", character=orc, attack=HIS_PUNCH, riders=riders)
    fight.attack(GM, orc, mira, HITS, attack=HIS_PUNCH)
    assert burns(fight.answer(ANA, [4], [5], choice="none")) == [("torso", 5)]
    fight.attack(GM, orc, mira, HITS, attack=HIS_PUNCH)
    assert burns(fight.answer(ANA, [4], choice="none")) == []


def test_it_is_a_touch_attack_too():
    fight, mira, orc = duel(TOUGH, BURNING)
    fight.attack(GM, orc, mira, HITS, attack=AURA)
    assert burns(fight.answer(ANA, [5], choice="none")) == [("torso", 5)]
    fight.attack(GM, orc, mira, HITS, attack=AURA)
    fight.answer(ANA, choice="none")
    assert "Mira has felt it once this turn already." in fight.story(ANA)


def test_a_bare_handed_parry_touches_it():
    fight, mira, orc = duel(TOUGH, BURNING)
    fight.attack(GM, orc, mira, HITS, attack=HIS_PUNCH)
    assert burns(fight.answer(ANA, PASSES, [5], choice=f"parry:{PUNCH}")) == [("right_arm", 5)]


def test_a_weapon_takes_the_damage_instead_and_only_the_gm_is_told():
    fight, mira, orc = duel(TOUGH, BURNING)
    assert burns(fight.attack(ANA, mira, orc, HITS, FAILS, [5], [2, 2])) == []
    assert "Mira's Sword takes 5 damage from Flames (1d burn)." in fight.story(GM)
    assert "Flames" not in fight.story(ANA)


def test_its_notes_reach_the_gm_alone():
    fight, mira, orc = duel(TOUGH, BURNING)
    fight.do(GM, "edit_attack", character=orc, attack=AURA, notes="Lights hair")
    fight.attack(ANA, mira, orc, HITS, FAILS, [5], attack="grapple")
    assert ["Lights hair" in fight.story(who) for who in (GM, ANA)] == [True, False]


def test_the_flame_lord_burns_a_fist_and_can_touch_without_a_skill(samples):
    fight, mira, _ = duel(TOUGH)
    sheet = read_character((samples / "monsters/flame-lord.gcs").read_bytes())
    fight.run(GM, ImportCharacter(sheet), None)
    lord = len(fight.log)
    assert fight.option(GM, lord, mira, sheet.auras[0].id).score.total >= sheet.dx
    happened = fight.attack(GM, mira, lord, HITS, [4], [2, 2], attack=PUNCH, unaware=True)
    assert burns(happened) == [("right_arm", 4)]
