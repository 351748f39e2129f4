import pytest

from tests.support.casting import camp, cast, preview, wizard_duel
from tests.support.fight import ANA, BO, GM, on_map, terms
from tests.support.spells import LASTING, spell, teach

HOUR = 3600
BLAZE = spell("Blaze", 15, kind="Area", **LASTING)
NAP = spell("Nap", 15, cost="4", resisted_by="HT", duration="1 min", upkeep="1")
RESTORE = spell("Restore", time="1 min", use={"heals": 3, "once_a_day": True})


@pytest.mark.parametrize(("radius", "cost", "upkeep"), [(None, 1, 0), (3, 5, 2)])
def test_the_radius_multiplies_the_cost_and_the_discount_comes_last(radius, cost, upkeep):  # B239
    fight, mira, _ = camp(spells=[BLAZE])
    shown = preview(fight, mira, "Blaze", radius=radius)
    assert (shown.energy, shown.cost, shown.upkeep) == (2, cost, upkeep)


@pytest.mark.parametrize(("sm", "cost", "upkeep"), [(-2, 3, 0), (0, 3, 0), (2, 11, 2)])
def test_a_large_subject_costs_more(sm, cost, upkeep):  # B239
    fight, mira, orc = wizard_duel(orc={"sm": sm}, spells=[NAP])
    shown = preview(fight, mira, "Nap", targets=[orc])
    assert (shown.cost, shown.upkeep) == (cost, upkeep)


@pytest.mark.parametrize(("radius", "yards"), [(1, 6), (3, 4), (9, 0)])
def test_the_range_is_to_the_edge_of_the_area(radius, yards):
    fight, mira, orc = wizard_duel(spells=[BLAZE])
    on_map(fight, {mira: (10, 10), orc: (10, 4)})
    for center in ({"hex": (10, 4)}, {"targets": [orc]}):
        shown = preview(fight, mira, "Blaze", radius=radius, **center)
        assert (shown.yards, shown.hex) == (yards, (10, 4))


def test_only_an_area_has_a_radius_and_its_center_is_on_the_map():
    fight, mira, orc = wizard_duel(spells=[BLAZE, NAP])
    on_map(fight, {mira: (10, 10), orc: (10, 4)})
    assert fight.refusal(ANA, "cast", character=mira, spell="Nap", radius=2) == "not_an_area"
    assert fight.refusal(ANA, "cast", character=mira, spell="Blaze", hex=(99, 0)) == "off_map"


@pytest.mark.parametrize(("row", "penalty"), [(9, None), (7, -5)])
def test_a_subject_who_is_neither_seen_nor_touched_is_at_minus_five(row, penalty):  # B239
    fight, mira, orc = wizard_duel()
    on_map(fight, {mira: (10, 10), orc: (10, row)})

    def unseen():
        shown = preview(fight, mira, "Drowse", targets=[orc])
        return terms(shown.score).get("for an unseen subject")

    assert unseen() is None
    fight.do(GM, "set_darkness", penalty=-10)
    assert unseen() == penalty


def test_each_try_at_healing_that_day_is_minus_three_by_spell_caster_and_patient():  # B248
    other = spell("Balm", use={"heals": 1, "repeat_penalty": -3})
    book = [other, other | {"name": "Salve"}]
    fight, mira, wren = camp(spells=book)
    fight.do(GM, **teach(wren, spells=book))

    def skill(name="Salve", patient=wren):
        return preview(fight, mira, name, targets=[patient]).score.total

    cast(fight, wren, "Salve", 10, who=BO)
    assert skill() == 13
    cast(fight, mira, "Salve", 10, targets=[wren])
    assert (skill(), skill("Balm"), skill(patient=mira)) == (10, 13, 13)
    assert cast(fight, mira, "Salve", 11, targets=[wren]).spell_cast.outcome == "failure"
    fight.do(GM, "advance_time", seconds=HOUR, resting=True)
    assert skill() == 7


@pytest.mark.parametrize(
    ("hours", "resting", "skill"), [(23, False, 10), (24, False, 13), (8, True, 13)]
)
def test_a_day_ends_after_24_hours_or_a_nights_rest(hours, resting, skill):
    fight, mira, _ = camp()
    cast(fight, mira, "Salve", 10)
    fight.do(GM, "advance_time", seconds=hours * HOUR, resting=resting)
    assert cast(fight, mira, "Salve", 10).spell_cast.score.total == skill
    assert len(fight[mira].spells_tried) == 1


def test_some_spells_get_one_try_a_day_whoever_casts_them():
    fight, mira, wren = camp(spells=[RESTORE])
    fight.do(GM, **teach(wren, spells=[RESTORE]))
    cast(fight, mira, "Restore", 14, targets=[wren])
    assert fight.refusal(BO, "cast", character=wren, spell="Restore") == "tried_today"
    cast(fight, wren, "Restore", 10, who=BO, targets=[mira])


@pytest.mark.parametrize("time", ["30 sec", "1 hr"])
def test_between_fights_a_spell_is_rolled_at_once_and_the_gm_passes_its_time(time):
    fight, mira, wren = camp(spells=[RESTORE | {"time": time}])
    fight.do(GM, "adjust", character=wren, hp=-7)
    assert bool(preview(fight, mira, "Restore").notes) == (time == "1 hr")
    cast(fight, mira, "Restore", 10, targets=[wren])
    assert (fight.game.clock, fight[wren].hp, fight[mira].spell_under_way) == (0, 9, None)


def test_a_held_spell_ends_harmlessly_after_an_hour():
    fight, mira, _ = camp()
    fight.do(GM, "advance_time", seconds=HOUR, resting=False)
    cast(fight, mira, "Ember", 10)
    fight.do(GM, "advance_time", seconds=HOUR - 1, resting=False)
    assert fight[mira].held
    fight.do(GM, "advance_time", seconds=1, resting=False)
    assert (fight[mira].held, fight[mira].hp) == (None, 10)


@pytest.mark.parametrize(
    ("condition", "holds"), [("sleep", False), ("unconsciousness", False), ("drowsy", True)]
)
def test_a_held_spell_ends_harmlessly_when_its_caster_sleeps_or_faints(condition, holds):
    fight, mira, _ = camp()
    cast(fight, mira, "Ember", 10)
    fight.do(GM, "add_effect", characters=[mira], condition=condition)
    assert (bool(fight[mira].held), fight[mira].hp) == (holds, 10)
