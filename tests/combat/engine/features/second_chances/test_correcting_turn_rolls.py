"""Rolls that no act began. Mira is at 0 HP, and fails to stay conscious as her turn starts."""

import pytest

from combat.engine.features.clock.commands import AdvanceTime
from rules.damage.effects import DAY
from tests.combat.engine.features.second_chances.test_second_chances import seq_of
from tests.support.fight import ANA, GM, duel


@pytest.fixture
def between_fights():
    fight, mira, orc = duel({"dx": 16})
    fight.do(GM, "end_encounter")
    fight.do(GM, "adjust", character=mira, hp=-10)
    return fight, mira, orc


def correct(fight, total, label="Mira: consciousness"):
    fight.do(GM, "correct_roll", roll=seq_of(fight, GM, label), total=total)


def test_on_a_fights_first_turn(between_fights):
    fight, mira, orc = between_fights
    fight.do(GM, "start_encounter", characters=[mira, orc])
    fight.answer(ANA, 15)
    correct(fight, 9)
    assert (fight[mira].conditions, fight.game.encounter.acting) == ((), mira)


def test_on_a_prepared_encounters_first_turn_whose_foes_stay_as_they_are(between_fights):
    fight, mira, _ = between_fights
    before = fight.game
    fight.do(GM, "set_control", character=mira, automatic=True)
    fight.do(GM, "prepare_encounter", name="Gate", foes=[{"beast": "Orc raider", "count": 1}])
    fight.do(GM, "deploy_encounter", 15, name="Gate", against=[mira])
    fought = fight.game.encounter.id, fight.game.encounter.order
    for total, is_down in ((9, False), (14, True), (8, False)):
        correct(fight, total)
        assert fight[mira].is_down == is_down
    assert (fight.game.encounter.id, fight.game.encounter.order) == fought
    fight.do(GM, "undo")
    assert fight.game == before


@pytest.mark.parametrize("type", ["leave_encounter", "remove_character", "skip"])
def test_on_a_turn_that_came_as_another_fighter_went(between_fights, type):
    fight, mira, orc = between_fights
    cat = fight.add(GM, "Cat", dx=18)
    fight.do(GM, "start_encounter", characters=[cat, mira, orc])
    fight.do(GM, type, character=cat)
    fight.answer(ANA, 15)
    correct(fight, 9)
    assert (fight[mira].conditions, fight.game.encounter.acting) == ((), mira)


def test_in_a_days_rest(between_fights):
    fight, mira, _ = between_fights
    fight.run(GM, AdvanceTime(DAY), lambda: 5)
    assert fight[mira].hp == 0
    correct(fight, 9, "Mira: healing")
    assert fight[mira].hp == 1
