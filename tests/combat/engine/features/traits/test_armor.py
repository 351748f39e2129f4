"""DR that has limits, and wounds that a trait makes worse or less."""

import pytest

from tests.support.fight import ANA, GM
from tests.support.monsters.creatures import STEADY, hurt, injury, monster

BIG = {"st": 100, "hp": 100}
FIREPROOF = "Damage Resistance 18 (Limited, Heat/Fire)"


@pytest.mark.parametrize(
    ("traits", "dr", "damage", "taken"),
    [
        ([FIREPROOF], 4, "10 cut", 9),
        ([FIREPROOF], 4, "20 burn", 0),
        ([FIREPROOF], 4, "20 burn magic", 0),
        ([FIREPROOF, "Vulnerability (Cold x2)"], 4, "10 burn cold", 12),
        (["Damage Resistance 15 (Bane, Silver)"], 15, "19 cr", 4),
        (
            ["Damage Resistance 15 (Bane, Silver)", "Vulnerability (Silver)"],
            15,
            "10 cut silver",
            30,
        ),
        (["Vulnerability (Cutting x3)"], 0, "5 cut", 22),  # rounded once
        (["Vulnerability (Acid)"], 0, "4 cor", 8),
        (["Damage Reduction 2"], 4, "12 cut", 6),
        (["Damage Reduction 2"], 4, "5 cr", 1),
        (["Damage Reduction 4"], 0, "9 cr", 3),
        (["Immunity to Poison"], 0, "6 tox", 0),
        (["Immunity to Poison"], 0, "6 cut poison", 9),
        (["Immunity to Disease"], 0, "6 tox", 6),
        (["Damage Resistance 10 (Hardened 1)"], 10, "12(2) cr", 2),
        (["Damage Resistance 10 (Hardened 2)"], 10, "12(5) cr", 7),
        (["Damage Resistance 10 (Hardened 1)"], 20, "20(2) cr", 5),  # worn DR is not hardened
        (["Damage Resistance 200 (Hardened 1)"], 200, "12(∞) cr", 10),
        (["Insubstantiality (Always On)"], 0, "30 cr", 0),
        (["Insubstantiality (Always On)"], 0, "3 cr magic", 3),
    ],
)
def test_what_a_blow_comes_to(traits, dr, damage, taken):
    fight, id = monster(*traits, dr=dr, **BIG)
    assert injury(fight, id, damage) == taken


def test_blunt_trauma_is_reduced_too():
    fight, id = monster("Damage Reduction 2", dr=20, flexible=True, **BIG)
    assert injury(fight, id, "20 cut") == 1


def test_the_card_names_each_trait_in_its_sums_and_the_event_keeps_them():
    traits = (FIREPROOF, "Vulnerability (Fire x2)", "Damage Reduction 3")
    fight, id = monster(*traits, dr=2, **BIG)
    applied = hurt(fight, id, "26 burn").wound_taken.arithmetic.applied
    assert [(each.entry, each.at, each.value) for each in applied] == [
        ("damage_resistance", "dr", "+18"),
        ("vulnerability", "wounding", "2"),
        ("damage_reduction", "injury", "1/3"),
    ]
    sums = [(each.label, each.text, each.result) for each in fight.cards(GM)[-1].workings]
    assert ("Armor", "DR 20 (+18 Damage Resistance (Limited, Heat/Fire))", "20") in sums
    assert ("Damage Reduction", "12 × 1/3", "4") in sums
    assert any(text.endswith("× 2 (Vulnerability (Fire x2))") for _, text, _ in sums)


def test_semi_ablative_dr_loses_a_point_for_each_ten_of_damage():
    fight, id = monster("Damage Resistance 8 (Semi-Ablative)", dr=8, **BIG)
    assert [injury(fight, id, "20 cr"), injury(fight, id, "9 cr")] == [12, 3]
    assert injury(fight, id, "9 cr") == 3


def test_ablative_dr_loses_what_it_stops_and_worn_armor_loses_nothing():
    fight, id = monster("Damage Resistance 6 (Ablative)", dr=9, **BIG)
    assert [injury(fight, id, f"{damage} cr") for damage in (3, 7, 7, 7)] == [0, 0, 2, 4]
    assert injury(fight, id, "7 cr") == 4


def test_worn_dr_grows_back_with_rest_though_he_is_not_hurt():
    fight, id = monster("Damage Resistance 6 (Ablative)", dr=6)
    hurt(fight, id, "2 cr")
    fight.do(GM, "advance_time", STEADY, STEADY, seconds=3 * 86400, resting=True)
    assert fight.effects(id) == []


def test_a_player_is_not_shown_worn_dr():
    fight, id = monster("Damage Resistance 6 (Ablative)", dr=6)
    fight.do(GM, "start_encounter", characters=[id])
    hurt(fight, id, "2 cr")
    shown = [
        [each.name for each in fight.view(who).characters[str(id)].effects] for who in (GM, ANA)
    ]
    assert shown == [["2 DR worn away"], []]
    assert "effect_began" not in [each.type for each in fight.seen(ANA)]


def test_the_skinny_are_knocked_back_sooner():
    fight, id = monster("Skinny", dr=10)
    assert hurt(fight, id, "6 cr", STEADY).wound_taken.arithmetic.knockback == 1


def test_a_part_that_he_lacks_cannot_be_hit():
    fight, id = monster("No Neck", **BIG)
    assert (
        fight.refusal(GM, "damage", target=id, damage="1 cr", location="neck") == "unknown_location"
    )
    assert hurt(fight, id, "4 cut", 17, location="random").wound_taken.location == "torso"
