"""Counterspell and Dispel Magic."""

from tests.support.area_spells import at_once, wizards
from tests.support.casting import preview
from tests.support.fight import ANA, GM


def names(fight):
    return [each.effect.name for each in fight.game.effects.values()]


def test_dispel_magic_ends_each_spell_there_that_loses():
    fight, mira, orc = wizards()
    at_once(fight, orc, "Hide of Oak", 10)
    at_once(fight, orc, "Fog", 10, hex=(10, 5), radius=2)
    at_once(fight, orc, "Silence", 10, hex=(20, 20))
    told = preview(fight, mira, "Dispel Magic", targets=[orc], radius=2)
    assert (told.cost, told.seconds) == (6, 6)
    at_once(fight, mira, "Dispel Magic", 10, 10, 11, targets=[orc], radius=2)
    assert names(fight) == ["Oak", "Silence"]
    assert "Oak holds." in str(fight.cards(ANA))
    assert ("cast at 13" in str(fight.cards(GM)), "cast at" in str(fight.cards(ANA))) == (
        True,
        False,
    )


def test_counterspell_ends_one_at_half_its_cost_which_is_not_told_beforehand():
    fight, mira, orc = wizards()
    assert fight.refusal(ANA, "cast", character=mira, spell="Counterspell") == "nothing_to_counter"
    at_once(fight, orc, "Hide of Oak", 10)
    at_once(fight, orc, "Light", 10)
    light, oak = preview(fight, mira, "Counterspell", targets=[orc]).counterable
    assert (light.name, preview(fight, mira, "Counterspell", counters=oak.effect).cost) == (
        "Light",
        1,
    )
    assert preview(fight, mira, "Counterspell", counters=oak.effect).may_cost_more
    assert not preview(fight, mira, "Light").may_cost_more
    fight.put(orc, (10, 9))
    fight.do(ANA, "cast", character=mira, spell="Counterspell", counters=oak.effect)
    for last in (False, False, False, True):
        fight.do_nothing(orc)
        fight.maneuver(ANA, mira, "concentrate", *(8, 12) * last)
    assert (names(fight), fight[mira].fp) == (["Light"], 27)


def test_a_spell_on_someone_hidden_is_not_offered_nor_told_of():
    fight, mira, orc = wizards()
    lurker = fight.enlist("Lurker", (11, 7), hidden=True)
    at_once(fight, orc, "Hide of Oak", 10, targets=[lurker])
    assert preview(fight, mira, "Counterspell").counterable == []
    at_once(fight, mira, "Dispel Magic", 10, 8, targets=[orc], radius=2)
    assert "holds" not in str(fight.cards(ANA))
