import itertools

import pytest

from rules.core.odds import contest_odds
from rules.damage.notation import read_roll
from rules.fighting.beams import contest_score


@pytest.mark.parametrize(
    ("text", "scale", "score"),
    [
        ("10d", 1, 35),
        ("3d+1", 1, 12),
        ("6dx25", 1, 525),
        ("6dx25", 10, 53),
        ("145d+2", 10, 55),
        ("150d", 100, 7),
        ("2d", 10, 1),
        ("5d+3", 10, 5),
        ("8", 10, 8),
    ],
)
def test_dice_as_a_score(text, scale, score):
    assert contest_score(read_roll(text).dice, scale).score == score


def test_even_scores_tie_a_quick_contest_when_the_dice_match():
    totals = [sum(each) for each in itertools.product(range(1, 7), repeat=3)]
    alike = sum(one == other for one in totals for other in totals) / 216**2
    odds = contest_odds((35, 35), regular=False)
    assert (odds.win, odds.tie, odds.lose) == pytest.approx(
        ((1 - alike) / 2, alike, (1 - alike) / 2)
    )


def test_a_regular_contest_goes_to_whoever_is_first_to_succeed_alone():
    ahead, behind = 160 / 216 * 0.5, 56 / 216 * 0.5
    assert contest_odds((12, 10), regular=True).win == pytest.approx(ahead / (ahead + behind))


def test_untamed_scores_may_last_all_100_rounds():
    assert contest_odds((525, 490), regular=True).tie == pytest.approx(
        (1 - 2 * 4 * 212 / 216**2) ** 100
    )
