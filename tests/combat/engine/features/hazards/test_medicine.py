"""B422-425."""

import pytest

from combat.engine.features.clock.preview import Passing, dangers_of
from rules.damage.effects import DAY, HOUR, MINUTE, MONTH
from rules.health.medicine import surgical_equipment
from tests.support.fight import BO, GM, on_map, terms
from tests.support.hazards import borne, camp, checks, wait


def ward(tech_level=8, skills=("Physician 13",), hp=-5, add=()):
    fight, mira, tam = camp({"skills": skills}, tech_level)
    fight.do(GM, "adjust", character=mira, hp=hp, add=add)
    return fight, mira, tam


@pytest.mark.parametrize(("roll", "hp"), [(13, 7), (4, 8), (14, 6), (18, 5)])
def test_a_day_under_a_physician(roll, hp):
    fight, mira, _ = ward()
    assert checks(wait(fight, DAY, 11, roll)) == [("healing", 11), ("physician", 13)]
    assert fight[mira].hp == hp


@pytest.mark.parametrize(("level", "rolls"), [(0, 0), (3, 1), (4, 2), (5, 3), (6, 7), (9, 14)])
def test_how_often_he_rolls_in_a_week(level, rolls):
    fight, _, _ = ward(level, ["Physician 11"])
    made = checks(wait(fight, 7 * DAY, *[15] * (7 + rolls)))
    assert (made.count(("physician", 11)), made.count(("healing", 10))) == (rolls, 7)


def test_the_gm_may_choose_another_or_none():
    fight, mira, tam = ward()
    leech = fight.add(GM, "Leech", skills=["Esoteric Medicine 15"])
    listed = dangers_of(fight.scene(GM), Passing()).physicians
    assert [(each.character, each.is_default) for each in listed] == [(tam, True), (leech, False)]
    assert checks(wait(fight, DAY, 16, care=False)) == [("healing", 10)]
    assert ("physician", 15) in checks(wait(fight, DAY, 16, 16, physician=leech, tech_level=6))
    assert fight.refusal(GM, "advance_time", seconds=1, physician=mira) == "no_score"
    fight.do(GM, "adjust", character=tam, add=["dead"])
    assert checks(wait(fight, DAY, 16)) == [("healing", 10)]


def test_trauma_maintenance_is_hourly_and_at_his_skill():
    fight, mira, _ = ward(hp=-22, add=["mortally_wounded"])
    assert checks(wait(fight, 2 * HOUR, 13, 13)) == [("mortal_wound", 13)] * 2
    assert checks(wait(fight, HOUR, 9, 9, tech_level=5)) == [("mortal_wound", 10)] * 2
    wait(fight, HOUR, 14)
    assert fight[mira].conditions == ("dead",)


def test_surgery_stabilizes_a_mortal_wound():
    assert list(map(surgical_equipment, range(1, 10))) == [-6, -5, -5, -4, -2, 0, 1, 2, 3]
    fight, mira, tam = ward(5, ["Surgery 16"], -40, ["mortally_wounded"])
    operate = {"character": tam, "target": mira, "procedure": "surgery"}
    assert checks(fight.do(BO, "treat", 13, **operate)) == [("surgery", 12)]
    assert fight.news(BO).startswith("Tam spends 1 hour operating on Mira")
    assert fight.refusal(BO, "treat", **operate) == "cannot_treat"
    wait(fight, HOUR, 9, 9)
    assert list(terms(fight.offers(BO, tam, mira)["Operate"].score).values()) == [-2, -2, -2]
    fight.do(BO, "treat", 10, **operate)
    assert fight[mira].conditions == ("unconscious",)


def test_a_surgeon_does_not_learn_an_npcs_hp():
    fight, _, tam = ward(5, ["Surgery 16"])
    orc = fight.add(GM, "Orc")
    on_map(fight, {orc: (1, 1)})
    fight.do(GM, "adjust", character=orc, hp=-40, add=["mortally_wounded"])
    assert fight.offers(BO, tam, orc)["Operate"].score is None
    fight.do(BO, "treat", 13, character=tam, target=orc, procedure="surgery")
    (seen,) = (each.data for each in fight.seen(BO) if each.type == "check_rolled")
    assert "score" not in seen


@pytest.mark.parametrize(("level", "die", "months"), [(4, 5, 5), (5, 5, 4), (8, 5, 2), (8, 2, 1)])
def test_a_crippling_heals_sooner(level, die, months):
    fight, mira, _ = camp({"skills": ["Physician 13"]}, level)
    fight.do(GM, "damage", 9, target=mira, damage="6 cr", location="left_arm")
    wait(fight, 1, 12, [die])
    assert fight.effects(mira)[0].seconds == months * MONTH


def test_resuscitation_ends_a_heart_attack_from_tl7():
    fight, mira, tam = camp({"skills": ["First Aid 14"]}, 7)
    fight.do(GM, "add_effect", characters=[mira], condition="heart_attack")
    revive = {"character": tam, "target": mira, "procedure": "resuscitation"}
    assert fight.refusal(BO, "treat", tech_level=6, **revive) == "cannot_treat"
    assert checks(fight.do(BO, "treat", 11, **revive)) == [("resuscitation", 10)]
    wait(fight, MINUTE)
    fight.do(BO, "treat", 10, **revive)
    assert (borne(fight, mira), fight[mira].hp) == ([], 0)
