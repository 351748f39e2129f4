"""Healing by oneself, and not healing at all."""

import pytest

from tests.support.fight import ANA, GM
from tests.support.monsters.creatures import (
    STEADY,
    end_turns,
    hurt,
    in_a_fight,
    monster,
)

WOLFISH = "Regeneration (Very Fast; not vs. silver)"


def test_he_regains_a_point_each_second_of_a_fight_even_while_out_cold():
    fight, _, id = in_a_fight(WOLFISH, hp=18)
    hurt(fight, id, "4 cr")
    end_turns(fight, 4)
    assert fight[id].hp == 16
    fight.do(GM, "adjust", character=id, add=["unconscious"])
    end_turns(fight, 3)
    assert (fight[id].hp, fight[id].wounds) == (18, {})


def test_injury_that_is_excepted_stays_and_other_healing_goes_to_it_first():
    fight, id = monster(WOLFISH, hp=18)
    hurt(fight, id, "5 tox silver")
    hurt(fight, id, "4 tox")
    fight.do(GM, "adjust", character=id, hp=2)
    fight.do(GM, "advance_time", seconds=600)
    assert fight[id].hp == 15


@pytest.mark.parametrize(
    ("rate", "hp", "seconds", "regained"),
    [("Slow", 10, 86400, 2), ("Regular", 10, 7199, 1), ("Fast", 30, 60, 3), ("Extreme", 10, 1, 5)],
)
def test_each_rate_and_the_big_in_proportion(rate, hp, seconds, regained):
    fight, id = monster(f"Regeneration ({rate})", hp=hp)
    fight.do(GM, "advance_time", seconds=1234)
    hurt(fight, id, "5 tox")
    fight.do(GM, "advance_time", seconds=seconds, resting=False)
    assert fight[id].hp == hp - 5 + regained


def test_a_long_wait_is_one_event_and_not_one_for_each_point():
    fight, id = monster(WOLFISH, hp=19, ht=20)
    hurt(fight, id, "9 tox")
    assert fight.do(GM, "advance_time", seconds=3600).vitals_changed.hp_change == 9


def test_the_dead_do_not_regenerate():
    fight, id = monster(WOLFISH)
    hurt(fight, id, "60 tox")
    fight.do(GM, "advance_time", seconds=60)
    assert fight[id].hp == -50


def test_a_player_is_told_nothing_of_it():
    fight, _, id = in_a_fight(WOLFISH)
    hurt(fight, id, "4 cr")
    end_turns(fight, 2)
    assert "Regeneration" in repr(fight.cards(GM))
    assert "Regeneration" not in repr((fight.seen(ANA), fight.cards(ANA), fight.view(ANA)))


def test_the_unhealing_get_nothing_from_rest_or_first_aid():
    fight, id = monster("Unhealing (Total)")
    hurt(fight, id, "3 tox")
    fight.do(GM, "advance_time", seconds=5 * 86400, resting=True)
    fight.do(GM, "first_aid", character=id, target=id, bandage=True)
    assert fight[id].hp == 7
    fight, id = monster()
    hurt(fight, id, "3 tox")
    fight.do(GM, "advance_time", STEADY, seconds=86400, resting=True)
    assert fight[id].hp == 8
