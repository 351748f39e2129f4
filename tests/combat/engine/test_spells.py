import msgspec
import pytest
from msgspec.structs import replace

from combat.engine.commands.sheets import Reimport
from combat.engine.commands.spells import Intent
from combat.engine.previews.spells import casting_preview
from combat.engine.refusal import Refusal
from rules.sheet import Attack
from tests.support.fight import ANA, BO, GM, Fight, duel, on_map, terms, typed
from tests.support.spells import BOOK, spell, teach


def wizard_duel(rules=None, orc=None, **changes):
    fight, mira, foe = duel(orc={"hp": 30} | (orc or {}), rules=rules)
    fight.do(GM, **teach(mira, **changes))
    return fight, mira, foe


def camp(**changes):
    fight = Fight()
    mira, wren = fight.add(ANA, "Mira"), fight.add(BO, "Wren")
    fight.do(ANA, **teach(mira, **changes))
    return fight, mira, wren


def cast(fight, caster, name, *rolls, who=ANA, **fields):
    return fight.do(who, "cast", *rolls, character=caster, spell=name, **fields)


def preview(fight, caster, name, **fields):
    intent = msgspec.convert({"character": caster, "spell": name, **fields}, Intent)
    return casting_preview(fight.scene(ANA), intent)


def controls(fight, id):
    return fight.view(ANA).characters[str(id)].controls


def pass_turn(fight, id):
    fight.maneuver(GM, id, "do_nothing")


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
    cast(fight, mira, "Mend", roll, targets=[wren], energy=3)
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
    with pytest.raises(Refusal, match=r"costs 12, and Mira has 10 FP\. Lower the cost, or pay"):
        cast(fight, mira, "Mend", energy=12)
    command = {"type": "cast", "character": mira, "spell": "Mend", "energy": 11}
    fight.do(ANA, "ask_gm", command=command)
    fight.do(GM, "override", 10, request=fight.view(GM).requests[0].id, granted=True)
    assert fight[mira].fp == -1


def test_text_that_cannot_be_read_is_typed_by_hand():
    fight, mira, _ = camp()
    assert [each.field for each in preview(fight, mira, "Wish").unread] == ["energy", "seconds"]
    with pytest.raises(Refusal, match=r'its cost as "Special"\. Type the energy by hand'):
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


def begin_thunder(fight, mira, orc):
    cast(fight, mira, "Slow Thunder", targets=[orc])
    assert fight.view(BO).characters[str(mira)].casting == "Slow Thunder"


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


def test_a_missile_is_held_thrown_and_grazes():
    fight, mira, orc = wizard_duel(skills=[{"name": "Innate Attack (Projectile)", "level": 12}])
    cast(fight, mira, "Ember", 10, energy=3)
    assert (fight[mira].fp, fight.view(GM).characters[str(mira)].holding) == (7, "Ember")
    pass_turn(fight, orc)
    assert fight.refusal(ANA, "cast", character=mira, spell="Glow") == "holding_a_spell"
    assert fight.option(ANA, mira, orc, "spell", yards=2).damage == "3d burn"
    fight.attack(ANA, mira, orc, 12, 15, [4, 4, 4], attack="spell", yards=2)
    assert "grazes" in fight.story(ANA)
    assert (fight[orc].hp, fight[mira].held) == (24, None)


def test_a_missile_that_misses_is_gone():
    fight, mira, orc = wizard_duel()
    cast(fight, mira, "Ember", 10)
    pass_turn(fight, orc)
    fight.attack(ANA, mira, orc, 15, attack="spell", yards=2)
    assert fight[mira].held is None


def test_a_missile_grows_by_magery_each_second():
    fight, mira, _ = wizard_duel()
    assert [preview(fight, mira, "Ember", energy=n).seconds for n in (3, 4, 9)] == [1, 2, 3]


def test_a_wounded_caster_may_drop_his_missile_on_himself():  # B240
    fight, mira, _ = wizard_duel()
    fight.do(ANA, "set_control", character=mira, automatic=True)
    cast(fight, mira, "Ember", 10)
    fight.do(GM, "damage", [1], 12, [3], target=mira, damage="1d cr")
    assert (fight[mira].hp, fight[mira].held) == (6, None)


def test_a_touch_stays_in_the_hand_until_it_hits_and_ignores_dr():
    fight, mira, orc = wizard_duel(orc={"dr": 5})
    cast(fight, mira, "Rot", 10, energy=2)
    pass_turn(fight, orc)
    fight.attack(ANA, mira, orc, 15, attack="spell")
    pass_turn(fight, orc)
    fight.attack(ANA, mira, orc, 8, 15, [2, 2], attack="spell")
    assert (fight[orc].hp, fight[mira].held) == (26, None)


def test_a_held_spell_can_be_let_go():
    fight, mira, _ = wizard_duel()
    cast(fight, mira, "Ember", 10)
    fight.do(ANA, "end_spell", character=mira)
    assert fight.news(GM) == "Mira lets Ember go."
    assert fight.refusal(ANA, "end_spell", character=mira) == "stale_effect"


@pytest.mark.parametrize(("resistance", "asleep"), [(8, True), (7, False)])
def test_a_resisted_spell_must_win_the_contest(resistance, asleep):
    fight, mira, orc = wizard_duel()
    cast(fight, mira, "Drowse", 10, resistance, targets=[orc])
    assert bool(fight.effects(orc)) == asleep
    assert fight[mira].fp == 8
    card = next(each for each in fight.cards(ANA) if each.kind == "spell")
    assert ("Orc fails to resist." in card.notes) == asleep


def test_the_rule_of_16_caps_the_contest():
    mastered = [each | {"level": 19} for each in BOOK]
    fight, mira, orc = wizard_duel(spells=mastered)
    happened = cast(fight, mira, "Drowse", 13, 7, targets=[orc])
    assert (happened.skill_capped.cap, fight.effects(orc)) == (16, [])
    assert "skill_capped" not in [each.type for each in fight.seen(ANA) if each]


def test_a_critical_is_not_resisted():
    fight, mira, orc = wizard_duel()
    cast(fight, mira, "Drowse", 4, targets=[orc])
    assert fight.effects(orc)


def test_a_graze_helps_the_resistance():
    def resisted(bonus):
        fight, mira, orc = wizard_duel({"graze": {"resist_bonus": bonus}})
        cast(fight, mira, "Drowse", 13, 12, targets=[orc])
        return not fight.effects(orc)

    assert (resisted(2), resisted(0)) == (True, False)


def test_a_player_resists_for_himself():
    fight, mira, orc = duel()
    fight.do(GM, **teach(orc))
    pass_turn(fight, mira)
    cast(fight, orc, "Drowse", 10, who=GM, targets=[mira])
    assert fight.view(ANA).prompts[0].question
    fight.answer(ANA, 12)
    assert [each.name for each in fight.effects(mira)] == ["Drowsy"]
    told = fight.news(ANA)
    assert "energy" not in told
    assert "FP" not in told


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


def test_its_owner_sets_a_spell_up_once_even_in_a_fight():
    fight, mira, orc = wizard_duel()
    edit = {"character": mira, "spell": "Glow"}
    assert fight.refusal(ANA, "edit_spell", **edit, use={"damage": "lots"}) == "bad_notation"
    fight.do(ANA, "edit_spell", **edit, cost="1", duration="", use={"damage": "1d burn/point"})
    cast(fight, mira, "Glow", 10, [3], targets=[orc])
    assert (fight[orc].hp, fight[mira].fp) == (27, 9)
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


@pytest.mark.parametrize(("name", "energy"), [("Rot", 4), ("Ember", 10)])
def test_more_energy_than_a_spell_takes_is_for_the_gm_to_allow(name, energy):
    fight, mira, _ = wizard_duel()
    assert not preview(fight, mira, name, energy=energy - 1).objections
    assert (
        fight.refusal(ANA, "cast", character=mira, spell=name, energy=energy) == "too_much_energy"
    )


def test_a_files_row_for_a_missile_is_no_attack_until_it_is_cast():
    fight, mira, orc = wizard_duel()
    row = {"name": "Ember", "skill": 14, "damage": "1d burn", "delivery": "missile"}
    fight.do(GM, "add_attack", character=mira, weapon=row)
    id = fight.scene(GM).sheet(mira).attacks[-1].id
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack=id) == "not_cast"
    assert "Aim Ember" not in fight.offers(ANA, mira, orc)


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


def test_the_dead_are_past_healing_and_a_fights_end_empties_the_hand():
    fight, mira, _ = wizard_duel()
    cast(fight, mira, "Ember", 10)
    assert fight.do(GM, "end_encounter").spell_released.spell == "Ember"
    wren = fight.add(BO, "Wren")
    fight.do(GM, "adjust", character=wren, add=["dead"])
    assert fight.refusal(ANA, "cast", character=mira, spell="Mend", targets=[wren]) == "dead"


@pytest.mark.parametrize(("pool", "left"), [(None, (8, 4)), ("Energy Reserve", (10, 2))])
def test_ending_a_spell_early_costs_1_at_any_skill(pool, left):  # B237
    fight, mira, wren = camp(spells=[spell("Glow", 20, cost="3", duration="1 min")])
    cast(fight, mira, "Glow", 10, targets=[mira, wren], pool=pool)
    fight.do(ANA, "end_spell", character=mira, cast=controls(fight, mira).spells_on[0].cast)
    assert (fight[mira].fp, controls(fight, mira).resources[0].count) == left


RESISTANT = {"traits": ["Magic Resistance 3"]}


def contested(happened):
    return tuple(each.score.total for each in happened.all("contest_rolled"))


@pytest.mark.parametrize(("kind", "scores"), [("Regular", (11, 13)), ("Area", (14, 16))])
def test_magic_resistance_hinders_the_caster_or_counts_twice(kind, scores):  # B67, B241-242
    daze = spell("Daze", 14, kind=kind, resisted_by="Will")
    fight, mira, orc = wizard_duel(orc=RESISTANT, spells=[daze])
    happened = cast(fight, mira, "Daze", 9, 9, targets=[orc])
    assert (happened.spell_cast.score.total, *contested(happened)) == scores


def test_magic_resistance_hinders_a_friends_spell_but_not_his_own():
    fight, mira, _ = camp(traits=[{"name": "Magic Resistance", "level": 2}])
    dwarf = fight.add(BO, "Dwarf", **RESISTANT)
    assert terms(preview(fight, mira, "Mend", targets=[dwarf]).score) == {"Magic Resistance": -3}
    assert terms(preview(fight, mira, "Mend").score) == {}


def test_a_preview_does_not_give_away_an_npcs_magic_resistance():
    fight, mira, orc = wizard_duel(orc=RESISTANT)
    assert terms(preview(fight, mira, "Drowse", targets=[orc]).score) == {}


@pytest.mark.parametrize(("reach", "scores"), [("missile", (13, 10)), ("touch", (10, 13))])
def test_magic_resistance_counts_against_a_touch_but_not_a_missile(reach, scores):
    hex = spell("Hex", use={"reach": reach, "resisted_by": "will"})
    fight, mira, orc = wizard_duel(orc=RESISTANT, spells=[hex])
    assert cast(fight, mira, "Hex", 10, targets=[orc]).spell_cast.score.total == 13
    pass_turn(fight, orc)
    happened = fight.attack(ANA, mira, orc, 7, 15, 9, 9, attack="spell", yards=1)
    assert contested(happened) == scores
