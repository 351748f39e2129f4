"""B426."""

import pytest

from tests.support.fight import ANA, GM, duel

MISS, PARRIED = 15, (10, 5)


def fought(seconds, rolls=(MISS,), gear="Pack", **mira):
    """Mira, at Medium encumbrance, has attacked once."""
    fight, first, second = duel(mira)
    armor = {"state": "equipped", "armor": {"dr": 1, "locations": ["torso"]}}
    fight.do(GM, "add_item", character=first, name=gear, pounds=50, **armor)
    fight.attack(ANA, first, second, *rolls)
    for _ in range(2 * seconds - 1):
        fight.do(GM, "end_turn")
    return fight, first, second


@pytest.mark.parametrize(
    ("seconds", "mira", "ending", "lost"),
    [
        (14, {}, {}, 3),
        (10, {}, {}, 0),
        (11, {}, {}, 3),
        (14, {}, {"fatigue": False}, 0),
        (14, {}, {"hot_day": True}, 4),
        (14, {"gear": "Steel Breastplate"}, {"hot_day": True}, 5),
        (14, {"traits": ["Very Fit"]}, {}, 2),
        (14, {"traits": ["Unfit"]}, {}, 6),
    ],
)
def test_what_a_fight_costs(seconds, mira, ending, lost):
    fight, id, orc = fought(seconds, **mira)
    fight.do(GM, "end_encounter", **ending)
    assert (10 - fight[id].fp, fight[orc].fp) == (lost, 10)


def test_a_defense_counts_and_the_card_tells_only_her_own_sums():
    fight, _, orc = fought(14, PARRIED)
    fight.do(GM, "end_encounter")
    assert fight[orc].fp == 9
    assert fight.news(ANA).endswith("Mira loses 3 FP to battle fatigue.")
    (working,) = fight.cards(ANA)[-1].workings
    assert working.text == "Mira: after 14 seconds, FP for a long fight 1, +2 encumbrance = 3"


def test_one_who_leaves_pays_then_and_only_then():
    fight, mira, _ = fought(14)
    fight.do(GM, "leave_encounter", character=mira)
    fight.do(GM, "join_encounter", characters=[mira])
    fight.do(GM, "end_encounter")
    assert fight[mira].fp == 7
