"""Fit and Very Fit (B55)."""

import pytest

from rules.damage.effects import MINUTE
from tests.support.fight import ANA, GM, Fight, duel
from tests.support.spells import teach


def fp_after(fight, id, minutes):
    fight.do(GM, "advance_time", seconds=minutes * MINUTE)
    return fight[id].fp


@pytest.mark.parametrize(("traits", "fp"), [([], 6), (["Fit"], 8), (["Very Fit"], 8)])
def test_the_fit_get_fp_back_twice_as_fast(traits, fp):
    fight = Fight()
    mira = fight.add(ANA, "Mira", traits=traits)
    fight.do(GM, "adjust", character=mira, fp=-6)
    assert fp_after(fight, mira, 20) == fp


@pytest.mark.parametrize("trait", ["Fit", "Very Fit"])
def test_fp_spent_on_a_spell_go_and_come_back_as_anyones_do(trait):
    fight = Fight()
    mira = fight.add(ANA, "Mira")
    fight.do(GM, **teach(mira, traits=[{"name": trait}]))
    fight.do(ANA, "cast", 10, character=mira, spell="Mend", energy=2)
    fight.do(GM, "adjust", character=mira, fp=-1)
    assert [fp_after(fight, mira, 5) for _ in range(5)] == [8, 8, 9, 9, 10]


def test_a_power_costs_the_very_fit_in_full_and_comes_back_slowly():
    fight, mira, orc = duel({"traits": ["Very Fit"], "weapon": {"fp_cost": 4}})
    fight.attack(ANA, mira, orc, 15)
    fight.do(GM, "end_encounter")
    assert (fight[mira].fp, fp_after(fight, mira, 20)) == (6, 8)


def test_fp_that_are_given_back_leave_no_slow_ones_behind():
    fight, mira, orc = duel({"traits": ["Fit"], "weapon": {"fp_cost": 4}})
    fight.attack(ANA, mira, orc, 15)
    fight.do(GM, "end_encounter")
    fight.do(GM, "adjust", character=mira, fp=4)
    fight.do(GM, "adjust", character=mira, fp=-4)
    assert fp_after(fight, mira, 20) == 10


@pytest.mark.parametrize(("trait", "fp"), [("Fit", [9, 8, 7, 6]), ("Very Fit", [9, 9, 8, 8])])
def test_the_very_fit_lose_every_other_point_to_extra_effort(trait, fp):
    fight, mira, orc = duel({"traits": [trait]})
    left = []
    for _ in range(2):
        fight.attack(ANA, mira, orc, 15, mighty=True)
        left.append(fight[mira].fp)
        fight.attack(GM, orc, mira, 9)
        fight.answer(ANA, 7, choice="dodge", feverish=True)
        left.append(fight[mira].fp)
    assert left == fp


def test_what_a_roll_costs_comes_back_as_a_spells_fp_do():
    fight = Fight()
    mira = fight.add(ANA, "Mira")
    fight.do(GM, **teach(mira, traits=[{"name": "Fit"}]))
    fight.do(ANA, "check", 10, character=mira, name="Glow", costs=[{"pool": "FP", "amount": 6}])
    assert fp_after(fight, mira, 20) == 6
