"""Luck and a flesh wound's point go back with the exchange that they were spent on."""

import pytest

from tests.combat.engine.features.second_chances.test_second_chances import LUCKY, luck, seq_of
from tests.support.fight import ANA, GM, duel


def is_spent(fight, mira):
    roll = seq_of(fight, ANA, "Mira: attack")
    return fight.refusal(ANA, "use_luck", roll=roll, character=mira) == "luck_spent"


@pytest.fixture
def lucky_miss():
    fight, mira, orc = duel(LUCKY)
    fight.do(GM, "set_options", real_dice=True)
    fight.attack(ANA, mira, orc, 16)
    luck(fight, mira, "Mira: attack", totals=[15, 16])
    return fight, mira, orc


def test_undo_gives_luck_back(lucky_miss):
    fight, mira, orc = lucky_miss
    assert fight.refusal(ANA, "undo") == "gm_only"
    fight.do(GM, "undo")
    fight.attack(ANA, mira, orc, 16)
    assert luck(fight, mira, "Mira: attack", 15, 16).roll_changed.total == 15


def test_redo_spends_it_again(lucky_miss):
    fight, mira, _ = lucky_miss
    fight.do(GM, "undo")
    fight.do(GM, "redo")
    assert is_spent(fight, mira)


def test_undoing_a_later_exchange_leaves_it_spent(lucky_miss):
    fight, mira, orc = lucky_miss
    fight.maneuver(GM, orc, "move")
    fight.do(GM, "undo")
    assert is_spent(fight, mira)


def test_her_own_correction_does_not_give_it_back(lucky_miss):
    fight, mira, _ = lucky_miss
    fight.do(ANA, "correct_roll", roll=seq_of(fight, ANA, "Mira: attack"), total=16)
    assert is_spent(fight, mira)
    fight.do(GM, "undo")
    assert fight.game.lucky_at == {}


def test_luck_on_a_check_goes_with_the_check_and_not_the_blow_before():
    fight, mira, orc = duel(LUCKY)
    fight.attack(ANA, mira, orc, 16)
    after_the_blow = fight.game
    fight.do(ANA, "check", 15, character=mira, name="DX")
    fight.do(ANA, "use_luck", 9, 9, roll=fight.chances(ANA).rolls[-1].roll, character=mira)
    assert is_spent(fight, mira)
    fight.do(GM, "undo")
    assert fight.game == after_the_blow


@pytest.fixture
def flesh_wound():
    fight, mira, orc = duel({"hp": 30}, rules={"graze": {"flesh_wounds": True}})
    fight.do(GM, "award", characters=[mira], points=1)
    fight.attack(GM, orc, mira, 7)
    fight.answer(ANA, [3, 3], choice="none")
    fight.do(ANA, "flesh_wound", character=mira)
    return fight, mira


def test_a_flesh_wounds_point_follows_undo_and_redo(flesh_wound):
    fight, mira = flesh_wound
    fight.do(GM, "undo")
    assert (fight[mira].hp, fight[mira].points) == (30, 1)
    fight.do(GM, "redo")
    assert (fight[mira].hp, fight[mira].points) == (29, 0)


@pytest.mark.parametrize(("total", "hp", "points"), [(8, 29, 0), (15, 30, 1)])
def test_the_point_comes_back_if_a_correction_leaves_no_wound(flesh_wound, total, hp, points):
    fight, mira = flesh_wound
    fight.do(GM, "correct_roll", roll=seq_of(fight, GM, "Orc: attack"), total=total)
    assert (fight[mira].hp, fight[mira].points) == (hp, points)


def test_the_cards_of_luck_and_of_a_correction_are_undone_with_their_exchange(lucky_miss):
    fight, _, orc = lucky_miss
    fight.do(GM, "correct_roll", roll=seq_of(fight, GM, "Mira: attack"), total=16)
    changes = {each.exchange for each in fight.log if each.event.type == "roll_changed"}
    assert len(changes) == 2
    fight.maneuver(GM, orc, "move")
    assert changes.isdisjoint(fight.do(GM, "undo").undone.exchanges)
    assert changes < set(fight.do(GM, "undo").undone.exchanges)
    assert changes < set(fight.do(GM, "redo").redone.exchanges)
