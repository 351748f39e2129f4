"""B405."""

import pytest

from tests.support.fight import ANA, BO, GM, duel, on_map


def stuck():
    """It has done 8 injury, through DR and Toughness."""
    fight, mira, orc = duel({"damage": "sw+4 imp"}, {"hp": 19, "dr": 2, "toughness": 2})
    assert fight.attack(ANA, mira, orc, 9, 14, [3]).wound_taken.injury == 8
    fight.do_nothing(orc)
    return fight, mira, orc


def pull(fight, mira, roll):
    return fight.maneuver(ANA, mira, "ready", roll, attack="1")


def test_it_does_half_as_much_again_as_it_comes_out():
    fight, mira, orc = stuck()
    assert fight.offers(ANA, mira)["Pull out Sword"].pressing
    torn = pull(fight, mira, 10).wound_taken
    assert (torn.injury, torn.shock, fight[orc].hp) == (4, 4, 7)
    assert (fight[mira].weapons["Sword"], fight[mira].lodged) == ("ready", {})


def test_after_a_failure_he_may_try_again():
    fight, mira, orc = stuck()
    pull(fight, mira, 12)
    fight.do_nothing(orc)
    assert pull(fight, mira, 10).wound_taken.injury == 4


def test_after_a_fumble_it_stays_until_the_fight_ends():
    fight, mira, orc = stuck()
    pull(fight, mira, 18)
    assert "stuck until the fight ends" in fight.news(ANA)
    fight.do_nothing(orc)
    assert (
        fight.refusal(ANA, "maneuver", character=mira, maneuver="ready", attack="1") == "not_ready"
    )
    fight.do(GM, "end_encounter")
    assert not fight[mira].is_stuck("Sword")


def test_letting_go_of_it_does_not_free_it():
    fight, mira, _ = stuck()
    fight.do(GM, "set_weapon", character=mira, attack="1", state="dropped")
    assert pull(fight, mira, 12).check_rolled.check == "pull"


def test_it_comes_out_of_one_who_has_left_the_fight_without_a_wound():
    fight, mira, orc = stuck()
    fight.do(GM, "join_encounter", characters=[fight.add(GM, "Other", dx=9)])
    fight.do(GM, "remove_character", character=orc)
    assert pull(fight, mira, 10).all("wound_taken") == []


@pytest.mark.parametrize("act", ["pick_up_item", "equip_item"])
def test_taking_it_up_from_his_gear_is_a_pull_too(act):
    fight, mira, _ = stuck()
    fight.do(ANA, "drop_item", character=mira, item="Sword")
    assert fight.do(ANA, act, 10, character=mira, item="Sword").wound_taken.injury == 4


@pytest.mark.parametrize("act", ["pick_up_item", "equip_item"])
def test_after_a_fumble_his_gear_is_no_way_round(act):
    fight, mira, orc = stuck()
    pull(fight, mira, 18)
    fight.do_nothing(orc)
    fight.do(ANA, "drop_item", character=mira, item="Sword")
    assert fight.refusal(ANA, act, character=mira, item="Sword") == "not_ready"


def test_anyone_else_who_wants_it_must_pull_it_out():
    fight, mira, orc = stuck()
    bob = fight.add(BO, "Bob", dx=11, st=13, weapon={"name": "Club"})
    fight.do(GM, "join_encounter", characters=[bob])
    on_map(fight, {mira: (10, 10), orc: (10, 9), bob: (10, 11)})
    fight.do(ANA, "drop_item", character=mira, item="Sword")
    fight.do_nothing(mira)
    (thing,) = fight.view(BO).map.lying
    happened = fight.do(BO, "pick_up_item", 13, character=bob, item="Sword", lying=thing.id)
    assert (happened.check_rolled.score.total, happened.wound_taken.injury) == (13, 4)
    assert fight[bob].weapons["Sword"] == "ready"
