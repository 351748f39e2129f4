"""B405."""

from tests.support.fight import ANA, GM, duel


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
