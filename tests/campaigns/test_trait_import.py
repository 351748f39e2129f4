"""A sheet keeps what its file says of each trait and technique."""

import pytest
from msgspec.structs import replace

from campaigns.importers import read_character
from campaigns.importers.summary import sheet_summary
from rules.catalog.trait import Trait, TraitModifier
from rules.character.merging import merged
from rules.character.sheet import Skill
from rules.character.sheet_limits import LONGEST_NOTES
from rules.elements.kinds import FlagElement
from tests.support.files import formats, gcs
from tests.support.files.formats import tags
from tests.support.files.traits import (
    HEAD,
    dr_bonus,
    export_file,
    gca_file,
    gca_modifiers,
    gcs_file,
    resistance,
)
from tests.support.reading import dr_of, read


def names(sheet):
    return [each.name for each in sheet.traits]


def test_gcs_gives_the_modifiers_that_are_on_with_their_blanks_filled():
    bonus = {"type": "conditional_modifier", "amount": 1, "per_level": True}
    row = {
        "name": "Vulnerability",
        "levels": 2,
        "reference": "B161",
        "local_notes": "Shies from @Harm@",
        "replacements": {"Harm": "Silver"},
        "features": [
            bonus | {"situation": "to notice @Harm@"},
            bonus | {"situation": "to flee", "switchable": True},
        ],
        "modifiers": [
            {"name": "Wounding x4", "disabled": True},
            {"name": "Menu", "children": [{"name": "Rare", "local_notes": "@Harm@", "levels": 3}]},
            {"name": "Shut", "disabled": True, "children": [{"name": "Wounding x3"}]},
        ],
    }
    assert read(gcs_file(row)).traits == (
        Trait(
            "Vulnerability",
            2,
            modifiers=(TraitModifier("Rare", 3, "Silver"),),
            notes="Shies from Silver",
            page="B161",
            situations=("+2 to notice Silver",),
        ),
    )


def test_which_containers_are_traits():
    power = [{"name": "Psionic"}]
    sheet = read(
        gcs_file(
            {"name": "Perks", "id": "T1"},
            {"name": "Quadruped", "container_type": "meta_trait", "children": []},
            {"name": "Newt", "container_type": "ancestry", "children": [{"name": "Fit"}]},
            {"name": "Mind", "modifiers": power, "children": [{"name": "Luck"}]},
            {"name": "Magery", "children": [{"name": "Magery", "levels": 2}]},
            {"name": "Lost", "disabled": True, "children": [{"name": "Flight"}]},
        )
    )
    assert [(x.name, x.within, len(x.modifiers)) for x in sheet.traits] == [
        ("Quadruped", "", 0),
        ("Fit", "Newt", 0),
        ("Mind", "", 1),
        ("Luck", "", 1),
        ("Magery", "", 0),
    ]


def test_the_gm_is_told_of_alternative_abilities():
    parts = [{"name": "Flight"}, {"name": "Sealed"}]
    row = {"name": "Shapes", "container_type": "alternative_abilities", "children": parts}
    sheet = read(gcs_file(row))
    assert "only one of these at a time" in sheet.warnings[0]
    assert [each.modifiers[0].name for each in sheet.traits] == ["Alternative Ability"] * 2


def test_gcs_xml():
    row = """<advantage_container type="META_TRAIT"><name>Ghoul</name><advantage>
    <name>Regeneration</name><notes>Not vs. fire</notes><reference>B80</reference>
    <modifier enabled="no"><name>Slow</name></modifier><modifier><name>Fast</name></modifier>
    <conditional_modifier><amount>2</amount><situation>to heal</situation></conditional_modifier>
    </advantage></advantage_container></advantage_list>"""
    sheet = read(formats.GCS_XML.replace("</advantage_list>", row))
    assert sheet.traits[-1] == Trait(
        "Regeneration", 1, None, (TraitModifier("Fast"),), "Not vs. fire", "B80", "Ghoul",
        ("+2 to heal",),
    )  # fmt: skip
    assert Skill("Disarming (Broadsword)", 18, "Broadsword") in sheet.skills


def test_gca():
    bonus = tags(bonus=tags(fullbonustext='+1 to ST:HT when "asleep"', value=2))
    sheet = read(
        gca_file(
            {"name": "Troll", "level": 1, "ref": tags(pkids="7, 8")},
            {
                "key": 8,
                "name": "Regeneration",
                "level": 3,
                "calcs": tags(levelnames="Slow, Regular, Fast"),
                "modifiers": gca_modifiers({"name": "Bane", "nameext": "Acid"}),
                "usernotes": "Itches",
                "ref": tags(page="B80"),
                "conditionals": bonus,
            },
            skills=[{"name": "Kicking", "nameext": "Karate", "type": "Tech/H", "level": 14}],
        )
    )
    modifiers = (TraitModifier("Fast"), TraitModifier("Bane", notes="Acid"))
    assert sheet.traits[-1] == Trait(
        "Regeneration", 3, None, modifiers, "Itches", "B80", "Troll", ("+2 to HT when asleep",)
    )
    assert sheet.skills[-1] == Skill("Kicking (Karate)", 14, "Karate")


def test_an_export():
    sheet = read(
        export_file(
            {"name": "Advantages", "uuid": "a"},
            {"name": "Troll", "uuid": "b", "parentuuid": "a"},
            {
                "name": "Berserk [CR: 9; Battle Rage (in any fight; always)]",
                "parentuuid": "b",
                "text": "Howls. Page Ref: B124",
            },
            skills=[
                {"name": "Kicking (Karate)", "type": "Tech/H", "level": 14},
                {"name": "Fast-Draw (Knife)", "type": "DX/E", "level": 14},
            ],
        )
    )
    rage = (TraitModifier("Battle Rage", notes="in any fight; always"),)
    assert sheet.traits == (
        Trait("Troll", modifiers=()),
        Trait("Berserk", 1, 9, rage, "Howls.", "B124", "Troll"),
    )
    assert [each.technique_of for each in sheet.skills] == ["Karate", ""]


def test_a_level_may_be_written_into_a_name():
    rows = [{"name": each} for each in ("Hard to Kill 2", "Agent 99", "Tough Skin")]
    sheet = read(gcs_file(*rows))
    assert [(x.name, x.level) for x in sheet.traits[:2]] == [("Hard to Kill", 2), ("Agent 99", 1)]
    assert sheet.body.center.dr == 0


def test_a_stat_block():
    sheet = read(HEAD + "Traits: Berserk (9), Fit, Luck (15)\nTechniques: Kicking (Karate)-14")
    assert [(x.self_control, x.modifiers) for x in sheet.traits] == [(9, ()), *[(None, ())] * 2]
    assert sheet.skills == (Skill("Kicking (Karate)", 14, "Karate"),)


def test_names_are_spelled_one_way_and_some_list_their_parts():
    written = ["Fit, Very", "Luck, Extraordinary", "extra attacks", "Enhanced Time Sense"]
    tolerance = {"name": "Injury Tolerance", "notes": "It is homogeneous and has no blood"}
    sheet = read(gcs_file(*({"name": each} for each in written), tolerance))
    assert names(sheet) == [
        *("Very Fit", "Extraordinary Luck", "Extra Attack", "Enhanced Time Sense"),
        *("Combat Reflexes", "Injury Tolerance", "Homogenous", "No Blood"),
    ]
    assert (sheet.tolerance, sheet.defense_bonus) == ("homogenous", 1)


@pytest.mark.parametrize(
    ("text", "fp"),
    [("FP 9", 9), ("FP 0", None), ("FP N/A", None), ("FP 9\nTraits: Machine", None)],
)
def test_who_has_no_fp(text, fp):
    assert read(HEAD + text).fp == fp


def test_a_spirit_with_no_hp_is_given_one():
    sheet = read("Wisp\nST 0; DX 12; IQ 8; HT 12; HP 0")
    assert (sheet.st, sheet.hp) == (0, 1)
    assert "no HP" in sheet.warnings[0]


@pytest.mark.parametrize(("count", "kept"), [(1, LONGEST_NOTES), (300, 400)])
def test_long_notes_are_cut_and_the_file_still_opens(count, kept):
    sheet = read(gcs_file(*[{"name": "Saga", "local_notes": "long ago " * 500}] * count))
    assert {len(each.notes) for each in sheet.traits} == {kept}
    assert sheet.warnings[-1] == f"The notes of traits are cut to {kept:,} characters."


def test_the_printed_sheet_says_how_far_each_trait_and_spell_is_played():
    document = gcs.caster()
    document["traits"] = [{"name": each} for each in ("Fit", "Moon Sense", "Wealth")]
    more = ({"name": each, "calc": {"level": 12}} for each in ("Seek Water", "Moon Call"))
    document["spells"][2:] = more
    summary = sheet_summary(read_character(gcs.saved(document)))
    assert [each["support"] for each in summary["traits"]] == ["automated", "reminder", "none"]
    supports = [each["support"] for each in summary["spells"]]
    assert supports == ["automated", "automated", "none", "reminder"]


def test_the_printed_sheet_has_the_files_own_dr_and_fp():
    rows = resistance(6, dr_bonus(), limited="Fire"), {"name": "Machine"}
    sheet = read_character(gcs_file(*rows, totals={"all": 6}))
    summary = sheet_summary(sheet)
    assert (summary["dr"]["torso"], summary["fp"], sheet.body.center.dr, sheet.fp) == (
        6,
        12,
        0,
        None,
    )


def test_a_newer_file_brings_modifiers_to_an_old_sheet_and_keeps_what_the_gm_gave():
    fireproof = resistance(6, dr_bonus(), limited="Fire")
    file = read_character(gcs_file(fireproof, {"name": "Zäh"}, {"name": "Odd"}, totals={"all": 6}))

    def with_dr(sheet, **figures):
        places = tuple(replace(each, **figures) for each in sheet.body.locations)
        return replace(sheet, body=replace(sheet.body, locations=places))

    base = with_dr(replace(file, traits=tuple(Trait(x.name, x.level) for x in file.traits)), dr=6)
    own = (FlagElement(flag="flies"),)
    traits = (base.traits[0], Trait("Zäh", means="Fit"), Trait("Odd", elements=own))
    ours = with_dr(replace(base, traits=traits), dr=0, dr_against={"burn": 6})
    sheet = merged(replace(base, traits=base.traits[:2]), ours, file)
    assert sheet.traits[0] == file.traits[0]
    assert (sheet.traits[1].means, sheet.traits[2].elements) == ("Fit", own)
    assert [dr_of(sheet, each) for each in ("cut", "burn")] == [0, 6]
