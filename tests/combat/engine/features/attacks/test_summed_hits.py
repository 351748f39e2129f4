"""A card, or a victim's row, tells the outcome of several hits once."""

import pytest
from msgspec.structs import replace

from tests.support.fight import ANA, GM, duel
from tests.support.grenades import card

PASSES, FAILS, FAILS_BADLY = 8, 12, 16
TWO_FRAGMENTS = 11
THREE_HITS, NO_DODGE = 11, 15


def fragged(*knockdowns):
    """Each fragment is a major wound, and the blast is harmless."""
    fight, _, orc = duel(orc={"hp": 20})
    fight.do(GM, "adjust", character=orc, hp=20)
    fight.do(GM, "set_rules", rules={"explosions": {"fragment_location": "torso"}})
    blast = {"victims": [{"character": orc, "yards": 1}], "awareness": "unaware"}
    fight.do(GM, "set_off", TWO_FRAGMENTS, *knockdowns, damage="2 cr ex [8 cut]", **blast)
    return fight


def burst(damage, *rolls, riders=(), **orc):
    gun = {"name": "Gun", "stats": {"rate_of_fire": "3", "recoil": "1"}, "riders": riders}
    fight, mira, second = duel({"damage": damage, "delivery": "shot", "weapon": gun}, orc)
    fight.attack(ANA, mira, second, THREE_HITS, NO_DODGE, *rolls, shots=3)
    return [each for each in card(fight).notes if each != "3 shots."]


@pytest.mark.parametrize("viewer", [GM, ANA])
@pytest.mark.parametrize(
    ("knockdowns", "outcome"),
    [
        ((FAILS, PASSES), "Orc is stunned and on the ground."),
        ((PASSES, FAILS), "Orc is stunned and on the ground."),
        ((PASSES, PASSES), "Orc is not stunned."),
        ((FAILS, FAILS_BADLY), "Orc is unconscious."),
    ],
)
def test_two_knockdown_rolls_have_one_outcome(knockdowns, outcome, viewer):
    (row,) = card(fragged(*knockdowns), viewer).victims
    assert [each for each in row.notes if each.startswith("Orc is")] == [outcome]
    assert len(row.fragments) == 2


def test_one_who_was_stunned_before_the_blow_is_not_told_otherwise():
    fight, _, orc = duel()
    fight.do(GM, "adjust", character=orc, add=["stunned"])
    fight.do(GM, "damage", PASSES, target=orc, damage="6 tox")
    assert card(fight).notes == []


def test_a_bursts_knockback_is_added_up_and_a_fall_outweighs_a_kept_footing():
    assert burst("8 cr", PASSES, PASSES, FAILS, hp=100) == [
        "Orc is knocked back 3 yards.",
        "Orc is on the ground.",
    ]


def test_a_bursts_doses_of_poison_are_added_up():
    venom = {"name": "Venom", "damage": "2 tox", "resist": {}}
    notes = burst("1 pi", FAILS, PASSES, FAILS, riders=[venom], hp=100)
    assert notes == ["Venom: Orc takes 4 injury."]


def test_a_burst_of_afflictions_is_not_resisted_if_one_is_not():
    assert burst("HT aff", PASSES, FAILS, PASSES, FAILS) == ["Orc is stunned."]


def test_a_card_from_an_older_log_keeps_its_words():
    fight = fragged(FAILS, PASSES)
    fight.log[:] = [
        replace(each, event=replace(each.event, conditions=None))
        if each.event.type == "wound_taken"
        else each
        for each in fight.log
    ]
    assert card(fight).victims[0].notes[-1] == "Orc is not stunned."
