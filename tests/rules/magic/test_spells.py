import pytest

from rules.core.contests import rule_of_16
from rules.damage.notation import NotationError
from rules.magic import spell_text, spells


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("2", (2, 2, "")),
        (" 1 to 3 ", (1, 3, "")),
        ("1–4#", (1, 4, "")),
        ("1-Magery", (1, None, "")),
        ("1-2xMagery", (1, None, "")),
        ("4/2", (4, 4, "2")),
        ("2 per DB", (2, None, "")),
        ("3+", (3, None, "")),
        ("1 to 5/Half", (1, 5, "half")),
        ("2 or 4", (2, 4, "")),
        ("4 (see text)", (4, None, "")),
        ("1 FP", (1, 1, "")),
        ("None", (0, 0, "")),
        ("Varies", None),
        ("", None),
    ],
)
def test_a_cost_is_read_as_sheets_write_it(text, read):
    assert spell_text.read_cost(text) == read


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("1 sec", 1),
        ("1-3 sec.", 1),
        ("10", 10),
        ("5 Min", 300),
        ("1 hr", 3600),
        ("2 days", 172_800),
        ("1 wk", 604_800),
        ("Instant", 0),
        ("-", 0),
        ("Until awakened", None),
        ("sec=cost", None),
    ],
)
def test_a_time_is_read(text, seconds):
    assert spell_text.read_seconds(text) == seconds


@pytest.mark.parametrize(("text", "upkeep"), [("Half", 3), ("same", 5), ("2", 2), ("Varies", None)])
def test_upkeep_may_follow_the_cost(text, upkeep):
    assert spell_text.read_upkeep(text, 5) == upkeep


@pytest.mark.parametrize(
    ("text", "by"), [("HT", "ht"), ("Regular; Resisted by Will", "will"), ("Subject spell", None)]
)
def test_resistance_is_read(text, by):
    assert spell_text.read_resistance(text) == by


@pytest.mark.parametrize(
    ("text", "energy", "damage"),
    [
        ("1d cor/point", 3, "3d cor"),
        ("1d-1/point burn", 3, "3d-3 burn"),
        ("1d+1 cr per energy point", 2, "2d+2 cr"),
        ("1d burn ex/2 points", 5, "2d burn ex"),
        ("2d cr", 3, "2d cr"),
    ],
)
def test_damage_grows_with_the_energy(text, energy, damage):
    assert spell_text.damage_for(text, energy) == damage


def test_damage_in_words_is_an_error():
    with pytest.raises(NotationError):
        spell_text.damage_for("Blinds/point", 2)


@pytest.mark.parametrize(
    ("level", "discount", "seconds"), [(9, 0, 10), (14, 0, 5), (15, 1, 5), (20, 2, 3), (25, 3, 2)]
)
def test_skill_lowers_cost_and_time(level, discount, seconds):  # B236
    assert (spells.discount(level), spells.casting_seconds(5, level)) == (discount, seconds)


@pytest.mark.parametrize(("skill", "resistance", "cap"), [(20, 10, 16), (20, 18, 18), (14, 18, 14)])
def test_the_rule_of_16(skill, resistance, cap):  # B349
    assert rule_of_16(skill, resistance) == cap
