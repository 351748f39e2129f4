from itertools import product

import pytest

from rules.core.odds import chances
from rules.damage import explosions
from rules.damage.notation import read_damage
from rules.odds.blast_table import blast_table


@pytest.mark.parametrize(
    ("st", "pounds", "yards"),
    [(10, 1, 35), (10, 1.1, 25), (12, 1, 42), (8, 1, 20), (10, 20, 6), (10, 161, 0)],
)
def test_throwing_distance(st, pounds, yards):
    """B355."""
    assert explosions.throwing_yards(st, pounds) == yards


@pytest.mark.parametrize(
    ("missed_by", "thrown", "yards"), [(3, 10, 3), (0, 10, 1), (7, 10, 5), (9, 7, 4), (4, 0, 1)]
)
def test_scatter(missed_by, thrown, yards):
    assert explosions.scatter_yards(missed_by, thrown) == yards


@pytest.mark.parametrize(
    ("text", "radii"),
    [
        ("8d cr ex [3d]", (16, 15)),
        ("5dx2 cr ex", (20, -1)),
        ("14 cr ex", (8, -1)),
        ("1d cr [1d]", (-1, 5)),
    ],
)
def test_radii(text, radii):
    damage = read_damage(text)
    assert (explosions.blast_radius(damage), explosions.fragment_radius(damage)) == radii


def test_the_chances_of_3d():
    assert [round(216 * chances(3)[total]) for total in (3, 7, 10, 18)] == [1, 15, 27, 1]


def test_the_table_agrees_with_counting_every_roll():
    rows = blast_table(read_damage("3d cr ex [1d]"))
    totals = [sum(faces) for faces in product(range(1, 7), repeat=3)]
    assert [(row.yards, row.divisor, row.fragment_skill) for row in rows] == [
        *((0, 1, 15), (1, 3, 15), (2, 6, 15), (3, 9, 14), (4, 12, 13), (5, 15, 13), (6, 18, None))
    ]
    shard = sum(face * 3 // 2 for face in range(1, 7)) / 6
    for row in rows:
        skill = row.fragment_skill or 0
        hits = sum(1 + (skill - total) // 3 for total in totals if total <= skill) / 216
        blast = sum(total // row.divisor for total in totals) / 216
        assert row.mean_injury == pytest.approx(blast + hits * shard, abs=1e-4)


def test_fragments_may_outreach_the_blast():
    last = blast_table(read_damage("2d cr ex [2d]"))[-1]
    assert (last.yards, last.divisor, last.fragment_skill) == (10, None, 11)
