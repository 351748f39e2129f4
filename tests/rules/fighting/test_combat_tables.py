import pytest

from rules.character.sheet import Attack
from rules.core import contests
from rules.core.dice import dice_text, muscle_damage
from rules.damage.riders import split_damage
from rules.damage.slams import slam_dice
from rules.fighting import ranged
from rules.gear.weapons import profile_of


def test_rapid_fire():  # B373
    shots = (1, 4, 5, 8, 9, 12, 13, 16, 17, 24, 25, 49, 50, 99, 100, 200)
    bonuses = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8)
    assert tuple(map(ranged.rapid_fire_bonus, shots)) == bonuses


@pytest.mark.parametrize(
    ("scores", "tamed"),
    [((5, 3), (12, 10)), ((16, 19), (10, 13)), ((60, 50), (12, 10)), ((15, 9), (15, 9))],
)
def test_extreme_scores(scores, tamed):  # B349
    assert contests.tamed_scores(*scores) == tamed


def test_in_a_quick_contest_any_success_beats_any_failure():  # B348
    assert contests.victory(5, 5, 30, 17) > 0


@pytest.mark.parametrize(
    ("hp", "speed", "dice"),
    [(10, 2, "1d-3"), (10, 5, "1d-2"), (10, 9, "1d-1"), (14, 10, "1d"), (15, 10, "2d")],
)
def test_slam_damage(hp, speed, dice):  # B371
    assert dice_text(slam_dice(hp, speed)) == dice


@pytest.mark.parametrize(
    ("table", "st", "damage"),
    [
        ("tbone_1", 10, "1d 1d+2"),
        ("tbone_1", 15, "1d+2 2d+1"),
        ("tbone_1", 20, "2d 3d"),
        ("tbone_2", 10, "1d-2 1d"),
    ],
)
def test_t_bones_damage_for_st(table, st, damage):
    assert " ".join(map(dice_text, muscle_damage(st, table))) == damage


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ({"accuracy": "5+3", "bulk": "−4"}, {"accuracy": 5, "scope": 3, "bulk": -4}),
        ({"rate_of_fire": "3×9"}, {"rate_of_fire": 3, "pellets": 9}),
        ({"rate_of_fire": "9!"}, {"fewest_shots": 3}),
        ({"shots": "6+1(3i)"}, {"capacity": 7, "reload_turns": 3, "by_round": True}),
        ({"shots": "1,000(5)"}, {"capacity": 1000}),
        ({"shots": "T(1)"}, {"capacity": None}),
    ],
)
def test_a_weapon_tables_columns(columns, expected):  # B268-271
    profile = profile_of(Attack(id="1", name="Thing", level=10, damage="", stats=columns))
    assert {name: getattr(profile, name) for name in expected} == expected


def test_linked_damage_is_split_from_the_attacks_own():
    own, (linked,) = split_damage("Baton", "1d cr and linked 1d-3 burn")
    assert (own, linked.kind, linked.damage) == ("1d cr", "linked", "1d-3 burn")
    assert split_damage("Baton", "1d cr and linked woe") == ("1d cr and linked woe", ())
