import pytest

from rules.damage.effects import Resistance
from rules.damage.riders import split_damage, split_notes, unplayed, written


def brief(riders):
    return [(each.kind, each.damage or (each.effect and each.effect.entry)) for each in riders]


@pytest.mark.parametrize(
    ("text", "own", "riders"),
    [
        ("1d+3 cr [1d tox]", "1d+3 cr", [("follow_up", "1d tox")]),
        ("2d cr [1d]", "2d cr [1d]", []),
        ("2d cr ex [1d(0.2) burn]", "2d cr ex [1d(0.2) burn]", []),
        ("thr imp + follow-up 2d toxic", "thr imp", [("follow_up", "2d tox")]),
        ("1d cut + 1d fire", "1d cut", [("linked", "1d burn")]),
        ("1d cut plus 2 burn follow-up", "1d cut", [("follow_up", "2 burn")]),
        ("1d(10) cr ex, 4d cr ex", "1d(10) cr ex", [("linked", "4d cr ex")]),
        ("1d cr + HT-3 aff", "1d cr", [("linked", None)]),
        ("HT-2 or be paralyzed for minutes equal to margin", "", [("linked", "paralysis")]),
        ("1d cr + 2d large piercing", "1d cr", [("linked", "2d pi+")]),
        ("R-HT-2 or KO", "", [("linked", "unconsciousness")]),
        ("Will-1 aff (daze)", "", [("linked", "daze")]),
        ("HT-4 aff. 4yd radius", "", [("linked", None)]),
        ("sw+4 imp (may stick)", "sw+4 imp", []),
    ],
)
def test_what_rides_on_the_damage(text, own, riders):
    read, found = split_damage("Sting", text)
    assert (read, brief(found)) == (own, riders)


@pytest.mark.parametrize(
    "text", ["Special", "1d cut, 1d imp", "3d cr (x5)", "1d cr +1d", "HT or turn to stone"]
)
def test_what_is_in_doubt_is_left_whole(text):
    assert split_damage("Sting", text) == (text, ())


def test_a_radius_and_cycles_are_kept_apart():
    assert written("3d cor (2 yd)").radius == 2
    burns = written("1d-3(5) burn/sec (30 sec)")
    assert (burns.own, burns.cycles, burns.every) == ("1d-3(5) burn", 30, 1)


def test_the_gm_hears_of_what_is_not_played_and_of_nothing_else():
    assert unplayed("3d burn", "Explosion; Loud", False) == "Loud"
    assert unplayed("HT-2 aff", "Paralysis; Loud", False) == "Loud"
    assert unplayed("1d cr + Paralysis", "", False) == "1d cr + Paralysis"
    assert [unplayed("3d cor (2 yd)", "", each) for each in (False, True)] == ["(2 yd)", ""]


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ("Follow-Up: 1 FP", [("1 fat", 1, 1, None)]),
        ("Follow-up 1d tox every 10 seconds for 1 minute", [("1d tox", 6, 10, None)]),
        ("follow-up 1d tox per hour for 6 cycles, HT-4 to resist", [("1d tox", 6, 3600, -4)]),
        ("Follow-up 2d tox (resisted by HT+1) for five seconds", [("2d tox", 5, 1, 1)]),
        ("Follow-up 3d tox, or 1d with a HT roll", [("1d tox", 1, 1, None), ("2d tox", 1, 1, 0)]),
        ("Follow-up 1d cor and linked 2 burn", [("1d cor", 1, 1, None), ("2 burn", 1, 1, None)]),
    ],
)
def test_a_follow_up_in_the_notes(notes, expected):
    left, riders = split_notes(f"Loud. {notes}. Smelly")
    assert left == "Loud. Smelly"
    assert [(each.damage, each.cycles, each.every, each.resist) for each in riders] == [
        (*terms, None if roll is None else Resistance("ht", roll)) for *terms, roll in expected
    ]


def test_a_follow_up_with_a_condition_to_it_stays_in_the_notes():
    notes = "Follow-up 1d tox if it has fed"
    assert split_notes(notes) == (notes, ())
