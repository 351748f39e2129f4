import pytest

from rules.damage.effects import DAY, HOUR, MINUTE, MONTH
from tests.support.fight import ANA, BO, GM, Fight, duel


def wounded(damage="4 cut", *rolls, **mira):
    fight = Fight()
    id = fight.add(ANA, "Mira", **{"hp": 19, "st": 99, "skills": ["First Aid 12"]} | mira)
    fight.do(ANA, "set_control", character=id, automatic=True)
    fight.do(GM, "damage", *rolls, target=id, damage=damage)
    return fight, id


def wait(fight, seconds, *rolls, **fields):
    return fight.do(GM, "advance_time", *rolls, seconds=seconds, **fields)


@pytest.mark.parametrize(
    ("rolls", "tech_level", "hp"),
    [
        ([9, [5]], 3, 15),
        ([9, [1]], 3, 14),
        ([9, [5]], 8, 18),
        ([4], 3, 16),
        ([13], 3, 13),
        ([18], 3, 11),
    ],
)
def test_first_aid(rolls, tech_level, hp):
    fight, mira = wounded()
    fight.do(GM, "first_aid", *rolls, character=mira, target=mira, tech_level=tech_level)
    assert fight[mira].hp == hp
    assert fight.refusal(ANA, "first_aid", character=mira, target=mira) == "cannot_treat"


def test_a_bandage_stops_the_bleeding_and_counts_toward_first_aid():
    fight, mira = wounded()
    fight.do(ANA, "first_aid", character=mira, target=mira, bandage=True)
    wait(fight, HOUR)
    fight.do(ANA, "first_aid", 9, [6], character=mira, target=mira)
    assert fight[mira].hp == 16
    assert not any("no more than the bandage" in card.title for card in fight.cards(ANA))


def test_first_aid_shows_its_odds_and_says_when_a_success_adds_nothing():
    fight, mira = wounded()
    assert fight.offers(ANA, mira)["First Aid"].chance == pytest.approx(160 / 216, abs=0.001)
    fight.do(ANA, "first_aid", character=mira, target=mira, bandage=True)
    bandaged = fight[mira].hp
    fight.do(ANA, "first_aid", 9, [1], character=mira, target=mira)
    assert fight[mira].hp == bandaged
    assert any("does no more than the bandage did" in card.title for card in fight.cards(ANA))


def test_first_aid_is_in_vain_only_if_its_own_roll_fails():
    fight, mira = wounded()
    fight.do(ANA, "first_aid", 13, character=mira, target=mira)
    assert "in vain" in fight.news(ANA)
    fight, mira = wounded()
    fight.do(GM, "adjust", character=mira, hp=-31)
    fight.do(GM, "first_aid", 18, 14, character=mira, target=mira)
    assert "in vain" not in fight.news(ANA)


def test_there_is_no_first_aid_and_no_rest_in_a_fight():
    fight, mira, _ = duel()
    fight.do(GM, "adjust", character=mira, hp=-1)
    assert fight.refusal(ANA, "first_aid", character=mira, target=mira) == "cannot_treat"
    medic = fight.add(ANA, "Medic")
    assert fight.refusal(ANA, "first_aid", character=medic, target=mira) == "cannot_treat"
    assert fight.refusal(GM, "advance_time", seconds=60) == "encounter_under_way"


@pytest.mark.parametrize(("rolls", "hp"), [([9, 9, 9], 13), ([9, 10, 18, 4], 9)])
def test_a_cut_bleeds_until_three_successes_or_a_critical(rolls, hp):
    fight, mira = wounded()
    assert wait(fight, HOUR, *rolls).all("check_rolled")[0].score.total == 9
    assert (fight[mira].hp, fight[mira].clotting) == (hp, None)


def test_a_bruise_does_not_bleed_and_heals_by_the_day():
    fight, mira = wounded("2 cr")
    wait(fight, DAY - 1)
    wait(fight, 2 * DAY, resting=False)
    wait(fight, 9 * DAY, 9, 12, 10)
    assert (fight[mira].hp, fight[mira].wounds) == (19, {})
    assert fight.news(ANA) == "Time passes: 9 days of rest. Mira regains 2 HP from rest."


def test_only_rest_counts_toward_a_day_of_it():
    fight, _ = wounded("2 cr")
    wait(fight, DAY - 1, resting=False)
    assert wait(fight, 1).all("check_rolled") == []


def test_the_big_heal_in_proportion():
    fight, mira = wounded("9 cr", hp=30)
    wait(fight, DAY, 9)
    assert fight[mira].hp == 24


def test_fp_come_back_every_10_minutes():
    fight, mira = wounded("5 fat")
    wait(fight, 25 * MINUTE)
    wait(fight, 5 * MINUTE)
    assert fight[mira].fp == 8


@pytest.mark.parametrize(
    ("hp", "seconds", "rolls"),
    [(-1, 15 * MINUTE, []), (-19, 2 * HOUR, [12, 9]), (-38, 12 * HOUR, [9])],
)
def test_waking(hp, seconds, rolls):
    fight, mira = wounded("0 cr")
    fight.do(GM, "adjust", character=mira, hp=hp, add=["unconscious"])
    wait(fight, seconds - 1, *rolls[:-1])
    assert fight[mira].is_down
    wait(fight, 1, *rolls[-1:])
    assert not fight[mira].is_down


@pytest.mark.parametrize(("roll", "conditions"), [(11, ("dead",)), (4, ("unconscious",))])
def test_a_mortal_wound_is_rolled_every_half_hour(roll, conditions):
    fight, mira = wounded("0 cr")
    fight.do(GM, "adjust", character=mira, hp=-40, add=["mortally_wounded"])
    wait(fight, HOUR, 10, roll)
    assert fight[mira].conditions == conditions


@pytest.mark.parametrize(("rolls", "lasts"), [([9], []), ([12, [2]], [2 * MONTH]), ([18], [None])])
def test_how_long_a_crippling_lasts_is_rolled_after_the_fight(rolls, lasts):
    fight, _, orc = duel()
    fight.do(GM, "damage", 9, target=orc, damage="6 cr", location="right_leg")
    fight.do(GM, "end_encounter", *rolls)
    fight.do(GM, "adjust", character=orc, hp=6)
    assert [each.seconds for each in fight.effects(orc)] == lasts


def test_at_0_fp_each_turn_takes_a_will_roll():
    fight, _, orc = duel()
    fight.do(GM, "adjust", character=orc, fp=-10)
    assert fight.do(GM, "end_turn", 11).check_rolled.check == "exhaustion"
    assert fight[orc].is_down


def test_one_week_bleeds_wakes_rests_heals_and_ends_effects_and_is_undone_at_once():
    fight = Fight()
    mira, tam = fight.add(ANA, "Mira"), fight.add(BO, "Tam")
    fight.do(GM, "damage", target=mira, damage="2 cut")
    fight.do(GM, "adjust", character=tam, hp=-11, fp=-6, add=["unconscious"])
    fight.do(GM, "add_effect", effect={"name": "Ward", "seconds": 3600}, characters=[tam])
    before = fight.game
    bleeding, waking, days = (12, 9, 9, 9), (12, 9), (9,) * 11
    week = fight.do(GM, "advance_time", *bleeding, *waking, *days, seconds=7 * 86_400)
    rolled = [each.check for each in week.all("check_rolled")]
    assert rolled == ["bleeding"] * 4 + ["waking"] * 2 + ["healing"] * 11
    assert (fight[mira].hp, fight[mira].clotting) == (10, None)
    assert (fight[tam].hp, fight[tam].fp, fight[tam].conditions) == (6, 10, ())
    assert not fight.effects(tam)
    assert sum(bool(each.faces) for each in fight.cards(ANA)[-1].workings) == len(rolled)
    fight.do(GM, "undo")
    assert fight.game == before
