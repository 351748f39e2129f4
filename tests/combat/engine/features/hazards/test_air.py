"""B351, B370, B436."""

import pytest

from tests.support.fight import ANA, GM, duel
from tests.support.hazards import borne, camp, checks, outlook, wait


def test_fourteen_seconds_without_air():
    fight, mira, _ = camp(fp=11)
    fight.do(GM, "suffocate", characters=[mira])
    assert checks(wait(fight, 10)) == []
    assert checks(wait(fight, 1, 9)) == [("resist", 10)]
    wait(fight, 3, 9, 9, 11)
    assert (fight[mira].fp, fight[mira].hp, fight[mira].conditions) == (-3, 7, ("unconscious",))


@pytest.mark.parametrize(
    ("seconds", "rolls", "effects"),
    [(120, (), []), (121, (10,), []), (121, (11,), ["Brain damage"])],
)
def test_more_than_two_minutes_may_cost_a_point_of_iq(seconds, rolls, effects):
    fight, mira, _ = camp(fp=300)
    fight.do(GM, "suffocate", characters=[mira])
    wait(fight, seconds)
    fight.do(GM, "suffocate", *rolls, characters=[mira], air="restored")
    assert borne(fight, mira) == effects


def test_four_minutes_kill_whatever_his_hp():
    fight, mira, _ = camp(fp=300)
    fight.do(GM, "suffocate", characters=[mira])
    wait(fight, 239)
    assert fight[mira].conditions == ()
    wait(fight, 1)
    assert fight[mira].conditions == ("dead",)


@pytest.mark.parametrize(
    ("traits", "how", "seconds"),
    [
        ([], {}, 10),
        ([], {"exertion": "mild", "deep_breath": False}, 20),
        (["Breath-Holding 2"], {"exertion": "none"}, 400),
    ],
)
def test_he_holds_his_breath_and_then_suffocates(traits, how, seconds):
    fight, mira, _ = camp(traits=traits)
    fight.do(GM, "suffocate", characters=[mira], air="held", **how)
    wait(fight, seconds + 2)
    assert (borne(fight, mira), fight[mira].fp) == (["Suffocating"], 8)


def test_one_who_does_not_breathe_is_spared():
    fight, mira, _ = camp(traits=["Doesn't Breathe"])
    assert outlook(fight, mira, "suffocate") == "Unharmed, by Doesn't Breathe."
    fight.do(GM, "suffocate", characters=[mira])
    assert borne(fight, mira) == []


def test_a_drowning_man_rolls_every_five_seconds_until_he_is_out_cold():
    fight, mira, _ = camp(skills=["Swimming 12"])
    fight.do(GM, "suffocate", characters=[mira], air="drowning")
    assert checks(wait(fight, 14, 13, 12)) == [("swimming", 12)] * 2
    assert fight[mira].fp == 9
    fight.do(GM, "adjust", character=mira, add=["unconscious"])
    wait(fight, 2)
    assert (borne(fight, mira), fight[mira].fp) == (["Suffocating"], 8)


@pytest.mark.parametrize(("dr", "fp"), [(0, 9), (5, 10)])
def test_a_choke_that_injures_suffocates_until_he_is_free(dr, fp):
    fight, mira, orc = duel({"dx": 16}, {"dr": dr})
    fight.attack(ANA, mira, orc, 10, 15, attack="grapple", location="neck")
    fight.do(GM, "end_turn")
    fight.do(ANA, "wrestle", 9, 10, character=mira, move="choke", target=orc)
    assert fight[orc].fp == fp
    fight.do(GM, "wrestle", character=mira, move="release", target=orc)
    assert borne(fight, orc) == []
