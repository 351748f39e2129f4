import pytest

from tests.support.fight import ANA, GM, duel


def hurt(fight, id, damage, *rolls, **fields):
    return fight.do(GM, "damage", *rolls, target=id, damage=damage, **fields)


@pytest.mark.parametrize(
    ("roll", "conditions", "posture"),
    [(10, (), "standing"), (14, ("stunned",), "lying"), (15, ("unconscious",), "lying")],
)
def test_a_major_wound_calls_for_a_knockdown_roll(roll, conditions, posture):
    fight, _, orc = duel()
    hurt(fight, orc, "6 cr", roll)
    assert (fight[orc].conditions, fight[orc].posture) == (conditions, posture)


@pytest.mark.parametrize(
    ("damage", "location", "traits", "score"),
    [
        ("1 pi", "vitals", [], 10),
        ("3 pi", "vitals", [], 5),
        ("4 cr", "skull", [], 0),
        ("8 burn", "torso", ["High Pain Threshold", "Fit"], 14),
        ("8 burn", "groin", ["Low Pain Threshold"], 1),
    ],
)
def test_the_knockdown_score(damage, location, traits, score):
    fight, _, orc = duel(orc={"hp": 14, "traits": traits})
    assert hurt(fight, orc, damage, 3, location=location).check_rolled.score.total == score


def test_shock_adds_up_and_lasts_one_turn():
    fight, mira, orc = duel({"hp": 19})
    hurt(fight, mira, "3 cr")
    hurt(fight, mira, "3 cr")
    assert fight.attack(ANA, mira, orc, 16).attack_rolled.score.total == 10
    fight.do(GM, "end_turn")
    assert fight.attack(ANA, mira, orc, 16).attack_rolled.score.total == 14


def test_reeling_halves_move_and_dodge_rounding_up():
    fight, mira, _ = duel({"dodge": 9})
    fight.do(GM, "adjust", character=mira, hp=-7)
    numbers = fight.view(ANA).characters[str(mira)].numbers
    assert (numbers.move, numbers.dodge, numbers.weaknesses) == (3, 5, ["reeling"])


def test_the_stunned_lose_turns_and_defend_badly_until_the_turn_after_recovery():
    fight, mira, orc = duel()
    fight.do(GM, "adjust", character=orc, add=["stunned"])
    fight.do(ANA, "end_turn", 11)
    assert (fight[orc].conditions, fight.game.encounter.acting) == (("stunned",), mira)
    fight.do(ANA, "end_turn", 10)
    assert (fight[orc].conditions, fight.game.encounter.acting) == (("recovering",), mira)
    assert fight.attack(ANA, mira, orc, 10, 5, [1, 1]).defense_rolled.score.total == 5
    assert (fight[orc].conditions, fight.game.encounter.acting) == ((), orc)


def test_at_0_hp_each_turn_begins_with_a_roll_to_stay_conscious():
    fight, mira, orc = duel(orc={"traits": ["Hard to Subdue 1"]})
    fight.do(GM, "adjust", character=orc, hp=-30)
    assert fight.do(ANA, "end_turn", 9).check_rolled.score.total == 9
    fight.do(GM, "end_turn")
    fight.do(ANA, "end_turn", 10)
    assert (fight[orc].conditions, fight.game.encounter.acting) == (("unconscious",), mira)


def test_a_player_may_lie_still_and_then_cannot_defend():
    fight, mira, orc = duel()
    fight.do(GM, "adjust", character=mira, hp=-10)
    fight.do(ANA, "end_turn")
    fight.do(GM, "end_turn")
    assert fight.refusal(ANA, "maneuver", character=mira, maneuver="move") == "prompt_open"
    fight.answer(ANA, choice="do_nothing")
    assert fight.attack(GM, orc, mira, 10, [1, 1]).undefended.reason == "unable"


@pytest.mark.parametrize(
    ("damage", "rolls", "traits", "conditions"),
    [
        ("19 burn", [10], [], ()),  # knockdown alone
        ("20 burn", [10, 10], [], ()),
        ("20 burn", [12], [], ("mortally_wounded",)),
        ("20 burn", [13], [], ("dead",)),
        ("20 burn", [11], ["Hard to Kill"], ("unconscious",)),
        ("40 burn", [10, 10, 10, 10], [], ()),
        ("40 burn", [11, 11], [], ("dead",)),
        ("60 burn", [], [], ("dead",)),
    ],
)
def test_one_death_roll_for_each_multiple_of_hp(damage, rolls, traits, conditions):
    fight, _, orc = duel(orc={"traits": traits})
    hurt(fight, orc, damage, *rolls)
    assert fight[orc].conditions == conditions


def test_a_player_makes_each_roll_with_a_tap():
    fight, mira, _ = duel()
    assert hurt(fight, mira, "20 burn cold").prompt_opened.purpose == "death"
    assert fight.answer(ANA, 10).prompt_opened.purpose == "knockdown"
    fight.answer(ANA, 10)
    assert fight.story(ANA) == (
        "Something hits Mira: 20 injury, a major wound. Mira clings to life. Mira is not stunned."
    )


def test_one_who_fails_a_second_death_roll_is_not_said_to_cling_to_life():
    fight, _, orc = duel()
    hurt(fight, orc, "30 burn cold", 10, 16)
    assert fight.story(GM).endswith("a major wound. Orc is dead.")


def test_fatigue_damage_takes_fp_and_below_zero_hp_too():
    fight, _, orc = duel()
    hurt(fight, orc, "13 fat", location="skull")
    assert (fight[orc].fp, fight[orc].hp, fight[orc].conditions) == (-3, 7, ())
    hurt(fight, orc, "9 fat")
    assert (fight[orc].fp, fight[orc].hp, fight[orc].conditions) == (-10, -2, ("unconscious",))


def test_the_gm_may_declare_a_graze():
    fight, _, orc = duel()
    hurt(fight, orc, "12 cr", grazes=2, reason="a cart")
    assert fight.story(GM) == "A cart grazes Orc twice: 3 injury."


def test_full_healing_clears_wounds():
    fight, _, orc = duel()
    hurt(fight, orc, "5 cr", 5, location="hand")
    fight.do(GM, "adjust", character=orc, hp=3)
    assert (fight[orc].wounds, fight[orc].crippled) == ({"hand": 4}, ("hand",))
    fight.do(GM, "adjust", character=orc, hp=1)
    assert (fight[orc].wounds, fight[orc].crippled) == ({}, ())


def test_shock_from_between_fights_does_not_wait_for_the_next_one():
    fight, _, orc = duel()
    fight.do(GM, "end_encounter")
    hurt(fight, orc, "4 cr")
    assert fight[orc].shock == 0


def test_shock_taken_after_acting_counts_next_turn():
    fight, mira, orc = duel()
    fight.do(ANA, "end_turn")
    fight.attack(GM, orc, mira, 10)
    hurt(fight, orc, "3 cr")
    fight.answer(ANA, 5, choice="dodge")
    fight.do(ANA, "end_turn")
    assert fight.attack(GM, orc, mira, 16).attack_rolled.score.total == 9


def test_skipping_a_turn_withdraws_its_roll_to_stay_conscious():
    fight, mira, _ = duel()
    fight.do(GM, "adjust", character=mira, hp=-10)
    for _ in range(4):
        fight.do(GM, "end_turn")
    assert len(fight.game.prompts) == 1
