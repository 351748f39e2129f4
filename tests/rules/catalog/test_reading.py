"""Reminders, sheets of older releases, and text that is too long."""

import pytest

from rules.catalog.reading import makeup_of, read
from rules.catalog.suggestions import MOST, likely_entries
from rules.catalog.trait import Trait, TraitModifier
from rules.elements.facts import facts
from rules.elements.kinds import ReminderElement
from tests.rules.catalog.spelling import played, spelled


def test_a_reminder_is_in_the_files_own_words() -> None:
    trait = spelled("Bloodlust", "Orcs|and goblins", notes="A feud", self_control=9)
    [row] = read(trait).rows
    assert row.label == "Bloodlust (9)"
    assert row.element == ReminderElement(
        on="felling", text="Orcs (and goblins); A feud", page="B125"
    )


def test_a_bound_name_is_read_with_its_own_modifiers() -> None:
    trait = spelled("Vulnerabilidade", "Fogo", "x3", means="Vulnerability")
    assert played(trait) == ["wounding x3 fire"]


@pytest.mark.parametrize(
    ("name", "would_gain"),
    [
        ("Vulnerability", True),
        ("Damage Resistance", True),
        ("Unkillable", True),
        ("Regeneration (Fast)", True),
        ("Frostbloom", True),
        ("Vulnerability (Fire x2)", False),
        ("High Pain Threshold", False),
        ("Appearance", False),
    ],
)
def test_an_old_trait_says_whether_a_reimport_would_bring_more(name: str, would_gain: bool) -> None:
    assert read(Trait(name)).wants_reimport == would_gain
    assert not read(Trait(name, modifiers=())).wants_reimport


def test_an_old_row_whose_parts_are_rows_of_their_own_does_not_nag() -> None:
    heading = Trait("Injury Tolerance")
    assert makeup_of((heading,)).rows("wounded")
    assert set(makeup_of((heading, Trait("Unliving"), Trait("DR", 4))).filed) == {"unliving"}


def test_a_meta_trait_gives_way_to_the_parts_that_its_file_lists() -> None:
    whole = spelled("Meta-Trait: Body of Ice")
    part = spelled("Vulnerability (Fire x3)", within=whole.name)
    assert makeup_of((whole,)).amount("wounding", 1, facts("source:fire")) == 2
    assert makeup_of((whole, part)).amount("wounding", 1, facts("source:fire")) == 3


def test_old_limited_dr_is_not_added_to_a_body_that_may_count_it() -> None:
    assert played(Trait("DR (Limited, Fire)", 5)) == []


def test_levels_add_up_and_the_rest_counts_once() -> None:
    names = ("Hard to Subdue", "Hard to Subdue", "Rapid Healing", "Very Rapid Healing")
    makeup = makeup_of(tuple(map(spelled, names)))
    assert [row.entry for row in makeup.filed["check"]] == [
        "hard_to_subdue", "hard_to_subdue", "rapid_healing",
    ]  # fmt: skip


@pytest.mark.parametrize("filler", ["(", "@", "not ", "fire, ", "x2 ", "-1", " ", "a", ";"])
def test_only_so_much_of_a_text_is_looked_at(filler: str) -> None:
    """Each pattern then has a bounded text to work on, whatever the file's size."""
    long = filler * 2000 + " Limited, Acid"
    trait = Trait(f"DR ({long})", modifiers=(TraitModifier(long, notes=long),) * 100, notes=long)
    assert (played(trait), read(trait).is_partial) == (["dr counted"], True)
    assert len(likely_entries(trait)) <= MOST


def test_a_note_too_long_to_read_is_left_to_the_gm() -> None:
    trait = spelled("Regeneration", "Fast", notes="It is old. " * 200 + "Not vs. fire.")
    assert read(trait).is_partial


@pytest.mark.parametrize(
    ("trait", "entry"),
    [
        (Trait("Regeneração", page="B80, P70"), "regeneration"),
        (Trait("Высокий болевой порог", page="B59"), "high_pain_threshold"),
        (Trait("Combat Reflexs"), "combat_reflexes"),
        (Trait("Iron Hide (Damage Resistance)"), "damage_resistance"),
    ],
)
def test_an_unknown_trait_has_likely_entries(trait: Trait, entry: str) -> None:
    assert read(trait).entry is None
    assert entry in likely_entries(trait)


def test_nothing_is_suggested_without_a_likeness() -> None:
    assert likely_entries(Trait("Zzyzx", page="XYZ3")) == ()
