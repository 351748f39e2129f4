"""What the beaten leave."""

import pytest

from campaigns.importers import read_character
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.encounters.commands import StartEncounter
from combat.engine.features.loot import lots
from tests.support.fight import ANA, FAN, GM, Fight, stats
from tests.support.loot import counts, gear, lot, stash

ORC = """Orc
ST 13 DX 11 IQ 9 HT 12
DR 4
Broadsword (13): 2d cut. Reach 1.
Bite (11): 1d-1 cut.
Tail Club (11): 1d cr.
Equipment: Mail shirt (DR 4, $150, 16 lb), Murky Potion (secretly poison), $40.
"""
GOBLIN = "Goblin\nST 10 DX 11 IQ 9 HT 10\nBroadsword (11): 1d+1 cut. Reach 1."


def foes(fight, text, kind="mook", count=1):
    before = set(fight.game.characters)
    fight.run(GM, ImportCharacter(read_character(text.encode()), kind, count), None)
    return [id for id in fight.game.characters if id not in before]


def fell(fight, *ids):
    for id in ids:
        fight.do(GM, "adjust", character=id, add=["dead"])


def battle(*groups, hidden=()):
    fight = Fight()
    mira = fight.add(ANA, "Mira", dx=14, st=11, skills=["Broadsword 15"])
    ids = [id for group in groups for id in foes(fight, *group)]
    hidden = [ids[each] for each in hidden]
    fight.run(GM, StartEncounter((mira, *ids), hidden=tuple(hidden)), lambda: 3)
    return fight, mira, ids


def test_the_fallen_leave_their_gear_stacked_and_who_fled_takes_his():
    fight, _, (one, two, _fled, goblin) = battle((ORC, "mook", 3), (GOBLIN,))
    fell(fight, one, two, goblin)
    fight.do(GM, "end_encounter")
    spoils = stash(fight, ANA).spoils
    assert counts(spoils) == {"Broadsword": 3, "Coins": 80, "Mail shirt": 2, "Murky Potion": 2}
    assert (spoils.pounds, spoils.value) == (3 * 3 + 2 * 16, 1500 + 80 + 300)
    assert "The spoils: " in fight.news(ANA)
    fight.do(GM, "undo")
    assert fight.game.lots == ()


def test_a_typed_sling_with_no_count_of_shots_is_among_them():
    fight, _, _ = battle((GOBLIN,))
    sling = stats("Slinger", delivery="missile", weapon={"name": "Sling"})
    fight.do(GM, "add_character", stats=sling, kind="mook")
    slinger = len(fight.log)
    fight.do(GM, "join_encounter", characters=[slinger])
    fell(fight, slinger)
    fight.do(GM, "end_encounter")
    assert counts(stash(fight, ANA).spoils) == {"Sling": 1}


def test_the_players_are_not_told_what_a_foe_takes_of_the_unfound():
    fight, _, (orc, goblin) = battle((ORC,), (GOBLIN, "npc"), hidden=[0])
    fell(fight, orc)
    fight.do(GM, "end_encounter")
    fight.do(GM, "start_encounter", characters=[goblin])
    fight.do(GM, "take_loot", character=goblin, lot=lot(fight, "Murky Potion"))
    assert ["Murky" in str(fight.seen(who)) for who in (GM, ANA)] == [True, False]


def test_a_weapon_and_armor_work_for_their_new_owner():
    fight, mira, (orc,) = battle((ORC,))
    fell(fight, orc)
    fight.do(GM, "end_encounter")
    (sword,) = (each for each in stash(fight, ANA, mira).spoils.lots if each.attacks)
    assert sword.attacks == ["1d+2 cut, skill 15"]
    for name in ("Broadsword", "Mail shirt"):
        fight.do(ANA, "take_loot", character=mira, lot=lot(fight, name))
        fight.do(ANA, "equip_item", character=mira, item=name)
    sheet = fight.sheet(fight[mira].sheet)
    assert [(each.level, each.damage) for each in sheet.attacks][-1] == (15, "1d+2 cut")
    assert sheet.body.center.dr == 4
    assert gear(fight, mira)["Broadsword"].value == 500


def test_the_gms_notes_stay_his_and_come_back_to_him():
    fight, mira, (orc,) = battle((ORC,))
    fell(fight, orc)
    fight.do(GM, "end_encounter")
    assert "secretly" in repr(stash(fight, GM))
    fight.do(ANA, "keep_spoils")
    assert "secretly" not in repr(stash(fight, ANA))
    fight.do(ANA, "take_loot", character=mira, lot=lot(fight, "Murky Potion"))
    fight.do(ANA, "use_item", character=mira, item="Murky Potion")
    assert "secretly poison" in fight.news(GM)
    assert "secretly" not in repr(fight.seen(ANA))


@pytest.mark.parametrize("why", ["hidden", "lost"])
def test_the_party_does_not_find_a_hidden_foes_gear_nor_any_if_it_lost(why):
    fight, mira, (goblin,) = battle(
        (GOBLIN.replace("Broadsword", "Saber"),), hidden=[0] * (why == "hidden")
    )
    fell(fight, goblin, *[mira] * (why == "lost"))
    fight.do(GM, "end_encounter")
    sword = lot(fight, "Saber")
    assert "Saber" not in repr((stash(fight, ANA), fight.seen(ANA), fight.cards(ANA)))
    assert fight.refusal(ANA, "take_loot", character=mira, lot=sword) == "unknown_item"
    assert fight.refusal(ANA, "leave_spoils") == "no_change"
    fight.do(GM, "keep_spoils", lots=[sword])
    assert counts(stash(fight, FAN).stash) == {"Saber": 1}


def test_a_captive_gives_up_his_gear():
    fight, mira, (mook, chief) = battle((GOBLIN,), (ORC, "npc"))
    assert fight.refusal(GM, "end_encounter", captured=[mira]) == "not_an_npc"
    fight.do(GM, "end_encounter", captured=[mook, chief])
    assert counts(stash(fight, ANA).spoils)["Broadsword"] == 2
    assert "Broadsword" not in {each.name for each in fight.sheet(fight[chief].sheet).attacks}


def test_a_named_npc_keeps_his_until_he_is_searched():
    fight, _, (chief,) = battle((ORC, "npc"))
    fight.do(GM, "set_map", columns=5, rows=5)
    fight.put(chief, (1, 1))
    fight.do(GM, "end_encounter")
    assert fight.refusal(ANA, "search", character=chief) == "unwilling"
    fell(fight, chief)
    assert (fight.game.lots, stash(fight, ANA).beaten) == ((), [chief])
    fight.do(ANA, "search", character=chief)
    assert counts(stash(fight, ANA).spoils)["Mail shirt"] == 1
    assert fight.sheet(fight[chief].sheet).body.center.dr == 0
    assert fight.refusal(ANA, "search", character=chief) == "no_change"
    fight.do(ANA, "leave_spoils")
    assert fight.game.lots == ()


def test_what_he_dropped_is_found_but_not_what_he_broke():
    fight, _, (orc,) = battle((ORC,))
    fight.do(GM, "drop_item", character=orc, item="Coins")
    fight.do(GM, "set_weapon", character=orc, attack="1", state="broken")
    fell(fight, orc)
    fight.do(GM, "end_encounter")
    assert set(counts(stash(fight, ANA).spoils)) == {"Coins", "Mail shirt", "Murky Potion"}


def test_of_too_many_spoils_the_oldest_are_left(monkeypatch):
    monkeypatch.setattr(lots, "MAX_SPOILS", 3)
    fight, _, (orc,) = battle((ORC,))
    fell(fight, orc)
    fight.do(GM, "end_encounter")
    assert len(fight.game.lots) == 3
    assert "Left behind: Mail shirt." in fight.news(ANA)
