"""What a file says of a weapon's quality, and of a gun's Malf."""

import pytest

from campaigns.importers import read_character
from rules.fighting.heavy_parries import quality_of
from rules.gear.malfunctions import malf_of
from tests.support.files import gcs


def armed_with(weapon, **fields):
    document = gcs.character()
    document["equipment"].append(gcs.item("Heirloom", 3, weapons=[weapon], **fields))
    sheet = read_character(gcs.saved(document))
    return sheet, next(each for each in sheet.attacks if each.name == "Heirloom")


@pytest.mark.parametrize(("name", "quality"), [("Cheap", 2), ("Fine", -1), ("Very Fine", -2)])
def test_quality_is_read_from_a_modifier(name, quality):
    blade = gcs.weapon("w9", "1d+2 cut", 14, "Broadsword", reach="1")
    _, attack = armed_with(blade, modifiers=[{"name": f"{name} Quality"}])
    assert quality_of(attack) == quality


@pytest.mark.parametrize(
    ("fields", "malf"),
    [({"tech_level": "4"}, 14), ({"tech_level": "11^"}, 17), ({"notes": "Malf. 15"}, 15)],
)
def test_a_guns_malf_is_stated_or_goes_by_its_own_tl(fields, malf):
    gun = gcs.weapon("W9", "2d pi", 12, "Guns", range="100/1000", shots="1(20)")
    assert malf_of(*armed_with(gun, **fields), "") == malf
