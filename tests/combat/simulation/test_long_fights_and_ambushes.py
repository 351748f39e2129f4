"""Surprise and bleeding, which both engines play alike."""

import pytest
from msgspec.structs import replace

from combat.simulation.jobs.running import Reference
from combat.simulation.kernel.coverage import beyond_the_kernel
from combat.simulation.reference.bout import Bout
from combat.simulation.scenario.capture import of_encounter
from combat.simulation.scenario.format import Bleeding
from combat.simulation.scenario.lineup import line_up
from tests.support.fight import GM, duel
from tests.support.scenarios import SWORD, fighter, lineup, scenario


def events_of(ready, kind, seed=1):
    return [entry.event for entry in Bout(ready, seed, 0).entries if entry.event.type == kind]


def assert_alike(kernel, ready, fights):
    assert beyond_the_kernel(ready) == []
    compiled, live = (each(ready).play(1, range(fights)) for each in (kernel, Reference))
    assert [each.tolist() for each in compiled] == [each.tolist() for each in live]


@pytest.mark.parametrize(
    ("state", "first_rolls"),
    [
        ({"surprise": "partial"}, [3, 4]),
        ({"surprise": "partial", "surprised_turns": 2}, [5, 6]),
        ({"surprise": "total"}, [3, 3]),
        ({"surprise": "total", "frozen": 2}, [3, 3]),
    ],
)
def test_a_side_can_be_surprised(kernel, state, first_rolls):
    prod = SWORD | {"damage": "1 cr"}
    sides = [fighter("Ana", prod)], [fighter("Bo", SWORD, iq=3, hp=40, state=state)]
    ready = lineup(scenario(*sides, yards=1, turn_limit=12))
    rolls = [each for each in events_of(ready, "check_rolled") if each.check == "recovery"]
    assert [each.score.total for each in rolls[:2]] == first_rolls
    assert_alike(kernel, ready, 6)


def test_a_fight_under_way_keeps_its_surprise():
    fight, mira, orc = duel()
    fight.do(GM, "end_encounter")
    fight.do(GM, "start_encounter", [4], characters=[mira, orc], totally_surprised=[orc])
    fight.do_nothing(mira)
    state = of_encounter(fight.scene(GM), mapped=False).sides[1].fighters[0].state
    assert (state.surprise, state.frozen, state.surprised_turns) == ("total", 4, 1)


def test_wounds_bleed_in_a_fight_of_over_a_minute(kernel):
    knife = SWORD | {"damage": "1 cut"}
    party = [fighter("Ana", knife, hp=45), fighter("Cy", knife, hp=3)]
    foes = [fighter("Bo", knife, hp=60, tactics={"target": "weakest"})]
    ready = lineup(scenario(party, foes, yards=1, turn_limit=130))
    assert "bleeding" in [each.check for each in events_of(ready, "check_rolled")]
    assert_alike(kernel, ready, 3)


def test_a_fight_under_way_keeps_its_bleeding(kernel):
    fight, mira, orc = duel({"damage": "1 cr", "hp": 40}, {"damage": "1 cr", "hp": 40})
    fight.do(GM, "end_encounter")
    fight.do(GM, "damage", target=orc, damage="2 cut")
    fight.do(GM, "advance_time", 9, seconds=117)
    fight.do(GM, "start_encounter", characters=[mira, orc])
    captured = of_encounter(fight.scene(GM), mapped=False)
    assert captured.sides[1].fighters[0].state.bleeding == Bleeding(seconds=57, successes=1)
    for rounds, checks in ((3, []), (4, ["bleeding"])):
        ready = line_up(replace(captured, turn_limit=rounds))
        rolled = [each.check for each in events_of(ready, "check_rolled")]
        assert [each for each in rolled if each == "bleeding"] == checks
        assert_alike(kernel, ready, 6)
