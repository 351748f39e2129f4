"""The party's stash."""

import pytest

from campaigns.importers.equipment_lists import read_equipment
from combat.engine.features.loot import lots
from combat.engine.features.loot.commands import ImportLoot
from tests.support.fight import ANA, BO, GM, Fight, duel
from tests.support.loot import EQUIPMENT, counts, gear, lot, stash


@pytest.fixture
def camp():
    fight = Fight()
    return fight, fight.add(ANA, "Mira", st=13), fight.add(BO, "Bram")


def test_it_has_the_weight_and_value_of_each_row_and_of_all(camp):
    fight, *_ = camp
    fight.do(GM, "add_loot", name="Gold coin", quantity=25, pounds=0.02, value=80)
    for _ in range(2):
        fight.do(GM, "add_loot", name="Minor Healing Potion")
    pile = stash(fight, BO).stash
    assert [(each.pounds, each.value) for each in pile.lots] == [(0.5, 2000), (1, 240)]
    assert (pile.pounds, pile.value) == (1.5, 2240)
    assert fight.refusal(ANA, "add_loot", name="Gem") == "gm_only"


def test_coins_are_shared_evenly_and_the_rest_stays(camp):
    fight, mira, bram = camp
    fight.do(GM, "add_loot", name="Silver", quantity=25, value=4)
    share = {"lot": lot(fight, "Silver"), "characters": [mira, bram]}
    fight.do(ANA, "share_out", **share)
    assert [gear(fight, id)["Silver"].quantity for id in (mira, bram)] == [12, 12]
    assert fight.news(BO) == "Shared out: Mira and Bram each get 12 × Silver."
    assert counts(stash(fight, BO).stash) == {"Silver": 1}
    assert fight.refusal(ANA, "share_out", **share) == "too_few"


def test_a_share_that_would_slow_another_is_for_the_gm_to_give(camp):
    fight, mira, bram = camp
    fight.do(GM, "add_loot", name="Anvil", quantity=2, pounds=50)
    share = {"lot": lot(fight, "Anvil"), "characters": [mira, bram]}
    assert fight.refusal(ANA, "share_out", **share) == "unwilling"


def test_what_one_puts_in_another_takes_out(camp):
    fight, mira, bram = camp
    fight.do(ANA, "add_item", character=mira, name="Torch", quantity=5, pounds=1, notes="Pine")
    fight.do(ANA, "stash_item", character=mira, item="Torch", count=3)
    assert fight.news(BO) == "Mira puts 3 × Torch in the stash."
    taking = {"character": bram, "lot": lot(fight, "Torch")}
    assert fight.refusal(ANA, "take_loot", **taking) == "not_your_character"
    assert fight.refusal(BO, "take_loot", **taking, count=4) == "too_few"
    fight.do(BO, "take_loot", **taking)
    assert (gear(fight, mira)["Torch"].quantity, gear(fight, bram)["Torch"].quantity) == (2, 3)
    assert gear(fight, bram)["Torch"].notes == "Pine"
    assert fight.refusal(BO, "take_loot", **taking) == "unknown_item"


def test_it_is_out_of_reach_in_a_fight():
    fight, mira, _ = duel()
    fight.do(GM, "add_loot", name="Rope")
    assert fight.refusal(ANA, "take_loot", character=mira, lot=lot(fight, "Rope")) == "in_a_fight"
    assert fight.refusal(ANA, "stash_item", character=mira, item="Sword") == "in_a_fight"


def test_a_weapon_from_a_list_keeps_its_attack_through_an_edit(camp):
    fight, mira, _ = camp
    fight.run(GM, ImportLoot(read_equipment(EQUIPMENT, {1: 2})), None)
    fight.do(GM, "edit_loot", lot=lot(fight, "Broadsword"), name="Fang", value=900)
    fight.do(ANA, "take_loot", character=mira, lot=lot(fight, "Fang"), count=1)
    fight.do(ANA, "equip_item", character=mira, item="Fang")
    attack = fight.sheet(fight[mira].sheet).attacks[-1]
    assert (attack.level, attack.damage, gear(fight, mira)["Fang"].value) == (5, "2d cut", 900)
    fight.do(GM, "remove_loot", lot=lot(fight, "Fang"))
    assert fight.game.lots == ()


def test_a_full_stash_takes_only_more_of_the_same(camp, monkeypatch):
    monkeypatch.setattr(lots, "MAX_STASH", 1)
    fight, *_ = camp
    for _ in range(2):
        fight.do(GM, "add_loot", name="Rope")
    assert fight.refusal(GM, "add_loot", name="Pole") == "too_many"
