from msgspec import to_builtins

from combat.engine.features.sheets.preview import sheet_for
from tests.combat.engine.features.sheets.test_switches import switch, switches
from tests.combat.engine.features.sheets.test_trait_edits import (
    BOUND,
    FIREPROOF,
    HIDE,
    edit,
    imported,
)
from tests.support.fight import ANA, GM
from tests.support.monsters.creatures import injury, monster
from wording.wire import worded


def test_a_row_may_give_its_details():
    fight, id = imported(HIDE)
    row = {"name": HIDE.name, "level": 4, "modifiers": [{"name": "Limited", "notes": "Fire"}]}
    fight.do(GM, "edit_sheet", character=id, traits=[row | {"notes": "Scales"}])
    (trait,) = fight.scene(GM).sheet(id).traits
    assert (trait.notes, trait.page) == ("Scales", "B46")
    assert (injury(fight, id, "5 cr"), injury(fight, id, "5 burn")) == (5, 1)


def test_a_sheets_own_rows_can_be_sent_back_and_a_player_gives_them_no_meaning():
    fight, id = imported(HIDE, FIREPROOF, BOUND, who=ANA)
    fight.do(GM, "bind_trait", name=BOUND.name, means=BOUND.means)
    rows = to_builtins(worded(sheet_for(fight.scene(ANA), id)).traits)
    assert fight.refusal(ANA, "edit_sheet", character=id, traits=rows) == "no_change"
    forged = [*rows[:2], rows[2] | {"means": "Ridiculous Luck"}]
    assert fight.refusal(ANA, "edit_sheet", character=id, traits=forged) == "not_editable"
    fight.do(ANA, "edit_sheet", character=id, traits=[*rows, {"name": "Fit"}])
    assert fight.scene(ANA).sheet(id).traits[:3] == (HIDE, FIREPROOF, BOUND)


def test_typed_numbers_count_a_trait_once():
    def torso_dr(**numbers):
        fight, id = monster("Damage Resistance 4", **numbers)
        return fight.scene(GM).sheet(id).body.center.dr

    assert [torso_dr(), torso_dr(dr=4), torso_dr(tough_skin=4), torso_dr(dr=6)] == [4, 4, 4, 6]


def test_enhanced_parry_counts_for_a_typed_weapon_and_a_later_one():
    fight, id = monster("Enhanced Parry 1", "Enhanced Block 1", block=9)
    fight.do(
        GM, "add_attack", character=id, weapon={"name": "Club", "skill": 12, "damage": "1d cr"}
    )
    sword, fist, shield, club = fight.scene(GM).sheet(id).attacks
    assert (sword.parry, fist.parry, shield.block, club.parry) == (11, 9, 9, 10)


def test_a_switch_follows_its_trait_and_ends_with_it():
    fight, id = monster("Weakness", "Insubstantiality")
    switch(fight, GM, id, "Weakness")
    switch(fight, GM, id, "Insubstantiality")
    fight.do(
        GM, "edit_sheet", character=id, traits=[{"name": "Weakness", "notes": "2d per second"}]
    )
    assert switches(fight, id) == {"Weakness": True}
    assert [each.elements[0].harm for each in fight.effects(id)] == ["2d"]
    edit(fight, id)
    assert fight.effects(id) == []
