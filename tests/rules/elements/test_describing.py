"""The sentence that each element is shown as."""

import re
from typing import get_args

import msgspec
import pytest

from rules.catalog import describing
from rules.catalog.describing import describe
from rules.catalog.reading import read
from rules.catalog.trait import Trait
from rules.elements.facts import FACTS
from rules.elements.hooks import Flag, Hook, Moment
from rules.elements.kinds import BonusElement, Element
from wording.text import english


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("Fearlessness", "+1 to Fright Checks"),
        ("Vulnerability (Silver x2)", "Injury from silver ×2"),
        (
            "Regeneration (Very Fast; Bane, Silver)",
            "Heals 1 HP every second, but not injury from silver",
        ),
        ("Enhanced Dodge", "+1 to Dodge (already in the sheet's figures)"),
        ("Unnatural", "Dies at -1×HP"),
        ("Reluctant Killer", "-4 to deadly attacks, and only for attacks on people"),
        ("Sealed", "Immune to contact agents"),
        (
            "Combat Paralysis",
            "When a fight begins: rolls HT (13 at most); on a failure, ends up mentally stunned",
        ),
    ],
)
def test_a_trait_is_told_in_plain_words(name, sentence):
    assert english(describe(read(Trait(name, modifiers=())).rows[0].element)) == sentence


@pytest.mark.parametrize(
    ("element", "sentence"),
    [
        (
            {"kind": "scale", "at": "move", "over": 2, "when": {"all": ["self:below_zero"]}},
            "Move ÷2 while he is below 0 HP",
        ),
        (
            {"kind": "bonus", "at": "dr", "value": 3, "switched": True}
            | {"when": {"any": ["source:fire", "damage:cut"], "none": ["part:eye"]}},
            "+3 to DR against fire or cutting, but not at the eyes (while switched on)",
        ),
        (
            {"kind": "periodic", "every": 90, "harm": "1d tox", "roll": "ht", "modifier": -2},
            "Every 1 minute and 30 seconds: rolls HT at -2; on a failure, takes 1d tox damage",
        ),
    ],
)
def test_each_part_of_an_element_is_told(element, sentence):
    assert english(describe(msgspec.convert(element, Element))) == sentence


def test_only_what_is_yet_to_be_multiplied_is_said_to_go_by_level():
    bonus = BonusElement(at="attack", value=2, per_level=True)
    assert english(describe(bonus)) == "+2 to attack rolls"
    assert english(describe(bonus, as_written=True)) == "+2 per level to attack rolls"


def test_every_hook_flag_moment_and_fact_has_words():
    names = [
        *map(describing.hook_name, get_args(Hook)),
        *map(describing.flag_name, get_args(Flag)),
        *map(describing.moment_name, get_args(Moment)),
        *map(describing.fact_name, FACTS),
    ]
    assert [each.key for each in names if re.match(r"\w+\.\w", english(each))] == []
