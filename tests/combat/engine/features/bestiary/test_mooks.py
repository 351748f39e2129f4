"""Mooks: editing one of many, keeping one, and the foes of a prepared encounter."""

import pytest
from msgspec.structs import replace

from campaigns.importers import read_character
from combat.engine.core.refusal import Refusal
from combat.engine.features.bestiary.catalog import bestiary_of
from combat.engine.features.bestiary.commands import ImportBeast
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.sheets.commands import Reimport
from tests.support.fight import ANA, GM, Fight, stats
from tests.support.files.formats import MONSTER
from wording.wire import worded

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
    shelf = bestiary_of(fight)
    kept = {name: shelf.beast(name).sheet.hp for name in shelf.saved}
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


def test_an_edited_mook_replaces_his_kind_only_if_that_is_allowed():
    fight, (first, second, third) = goblins()
    fight.do(GM, "save_beast", character=first, replace=False)
    fight.do(GM, "edit_sheet", character=second, hp=20, alone=True)
    fight.do(GM, "save_beast", character=third, replace=False)  # the same sheet loses nothing
    assert fight.refusal(GM, "save_beast", character=second, replace=False) == "name_taken"
    fight.do(GM, "save_beast", character=second, name="Big goblin", replace=False)
    shelf = bestiary_of(fight)
    assert [shelf.beast(name).sheet.hp for name in ("Goblin", "Big goblin")] == [10, 20]


def test_a_file_is_the_same_as_when_its_report_was_stored_in_prose():
    fight, file = Fight(), read_character(MONSTER.encode())
    stored = worded(file)
    assert stored.warnings != file.warnings
    for sheet in (stored, file):
        fight.run(GM, ImportBeast(sheet, replace=False), None)
    fight.run(GM, ImportCharacter(stored), None)
    (id,) = fight.game.characters
    with pytest.raises(Refusal) as refused:
        fight.run(GM, Reimport(id, file), None)
    assert refused.value.code == "no_change"
    fight.run(GM, Reimport(id, replace(file, hp=99)), None)
    assert fight.sheet(fight[id].sheet).warnings == file.warnings


def prepare(fight, name, **fields):
    foes = [{"beast": "Goblin archer"}]
    return fight.do(GM, "prepare_encounter", name=name, foes=foes, **fields)


@pytest.mark.parametrize(("name", "foe"), [("Vault", 1), ("Hall", 2)])
def test_waiting_foes_follow_their_encounter_to_its_new_name(name, foe):
    fight = Fight()
    mira = fight.add(ANA, "Mira", dx=16)
    prepare(fight, "Hall")
    fight.do(GM, "deploy_encounter", name="Hall")
    fight.do(GM, "adjust", character=mira, hp=-1)
    prepare(fight, "Crypt", was="Hall")
    prepare(fight, "Vault", was="Crypt")
    fight.do(GM, "undo")
    prepare(fight, "Hall")
    fight.do(GM, "deploy_encounter", name="Hall")
    fight.do(GM, "deploy_encounter", name=name, against=[mira])
    assert set(bestiary_of(fight).encounters) == {"Hall", "Vault"}
    assert [fight[id].name for id in fight.game.encounter.order] == ["Mira", f"Goblin archer {foe}"]


def test_renaming_an_encounter_never_replaces_another():
    fight = Fight()
    for name in ("Hall", "Cellar"):
        prepare(fight, name)
    renaming = {"name": "Cellar", "was": "Hall", "foes": [{"beast": "Goblin archer"}]}
    assert fight.refusal(GM, "prepare_encounter", **renaming) == "name_taken"


@pytest.mark.parametrize("how", ["surprised", "totally_surprised"])
def test_a_prepared_encounter_can_begin_with_one_side_surprised(how):
    fight = Fight()
    mira = fight.add(ANA, "Mira", dx=16)
    prepare(fight, "Hall")
    assert fight.refusal(GM, "deploy_encounter", name="Hall", **{how: "foes"}) == "absent"
    dice = [[3]] if how == "totally_surprised" else []
    fight.do(GM, "deploy_encounter", *dice, name="Hall", against=[mira], **{how: "foes"})
    stunned = ["mentally_stunned" in fight[id].conditions for id in fight.game.encounter.order]
    assert stunned == [False, True]
