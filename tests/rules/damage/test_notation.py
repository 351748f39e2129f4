import csv
import random
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.dice import Dice, result
from rules.damage.notation import Muscle, NotationError, read_damage, read_roll
from rules.damage.types import DamageType, basic_damage, damage_text
from wording.text import text

MUSCLE = Muscle(thrust=Dice(1, -2), swing=Dice(1))


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("2d-1(2) cut", "2d-1(2) cut"),
        ("2d + 1 cut", "2d+1 cut"),
        ("2D6+1CUT", "2d+1 cut"),
        ("2d−1 Crushing", "2d-1 cr"),
        ("6d x 2 cr", "6d×2 cr"),
        ("8d*2 cr ex", "8d×2 cr ex"),
        ("2d+1x3 cr", "2d×3+3 cr"),
        ("3d(∞) burn", "3d(∞) burn"),
        ("1d+2(0,5) pi-", "1d+2(0.5) pi-"),
        ("4d [2d] cr ex", "4d cr ex [2d cut]"),
        ("2d burn ex [1d(0.2) burn]", "2d burn ex [1d(0.2) burn]"),
        ("2d(5) burn, sur", "2d(5) burn sur"),
        ("sw+1d-2(10) cut", "2d-2(10) cut"),
        ("thr:+1 pi++", "1d-1 pi++"),
        ("6dx3(10) (+1 per die) cr inc", "6d×3+18(10) cr inc"),
        ("[12 cut]", "12 cut"),
        ("2d(5) burn (cold)", "2d(5) burn cold"),
        ("2d lightning", "2d burn electricity"),
        ("3d fire damage", "3d burn"),
        ("1d holy burning", "1d burn holy"),
        ("2 points of acid", "2 cor"),
        ("1 FP", "1 fat"),
        ("2d kb", "2d cr nbt nw"),
        ("4dx200 burn ex* rad† sur", "4d×200 burn ex rad sur"),
        ("3d cr explosion, double knockback", "3d cr ex dkb"),
        ("1d (ignores DR) tox", "1d(∞) tox"),
    ],
)
def test_all_of_it_is_read(written, read):
    assert damage_text(read_damage(written, MUSCLE)) == read


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("1d burn/point", '"/point" at character 8'),
        ("2d cr + Paralysis", '"+ Paralysis" at character 7'),
        ("2d(10) imp in", '"in" at character 12'),
        ("3d8 cut", "character 2"),
        ("2d+1 pi+++", "character 6"),
        ("2d(1,000) cut", "character 3"),
        ("6dx2+1d cr", "character 7"),
        ("HT-4 aff", "character 1"),
        ("2d+", "ends too soon"),
        ("2d+1", "no damage type"),
        ("1d freezing", "character 4"),
        ("2d(0) cut", "cannot be 0"),
        ("3-4 cr", "less than 0"),
        ("9999999+1 cr", "too large"),
        ("1001d cr", "more than 1,000 dice"),
        ("sw cut", "needs a character's ST"),
    ],
)
def test_the_rest_is_refused_with_the_place(written, complaint):
    with pytest.raises(NotationError) as refused:
        read_damage(written)
    assert complaint in text(refused.value.message)


def test_multiplier_then_adds():
    assert [result(read_roll(text).dice, 21) for text in ("6dx2 cr", "6d×3+18")] == [42, 81]


def test_minimum_damage():  # B378
    assert basic_damage(Dice(1, -4), 1, DamageType.CRUSHING, False) == 0
    assert basic_damage(Dice(1, -4), 1, DamageType.CUTTING, False) == 1


PIECES = [*"0123456789d+-x()[]., ∞", "sw", "thr", "cut", "pi", "ex", "6d", "(0.5)", "İ", "٣"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_refused_or_reads_back_the_same(text):
    with suppress(NotationError):
        damage = read_roll(text, MUSCLE)
        assert read_roll(damage_text(damage)) == damage


def test_no_real_damage_string_is_half_read(samples):
    """Checked by another road: what is read must print as the same characters."""

    def bare(text):
        text = re.sub(r"[\s,*†()]", "", text).replace("×", "x")
        return text.replace("corr", "cor").replace("surr", "sur").replace("burncold", "cold")

    with (samples / "sheets/damage-strings.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    read = 0
    for row in rows:
        written = re.sub(r"^(thr|sw):?(\+0)?", "", row["damage"])
        try:
            damage = read_damage(row["damage"], Muscle(Dice(99), Dice(99)))
        except NotationError:
            continue
        read += int(row["count"])
        if "per die" not in written and not written.startswith("+1d"):
            printed = damage_text(damage).removeprefix("99d")
            assert bare(printed).replace("cut]", "]") == bare(written).replace("cut]", "]")
    assert read > 0.85 * sum(int(row["count"]) for row in rows)


def test_mutated_notation_gives_damage_or_a_named_error():
    chance, read = random.Random(6), 0
    for _ in range(5000):
        text = chance.choice(["6dx2(10) cr ex [3d cut]", "sw+1d-2(0.5) imp", "2d+1 pi++ inc"])
        at = chance.randrange(len(text))
        text = (
            text[:at]
            + chance.choice(["", *"09dx+-()[]., ²∞", "9" * 12])
            + text[at + chance.randrange(3) :]
        )
        with suppress(NotationError):
            damage = read_damage(text, Muscle(Dice(1), Dice(2)))
            assert read_damage(damage_text(damage)).dice == damage.dice
            read += 1
    assert 500 < read < 4500
