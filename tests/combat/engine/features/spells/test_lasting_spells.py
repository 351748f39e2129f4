"""Spells that stay on, their upkeep, and Blocking spells."""

import pytest

from tests.support.casting import (
    begin_thunder,
    camp,
    cast,
    controls,
    pass_turn,
    preview,
    wizard_duel,
)
from tests.support.fight import ANA, BO, GM, terms
from tests.support.spells import spell, teach


def test_a_buff_changes_defenses_until_its_time_is_up():
    fight, mira, orc = wizard_duel()
    cast(fight, mira, "Ward", 10, energy=4, duration=2)
    fight.attack(GM, orc, mira, 9)
    assert fight.defenses(ANA)["Dodge"] == 10
    fight.answer(ANA, 5, choice="dodge")
    for id in (mira, orc, mira, orc):
        pass_turn(fight, id)
    assert fight.effects(mira) == []


def test_a_blocking_spell_is_cast_at_the_prompt_and_lasts_one_defense():
    fight, mira, orc = wizard_duel()
    pass_turn(fight, mira)
    fight.attack(GM, orc, mira, 9)
    cast(fight, mira, "Flinch", 10)
    assert fight.defenses(ANA)["Dodge"] == 11
    fight.answer(ANA, 9, choice="dodge")
    assert (fight[mira].hp, fight.effects(mira)) == (10, [])


def test_each_spell_on_is_a_penalty_and_a_recast_replaces():
    fight, mira, wren = camp()
    cast(fight, mira, "Glow", 10)
    cast(fight, mira, "Ward", 10, targets=[mira, wren])
    cast(fight, mira, "Glow", 10)
    assert terms(preview(fight, mira, "Mend").score) == {"for spells on": -2}
    ward = controls(fight, mira).spells_on[0]
    assert (ward.spell, ward.subjects, ward.upkeep) == ("Ward", [mira, wren], 1)
    assert fight.refusal(BO, "end_spell", character=wren, cast=ward.cast) == "stale_effect"
    fight.do(ANA, "end_spell", character=mira, cast=ward.cast)
    assert (fight.effects(wren), fight.view(ANA).characters[str(mira)].numbers.spells_on) == ([], 1)


def test_upkeep_is_paid_once_for_all_subjects_until_the_energy_runs_out():
    fight, mira, wren = camp()
    cast(fight, mira, "Ward", 10, targets=[mira, wren], keep=True)
    fight.do(GM, "advance_time", seconds=190, resting=False)
    assert (fight[mira].fp, len(fight.effects(wren))) == (5, 1)
    fight.do(GM, "advance_time", seconds=3600, resting=False)
    assert (fight[mira].fp, fight.effects(wren)) == (0, [])


def test_a_spell_that_is_not_kept_ends():
    fight, mira, _ = camp()
    cast(fight, mira, "Ward", 10, keep=True)
    ward = controls(fight, mira).spells_on[0]
    fight.do(ANA, "keep_spell", character=mira, cast=ward.cast, kept=False)
    fight.do(GM, "advance_time", seconds=60, resting=False)
    assert (fight[mira].fp, fight.effects(mira)) == (8, [])


def test_a_spell_with_free_upkeep_outlasts_a_month():
    fight, mira, _ = camp(spells=[spell("Glow", 15, duration="1 min", upkeep="1")])
    cast(fight, mira, "Glow", 10, keep=True)
    assert len(fight.do(GM, "advance_time", seconds=30 * 86_400)) < 10
    assert fight.effects(mira)


def test_a_blocking_spell_answers_an_attack_once_a_turn_and_spares_a_held_missile():
    fight, mira, orc = wizard_duel()
    assert fight.refusal(ANA, "cast", character=mira, spell="Flinch") == "not_attacked"
    cast(fight, mira, "Ember", 10)
    fight.attack(GM, orc, mira, 9)
    cast(fight, mira, "Flinch", 15)
    assert fight.refusal(ANA, "cast", character=mira, spell="Flinch") == "already_warded"
    assert fight[mira].held


def test_a_blocking_spell_interrupts_a_casting_and_does_not_linger():
    fight, mira, orc = wizard_duel()
    begin_thunder(fight, mira, orc)
    fight.attack(GM, orc, mira, 9)
    assert cast(fight, mira, "Flinch", 10).spell_released.spell == "Slow Thunder"
    assert fight.effects(mira)[0].seconds == 1


def test_a_spell_of_two_classes_takes_its_time_on_his_own_turn_and_an_edit_is_told():
    fight, mira, _ = wizard_duel()
    fight.do(ANA, "edit_spell", character=mira, spell="Slow Thunder", kind="Regular or Blocking")
    assert "class Regular → Regular or Blocking" in fight.news(GM)
    assert preview(fight, mira, "Slow Thunder").seconds == 3


def test_a_duration_in_words_lasts_until_it_is_ended():
    fight, mira, _ = camp(spells=[spell("Nap", duration="Until awakened")])
    assert "lasts until ended" in preview(fight, mira, "Nap").notes[0]
    cast(fight, mira, "Nap", 10)
    assert [each.seconds for each in fight.effects(mira)] == [None]


def test_a_weaker_casting_leaves_another_casters_spell_on():
    fight, mira, wren = camp()
    fight.do(BO, **teach(wren))
    cast(fight, mira, "Ward", 10, energy=6)
    cast(fight, wren, "Ward", 10, who=BO, targets=[mira])
    assert [each.defense for each in fight.effects(mira)] == [3]


@pytest.mark.parametrize(("pool", "left"), [(None, (8, 4)), ("Energy Reserve", (10, 2))])
def test_ending_a_spell_early_costs_1_at_any_skill(pool, left):  # B237
    fight, mira, wren = camp(spells=[spell("Glow", 20, cost="3", duration="1 min")])
    cast(fight, mira, "Glow", 10, targets=[mira, wren], pool=pool)
    fight.do(ANA, "end_spell", character=mira, cast=controls(fight, mira).spells_on[0].cast)
    assert (fight[mira].fp, controls(fight, mira).resources[0].count) == left
