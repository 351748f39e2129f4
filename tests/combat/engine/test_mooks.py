"""Mooks: editing one of many, keeping one, and the foes of a prepared encounter."""

import pytest
from msgspec.structs import replace

from combat.engine.bestiary import bestiary_of
from combat.engine.commands.sheets import Reimport
from tests.support.fight import ANA, GM, Fight, stats

EDITS = {
    "edit_sheet": {"st": 14},
    "edit_armor": {"dr": 4},
    "add_attack": {"weapon": {"name": "Bite", "skill": 12, "damage": "1d cut"}},
    "edit_attack": {"attack": "1", "level": 17},
    "remove_attack": {"attack": "1"},
    "convert_hide": {},
    "add_item": {"name": "Horn"},
    "edit_item": {"item": "Rope", "pounds": 3},
    "remove_item": {"item": "Rope"},
}


def goblins():
    fight = Fight()
    fight.do(GM, "add_character", stats=stats("Goblin", tough_skin=1), count=3)
    ids = list(fight.game.characters)
    fight.do(GM, "add_item", character=ids[0], name="Rope")
    return fight, ids


def changed(fight, before):
    return [id for id, each in fight.game.characters.items() if each != before.characters[id]]


@pytest.mark.parametrize("alone", [True, False])
@pytest.mark.parametrize("type", EDITS)
def test_an_edit_is_for_all_who_share_the_sheet_or_for_one_alone(type, alone):
    fight, ids = goblins()
    before = fight.game
    fight.do(GM, type, character=ids[1], alone=alone, **EDITS[type])
    assert changed(fight, before) == (ids[1:2] if alone else ids)


def test_one_who_has_his_own_file_is_left_out_of_his_fellows_edits():
    fight, (first, second, third) = goblins()
    file = replace(fight.sheet(fight[second].arrived), hp=20)
    fight.run(GM, Reimport(second, file, alone=True), None)
    fight.do(GM, "edit_sheet", character=first, hp=12)
    assert [fight[id].hp for id in (first, second, third)] == [12, 20, 12]


def test_a_renamed_mook_is_a_new_entry_and_a_numbered_one_is_his_kind():
    fight, (first, second, _) = goblins()
    fight.do(GM, "save_beast", character=first)
    fight.do(GM, "edit_sheet", character=second, name="Goblin chief", hp=20, alone=True)
    fight.do(GM, "save_beast", character=second)
    kept = {
        name: each.sheet.hp for name, each in bestiary_of(fight).beasts.items() if not each.starter
    }
    assert kept == {"Goblin": 10, "Goblin chief": 20}


def test_a_prepared_encounter_starts_with_its_own_foes_who_are_waiting():
    fight, ids = goblins()
    fight.do(GM, "save_beast", character=ids[0])
    mira = fight.add(ANA, "Mira", dx=14)
    for room in ("Hall", "Cellar"):
        fight.do(GM, "prepare_encounter", name=room, foes=[{"beast": "Goblin", "count": 2}])
        fight.do(GM, "deploy_encounter", name=room)

    def foes_in(room):
        fight.do(GM, "deploy_encounter", name=room, against=[mira])
        _, *foes = (fight[id].name for id in fight.game.encounter.order)
        fight.do(GM, "leave_encounter", character=fight.game.encounter.order[-1])
        fight.do(GM, "end_encounter")
        return foes

    assert foes_in("Hall") == ["Goblin 4", "Goblin 5"]
    assert foes_in("Cellar") == ["Goblin 6", "Goblin 7"]
    assert foes_in("Hall") == ["Goblin 8", "Goblin 9"]
