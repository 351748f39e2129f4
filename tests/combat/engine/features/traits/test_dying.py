"""Who dies when, and of what."""

from tests.support.fight import GM, terms
from tests.support.monsters.creatures import (
    STEADY,
    checks,
    end_turns,
    hurt,
    in_a_fight,
    monster,
)

HEEL = "Unkillable (Achilles' Heel, Cold)"
DURABLE = "Supernatural Durability (can be killed only by magic)"


def test_the_unkillable_make_no_death_roll_and_live_until_ten_times_their_hp():
    fight, id = monster(HEEL, hp=13)
    assert checks(hurt(fight, id, "142 tox", STEADY)) == ["knockdown"]
    assert (fight[id].hp, fight[id].conditions) == (-129, ())
    hurt(fight, id, "1 tox")
    assert fight[id].conditions == ("dead",)


def test_injury_from_an_achilles_heel_kills_as_usual():
    fight, id = monster(HEEL)
    assert checks(hurt(fight, id, "20 burn cold", STEADY, STEADY)) == ["death", "knockdown"]
    hurt(fight, id, "40 tox", STEADY)
    hurt(fight, id, "0 cr cold")
    assert fight[id].conditions == ()
    hurt(fight, id, "1 burn cold")
    assert fight[id].conditions == ("dead",)


def test_the_durable_stay_awake_at_half_move():
    fight, _, id = in_a_fight(DURABLE, hp=18, dr=2, basic_move=7)
    hurt(fight, id, "19 tox")
    assert fight.view(GM).characters[str(id)].numbers.move == 7
    assert checks(hurt(fight, id, "113 tox")) == []
    assert checks(end_turns(fight, 1)) == []
    numbers = fight.view(GM).characters[str(id)].numbers
    assert (numbers.hp, numbers.move, numbers.shock, fight[id].conditions) == (-110, 4, 0, ())


def test_the_durable_are_crippled_only_below_zero():
    fight, id = monster(DURABLE)
    assert not hurt(fight, id, "11 tox", location="right_arm").wound_taken.crippled
    assert hurt(fight, id, "11 tox", location="right_arm").wound_taken.crippled


def test_only_a_bane_a_vulnerability_or_one_vast_wound_kills_the_durable():
    for traits, blow in (
        ([DURABLE], "60 tox magic"),
        ([DURABLE, "Vulnerability (Fire)"], "30 burn"),
        ([DURABLE], "100 tox"),
    ):
        fight, id = monster(*traits)
        hurt(fight, id, blow)
        assert fight[id].conditions == ("dead",)
    fight, id = monster(DURABLE)
    assert checks(hurt(fight, id, "20 tox magic", STEADY)) == ["death"]


def test_the_unnatural_are_dead_at_minus_their_hp_with_no_roll():
    fight, id = monster("Fragile (Unnatural)")
    hurt(fight, id, "19 tox", STEADY)
    assert checks(hurt(fight, id, "1 tox")) == []
    assert fight[id].conditions == ("dead",)


def test_the_brittle_lose_a_crippled_limb_and_shatter():
    fight, id = monster("Fragile (Brittle)")
    assert hurt(fight, id, "6 tox", STEADY, location="right_arm").wound_taken.dismembered
    hurt(fight, id, "14 tox", 11)  # for anyone else, a mortal wound
    assert (fight[id].hp, fight[id].conditions) == (-100, ("dead",))


def test_the_explosive_go_off_on_a_death_roll_failed_by_three():
    fight, id = monster("Fragile (Explosive)", hp=20)
    hurt(fight, id, "40 tox", 13)
    assert fight[id].conditions == ("dead",)
    assert fight.prompt.opened.steps[0].blast.damage == "12d cr ex"
    fight, id = monster("Fragile (Explosive)", hp=20)
    hurt(fight, id, "40 tox", 12)
    assert not fight.game.prompts


def test_the_combustible_catch_fire():
    for damage, rolls, burns in (
        ("6 burn", (STEADY, 11), True),
        ("6 burn", (STEADY, 10), False),
        ("10 burn", (STEADY,), True),
        ("10 tox", (STEADY,), False),
    ):
        fight, id = monster("Fragile (Combustible)")
        hurt(fight, id, damage, *rolls)
        assert ("1d-1 burn" in [each.harm for each in fight.effects(id)]) == burns


def test_the_flammable_roll_once_at_the_worst_penalty_that_fits():
    fight, id = monster("Fragile (Flammable)")
    happened = hurt(fight, id, "3 tbb", STEADY, STEADY, location="vitals")
    assert terms(happened.all("check_rolled")[-1].score) == {"Fragile (Flammable)": -6}


def test_recovery_wakes_him_sixty_times_as_fast():
    fight, id = monster("Recovery")
    fight.do(GM, "adjust", character=id, add=["unconscious"])
    fight.do(GM, "advance_time", seconds=14)
    assert fight[id].is_down
    fight.do(GM, "advance_time", seconds=1)
    assert not fight[id].is_down


def test_a_machine_never_tires():
    fight, id = monster("Machine")
    assert hurt(fight, id, "5 fat", location="torso").wound_taken.fatigue == 0
