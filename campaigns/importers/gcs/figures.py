"""A GCS character's numbers worked out twice over, to see what one thing does to them."""

from collections.abc import Iterator
from typing import NamedTuple

from campaigns.importers.gcs.rows import Character, Row, Weapon, WeaponCalc
from campaigns.importers.gcs.scores import Scores
from campaigns.importers.gcs.skills import Levels
from campaigns.importers.gcs.weapons import Armory


class Armed(NamedTuple):
    row: Row
    weapon: Weapon
    calc: WeaponCalc


def weapons_of(file: Character, scores: Scores, levels: Levels) -> Iterator[Armed]:
    """Every one, in use or not, as we compute it."""
    armory = Armory(scores, levels)
    for row in file.usable:
        for weapon in row.weapons:
            yield Armed(row, weapon, armory.calc(row, weapon))
