import pytest
from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.features.campaign.commands import ImportCharacter
from rules.catalog.trait import Trait, TraitModifier
from rules.character.sheet import Skill
from rules.character.stats import Stats, sheet_of
from rules.damage.body_plans import clad
from tests.support.fight import GM, Fight
from tests.support.monsters.creatures import injury, monster

HIDE = Trait("Damage Resistance", 4, modifiers=(), page="B46")
FIREPROOF = Trait("Damage Resistance", 18, modifiers=(TraitModifier("Limited", notes="Fire"),))
BOUND = Trait("Sorte", notes="Once an hour", means="Luck", within="Elf", modifiers=())


def imported(*traits, who=GM, **fields):
    fight = Fight()
    sheet = replace(
        sheet_of(Stats("Imp", hp=50)), traits=traits, body=clad("humanoid", 4), **fields
    )
    fight.run(who, ImportCharacter(sheet), None)
    return fight, len(fight.log)


def edit(fight, id, *rows, **fields):
    traits = [{"name": name, "level": level} for name, level in rows]
    fight.do(GM, "edit_sheet", character=id, traits=traits, **fields)
    return fight.scene(GM).sheet(id)


def test_a_row_with_only_a_name_and_a_level_keeps_what_its_file_said():
    fight, id = imported(HIDE, FIREPROOF, BOUND)
    fight.do(GM, "bind_trait", name=BOUND.name, means=BOUND.means)
    sheet = edit(fight, id, (HIDE.name, 4), (HIDE.name, 20), ("Sorte", 1), ("Fit", 1))
    assert sheet.traits == (HIDE, replace(FIREPROOF, level=20), BOUND, Trait("Fit", modifiers=()))
    assert injury(fight, id, "25 burn") == 1


def test_the_namesake_that_is_left_is_the_one_that_did_not_change():
    fight, id = imported(HIDE, FIREPROOF)
    sheet = edit(fight, id, (HIDE.name, 18))
    assert sheet.traits == (FIREPROOF,)
    assert sheet.body.center.dr == 0


def test_a_trait_that_only_a_file_can_count_says_so():
    fight, id = monster()
    edit(fight, id, ("Striking ST", 4), ("Fit", 1))
    assert "no score or attack follows Striking ST by itself" in fight.news(GM)


def test_a_technique_stays_one():
    fight, id = imported(skills=(Skill("Kicking", 12, "Karate"),))
    fight.do(GM, "edit_sheet", character=id, skills=[{"name": "Kicking", "level": 13}])
    assert fight.scene(GM).sheet(id).skills == (Skill("Kicking", 13, "Karate"),)


def test_the_body_follows_the_traits_that_armor_it():
    fight, id = monster(dr=2)
    bare = fight.scene(GM).sheet(id).body
    body = edit(fight, id, ("Damage Resistance", 3), ("Nictitating Membrane", 1)).body
    assert [body.find(each).dr for each in ("torso", "skull", "face", "eye")] == [5, 7, 3, 1]
    assert edit(fight, id).body == bare


def test_typed_dr_goes_where_it_says_and_is_as_soft():
    fight, id = monster()
    body = edit(fight, id, ("Damage Resistance (Skull Only)", 3)).body
    assert (body.find("skull").dr, body.center.dr) == (5, 0)
    torso = edit(fight, id, ("Damage Resistance (Tough Skin)", 2)).body.center
    assert (torso.dr, torso.hide_dr, torso.flexible, torso.tough_skin) == (2, 2, True, True)


def test_defenses_follow_the_traits_that_raise_them():
    def defenses(sheet):
        sword, fist, shield = sheet.attacks
        return sheet.dodge, sword.parry, fist.parry, shield.block

    fight, id = monster(block=9)
    assert defenses(fight.scene(GM).sheet(id)) == (8, 10, 8, 9)
    raised = ("Enhanced Dodge", 1), ("Enhanced Parry", 2), ("Enhanced Block", 3)
    assert defenses(edit(fight, id, *raised)) == (9, 12, 10, 12)
    assert defenses(edit(fight, id, ("Enhanced Parry (Bare Hands)", 1))) == (8, 10, 9, 9)
    assert defenses(edit(fight, id, ("Combat Reflexes", 1))) == (9, 11, 9, 10)


def test_a_tolerance_stays_and_goes_with_its_trait():
    fight, id = imported(Trait("Injury Tolerance (Diffuse)", modifiers=()), tolerance="diffuse")
    with pytest.raises(Refusal) as refused:
        fight.do(GM, "edit_sheet", character=id, tolerance=None)
    assert refused.value.field == "tolerance"
    assert refused.value.message.args["trait"] == "Injury Tolerance (Diffuse)"
    assert edit(fight, id, ("Fit", 1)).tolerance is None
