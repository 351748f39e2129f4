import pytest

from campaigns.importers import read_character
from tests.support.casting import camp, cast, pass_turn, preview, wizard_duel
from tests.support.fight import ANA, BO, GM, terms
from tests.support.files import gcs
from tests.support.spells import MAGERY, spell

INVESTED = {"name": "Power Investiture", "level": 2}


@pytest.mark.parametrize(
    ("traits", "divine", "source"),
    [
        ([MAGERY], False, "mana"),
        ([INVESTED], False, "sanctity"),
        ([MAGERY, INVESTED], False, "mana"),
        ([MAGERY, INVESTED], True, "sanctity"),
    ],
)
def test_a_mage_goes_by_mana_and_a_cleric_by_sanctity(traits, divine, source):  # B235, B242
    fight, mira, _ = camp(traits=traits, spells=[spell("Mend", divine=divine)])
    other = "mana" if source == "sanctity" else "sanctity"
    fight.do(GM, "set_mana", **{source: "low", other: "none"})
    shown = preview(fight, mira, "Mend")
    assert (terms(shown.score), shown.objections) == ({f"low {source}": -5}, [])


def test_spells_without_magery_are_cast_in_normal_mana_with_a_note_that_high_mana_lifts():
    fight, mira, _ = camp(traits=[])
    assert "no Magery" in preview(fight, mira, "Mend").notes[0]
    assert cast(fight, mira, "Mend", 10).spell_cast.outcome == "success"
    fight.do(GM, "set_mana", mana="high")
    assert preview(fight, mira, "Mend").notes == []


@pytest.mark.parametrize("level", ["normal", "low"])
def test_once_the_gm_has_set_the_mana_a_pc_needs_the_gift_unless_it_is_high(level):
    fight, mira, _ = camp(traits=[])
    fight.do(GM, "set_mana", mana=level)
    assert fight.refusal(ANA, "cast", character=mira, spell="Mend") == "not_a_mage"
    assert cast(fight, mira, "Mend", 7, who=GM).rule_waived.code == "not_a_mage"
    for gift in ({"name": "Magery", "level": 0}, {"name": "Bardic Talent", "level": 2}):
        fight.do(GM, "edit_sheet", character=mira, traits=[gift])
        assert preview(fight, mira, "Mend").objections == []
    fight.do(GM, "edit_sheet", character=mira, traits=[])
    fight.do(GM, "set_mana", mana="high")
    assert preview(fight, mira, "Mend").objections == []


def test_a_monster_casts_in_normal_mana_whatever_its_file_leaves_out():
    fight, _, _ = camp()
    imp = fight.add(GM, "Imp")
    fight.do(GM, "edit_sheet", character=imp, spells=[spell("Mend")])
    fight.do(GM, "set_mana", mana="normal")
    assert not cast(fight, imp, "Mend", 10, who=GM).all("rule_waived")


def test_no_mana_stops_a_mages_spells_and_not_a_clerics_until_it_is_undone():
    fight, mira, wren = camp()
    fight.do(
        GM,
        "edit_sheet",
        character=wren,
        traits=[INVESTED],
        spells=[spell("Bless", duration="1 hr")],
    )
    cast(fight, wren, "Bless", 10, who=BO)
    cast(fight, mira, "Ward", 10, targets=[wren])
    cast(fight, mira, "Ember", 10)
    fight.do(GM, "set_mana", mana="none")
    assert ([each.name for each in fight.effects(wren)], fight[mira].held) == (["Bless"], None)
    assert fight.news(BO).startswith("There is no mana here.")
    assert fight.refusal(ANA, "cast", character=mira, spell="Mend") == "no_mana"
    assert fight.refusal(GM, "set_mana", mana="none") == "no_change"
    fight.do(GM, "undo")
    assert (len(fight.effects(wren)), fight.view(BO).mana) == (2, None)


def test_the_gm_is_only_warned_of_no_mana():
    fight, mira, _ = camp()
    fight.do(GM, "set_mana", mana="none")
    assert cast(fight, mira, "Mend", 10, who=GM).rule_waived.code == "no_mana"


def test_very_high_mana_gives_fp_back_on_the_next_turn():
    fight, mira, orc = wizard_duel()
    fight.do(GM, "set_mana", mana="very_high")
    cast(fight, mira, "Mend", 10, energy=3)
    assert fight[mira].fp == 7
    pass_turn(fight, orc)
    assert fight[mira].fp == 10
    cast(fight, mira, "Mend", 10, energy=3)
    fight.do(GM, "end_encounter")
    assert fight[mira].fp == 10


def test_in_very_high_mana_every_failure_backfires():
    fight, mira, _ = camp()
    fight.do(GM, "set_mana", mana="very_high")
    happened = cast(fight, mira, "Mend", 14, 8, energy=3)
    assert (happened.spell_cast.outcome, happened.spell_cast.cost) == ("critical_failure", 3)
    assert (fight[mira].hp, fight[mira].fp) == (9, 10)


@pytest.mark.parametrize(
    ("source", "divine"), [("Divine", True), ("Clerical", True), ("Arcane", False)]
)
def test_a_files_power_source_may_be_divine(source, divine):
    row = {"name": "Bless", "calc": {"level": 14}, "power_source": source}
    sheet = read_character(gcs.saved(gcs.character() | {"spells": [row]}))
    assert sheet.spells[0].divine == divine
