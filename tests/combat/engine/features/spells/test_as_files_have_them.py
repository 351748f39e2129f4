"""Spells as other people's files and earlier logs spell them, and as their owners set them up."""

import msgspec
import pytest

from rules.character.sheet import Spell
from rules.magic import spell_text
from tests.support.casting import camp, cast, preview
from tests.support.fight import ANA, BO, GM
from tests.support.spells import MAGERY, spell


def named(*names):
    return [{"name": name, "level": 14} for name in names]


def dodge(fight, id):
    return fight.view(GM).characters[str(id)].numbers.dodge


@pytest.mark.parametrize(
    ("name", "energy", "change"), [("Shield", 6, 3), ("Haste", 4, 2), ("Hinder", 3, -3)]
)
def test_the_dodge_that_is_shown_has_his_spells_in_it(name, energy, change):
    fight, mira, _ = camp(spells=named(name))
    cast(fight, mira, name, 10, energy=energy)
    assert dodge(fight, mira) == 8 + change
    fight.do(GM, "advance_time", seconds=60, resting=False)
    assert dodge(fight, mira) == 8


def test_two_spellings_of_one_spell_do_not_add_up():
    fight, mira, wren = camp(spells=named("Armor"))
    fight.do(GM, "edit_sheet", character=wren, spells=named("armour (VH)"), traits=[MAGERY])
    cast(fight, mira, "Armor", 10, energy=2, targets=[wren])
    cast(fight, wren, "armour (VH)", 10, energy=4, who=BO)
    assert [each.dr for each in fight.effects(wren)] == [2]


def test_a_regular_spell_has_one_subject_and_an_object_is_not_healed():
    fight, mira, wren = camp(spells=named("Major Healing"))
    healing = {"character": mira, "spell": "Major Healing"}
    assert fight.refusal(ANA, "cast", **healing, targets=[mira, wren]) == "one_subject"
    fight.do(GM, "add_object", name="Door", inches=2)
    door = max(fight.game.characters)
    assert fight.refusal(ANA, "cast", **healing, targets=[door]) == "inanimate"


def test_the_gm_is_reminded_when_magic_mends_a_machine():
    fight, mira, wren = camp(spells=named("Minor Healing"))
    fight.do(GM, "edit_sheet", character=wren, traits=[{"name": "Machine"}])
    fight.do(GM, "adjust", character=wren, hp=-3)
    cast(fight, mira, "Minor Healing", 10, targets=[wren], energy=2)
    assert fight[wren].hp == 9
    assert ["B160" in fight.news(who) for who in (GM, ANA)] == [True, False]


def test_each_forgotten_spell_has_its_own_weekly_roll():
    fight, mira, _ = camp()
    cast(fight, mira, "Mend", 18, 17)
    cast(fight, mira, "Salve", 18, 17)
    fight.do(GM, "advance_time", seconds=7 * 86400, resting=False)
    fight.answer(ANA, 5)
    fight.answer(ANA, 16)
    assert [each.name for each in fight.effects(mira)] == ["Forgot Salve"]


def test_a_set_up_takes_nothing_from_the_known_spell_of_its_name():
    use = {"effect": {"name": "Quick", "move": 1}, "points_per_level": 2}
    fight, mira, _ = camp(spells=[{"name": "Haste", "level": 14, "use": use}])
    shown = preview(fight, mira, "Haste", cost=5)
    assert (shown.energy, shown.seconds, shown.upkeep) == (5, 1, None)
    assert (shown.does.effect.move, shown.does.effect.seconds) == (2, None)


def test_a_range_of_upkeep_is_the_energy_put_in():
    assert spell_text.read_upkeep("1-3", 2) == 2


def test_a_gca5_spell_that_was_stored_a_column_early_is_read_in_place():
    stored = {"name": "Daze", "level": 14, "technique_of": "Regular", "kind": "3", "cost": "2"}
    stored |= {"upkeep": "2 sec.", "time": "1 min.", "duration": "HT"}
    columns = {"cost": "3", "upkeep": "2", "time": "2 sec.", "duration": "1 min."}
    right = msgspec.convert(spell("Daze", 14, **columns, resisted_by="HT"), Spell)
    assert msgspec.convert(stored, Spell) == right
    corrected = msgspec.convert(stored | columns, Spell)
    assert (corrected.cost, corrected.time) == ("3", "2 sec.")


@pytest.mark.parametrize(
    ("name", "summary"),
    [("Deathtouch", "2d injury; Ignores DR"), ("Air Jet", "4d of knockback")],
)
def test_damage_that_is_no_burn_or_blow_is_told_in_words(name, summary):
    fight, mira, _ = camp(spells=named(name))
    assert preview(fight, mira, name, energy=2).summary.startswith(summary)


@pytest.mark.parametrize("fields", [{"radius": 3}, {"energy": 6}, {"energy": 6, "radius": 3}])
def test_an_area_is_paid_for_once_however_its_size_is_given(fields):
    fight, mira, _ = camp(spells=[{"name": "Create Fire", "level": 15}])
    shown = preview(fight, mira, "Create Fire", **fields)
    assert (shown.radius, shown.cost, shown.upkeep) == (3, 5, 2)


@pytest.mark.parametrize("energy", [None, 4, 12])
def test_a_giants_size_is_paid_for_once(energy):
    fight, mira, _ = camp(spells=[{"name": "Sleep", "level": 15}])
    giant = fight.add(BO, "Giant", sm=2)
    assert preview(fight, mira, "Sleep", targets=[giant], energy=energy).cost == 11


def test_low_mana_takes_away_what_high_skill_saves():  # B236
    fight, mira, _ = camp(spells=[{"name": "Daze", "level": 20}])
    usual = preview(fight, mira, "Daze")
    fight.do(GM, "set_mana", mana="low")
    low = preview(fight, mira, "Daze")
    assert [(it.cost, it.upkeep, it.seconds) for it in (usual, low)] == [(1, 0, 1), (2, 1, 2)]
