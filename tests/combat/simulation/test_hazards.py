"""Fires, gas and afflictions in a simulated fight."""

from combat.simulation.kernel.coverage import beyond_the_kernel
from tests.combat.simulation.test_tactics import DUMMY, events
from tests.support.scenarios import SWORD, fighter, lineup, scenario
from wording.wire import worded


def bombarded(yards):
    area = {"yards": yards, "lingers": {"name": "Fire", "harm": "1 burn", "seconds": 60}}
    bomb = {"name": "Bomb", "skill": 30, "damage": "", "delivery": "thrown", "area": area}
    ana = fighter("Ana", bomb | {"quantity": 1}, tactics={"attack": "Bomb"}, dx=16)
    return scenario([ana], [fighter("Orc", SWORD)], yards=30, turn_limit=3)


def test_a_fighter_steps_out_of_a_small_fire_and_runs_out_of_a_large_one():
    for yards, crossings in ((0, [(0, 1)]), (7, [(3, 0), (0, 0)])):
        crossed = events(bombarded(yards), "patch_crossed")
        assert [(each.depth, each.yards) for each in crossed] == crossings


def test_an_afflictions_stun_carries_over_with_its_roll_and_needs_the_live_engine():
    recovery = {"name": "Flash", "roll": {"modifier": -5}}
    ana = fighter("Ana", SWORD) | {"state": {"conditions": ["stunned"], "recovery": recovery}}
    fight = scenario([ana], [DUMMY], turn_limit=1)
    assert events(fight, "check_rolled", check="recovery")[0].score.modifiers[0].value == -5
    assert worded(beyond_the_kernel(lineup(fight))) == ["Ana is stunned by Flash"]


def test_a_fight_that_begins_with_all_the_effects_allowed_has_room_for_more(monkeypatch):
    monkeypatch.setattr("combat.engine.core.limits.MAX_EFFECTS", 0)  # as the kernel would have
    assert [each.name for each in events(bombarded(0), "effect_began")] == ["Fire"]
