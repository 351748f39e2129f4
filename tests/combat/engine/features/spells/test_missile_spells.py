"""Building up a missile spell (B240)."""

import pytest

from tests.support.fight import ANA, GM, Fight, duel
from tests.support.spells import spell, teach


def mage(level=13, cost="1-Magery", fighting=True):
    fight, mira, orc = duel() if fighting else (camp := Fight(), camp.add(ANA, "Mira"), None)
    use = {"reach": "missile", "damage": "1d burn/point"}
    ember = spell("Ember", level, kind="Missile", cost=cost, use=use)
    fight.do(GM, **teach(mira, spells=[ember], traits=[{"name": "Magery", "level": 2}]))
    return fight, mira, orc


def cast(fight, mira, roll, energy, *backfire):
    return fight.do(ANA, "cast", roll, *backfire, character=mira, spell="Ember", energy=energy)


def enlarge(fight, mira, orc, **fields):
    fight.do_nothing(orc)
    fight.maneuver(ANA, mira, "concentrate", **fields)
    return fight[mira].held.energy, fight[mira].fp


@pytest.mark.parametrize("named", [2, 6])
def test_it_is_rolled_in_its_first_second_and_grows_for_two_more(named):
    fight, mira, orc = mage()
    assert (cast(fight, mira, 10, named).spell_cast.energy, fight[mira].fp) == (2, 8)
    assert [enlarge(fight, mira, orc) for _ in range(3)] == [(4, 6), (6, 4), (6, 4)]
    assert fight.option(ANA, mira, orc, "spell", yards=2).damage == "6d burn"


def test_he_may_stop_and_throw_it():
    fight, mira, orc = mage()
    cast(fight, mira, 10, 6)
    fight.do_nothing(orc)
    fight.attack(ANA, mira, orc, 7, 15, [1, 1], attack="spell", yards=2)
    assert (fight[orc].hp, fight[mira].fp) == (8, 8)


@pytest.mark.parametrize(("roll", "fp"), [(14, 9), (18, 8)])
def test_a_failure_wastes_one_second(roll, fp):
    fight, mira, _ = mage()
    cast(fight, mira, roll, 6, *[10] * (roll == 18))
    assert (fight[mira].spell_under_way, fight[mira].fp) == (None, fp)


@pytest.mark.parametrize(("level", "roll", "fp"), [(15, 10, 5), (25, 10, 7), (13, 3, 10)])
def test_skill_lowers_the_whole_cost_once_and_a_critical_is_free(level, roll, fp):
    fight, mira, orc = mage(level)
    cast(fight, mira, roll, 6)
    enlarge(fight, mira, orc)
    assert enlarge(fight, mira, orc) == (6, fp)


def test_it_grows_to_the_energy_named_or_by_what_he_chooses():
    fight, mira, orc = mage()
    cast(fight, mira, 10, 3)
    assert enlarge(fight, mira, orc) == (3, 7)
    assert fight.news(ANA).startswith("Mira enlarges Ember to 3 energy.")
    assert enlarge(fight, mira, orc, energy=1) == (4, 6)


def test_he_is_offered_each_size_within_his_magery_and_his_fp():
    fight, mira, orc = mage()
    cast(fight, mira, 10, 2)
    fight.do(GM, "adjust", character=mira, fp=-7)
    fight.do_nothing(orc)
    offers = [each for each in fight.offers(ANA, mira).values() if each.group == "Spells"]
    assert [(each.label, each.detail, len(each.objections)) for each in offers] == [
        ("Enlarge Ember to 3", "3d burn, costs 1", 0),
        ("Enlarge Ember to 4", "4d burn, costs 2", 1),
    ]
    more = {"character": mira, "maneuver": "concentrate", "energy": 3}
    assert fight.refusal(ANA, "maneuver", **more) == "too_much_energy"


def test_once_he_has_stopped_it_grows_no_more():
    fight, mira, orc = mage()
    cast(fight, mira, 10, 6)
    for id in (orc, mira, orc):
        fight.do_nothing(id)
    more = {"character": mira, "maneuver": "concentrate", "energy": 1}
    assert fight.refusal(ANA, "maneuver", **more) == "not_growing"


def test_one_that_costs_twice_his_magery_grows_twice_as_fast():
    fight, mira, _ = mage(cost="2-2xMagery")
    assert cast(fight, mira, 10, 8).spell_cast.energy == 4


@pytest.mark.parametrize(("roll", "fp"), [(10, 4), (18, 8)])
def test_between_fights_it_grows_at_once(roll, fp):
    fight, mira, _ = mage(fighting=False)
    cast(fight, mira, roll, 6, *[10] * (roll == 18))
    assert fight[mira].fp == fp
