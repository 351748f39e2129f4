"""B437-439, B442-444."""

from typing import get_args

import pytest

from rules.damage.effects import DAY, HOUR, MINUTE
from rules.health.poisons import PoisonName, poisons
from tests.support.fight import ANA, BO, GM, duel, terms
from tests.support.hazards import borne, camp, checks, outlook, wait


def test_a_double_dose_of_cobra_venom():
    fight, mira, _ = camp(ht=12, hp=100)
    assert outlook(fight, mira, "poison", poison="cobra_venom", doses=2).startswith(
        "Takes hold after 30 seconds. Resists on 7 or less, which ends it. Takes 2d×2 tox up to 6"
    )
    fight.do(GM, "poison", characters=[mira], poison="cobra_venom", doses=2)
    assert checks(wait(fight, 29)) == []
    assert checks(wait(fight, 1, 8, [1, 2])) == [("resist", 7)]
    assert fight[mira].hp == 94
    assert checks(wait(fight, 30 * MINUTE - 1)) == []
    assert checks(wait(fight, 5 * HOUR, 7)) == [("resist", 7)]
    assert (borne(fight, mira), fight[mira].ailments) == ([], ())


@pytest.mark.parametrize(
    ("poison", "delay", "score", "dice", "every", "cycles"),
    [
        ("arsenic", HOUR, 8, [1], HOUR, 8),
        ("cobra_venom", MINUTE, 7, [1, 1], HOUR, 6),
        ("nerve_gas", 0, 4, [1, 1], MINUTE, 6),
        ("influenza", DAY, 8, [], 12 * HOUR, 6),
    ],
)
def test_each_runs_its_cycles_past_any_armor(poison, delay, score, dice, every, cycles):
    fight, mira, _ = camp(hp=100, dr=20)
    fight.do(GM, "poison", *() if delay else (12, dice), characters=[mira], poison=poison)
    left = cycles - (not delay)
    ran = wait(fight, delay + (cycles - 1) * every, *(12, dice) * left, resting=False)
    assert checks(ran) == [("resist", score)] * left
    assert (fight[mira].hp, borne(fight, mira)) == (100 - cycles * max(sum(dice), 1), [])


def test_every_name_is_in_the_catalog():
    assert tuple(poisons()) == get_args(PoisonName)


@pytest.mark.parametrize(("sm", "seconds"), [(2, 240), (-1, 30)])
def test_size_changes_the_delay(sm, seconds):
    fight, mira, _ = camp(sm=sm)
    fight.do(GM, "poison", characters=[mira], poison="cobra_venom")
    assert fight.effects(mira)[0].seconds == seconds


def test_symptoms_come_with_the_injury_and_go_as_he_heals():
    fight, mira, _ = camp(hp=30)

    def dx():
        return sum(each.dx for each in fight.effects(mira))

    fight.do(GM, "damage", target=mira, damage="5 cr")
    fight.do(GM, "poison", characters=[mira], poison="cobra_venom")
    wait(fight, MINUTE, 12, [3, 3])
    assert dx() == 0
    for penalty, dice in ((-2, [2, 2]), (-4, [2, 3]), (-6, [2, 3])):
        wait(fight, HOUR, 12, dice)
        assert dx() == penalty
    wait(fight, HOUR, 5)
    fight.do(GM, "adjust", character=mira, hp=11)
    assert dx() == -2
    fight.do(GM, "adjust", character=mira, hp=5)
    assert (borne(fight, mira), fight[mira].ailments) == ([], ())


def test_traits_count():
    fight, mira, tam = camp({"traits": ["Immunity to Poison"]}, traits=["Resistant to Poison"])
    gassed = fight.do(GM, "poison", 7, characters=[mira, tam], poison="nerve_gas")
    assert (checks(gassed), gassed.shrugged_off.character) == ([("resist", 7)], tam)
    assert "Resists on 8 or less" in outlook(fight, mira, "poison", poison="influenza")


def test_the_gms_own_leaves_a_condition_for_a_minute_a_point():
    fight, mira, _ = camp()
    own = {"name": "Spider bite", "modifier": -1, "condition": "paralysis"}
    fight.do(GM, "poison", 12, characters=[mira], own=own)
    assert [(each.name, each.seconds) for each in fight.effects(mira)] == [("Paralysis", 180)]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({}, "bad_poison"),
        ({"own": {"name": "Water"}}, "bad_poison"),
        ({"own": {"damage": "1d tox"}}, "bad_poison"),
        ({"own": {"name": "Odd", "condition": "odd"}}, "bad_poison"),
        ({"own": {"name": "Odd", "damage": "much"}}, "bad_notation"),
    ],
)
def test_a_bad_poison_is_refused(fields, code):
    fight, mira, _ = camp()
    assert fight.refusal(GM, "poison", characters=[mira], **fields) == code


def test_a_monsters_venom_waits_too_and_outlasts_the_fight():
    venom = {"name": "Venom", "damage": "3 tox", "delay": 20}
    fight, mira, orc = duel({"damage": "1 imp", "weapon": {"riders": [venom]}})
    fight.attack(ANA, mira, orc, 10, 15)
    fight.do(GM, "end_encounter")
    assert wait(fight, 20).wound_taken.injury == 3


def test_vomiting_and_medical_care_help_each_roll():
    fight, mira, tam = camp({"skills": ["Physician 12"]}, tech_level=5)
    fight.do(GM, "poison", characters=[mira], poison="arsenic")
    assert fight.offers(BO, tam, mira)["Induce vomiting"].score.total == 12
    treat = {"character": tam, "target": mira, "procedure": "vomiting"}
    fight.do(BO, "treat", 12, **treat)
    assert fight.refusal(BO, "treat", **treat) == "no_change"
    _, *rolls = wait(fight, 2 * HOUR, 12, 14, [1], 13).all("check_rolled")
    expected = {"Arsenic": -2, "has vomited": 2, "medical care": 3}
    assert [terms(each.score) for each in rolls] == [expected] * 2
    fight.do(GM, "poison", characters=[mira], poison="cobra_venom")
    assert "Induce vomiting" not in fight.offers(BO, tam, mira)


@pytest.mark.parametrize(("poison", "effects"), [("influenza", 1), ("arsenic", 0)])
def test_immunity_to_poison_is_none_to_disease(poison, effects):
    fight, mira, _ = camp(traits=["Immunity to Poison"])
    fight.do(GM, "poison", characters=[mira], poison=poison)
    assert len(borne(fight, mira)) == effects
