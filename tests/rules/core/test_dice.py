import pytest

from rules.core.dice import dice_text, swing, thrust
from rules.core.scores import (
    encumbered_move,
    encumbrance_level,
    range_penalty,
    repeated_parry_penalty,
)

# B16
STRENGTH = """1 1d-6 1d-5 | 8 1d-3 1d-2 | 9 1d-2 1d-1 | 10 1d-2 1d | 12 1d-1 1d+2 | 13 1d 2d-1
| 14 1d 2d | 19 2d-1 3d+1 | 26 2d+2 5d | 27 3d-1 5d+1 | 30 3d 5d+2 | 40 4d+1 7d-1 | 44 4d+1 7d-1
| 45 5d 7d+1 | 50 5d+2 8d-1 | 95 10d+2 12d+2 | 100 11d 13d | 109 11d 13d | 120 13d 15d"""


@pytest.mark.parametrize("row", STRENGTH.split("|"), ids=str.strip)
def test_thrust_and_swing(row):
    st, *expected = row.split()
    assert [dice_text(thrust(int(st))), dice_text(swing(int(st)))] == expected


def test_range_takes_the_next_step_up():  # B550
    table = {0: 0, 2: 0, 3: -1, 4: -2, 10: -4, 11: -5, 20: -6, 100: -10, 101: -11, 1000: -16}
    assert {yards: range_penalty(yards) for yards in table} == table


def test_encumbrance():  # B17
    assert [encumbrance_level(load, 20) for load in (20, 21, 60, 120, 121)] == [0, 1, 2, 3, 4]
    assert [encumbered_move(4, level) for level in range(5)] == [4, 3, 2, 1, 1]


def test_a_third_parry():  # B376
    skills = [(False, False), (True, False), (False, True), (True, True)]
    assert [repeated_parry_penalty(2, *each) for each in skills] == [-8, -4, -4, -2]
