"""Character files, read as a user is shown them: with text in place of Messages."""

from typing import NamedTuple

import pytest

from campaigns.importers import read_character
from campaigns.importers.errors import UnreadableFile
from rules.damage.notation import read_damage
from rules.damage.types import ABBREVIATIONS, sources_of
from rules.damage.wounding import Armor
from rules.fighting.exposure import blow_facts, with_traits
from wording.text import text
from wording.wire import worded


class Refused(NamedTuple):
    code: str
    words: str


def read(file):
    return worded(read_character(file.encode() if isinstance(file, str) else file))


def refusal_of(file):
    with pytest.raises(UnreadableFile) as refusal:
        read(file)
    return Refused(refusal.value.code, text(refusal.value.message))


def level_of(sheet, trait):
    return sum(each.level for each in sheet.traits if each.name.partition(" (")[0] == trait)


def dr_of(sheet, harm, where="torso"):
    """Against such a harm as "cut" or "burn cold", with what his traits add."""
    damage, place = read_damage(f"1 {harm}"), sheet.body.find(where)
    worn = Armor(place.dr_against.get(ABBREVIATIONS[damage.type], place.dr))
    true = blow_facts(damage.type, place.part, sources_of(damage.type, damage.sources))
    return with_traits(worn, sheet.makeup.rows, place, true).dr
