"""Where a simulated fighter stands to strike."""

import pytest
from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.simulation.reference.bout import Bout
from rules.damage.effects import Effect
from rules.space.areas import Zone
from tests.combat.simulation.test_tactics import DUMMY, events
from tests.support.scenarios import SWORD, fighter, lineup, scenario

PIKE = {"name": "Pike", "skill": 14, "damage": "1d+3 imp", "hands": 2, "stats": {"reach": "2,3"}}


def on_a_field(ana, hex, elevation=0):
    sides = (
        [ana | {"token": {"hex": hex, "elevation": elevation}}],
        [DUMMY | {"token": {"hex": [4, 2], "facing": 3}}],
    )
    return scenario(*sides, map=["." * 9] * 9, turn_limit=3)


@pytest.mark.parametrize(
    "fight",
    [
        scenario([fighter("Ana", PIKE)], [DUMMY], yards=1, turn_limit=3),
        on_a_field(fighter("Ana", PIKE), [4, 3]),
    ],
)
def test_a_pikeman_steps_back_to_strike(fight):
    first, *_ = events(fight, "attack_declared")
    assert (first.weapon, first.yards) == ("Pike", 2)


def test_one_who_cannot_step_back_far_enough_uses_his_fist():
    sarissa = PIKE | {"stats": {"reach": "4,5"}}
    fight = scenario([fighter("Ana", sarissa)], [DUMMY], yards=1, turn_limit=1)
    assert [each.label for each in events(fight, "attack_declared")] == ["Punch"]


def test_from_two_yards_up_he_goes_for_the_head():
    fight = on_a_field(fighter("Ana", SWORD), [4, 3], elevation=2)
    assert events(fight, "attack_declared")[0].location == "face"


@pytest.mark.parametrize(("skill", "attacks"), [(6, True), (5, False)])
def test_one_who_steps_into_a_penalty_never_attacks_below_skill_3(skill, attacks):
    ana = fighter("Ana", SWORD | {"skill": skill}, tactics={"attack": "Sword"})
    ready = lineup(on_a_field(ana, [4, 4]))
    fumes = Lasting(0, None, None, Effect("Fumes", attack=-3), zone=Zone((4, 2), 1))
    state = replace(ready.scene.state, game=replace(ready.scene.game, effects={0: fumes}))
    ready = ready._replace(scene=Scene(state, ready.scene.archive, ready.scene.viewer))
    rolled = [
        each.event for each in Bout(ready, 1, 0).entries if each.event.type == "attack_rolled"
    ]
    assert {each.score.total for each in rolled[:1]} == ({3} if attacks else set())
