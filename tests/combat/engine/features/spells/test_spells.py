"""Casting: its time, its roll and its cost."""

import pytest
from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.features.sheets.commands import Reimport
from rules.character.sheet import Attack
from tests.support.casting import (
    begin_thunder,
    camp,
    cast,
    controls,
    pass_turn,
    preview,
    wizard_duel,
)
from tests.support.fight import ANA, BO, GM, on_map, terms, typed
from tests.support.refusals import raises_saying
from tests.support.spells import spell


def test_a_healer_restores_hp_and_pays():
    fight, mira, wren = camp()
    fight.do(GM, "adjust", character=wren, hp=-7)
    cast(fight, mira, "Mend", 10, targets=[wren], energy=3)
    assert (fight[wren].hp, fight[mira].fp) == (9, 7)
    assert fight.news(BO).startswith("Mira casts Mend (3 energy) on Wren.")
    cast(fight, mira, "mend", 10, targets=[wren], energy=3)
    assert fight[wren].hp == 10
    fight.do(GM, "undo")
    assert (fight[wren].hp, fight[mira].fp) == (9, 7)


def test_fp_can_be_restored():
    fight, mira, wren = camp()
    fight.do(GM, "adjust", character=wren, fp=-5)
    cast(fight, mira, "Second Wind", 10, targets=[wren], energy=2)
    assert (fight[wren].fp, fight[mira].fp) == (7, 8)


@pytest.mark.parametrize(("roll", "fp", "hp"), [(3, 10, 9), (13, 7, 9), (14, 9, 3), (18, 7, 3)])
def test_the_outcome_decides_what_is_paid(roll, fp, hp):  # B235
    fight, mira, wren = camp()
    fight.do(GM, "adjust", character=wren, hp=-7)
    cast(fight, mira, "Mend", roll, targets=[wren], energy=3, who=GM, dice=typed(backfire=10))
    assert (fight[mira].fp, fight[wren].hp) == (fp, hp)


def test_high_skill_lowers_the_cost_which_can_be_edited():
    fight, mira, _ = camp(spells=[spell("Mend", 15, cost="3")])
    assert (preview(fight, mira, "Mend").energy, preview(fight, mira, "Mend").cost) == (3, 2)
    cast(fight, mira, "Mend", 10, cost=5)
    assert fight[mira].fp == 5


def test_energy_comes_from_hp_then_a_pool_then_fp():
    fight, mira, _ = camp()
    rolled = cast(fight, mira, "Glow", 10, energy=7, pool="Energy Reserve", hp=1).spell_cast
    assert terms(rolled.score) == {"for burning HP": -1}
    assert (fight[mira].hp, controls(fight, mira).resources[0].count, fight[mira].fp) == (9, 0, 8)


def test_too_little_energy_is_refused_with_the_ways_round_it():
    fight, mira, _ = camp()
    with raises_saying(Refusal, r"costs 12, and Mira has 10 FP\. Lower the cost, or pay"):
        cast(fight, mira, "Mend", energy=12)
    command = {"type": "cast", "character": mira, "spell": "Mend", "energy": 11}
    fight.do(ANA, "ask_gm", command=command)
    fight.do(GM, "override", 10, request=fight.view(GM).requests[0].id, granted=True)
    assert fight[mira].fp == -1


def test_text_that_cannot_be_read_is_typed_by_hand():
    fight, mira, _ = camp()
    assert [each.field for each in preview(fight, mira, "Wish").unread] == ["energy", "seconds"]
    with raises_saying(Refusal, r'its cost as "Special"\. Type the energy by hand'):
        cast(fight, mira, "Wish")
    cast(fight, mira, "Wish", 10, energy=4, seconds=60)
    assert fight[mira].fp == 6


def test_by_hand_it_rolls_and_pays_and_does_nothing():
    fight, mira, orc = wizard_duel()
    happened = cast(fight, mira, "Rot", 10, targets=[orc], energy=2, by_hand=True)
    assert "spell_held" not in happened.types
    assert (fight[mira].fp, fight[orc].hp) == (8, 30)


def test_damage_that_cannot_be_read_is_the_gms_to_give():
    fight, mira, orc = wizard_duel(spells=[spell("Dazzle", kind="Missile")])
    row = Attack(id="9", name="Dazzle", level=14, damage="Blinds", delivery="missile")
    fight.run(GM, Reimport(mira, replace(fight.scene(GM).sheet(mira), attacks=(row,))), None)
    assert "The GM will be asked" in preview(fight, mira, "Dazzle").notes[0]
    cast(fight, mira, "Dazzle", 10)
    pass_turn(fight, orc)
    fight.attack(ANA, mira, orc, 10, 15, attack="spell", yards=2)
    assert fight.view(GM).prompts[0].kind == "damage"


def test_only_his_player_casts_and_only_what_he_knows():
    fight, mira, _ = camp()
    assert fight.refusal(BO, "cast", character=mira, spell="Mend") == "not_your_character"
    assert fight.refusal(ANA, "cast", character=mira, spell="Fly") == "unknown_spell"
    assert (
        fight.refusal(ANA, "cast", character=mira, spell="Mend", pool="Ale") == "unknown_resource"
    )


def test_a_cast_takes_the_turn_and_real_dice():
    fight, mira, orc = wizard_duel()
    fight.do(GM, "set_options", real_dice=True)
    cast(fight, mira, "Glow", dice=typed(spell=9))
    assert fight.game.encounter.acting == orc
    assert fight.refusal(ANA, "cast", character=mira, spell="Glow") == "not_your_turn"


def test_a_player_on_real_dice_is_asked_for_the_roll():
    fight, mira, _ = wizard_duel()
    fight.do(GM, "set_options", real_dice=True)
    fight.do(ANA, "set_control", character=mira, real_dice=True)
    cast(fight, mira, "Glow")
    assert "Glow" in fight.view(ANA).prompts[0].question.text
    assert fight.answer(ANA, dice=typed(spell=9)).spell_cast.outcome == "success"


def test_the_map_gives_the_range_penalty():
    fight, mira, orc = wizard_duel()
    on_map(fight, {mira: (10, 10), orc: (10, 6)})
    assert terms(preview(fight, mira, "Drowse", targets=[orc], yards=0).score) == {"at 4 yd": -4}


def test_casting_time_is_spent_in_concentrate_turns():
    fight, mira, orc = wizard_duel()
    begin_thunder(fight, mira, orc)
    pass_turn(fight, orc)
    fight.maneuver(ANA, mira, "concentrate")
    pass_turn(fight, orc)
    assert fight[mira].fp == 10
    fight.maneuver(ANA, mira, "concentrate", 10, [2, 2])
    assert (fight[mira].fp, fight[orc].hp) == (8, 26)
    assert fight.view(ANA).characters[str(mira)].casting is None


def test_a_spell_cannot_be_hurried():
    fight, mira, _ = wizard_duel()
    assert (
        fight.refusal(ANA, "cast", character=mira, spell="Slow Thunder", seconds=1) == "too_quick"
    )


def test_another_maneuver_abandons_it_at_no_cost():
    fight, mira, orc = wizard_duel()
    begin_thunder(fight, mira, orc)
    pass_turn(fight, orc)
    pass_turn(fight, mira)
    assert (fight.view(ANA).characters[str(mira)].casting, fight[mira].fp) == (None, 10)


@pytest.mark.parametrize(("will", "casting"), [(7, "Slow Thunder"), (8, None)])
def test_injury_tests_concentration_at_will_minus_3(will, casting):  # B236
    fight, mira, orc = wizard_duel()
    fight.do(ANA, "set_control", character=mira, automatic=True)
    begin_thunder(fight, mira, orc)
    fight.do(GM, "damage", [1], will, target=mira, damage="1d cr")
    assert fight.view(ANA).characters[str(mira)].casting == casting


def test_its_owner_sets_a_spell_up_once_even_in_a_fight():
    fight, mira, orc = wizard_duel()
    edit = {"character": mira, "spell": "Glow"}
    assert fight.refusal(ANA, "edit_spell", **edit, use={"damage": "lots"}) == "bad_notation"
    fight.do(ANA, "edit_spell", **edit, cost="1", duration="", use={"damage": "1d burn/point"})
    cast(fight, mira, "Glow", 10, [2], targets=[orc])
    assert (fight[orc].hp, fight[mira].fp) == (28, 9)
    fight.do(ANA, "edit_spell", **edit, use=None)
    assert preview(fight, mira, "Glow").use.damage == ""


def test_a_counter_is_spent_within_its_bounds_and_returns_with_time():
    fight, mira, _ = camp()
    reserve = {"character": mira, "resource": "Energy Reserve"}
    assert fight.refusal(ANA, "adjust_resource", **reserve, change=1) == "too_many"
    assert fight.refusal(ANA, "adjust_resource", **reserve, change=-5) == "too_few"
    fight.do(ANA, "adjust_resource", **reserve, change=-3)
    assert fight.news(ANA) == "Mira spends 3 from Energy Reserve, and has 1 left."
    for _ in range(5):
        fight.do(GM, "advance_time", seconds=300)
    assert controls(fight, mira).resources[0].count == 3


@pytest.mark.parametrize(("name", "energy"), [("Rot", 4), ("Ember", 10)])
def test_more_energy_than_a_spell_takes_is_for_the_gm_to_allow(name, energy):
    fight, mira, _ = wizard_duel()
    assert not preview(fight, mira, name, energy=energy - 1).objections
    assert (
        fight.refusal(ANA, "cast", character=mira, spell=name, energy=energy) == "too_much_energy"
    )


def test_range_is_to_the_farthest_subject_as_the_spell_is_rolled():
    fight, mira, orc = wizard_duel()
    on_map(fight, {mira: (10, 10), orc: (10, 8)})
    assert preview(fight, mira, "Drowse", targets=[orc, mira]).yards == 2
    begin_thunder(fight, mira, orc)
    fight.put(orc, (10, 4))
    pass_turn(fight, orc)
    fight.maneuver(ANA, mira, "concentrate")
    pass_turn(fight, orc)
    assert terms(fight.maneuver(ANA, mira, "concentrate", 9).spell_cast.score) == {"at 6 yd": -6}


def test_hp_that_is_burned_to_heal_oneself_is_told_apart():
    fight, mira, _ = camp()
    cast(fight, mira, "Mend", 9, energy=3, hp=3)
    assert "loses 3 HP to Mend. Mira regains 3 HP from Mend." in fight.news(ANA)
