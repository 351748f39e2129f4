"""Mounts, objects, spells, poison and light at the table, as a scenario takes them."""

import pytest

from combat.engine.core.refusal import Refusal
from combat.engine.features.effects import bearing
from combat.simulation.jobs.plan import plan_of
from combat.simulation.reference.bout import Bout
from combat.simulation.report.briefing import briefing_of
from combat.simulation.scenario import capture
from combat.simulation.scenario.lineup import line_up
from combat.simulation.scenario.reading import read_scenario
from combat.simulation.scenario.trial import Trial
from tests.combat.engine.features.spell_attacks.mages import holding, mage
from tests.support.casting import cast
from tests.support.fight import ANA, GM, duel
from tests.support.scenarios import fighter, lineup, scenario
from wording import wire
from wording.wire import worded


def saved(fight):
    return read_scenario(wire.encode(capture.of_encounter(fight.scene(GM), mapped=False)))


def borne(scenario, id):
    return [each.name for each in bearing.effects_on(line_up(scenario).scene, id)]


def test_a_mount_is_on_its_riders_side_whoever_plays_it():
    fight, mira, _ = duel()
    horse = fight.add(GM, "Horse", st=22, sm=1, dx=5)
    fight.do(GM, "join_encounter", characters=[horse])
    fight.do(GM, "mount", character=mira, mount=horse, at_once=True, passenger=True)
    captured = saved(fight)
    assert not fight.scene(GM).is_players(horse)
    assert [each.name for each in captured.sides[0].fighters] == ["Mira", "Horse"]
    assert "Riders fight on foot, beside their mounts." in captured.notes


def test_an_object_is_never_a_fighter():
    with pytest.raises(Refusal) as refused:
        lineup(scenario([fighter("Ana")], [fighter("Door", traits=["Inanimate Object"])]))
    assert refused.value.code == "bad_fighter"


def test_a_choke_ends_with_its_hold():
    fight, mira, orc = duel({"dx": 16})
    fight.attack(ANA, mira, orc, 10, 15, attack="grapple", location="neck")
    fight.do(GM, "end_turn")
    fight.do(ANA, "wrestle", 9, 10, character=mira, move="choke", target=orc)
    assert fight[orc].throttled_by == mira
    assert borne(saved(fight), 2) == []


def test_a_poison_that_has_yet_to_strike_is_named_as_left_out():
    fight, _, orc = duel()
    fight.do(GM, "poison", characters=[orc], poison="arsenic")
    captured = saved(fight)
    assert borne(captured, 2) == []
    assert "A poison or a disease that has yet to strike is left out." in captured.notes


def test_the_torch_of_one_who_is_down_still_lights_the_fight():
    fight, *_ = duel()
    boy = fight.add(ANA, "Boy", dx=5)
    fight.do(GM, "join_encounter", characters=[boy])
    fight.do(GM, "set_darkness", penalty=-10)
    fight.do(GM, "carry_light", character=boy)
    fight.do(GM, "adjust", character=boy, add=["unconscious"])
    entries = Bout(line_up(saved(fight)), 1, 0).entries
    first = next(each.event for each in entries if each.event.type == "attack_rolled")
    assert first.score.total == first.score.base - 3


@pytest.mark.parametrize(("level", "seconds"), [(14, 60), (25, None)])
def test_a_spell_runs_out_unless_it_is_kept_up_for_nothing(level, seconds):
    fight, mira, _ = mage(spells=[{"name": "Armor", "level": level, "time": "1 sec"}])
    cast(fight, mira, "Armor", 10, energy=2, targets=[mira], keep=True)
    captured = saved(fight)
    (armor,) = captured.sides[0].fighters[0].state.effects
    assert armor.seconds == seconds
    assert any("maintain" in each for each in captured.notes) == bool(seconds)


def test_a_caster_drops_what_he_holds_and_the_report_says_that_he_casts_nothing():
    fight, *_ = holding("Fireball", 2)
    told = worded(briefing_of(plan_of(Trial(scenario=saved(fight)))).not_modeled)
    assert "Mira casts no spells." in told
    assert any(each.startswith("A spell that is being cast or held") for each in told)
