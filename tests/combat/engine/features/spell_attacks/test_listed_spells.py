"""The rows that a file has for its spells, among the attacks."""

import pytest

from campaigns.importers import read_character
from combat.engine.features.campaign.commands import ImportCharacter
from combat.simulation.scenario.repertoire import can_be_played
from tests.support.casting import cast
from tests.support.fight import GM, Fight
from tests.support.files import gcs


def imported(name, kind, damage, usage, st=""):
    """She has ST 12, so her own punch does 1d-2."""
    row = gcs.weapon("w9", damage, 16, "Innate Attack", st, usage=usage)
    document = gcs.caster()
    document["spells"] = [gcs.spell(name, 14, kind, "1-3", weapons=[row])]
    sheet, fight = read_character(gcs.saved(document)), Fight()
    fight.run(GM, ImportCharacter(sheet), None)
    mage, orc = len(fight.log), fight.add(GM, "Orc")
    fight.do(GM, "start_encounter", characters=[mage, orc])
    return fight, mage, orc, next(each for each in sheet.attacks if each.name == name)


@pytest.mark.parametrize(
    ("name", "kind", "usage"),
    [("Flame Jet", "Regular", "Jet"), ("Brine Jet", "Regular", "Jet"), ("Coals", "Area", "Area")],
)
def test_the_row_of_a_jet_or_an_area_is_no_attack(name, kind, usage):
    fight, mage, orc, row = imported(name, kind, "1d burn", usage)
    assert not can_be_played(fight.scene(GM), mage, row)
    with pytest.raises(IndexError):
        fight.option(GM, mage, orc, row.id)
    assert fight.attack(GM, mage, orc, 17, attack=row.id).rule_waived.code == "not_cast"


@pytest.mark.parametrize(
    ("name", "kind", "damage", "usage", "blow", "spell"),
    [
        ("Burning Touch", "Melee", "thr-1 +1d burn/point", "Punch", "1d-2 cr", "3d burn"),
        ("Rime Hand", "Melee", "1d-2 cr +1d-1 cor/point", "Punch", "1d-2 cr", "3d-3 cor"),
        ("Brine Jet", "Regular", "1d cr/point", "Jet", "3d cr", "3d cr"),
        ("Flame Jet", "Regular", "1d+2 burn/point", "Jet", "3d+6 burn", "3d+6 burn"),
    ],
)
def test_once_cast_it_has_its_rows_skill_and_dice(name, kind, damage, usage, blow, spell):
    fight, mage, orc, _ = imported(name, kind, damage, usage, st="thr" * (kind == "Melee"))
    cast(fight, mage, name, 10, who=GM, energy=3)
    option = fight.option(GM, mage, orc, "spell")
    assert (option.score.base, option.damage, fight[mage].held.use.damage) == (16, blow, spell)


def test_a_stat_blocks_spells_are_cast_at_the_skill_of_their_attack_lines():
    block = b"""Hedge Witch
ST 10; DX 11; IQ 14; HT 10. HP 10; Will 14; Per 14; FP 10. Basic Speed 5.25; Move 5; Dodge 8.
Fireball (15): 1d burning per point. Acc 1, Range 25/50.
Knife (12): 1d-2 cut. Reach C, 1.
Traits: Magery 3.
Spells: Fireball-14; Flame Jet-14."""
    sheet, fight = read_character(block), Fight()
    fight.run(GM, ImportCharacter(sheet), None)
    witch = len(fight.log)
    for name, level in (("Flame Jet", 7), ("Fireball", 15)):
        cast(fight, witch, name, 10, who=GM, energy=2)
        attack = fight[witch].held.attack
        assert (attack.level, attack.damage) == (level, "2d burn")
