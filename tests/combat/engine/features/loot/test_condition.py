"""What goes with an item as it changes hands: its load, its faults, and how it was made."""

import pytest
from msgspec.structs import replace

from combat.engine.features.campaign.commands import ImportCharacter
from rules.character.items import Item
from rules.character.stats import Stats, sheet_of
from tests.support.fight import ANA, BO, GM, Fight, duel
from tests.support.loot import gear, lot, stash

GUN = {"name": "Pistol", "delivery": "shot", "damage": "2d pi", "stats": {"shots": "8(3)"}}


def loot(fight, orc):
    fight.do(GM, "adjust", character=orc, add=["dead"])
    fight.do(GM, "end_encounter", captured=[orc])


@pytest.mark.parametrize("way", ["hand", "stash"])
def test_a_jam_goes_with_its_gun_and_spares_the_takers_own(way):
    fight = Fight()
    fight.do(GM, "set_rules", rules={"arms": {"malfunctions": True}})
    mira, bram = fight.add(ANA, "Mira", weapon=GUN), fight.add(BO, "Bram", weapon=GUN)
    fight.do(GM, "start_encounter", characters=[mira, orc := fight.add(GM, "Orc", dx=8)])
    fight.attack(ANA, mira, orc, 17, 3)
    fight.do(GM, "end_encounter")
    if way == "hand":
        fight.do(GM, "hand_over", character=mira, item="Pistol", to=bram)
    else:
        fight.do(ANA, "stash_item", character=mira, item="Pistol")
        fight.do(BO, "take_loot", character=bram, lot=lot(fight, "Pistol"))
    assert {name: jam.kind for name, jam in fight[bram].jams.items()} == {"Pistol #2": "mechanical"}


def test_a_foes_gun_has_only_the_shots_that_he_left():
    fight, mira, orc = duel(orc={"weapon": GUN, "dx": 14})
    fight.attack(GM, orc, mira, 15)
    loot(fight, orc)
    fight.do(ANA, "take_loot", character=mira, lot=lot(fight, "Pistol"))
    assert [each.shots for each in fight[mira].magazines.values()] == [7]


def test_a_battered_shield_does_not_join_a_sound_one():
    fight, shield = Fight(), Item("Shield", pounds=8, db=1)
    for item in (shield, replace(shield, hp_lost=9)):
        fight.run(ANA, ImportCharacter(replace(sheet_of(Stats("Mira")), items=(item,))), None)
    sound, battered = fight.game.characters
    fight.do(ANA, "hand_over", character=battered, item="Shield", to=sound)
    assert [each.hp_lost for each in gear(fight, sound).values()] == [0, 9]


def test_a_foes_scroll_stays_charged_without_his_notes():
    fight, mira, orc = duel()
    scroll = "Scroll of Shield"
    fight.do(GM, "add_item", character=mira, name=scroll)
    fight.do(GM, "add_item", character=orc, name=scroll, notes="Stolen. Charged and universal")
    loot(fight, orc)
    assert "Stolen" not in repr(stash(fight, ANA))
    fight.do(ANA, "take_loot", character=mira, lot=lot(fight, scroll))
    assert fight.do(ANA, "use_item", character=mira, item=f"{scroll} #2").spell_recited.cost == 0
