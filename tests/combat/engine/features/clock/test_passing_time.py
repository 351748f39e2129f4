import pytest

from combat.engine.features.clock.commands import AdvanceTime
from combat.engine.features.clock.preview import Passing, dangers_of
from rules.damage.effects import DAY, HOUR, MINUTE
from tests.support.fight import ANA, BO, GM, Fight, duel, terms
from tests.support.spells import teach
from wording.text import text

WEEK = 7 * DAY
FIRE = {"name": "On fire", "harm": "3 burn", "ignores_dr": True}


def camp(**mira):
    fight = Fight()
    first, second = fight.add(ANA, "Mira", **mira), fight.add(BO, "Tam", skills=["First Aid 12"])
    fight.do(ANA, "set_control", character=first, automatic=True)
    return fight, first, second


def wait(fight, seconds, *rolls, **fields):
    return fight.do(GM, "advance_time", *rolls, seconds=seconds, **fields)


def rolled(happened):
    return [(each.character, each.check) for each in happened.all("check_rolled")]


def skirmish(fight, seconds, *rolls):
    """A fight between two others. The rolls are for its last second."""
    fighters = [fight.add(GM, "Rat", dx=12), fight.add(GM, "Cat")]
    fight.do(GM, "start_encounter", characters=fighters)
    for _ in range(2 * seconds - 1):
        fight.do(GM, "end_turn")
    last = fight.do(GM, "end_turn", *rolls)
    fight.do(GM, "end_encounter")
    return last


def comatose(hp=-22):
    fight, mira, tam = camp()
    fight.do(GM, "adjust", character=mira, hp=hp, add=["unconscious"])
    wait(fight, 12 * HOUR, 11)
    return fight, mira, tam


def test_each_wound_bleeds_a_minute_after_it_was_taken():
    fight, mira, tam = camp()
    wait(fight, 50)
    fight.do(GM, "damage", target=mira, damage="2 cut")
    wait(fight, 20)
    fight.do(GM, "damage", target=tam, damage="2 cut")
    assert rolled(wait(fight, 39)) == []
    assert rolled(wait(fight, 1, 9)) == [(mira, "bleeding")]
    assert rolled(wait(fight, 20, 9)) == [(tam, "bleeding")]


def test_a_second_cut_does_not_put_off_the_roll():
    fight, mira, _ = camp()
    fight.do(GM, "damage", target=mira, damage="1 cut")
    wait(fight, 50)
    fight.do(GM, "damage", target=mira, damage="1 cut")
    assert rolled(wait(fight, 10, 9)) == [(mira, "bleeding")]


def test_the_seconds_of_a_fight_count():
    fight, _, orc = duel()
    fight.do(GM, "damage", target=orc, damage="2 cut")
    for _ in range(2 * 25):
        fight.do(GM, "end_turn")
    fight.do(GM, "end_encounter")
    assert rolled(wait(fight, 34)) == []
    assert rolled(wait(fight, 1, 9)) == [(orc, "bleeding")]


def test_a_wound_bleeds_in_a_long_fight():
    fight, _, orc = duel()
    fight.do(GM, "damage", target=orc, damage="2 cut")
    for _ in range(2 * 60 - 1):
        fight.do(GM, "end_turn")
    assert rolled(fight.do(GM, "end_turn", 12)) == [(orc, "bleeding")]
    assert (fight.game.encounter.round, fight[orc].hp) == (61, 6)


@pytest.mark.parametrize(
    ("hp", "condition", "every", "check"),
    [
        (-12, "unconscious", HOUR, "waking"),
        (-22, "unconscious", 12 * HOUR, "waking"),
        (-22, "mortally_wounded", 30 * MINUTE, "mortal_wound"),
    ],
)
def test_a_clock_starts_with_the_fall_and_runs_through_a_fight(hp, condition, every, check):
    fight, mira, _ = camp()
    wait(fight, 7 * MINUTE)
    fight.do(GM, "adjust", character=mira, hp=hp, add=[condition])
    wait(fight, every - 5)
    skirmish(fight, 2)
    assert rolled(skirmish(fight, 3, 9)) == [(mira, check)]


def test_a_fight_neither_resets_a_rest_nor_counts_as_one():
    fight, mira, _ = camp()
    wait(fight, 5 * HOUR + 4 * MINUTE)
    fight.do(GM, "adjust", character=mira, hp=-2, fp=-2)
    wait(fight, 10 * MINUTE - 1)
    skirmish(fight, 3)
    assert fight[mira].fp == 8
    wait(fight, 1)
    assert fight[mira].fp == 9
    wait(fight, DAY - 10 * MINUTE - 1)
    assert rolled(wait(fight, 1, 9)) == [(mira, "healing")]


def test_a_counter_refills_from_when_it_was_first_spent():
    fight, mira, _ = camp()
    fight.do(GM, **teach(mira))
    wait(fight, 9 * MINUTE)
    fight.do(ANA, "adjust_resource", character=mira, resource="Energy Reserve", change=-2)
    wait(fight, 10 * MINUTE - 2)
    assert fight[mira].resources == {"Energy Reserve": 2}
    skirmish(fight, 2)
    assert fight[mira].resources == {"Energy Reserve": 3}


def test_an_effect_on_someone_outside_a_fight_runs_on():
    fight, mira, _ = camp()
    fight.do(GM, "add_effect", effect=FIRE | {"every": 2}, characters=[mira])
    skirmish(fight, 4)
    assert fight[mira].hp == 4


@pytest.mark.parametrize("steps", [[1, 59, 61, 1000, 3 * HOUR], [7 * MINUTE + 1] * 9 + [DAY - 1]])
def test_small_steps_come_to_the_same_as_one(steps):
    def after(steps):
        fight, mira, tam = camp(traits=["Fit"])
        fight.do(GM, "damage", target=mira, damage="2 cut")
        fight.do(GM, "adjust", character=mira, fp=-9, add=["stunned"])
        fight.do(GM, "adjust", character=tam, hp=-11, fp=-12, add=["unconscious"])
        dice = iter([5, 4, 3, 2, 3, 1, 2] * 50)
        for seconds in steps:
            fight.run(GM, AdvanceTime(seconds), lambda: next(dice))
        return fight.game.characters, list(dice)

    assert after([*steps, 2 * DAY - sum(steps)]) == after([2 * DAY])


def test_a_cut_that_was_left_out_of_a_weeks_rest_has_closed():
    fight, mira, _ = camp()
    fight.do(GM, "damage", target=mira, damage="2 cut")
    wait(fight, WEEK, *[12] * 7, bleeding=False)
    assert not fight.view(ANA).characters[str(mira)].bleeding
    assert (rolled(wait(fight, MINUTE)), fight[mira].hp) == ([], 7)


def test_a_wound_that_is_bound_while_time_waits_is_not_rolled_for():
    fight, mira, tam = camp()
    fight.do(GM, "set_options", real_dice=True)
    fight.do(ANA, "set_control", character=mira, automatic=False, real_dice=True)
    fight.do(GM, "damage", target=mira, damage="2 cut")
    wait(fight, HOUR)
    fight.do(BO, "first_aid", character=tam, target=mira, bandage=True)
    assert (rolled(fight.answer(ANA)), fight[mira].clotting) == ([], None)


@pytest.mark.parametrize("stun", ["stunned", "mentally_stunned", "recovering"])
def test_stun_and_shock_do_not_outlast_a_rest(stun):
    fight, mira, _ = duel()
    fight.do(GM, "damage", target=mira, damage="2 cr")
    fight.do(GM, "adjust", character=mira, add=[stun], posture="lying")
    fight.do(GM, "leave_encounter", character=mira)
    fight.do(GM, "end_encounter")
    wait(fight, MINUTE)
    assert (fight[mira].conditions, fight[mira].posture, fight[mira].shock) == ((), "standing", 0)


def test_the_lame_stay_down_and_a_crippling_between_fights_is_rolled_once():
    fight, mira, _ = camp()
    fight.do(GM, "damage", 9, target=mira, damage="6 cr", location="right_leg")
    assert rolled(wait(fight, MINUTE, 9)) == [(mira, "crippling")]
    assert (rolled(wait(fight, MINUTE)), fight[mira].posture) == ([], "lying")


def test_nobody_rests_with_a_missile_in_his_hand():
    fight, mira, _ = camp()
    fight.do(GM, **teach(mira))
    fight.do(ANA, "cast", 10, character=mira, spell="Ember")
    wait(fight, 5, resting=False)
    assert fight[mira].held
    wait(fight, HOUR)
    assert fight[mira].held is None


def test_the_gm_is_told_who_is_in_danger_before_any_die():
    fight, mira, tam = camp()
    fight.do(GM, "damage", target=mira, damage="2 cut")
    fight.do(GM, "add_effect", effect=FIRE | {"every": HOUR}, characters=[tam])
    assert [text(each.text) for each in dangers_of(fight.scene(GM), Passing()).dangers] == [
        "Mira is at 7 HP, in danger from bleeding.",
        "Tam is at 10 HP, in danger from “On fire”.",
    ]
    assert len(dangers_of(fight.scene(GM), Passing(bleeding=False)).dangers) == 1
    assert wait(fight, MINUTE, 9).types[:3] == ["forewarned", "forewarned", "time_passed"]
    assert "in danger" in fight.news(GM)
    assert "in danger" not in fight.news(ANA)


def test_time_stops_before_a_burning_man_rolls_for_his_life():
    fight, mira, _ = camp()
    fight.do(GM, "add_effect", effect=FIRE, characters=[mira])
    assert wait(fight, HOUR).time_stopped.seconds == HOUR - 4
    assert fight[mira].hp == -2
    assert "4 seconds of rest. Time stops for Mira" in fight.news(ANA)
    assert wait(fight, HOUR, 9).time_stopped.seconds == HOUR - 3


def test_time_stops_at_a_death_unless_the_gm_says_not():
    for stops, passed in ((True, 30 * MINUTE), (False, HOUR)):
        fight, mira, _ = camp()
        fight.do(GM, "adjust", character=mira, hp=-22, add=["mortally_wounded"])
        wait(fight, HOUR, 12, stop_at_a_fall=stops)
        assert (fight[mira].conditions, fight.game.clock) == (("dead",), passed)


def test_players_are_not_told_that_an_npc_is_down_to_0_hp():
    fight, _, orc = duel()
    fight.do(GM, "end_encounter")
    fight.do(GM, "add_effect", effect=FIRE, characters=[orc])
    assert wait(fight, HOUR).time_stopped.character == orc
    assert "Time stops" not in fight.news(ANA)


def test_at_minus_hp_he_has_one_roll_to_wake_and_then_rolls_to_live():  # B423
    fight, mira, _ = camp()
    fight.do(GM, "adjust", character=mira, hp=-22, add=["unconscious"])
    days = wait(fight, 2 * DAY, 11, 4, 10, 11)
    assert [check for _, check in rolled(days)] == ["waking", "coma", "coma", "coma"]
    assert fight[mira].conditions == ("dead",)


def test_exhaustion_does_not_put_off_that_roll():
    fight, mira, _ = duel()
    fight.do(GM, "end_encounter")
    fight.do(GM, "adjust", character=mira, hp=-22, fp=-10, add=["unconscious"])
    assert wait(fight, 12 * 3600, 14, resting=False).check_rolled.check == "waking"


def test_first_aid_wakes_him_and_may_be_tried_again_at_a_penalty():
    fight, mira, tam = comatose(hp=-41)
    assert fight.view(ANA).characters[str(mira)].numbers.comatose
    fight.do(BO, "first_aid", character=tam, target=mira, bandage=True)
    fight.do(BO, "first_aid", 11, character=tam, target=mira)
    assert fight[mira].is_down
    again = fight.do(BO, "first_aid", 8, character=tam, target=mira).check_rolled
    assert terms(again.score) == {"grave wounds": -2, "earlier tries": -2}
    assert (fight[mira].conditions, fight[mira].hp) == ((), -30)
    assert fight.refusal(BO, "first_aid", character=tam, target=mira) == "cannot_treat"


def test_a_healing_spell_wakes_him():
    fight, mira, tam = comatose()
    fight.do(GM, **teach(tam))
    fight.do(BO, "cast", 10, character=tam, spell="Mend", targets=[mira])
    assert (fight[mira].conditions, fight[mira].hp) == ((), -10)


def test_each_fall_brings_a_new_chance_to_wake():
    fight, mira, _ = comatose()
    fight.do(GM, "adjust", character=mira, remove=["unconscious"])
    fight.do(GM, "adjust", character=mira, add=["unconscious"])
    assert rolled(wait(fight, 12 * HOUR, 9, resting=False)) == [(mira, "waking")]


def test_turning_the_rule_off_closes_a_wound_that_was_bleeding():
    fight = Fight()
    mira = fight.add(ANA, "Mira")
    fight.do(GM, "damage", target=mira, damage="2 cut")
    fight.do(GM, "set_rules", rules={"injury": {"bleeding": False}})
    happened = fight.do(GM, "advance_time", seconds=60)
    assert (happened.all("forewarned"), fight[mira].clotting, fight[mira].hp) == ([], None, 7)
