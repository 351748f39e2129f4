"""Berserk, and the traits that change whose turn it is."""

from tests.support.fight import ANA, GM, Fight, duel, terms
from tests.support.monsters.creatures import (
    STEADY,
    checks,
    end_turns,
    hurt,
    in_a_fight,
)


def names(fight, id):
    return [each.name for each in fight.effects(id)]


def test_more_than_a_quarter_of_his_hp_in_one_second_takes_self_control():
    fight, _, id = in_a_fight("Berserk", hp=16, st=20)
    assert checks(hurt(fight, id, "4 cr")) == []
    end_turns(fight, 2)
    assert checks(hurt(fight, id, "3 cr")) == []
    assert checks(hurt(fight, id, "2 cr", 13)) == ["self_control"]
    assert names(fight, id) == ["Raging"]
    assert "Berserk" not in repr((fight.seen(ANA), fight.cards(ANA), fight.view(ANA)))


def raging(**mira):
    fight, mira, orc = duel({"traits": ["Berserk"], **mira})
    fight.do(GM, "set_control", character=mira, automatic=True)
    hurt(fight, mira, "3 tox", 13)
    return fight, mira, orc


def test_a_berserker_must_attack_all_out_and_does_so_unasked():
    fight, mira, orc = raging()
    assert fight.refusal(ANA, "maneuver", character=mira, maneuver="all_out_dodge") == "must_attack"
    plain = {"attacker": mira, "target": orc, "attack": "1", "maneuver": "attack"}
    assert fight.refusal(ANA, "attack", **plain) == "must_attack"
    assert (
        fight.attack(ANA, mira, orc, 10, STEADY + 4).maneuver_taken.maneuver == "all_out_determined"
    )


def test_he_feels_no_shock_stun_or_slowing_and_rolls_again_when_it_ends():
    fight, mira, _ = raging()
    wounded = hurt(fight, mira, "17 tox", STEADY)
    assert (checks(wounded), wounded.wound_taken.arithmetic.shock) == (["death"], 0)
    assert terms(wounded.check_rolled.score) == {"Raging": 4}
    assert fight.view(ANA).characters[str(mira)].numbers.weaknesses == []
    ended = fight.do(GM, "end_encounter", STEADY, 11)
    assert [(each.check, each.score.total) for each in ended.all("check_rolled")] == [
        ("death", 10),
        ("consciousness", 10),
    ]
    assert (names(fight, mira), fight[mira].conditions) == ([], ("unconscious",))


def test_he_may_snap_out_of_it_when_he_fells_a_foe():
    fight, mira, orc = raging(damage="60 tox")
    assert checks(fight.attack(ANA, mira, orc, 10, 15, 12)) == ["self_control"]
    assert names(fight, mira) == []


def test_altered_time_rate_gives_one_more_maneuver_in_the_same_second():
    fight, mira, orc = duel({"traits": ["Altered Time Rate 1"]})
    hurt(fight, mira, "2 tox")
    fight.maneuver(ANA, mira, "evaluate", target=orc)
    assert (fight.game.encounter.acting, fight.game.encounter.round) == (mira, 1)
    assert [each.controls.acts_again for each in fight.view(GM).characters.values()] == [
        True,
        False,
    ]
    attack = fight.attack(ANA, mira, orc, 16)
    assert terms(attack.attack_rolled.score) == {"shock": -2, "Evaluate": 1}
    assert fight.game.encounter.acting == orc


def test_enhanced_time_sense_acts_before_any_speed():
    fight = Fight()
    quick = fight.add(GM, "Hare", basic_speed=9)
    keen = fight.add(GM, "Tortoise", basic_speed=2, traits=["Enhanced Time Sense"])
    fight.do(GM, "start_encounter", characters=[quick, keen])
    assert fight.game.encounter.order == (keen, quick)
    assert fight.sheet(fight[keen].sheet).dodge == 6


def test_combat_paralysis_is_rolled_at_13_at_best():
    fight = Fight()
    hero = fight.add(GM, "Hero", dx=20)
    clerk = fight.add(GM, "Clerk", ht=16, traits=["Combat Paralysis"])
    fight.do(GM, "start_encounter", 14, characters=[hero, clerk])
    assert fight[clerk].conditions == ("mentally_stunned",)
