from msgspec.structs import replace

from combat.engine.features.sheets.preview import sheet_for
from combat.engine.features.sheets.shown import shown
from rules.catalog.trait import Trait
from rules.character.sheet import Source
from tests.support.fight import ANA, FAN, GM
from tests.support.monsters.creatures import hurt, in_a_fight, monster
from wording.wire import worded

UNKNOWN = "Zorbling"


def traits_of(fight, id):
    return {each.name: each for each in worded(sheet_for(fight.scene(GM), id)).traits}


def test_each_trait_says_how_far_it_is_played():
    fight, id = monster("Vulnerability (Silver x2)", "Regrowth", UNKNOWN, "Flight (Moonlit nights)")
    weak, regrows, unknown, flies = traits_of(fight, id).values()
    assert (weak.support, weak.partial, weak.rules_page) == ("automated", False, "B161")
    assert "silver" in weak.does[0]
    assert "2" in weak.does[0]
    assert (regrows.support, regrows.recognized) == ("reminder", True)
    assert (unknown.support, unknown.recognized) == ("reminder", False)
    assert (flies.support, flies.partial) == ("automated", True)
    assert all(type(each) is Trait for each in fight.scene(GM).sheet(id).traits)


def test_only_a_sheet_from_a_file_is_told_to_import_it_again():
    fight, id = monster()
    typed = replace(fight.scene(GM).sheet(id), traits=(Trait("Regeneration"), Trait("Skinny")))
    imported = replace(typed, source=Source("GCS", (), ()))
    assert [each.wants_reimport for each in shown(imported).traits] == [True, False]
    assert not any(each.wants_reimport for each in shown(typed).traits)


def test_dr_against_a_source_is_given_beside_the_bodys():
    fight, id = monster("Damage Resistance 18 (Limited, Fire, Cold)", dr=4)
    beside = worded(sheet_for(fight.scene(GM), id)).dr_with_traits
    assert beside["torso"] == ("22 vs fire and cold",)
    assert beside["skull"] == ("24 vs fire and cold",)
    assert not any("eye" in place for place in beside)


def test_a_card_lists_its_reminders_apart_and_last():
    fight, _, orc = in_a_fight(UNKNOWN, "Blorping 2", hp=30)
    hurt(fight, orc, "2 cr")
    card = fight.cards(GM)[-1]
    (reminding,) = card.reminders
    assert (reminding.character, reminding.name) == (orc, "Orc")
    assert [each.trait for each in reminding.traits] == [UNKNOWN, "Blorping 2"]
    assert card.notes[reminding.note :] == [f"Reminder, for Orc: {UNKNOWN}; Blorping 2."]
    assert UNKNOWN not in card.title


def test_the_gm_alone_has_the_reminders_of_whoever_is_up():
    fight, _, _ = in_a_fight(UNKNOWN)
    assert fight.view(GM).encounter.reminders == ()
    for _ in range(3):
        fight.do(GM, "end_turn")
    assert not fight.cards(GM)[-1].reminders, "The log says it once."
    assert [each.trait for each in fight.view(GM).encounter.reminders] == [UNKNOWN]
    for who in (ANA, FAN):
        assert UNKNOWN not in repr((fight.view(who), fight.cards(who), fight.seen(who)))


def test_worn_dr_is_told_as_one_total():
    fight, id = monster("Damage Resistance 9 (Ablative)", "Regeneration (Very Fast)", dr=9)
    hurt(fight, id, "2 cr")
    hurt(fight, id, "3 cr")
    assert fight.cards(GM)[-1].notes[-1:] == ["Monster now has 5 DR worn away."]
    assert "ends" not in fight.news(GM)
    fight.do(GM, "advance_time", seconds=60)
    assert fight.news(GM).endswith("Monster's worn DR is whole again.")
    assert "worn" not in repr(fight.cards(ANA))


def test_regeneration_is_news_to_the_gm_and_leaves_a_player_no_card():
    fight, _, orc = in_a_fight("Regeneration (Very Fast)", UNKNOWN)
    hurt(fight, orc, "2 cr")
    told = [each for each in fight.cards(ANA) if each.kind != "turn" and "turn" not in each.title]
    for _ in range(2):
        fight.do(GM, "end_turn")
    assert fight.cards(GM)[-1].notes == ["Orc regains 1 HP from Regeneration (Very Fast)."]
    later = [each for each in fight.cards(ANA) if each.id > told[-1].id]
    assert [each.notes for each in later] == [[]] * 4, "Only the turns, which he is not shown."
