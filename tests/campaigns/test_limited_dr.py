"""DR that is limited counts once, and only against what it is limited to."""

import msgspec
import pytest

from campaigns.importers import read_character
from combat.engine.core import unions
from combat.engine.features.campaign.commands import ImportCharacter
from rules.catalog.reading import read as reading_of
from tests.support.fight import GM, Fight
from tests.support.files import gcs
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

HIDE = resistance(4, dr_bonus())
HARMS = ("cut", "burn", "burn cold")


def against_each(sheet, where="torso"):
    return [dr_of(sheet, each, where) for each in HARMS]


@pytest.mark.parametrize("states_totals", [True, False])
@pytest.mark.parametrize(
    ("trait", "totals"),
    [
        (resistance(18, dr_bonus(), limited="Heat/Fire"), {"all": 22}),
        (resistance(18, dr_bonus(), limited="Heat/Fire"), {"all": 4}),  # totals that are stale
        (resistance(18, dr_bonus("Fire"), limited="Fire"), {"all": 4, "Fire": 18}),
        (resistance(18, dr_bonus("fire"), limited="@Attack@"), {"all": 4, "fire": 18}),
        (resistance(18, limited="Fire"), {"all": 4}),
        ({"name": "DR 18 (Limited, Fire)"}, {"all": 4}),
        (resistance(18, dr_bonus("fire")), {"all": 4, "fire": 18}),
        (resistance(18, dr_bonus(), local_notes="Vs. fire only"), {"all": 22}),
        (resistance(9, dr_bonus(amount=2), limited="Fire"), {"all": 22}),
        (resistance(18, dr_bonus("fire"), name="Salamander Blood"), {"all": 4, "fire": 18}),
        (resistance(18, dr_bonus(), name="Salamander Blood", limited="Fire"), {"all": 22}),
    ],
)
def test_every_way_that_gcs_has_it(trait, totals, states_totals):
    sheet = read(gcs_file(HIDE, trait, totals=totals if states_totals else None))
    assert (sheet.body.center.dr, sheet.body.center.dr_against, sheet.warnings) == (4, {}, ())
    assert against_each(sheet) == [4, 22, 4]
    assert (against_each(sheet, "skull"), against_each(sheet, "eye")) == ([6, 24, 6], [0, 0, 0])


@pytest.mark.parametrize(
    "trait",
    [
        resistance(5, dr_bonus(places=["torso", "vitals"]), limited="Cold"),
        resistance(5, limited="Cold", local_notes="Torso only"),
    ],
)
def test_it_counts_only_where_it_is(trait):
    sheet = read(gcs_file(trait))
    assert [dr_of(sheet, "burn cold", each) for each in ("torso", "vitals", "arm")] == [5, 5, 0]


def test_a_limit_that_is_not_known_stops_nothing_and_the_gm_is_reminded():
    sheet = read(gcs_file(resistance(5, dr_bonus(), limited="Gossip"), totals={"all": 5}))
    assert (against_each(sheet), reading_of(sheet.traits[0]).support) == ([0, 0, 0], "reminder")


@pytest.mark.parametrize(("is_on", "dr"), [(True, 5), (False, 0)])
def test_a_switch_is_heeded(is_on, dr):
    trait = resistance(5, dr_bonus(switchable=True), limited="Fire", switched_on=is_on)
    sheet = read(gcs_file(trait))
    assert (against_each(sheet), len(sheet.warnings)) == ([0, dr, 0], not is_on)


@pytest.mark.parametrize("modifiers", [[], [{"name": "Bane", "local_notes": "Silver"}]])
def test_a_bane_is_taken_off_once_though_a_feature_has_it_too(modifiers):
    hide = resistance(6, dr_bonus(), dr_bonus("silver", -1), modifiers=modifiers)
    sheet = read(gcs_file(HIDE, hide, totals={"all": 10, "silver": -6}))
    assert [dr_of(sheet, each) for each in ("cut", "cut silver")] == [10, 4]


def test_hardened_dr_stays_in_the_body_and_has_its_places():
    shell = resistance(6, dr_bonus(places=["skull", "torso"]), modifiers=[{"name": "Hardened"}])
    sheet = read(gcs_file(shell))
    assert (sheet.body.center.dr, set(sheet.traits[0].places)) == (6, {"skull", "torso"})


def test_a_traits_split_by_damage_type_stays_in_the_body():
    sheet = read(gcs_file(resistance(4, dr_bonus(), dr_bonus("crushing", 1))))
    assert (sheet.body.center.dr_against, dr_of(sheet, "cr"), len(sheet.traits)) == (
        {"cr": 8},
        8,
        1,
    )


@pytest.mark.parametrize("totals", [None, {"all": 0}, {"all": 3}])
def test_dr_with_no_features_is_counted_once(totals):
    membrane = {"name": "Nictitating Membrane", "levels": 2}
    sheet = read(gcs_file(resistance(3, local_notes="Tough Skin"), membrane, totals=totals))
    assert [dr_of(sheet, "cut", each) for each in ("torso", "skull", "eye")] == [3, 5, 2]


def test_an_items_limited_dr_stops_no_sword():
    bonus = {"type": "dr_bonus", "amount": 5, "locations": ["torso"]}
    ring = gcs.item("Ring", 0, features=[bonus], modifiers=[{"name": "Limited (Fire and Cold)"}])
    sheet = read(gcs_file(equipment=[ring], totals={"all": 5}))
    assert [dr_of(sheet, each) for each in ("cut", "burn")] == [0, 5]
    assert sheet.warnings == ('DR against "cold" is left to the GM: it is no damage type.',)
    cloak = gcs.item("Cloak", 0, features=[bonus], local_notes="Only against fire.")
    (told,) = read(gcs_file(equipment=[cloak])).warnings
    assert told.startswith('Cloak says "Only against fire"')


@pytest.mark.parametrize("stated", [0, 3, 13])
def test_gca_whatever_its_totals_count(stated):
    limit = gca_modifiers({"name": "Limited", "nameext": "Cold"})
    hide = {"name": "Damage Resistance", "level": 3}
    sheet = read(gca_file(hide, hide | {"level": 10, "modifiers": limit}, dr=stated))
    assert (against_each(sheet), against_each(sheet, "arm")) == ([7, 7, 17], [3, 3, 13])
    assert dr_of(sheet, "cr") == 5


@pytest.mark.parametrize("stated", [0, 3, 13, "3/13"])
@pytest.mark.parametrize(
    "row",
    [
        {"name": "Damage Resistance 10 [Limited (Cold)]"},
        {"name": "Damage Resistance 10", "notes": "Limited (Cold)"},
        {"name": "Damage Resistance (10) (Limited: Cold, -40%)"},
    ],
)
def test_an_export_whatever_its_totals_count(row, stated):
    sheet = read(export_file({"name": "Damage Resistance 3"}, row, dr=stated))
    assert (against_each(sheet), dr_of(sheet, "cr"), sheet.warnings) == ([3, 3, 13], 3, ())


@pytest.mark.parametrize(
    ("text", "drs"),
    [
        ("DR 4 (22 vs. fire)", [4, 22, 4]),
        ("Traits: DR 4 (22 vs. fire)", [4, 22, 4]),
        ("DR 10 vs. cold", [0, 0, 10]),
        ("DR 10 (cold)", [0, 0, 10]),
        ("DR 4 (9 vs. fire and cold)", [4, 9, 9]),
        ("DR 4 (9 vs. fire, 6 vs. cold)", [4, 9, 6]),
        ("DR 9 (2 vs. cold)", [9, 9, 2]),
        ("DR 9 (Bane, Fire)", [9, 0, 9]),
        ("DR 4 (22 vs. fire)\nTraits: DR 18 (Limited, Heat/Fire)", [4, 22, 4]),
        ("DR 4 (22 vs. burning)\nTraits: DR 18 (Limited, Fire)", [4, 22, 4]),
        ("DR 22\nTraits: DR 4; DR 18 (Limited, Fire)", [4, 22, 4]),
        ("DR 4\nTraits: Damage Resistance 10 vs. cold", [4, 4, 14]),
        ("DR 6 (not vs. fire)\nTraits: DR 4 (Bane, Fire); DR 2", [6, 0, 6]),
        ("Traits: DR 4 (not vs. fire); DR 2", [6, 2, 6]),
        ("DR 2 (6 vs. cutting)\nTraits: DR 4 (Limited, Cutting)", [6, 2, 2]),
    ],
)
def test_a_stat_block(text, drs):
    sheet = read(HEAD + text)
    assert (against_each(sheet), sheet.warnings) == (drs, ())


def test_a_stated_dr_that_is_hardened_becomes_a_trait():
    sheet = read(HEAD + "DR 8 (Hardened 2)\nTraits: Nictitating Membrane 3")
    assert (sheet.body.center.dr, sheet.body.find("eye").dr, sheet.warnings) == (8, 3, ())
    assert (sheet.makeup.amount("hardened_dr"), sheet.makeup.amount("hardening")) == (8, 2)


@pytest.mark.parametrize(
    ("monster", "damage", "injury"),
    [
        ("flame-lord", "10 cut", 9),
        ("flame-lord", "20 burn", 0),
        ("flame-lord", "10 burn cold", 12),
        ("werewolf", "19 cr", 4),
        ("werewolf", "10 cut silver", 30),
        ("frost-atronach", "20 cr", 12),
        ("frost-atronach", "18 burn cold", 0),
        ("frost-atronach", "19 burn cold", 1),
        ("daedroth", "12 cut", 6),
        ("daedroth", "5 cr", 1),
        ("as-sharak", "130 cr", 128),
        ("as-sharak", "6 tox", 0),
        ("nest-scorpion", "12 cut", 2),
    ],
)
def test_real_monsters_at_the_table(samples, monster, damage, injury):
    fight, raw = Fight(), (samples / f"monsters/{monster}.gcs").read_bytes()
    fight.run(GM, ImportCharacter(read_character(raw)), None)
    blow = {"type": "damage", "target": len(fight.log), "damage": damage, "location": "torso"}
    hurt = fight.run(GM, msgspec.convert(blow, unions.PublicCommand), lambda: 1)
    assert hurt.wound_taken.injury == injury


@pytest.mark.parametrize(
    "notes",
    ["Only 2 against impaling", "DR 8 vs. crushing", "Doubled against fire", "+5 vs fire"],
)
def test_another_figure_in_its_notes_leaves_it_whole_and_the_gm_is_reminded(notes):
    sheet = read(gcs_file(resistance(4, dr_bonus(), local_notes=notes)))
    assert (against_each(sheet), reading_of(sheet.traits[0]).is_partial) == ([4, 4, 4], True)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ({"local_notes": "No DR against fire"}, [4, 0, 4]),
        ({"local_notes": "+4 vs. fire"}, [0, 4, 0]),
        ({"modifiers": [{"name": "Limited (Fire)"}, {"name": "Limited (Cold)"}]}, [0, 4, 4]),
    ],
)
def test_all_that_it_is_against_is_read(words, expected):
    sheet = read(gcs_file(resistance(4, dr_bonus(), **words)))
    assert (against_each(sheet), reading_of(sheet.traits[0]).is_partial) == (expected, False)


@pytest.mark.parametrize(
    "file",
    [
        gcs_file(resistance(4, local_notes="Limited to torso")),
        gcs_file(resistance(4, limited="Torso")),
        HEAD + "Traits: Damage Resistance 4 (Limited to torso)",
    ],
    ids=["notes", "modifier", "stat block"],
)
def test_limited_to_a_part_is_partial(file):
    sheet = read(file)
    assert [dr_of(sheet, "cut", each) for each in ("torso", "arm")] == [4, 0]
    assert not reading_of(sheet.traits[0]).is_partial


@pytest.mark.parametrize("features", [[], [dr_bonus()]])
@pytest.mark.parametrize(
    ("more", "expected"),
    [([], [4, 4, 4]), (["Limited (Fire)"], [0, 4, 0]), (["Bane (Fire)"], [4, 0, 4])],
)
def test_a_force_field_covers_the_eyes(features, more, expected):
    modifiers = [{"name": each} for each in ("Force Field", *more)]
    sheet = read(gcs_file(resistance(4, *features, modifiers=modifiers)))
    assert against_each(sheet, "eye") == against_each(sheet) == expected
