import pytest

from rules.core.checks import judge
from rules.damage.grazes import Defended, Strike, Trigger, judge_attack, judge_defense

ROLLS = range(3, 19)


# B347-348. One letter for each roll from 3 to 18: ! critical, s success, f failure, x fumble.
@pytest.mark.parametrize(
    ("skill", "row"),
    [
        (1, "!!ffffffxxxxxxxx"),
        (6, "!!ssfffffffffxxx"),
        (14, "!!ssssssssssffxx"),
        (15, "!!!ssssssssssfxx"),
        (16, "!!!!ssssssssssfx"),
        (25, "!!!!ssssssssssfx"),
    ],
)
def test_success_rolls(skill, row):
    assert "".join("xfs!"[judge(skill, roll)] for roll in ROLLS) == row


def test_a_ranged_attack_is_not_fumbled_by_a_wide_miss():  # B382
    assert "".join("xfs!"[judge(4, roll, ranged=True)] for roll in ROLLS) == "!!ffffffffffffxx"


@pytest.mark.parametrize(
    ("trigger", "score", "attack", "defense"),
    [
        (Trigger.OFF, 12, [], []),
        (Trigger.SUCCESS_0, 12, [12], [12]),
        (Trigger.CLASSIC, 12, [12], [13]),
        (Trigger.FAILURE_1, 12, [13], [13]),
        (Trigger.SUCCESS_0, 4, [], []),  # a critical success is no graze
        (Trigger.SUCCESS_0, 17, [], []),
        (Trigger.FAILURE_1, 20, [17], [17]),  # a 17 fails by 1, and an 18 is a fumble
        (Trigger.FAILURE_1, 2, [], []),
    ],
)
def test_which_rolls_graze(trigger, score, attack, defense):
    assert [roll for roll in ROLLS if judge_attack(score, roll, trigger, False).grazes] == attack
    partly = [roll for roll in ROLLS if judge_defense(score, roll, trigger) == Defended.PARTLY]
    assert partly == defense


def test_a_near_miss_strays_to_the_torso():
    assert judge_attack(10, 11, Trigger.SUCCESS_0, True) == Strike(True, grazes=False, strays=True)
    assert judge_attack(10, 11, Trigger.FAILURE_1, True) == Strike(True, grazes=True, strays=True)
    assert not judge_attack(10, 12, Trigger.FAILURE_1, True).hits
