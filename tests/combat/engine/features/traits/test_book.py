"""The GM's own traits, and the names that he binds."""

import pytest
from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.sheets.commands import Reimport
from combat.engine.features.sheets.reimports import plan_reimport
from combat.engine.features.traits.book import decide
from combat.engine.features.traits.book.events import TraitDefined
from combat.engine.features.traits.book.preview import TraitQuery, trait_book, trait_meaning
from combat.engine.features.traits.book.projection import book_of
from combat.simulation.scenario.capture import of_prepared
from rules.catalog.reading import read
from rules.catalog.trait import Trait
from rules.elements.kinds import FlagElement, When
from tests.support.fight import ANA, BO, GM, Fight, duel, terms
from wording.wire import worded

SURE = {"kind": "bonus", "at": "attack", "value": 2}
BURNS = "Vulnerability (Fire x3)"


def sheet(fight, id):
    return fight.sheet(fight[id].sheet)


def meanings(fight, id):
    return {each.name: each.means or each.elements for each in sheet(fight, id).traits}


def injury(fight, id, damage="2 burn"):
    before = fight[id].hp
    fight.do(GM, "damage", target=id, damage=damage, location="torso")
    return before - fight[id].hp


def test_a_bound_name_plays_for_all_who_have_it_until_it_is_unbound():
    fight = Fight()
    early = fight.add(GM, "Troll", hp=100, traits=["Brennbar"])
    other = fight.add(GM, "Ogre", hp=100, traits=["Brennbar und mehr"])
    fight.do(GM, "bind_trait", name="BRENNBAR", means=BURNS)
    late = fight.add(GM, "Mummy", hp=100, traits=["brennbar"])
    assert [injury(fight, id) for id in (early, late, other)] == [6, 6, 2]
    fight.do(GM, "forget_trait", name="Brennbar")
    assert [injury(fight, id) for id in (early, late)] == [2, 2]
    assert fight.refusal(GM, "forget_trait", name="Brennbar") == "unknown_trait"


def test_his_own_trait_is_named_in_a_sum_and_can_be_changed_and_renamed():
    fight, mira, orc = duel(mira={"traits": ["Sure Hand 2"]})
    fight.do(GM, "define_trait", name="Sure Hand", elements=[SURE | {"per_level": True}])
    assert terms(fight.option(ANA, mira, orc).score)["Sure Hand"] == 4
    fight.do(GM, "define_trait", name="Sure Hand", elements=[SURE])
    assert terms(fight.option(ANA, mira, orc).score)["Sure Hand"] == 2
    assert fight.refusal(GM, "define_trait", name="Sure Hand", elements=[SURE]) == "no_change"
    fight.do(GM, "bind_trait", name="Taken", means=None)
    renamed = {"elements": [SURE], "was": "sure hand"}
    assert fight.refusal(GM, "define_trait", name="Taken", **renamed) == "name_taken"
    fight.do(GM, "define_trait", name="Steady Hand", **renamed)
    assert set(book_of(fight)) == {"taken", "steady hand"}
    assert "Sure Hand" not in terms(fight.option(ANA, mira, orc).score)


def test_a_name_with_no_bearing_reminds_of_nothing():
    fight = Fight()
    troll = fight.add(GM, "Troll", traits=["Mag Pilze"])
    assert read(sheet(fight, troll).traits[0]).support == "reminder"
    fight.do(GM, "bind_trait", name="Mag Pilze", means=None)
    (trait,) = sheet(fight, troll).traits
    wordy = replace(trait, notes="Only at night", situations=("+1 to find them",), page="B43")
    assert [read(each).support for each in (trait, wordy)] == ["none", "none"]


def test_undo_and_redo_take_the_book_with_them():
    fight = Fight()
    troll = fight.add(GM, "Troll", traits=["Zäh"])
    fight.do(GM, "bind_trait", name="Zäh", means="Hard to Kill")
    fight.do(GM, "bind_trait", name="Zäh", means="Fit")
    for command, means in [("undo", "Hard to Kill"), ("undo", None), ("redo", "Hard to Kill")]:
        fight.do(GM, command)
        assert getattr(book_of(fight).get("zäh"), "means", None) == means
        assert meanings(fight, troll) == {"Zäh": means or ()}
    assert meanings(fight, fight.add(GM, "Ogre", traits=["Zäh"])) == {"Zäh": "Hard to Kill"}


def test_the_bestiary_and_a_scenario_follow_the_book_of_today():
    fight = Fight()
    fight.add(ANA, "Mira")
    fight.do(GM, "bind_trait", name="Zäh", means="Fit")
    fight.do(GM, "save_beast", character=fight.add(GM, "Wight", traits=["Zäh"]))
    fight.do(GM, "prepare_encounter", name="Crypt", foes=[{"beast": "Wight"}])
    fight.do(GM, "add_character", beast="Wight", count=2)
    mooks = len(fight.log) - 1, len(fight.log)
    fight.do(GM, "bind_trait", name="Zäh", means="Very Fit")
    assert fight[mooks[0]].sheet == fight[mooks[1]].sheet
    fight.do(GM, "add_character", beast="Wight")
    assert meanings(fight, mooks[0]) == meanings(fight, len(fight.log)) == {"Zäh": "Very Fit"}
    scenario = of_prepared(fight.scene(GM), "Crypt", ())
    assert scenario.sheets["beast Wight"].makeup.has("very_fit")


def test_binding_changes_no_figure_but_a_typed_sheet_works_its_own_out():
    fight = Fight()
    early = fight.add(GM, "Orc", traits=["Kampfreflexe"])
    file = sheet(fight, early)
    fight.do(GM, "bind_trait", name="Kampfreflexe", means="Combat Reflexes")
    fight.run(GM, ImportCharacter(file), None)
    imported = len(fight.log)
    typed = fight.add(GM, "Elf", traits=["Kampfreflexe"])
    stated = fight.add(GM, "Imp", traits=["Kampfreflexe"], dodge=8)
    fight.do(
        GM, "edit_sheet", character=early, traits=[{"name": "Kampfreflexe", "level": 1}], st=12
    )
    everyone = early, imported, typed, stated
    assert [sheet(fight, id).dodge for id in everyone] == [8, 8, 9, 8]
    assert all(sheet(fight, id).makeup.has("never_freezes") for id in everyone)


def test_a_new_file_keeps_its_bindings_and_a_preview_gives_no_others_away():
    fight = Fight()
    mira = fight.add(ANA, "Mira", traits=["Zäh"])
    file = sheet(fight, mira)
    for name in ("Zäh", "Secret"):
        fight.do(GM, "bind_trait", name=name, means="Fit")
    assert plan_reimport(fight.scene(ANA), mira, file).changes == []
    newer = replace(file, traits=(*file.traits, Trait("Secret", modifiers=())))
    plan = plan_reimport(fight.scene(ANA), mira, newer)
    assert ([each.means for each in plan.sheet.traits], plan.kept) == (["Fit", ""], [])
    fight.run(ANA, Reimport(mira, newer), None)
    assert meanings(fight, mira) == {"Zäh": "Fit", "Secret": "Fit"}


def test_a_player_cannot_bring_meanings_of_his_own():
    fight = Fight()
    plain = sheet(fight, mira := fight.add(ANA, "Mira"))
    forged = (Trait("A", means="Unkillable"), Trait("B", elements=(FlagElement(flag="immune"),)))
    fight.run(ANA, Reimport(mira, replace(plain, traits=forged)), None)
    fight.run(ANA, ImportCharacter(replace(plain, traits=forged)), None)
    assert meanings(fight, mira) == meanings(fight, len(fight.log)) == {"A": (), "B": ()}
    for field in ({"means": "Unkillable"}, {"elements": [SURE]}):
        rows = [{"name": "A", "level": 1} | field]
        assert fight.refusal(ANA, "edit_sheet", character=mira, traits=rows) == "not_editable"


def test_a_player_learns_only_of_what_is_on_his_own_sheet():
    fight, _, _ = duel(mira={"traits": ["Zäh"]}, orc={"traits": ["Brennbar"]})
    told = {who: len(fight.cards(who)) for who in (ANA, BO)}
    fight.do(GM, "bind_trait", name="Brennbar", means=BURNS)
    fight.do(GM, "define_trait", name="Zäh", elements=[SURE])
    assert len(fight.cards(ANA)) == told[ANA] + 1
    assert "the GM has ruled on Zäh" in fight.news(ANA)
    assert len(fight.cards(BO)) == told[BO]
    assert "Brennbar" not in repr(fight.seen(ANA))
    assert "Zäh" not in repr(fight.seen(BO))


def test_a_switch_that_is_on_follows_its_trait():
    fight, mira, orc = duel(mira={"traits": ["Focus"]})
    fight.do(GM, "define_trait", name="Focus", elements=[SURE | {"switched": True}])
    fight.do(GM, "switch_trait", character=mira, trait="Focus", on=True)
    fight.do(GM, "define_trait", name="Focus", elements=[SURE | {"switched": True, "value": 3}])
    assert fight.option(ANA, mira, orc).score.total == 17
    fight.do(GM, "forget_trait", name="Focus")
    assert fight.effects(mira) == []


def test_no_level_takes_a_bonus_out_of_its_range():
    fight = Fight()
    flurry = {"kind": "bonus", "at": "attacks", "value": 5, "per_level": True}
    fight.do(GM, "define_trait", name="Flurry", elements=[flurry])
    assert (
        sheet(fight, fight.add(ANA, "Mira", traits=["Flurry 999"])).makeup.amount("attacks") == 10
    )


def test_what_is_bad_or_too_much_is_refused_with_its_field(monkeypatch):
    fight = Fight()
    monkeypatch.setattr(decide, "MAX_NAMES", 1)
    fight.do(GM, "bind_trait", name="A", means=None)
    wordy = [{"kind": "reminder", "on": "turn", "text": each * 4000} for each in "abc"]
    for type, fields, field in [
        ("bind_trait", {"name": "A", "means": "Frogs"}, "means"),
        ("bind_trait", {"name": "B", "means": "Fit"}, "name"),
        ("define_trait", {"name": "A", "elements": wordy}, "elements"),
        (
            "define_trait",
            {"name": "A", "elements": [SURE, SURE | {"value": 0}]},
            "elements[1].value",
        ),
    ]:
        with pytest.raises(Refusal) as refused:
            fight.do(GM, type, **fields)
        assert refused.value.field == field


def test_a_book_from_an_export_is_held_to_the_same_rules():
    forged = FlagElement(flag="fit", when=When(all=("self:frog",)))
    with pytest.raises(Refusal):
        decide.require_sound({"a": TraitDefined("A", (forged,))})


def test_the_gm_is_shown_what_is_unknown_and_what_a_binding_would_do():
    fight = Fight()
    troll = fight.add(GM, "Troll", traits=["Combat Reflexs", "Fit", "Zäh"])
    fight.do(GM, "save_beast", character=troll)
    fight.do(GM, "bind_trait", name="Zäh", means="Fearlessness")
    book = worded(trait_book(fight.scene(GM)))
    ((unknown,), (bound,)) = book.unrecognized, book.bound
    assert (unknown.name, bound.does) == ("Combat Reflexs", ("+1 to Fright Checks",))
    assert [each.character for each in unknown.holders] == [troll, None]
    tried = worded(trait_meaning(fight.scene(GM), TraitQuery(unknown.name, BURNS)))
    assert (tried.likely[0], tried.does) == ("combat_reflexes", ("Injury from fire ×3",))
    assert trait_meaning(fight.scene(GM), TraitQuery("Zäh", "Vulnerability")).partial
