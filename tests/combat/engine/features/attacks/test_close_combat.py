import pytest

from tests.support.fight import ANA, GM, duel, terms

HITS, BARELY, FAILS = 7, 14, 15
WEAK = {"graze": {"hold": "half_st"}}


def grappled(location=None, roll=HITS, rules=None):
    fight, mira, orc = duel(rules=rules)
    fight.attack(ANA, mira, orc, roll, FAILS, attack="grapple", location=location)
    return fight, mira, orc


def wrestle(fight, id, move, foe, *rolls):
    return fight.do(GM, "wrestle", *rolls, character=id, move=move, target=foe)


def snared(tag, *rolls, damage="", rules=None, **fields):
    mira = {"damage": damage, "delivery": "thrown", "weapon": {"tags": [tag]}}
    fight, first, orc = duel(mira, rules=rules)
    fight.attack(ANA, first, orc, *rolls, **fields)
    return fight, first, orc


def test_the_grappled_are_clumsy_and_stay_put():
    fight, mira, orc = grappled()
    assert terms(fight.option(GM, orc, mira, "2").score) == {"held": -4}
    assert fight.view(GM).characters[str(orc)].numbers.move == 0
    assert fight.offers(GM, orc)["Break free of Mira"].pressing


@pytest.mark.parametrize(("roll", "holds"), [(6, 1), (5, 0)])
def test_breaking_free_is_a_quick_contest_against_two_hands(roll, holds):
    fight, mira, orc = grappled()
    wrestle(fight, orc, "break_free", mira, roll, 11)
    assert len(fight.game.holds) == holds


def test_a_weak_grip_firms_on_the_grapplers_next_turn():
    fight, _, _ = grappled(roll=12, rules=WEAK)
    assert fight.game.holds[0].weakness == "half_st"
    fight.do(GM, "end_turn")
    assert fight.game.holds[0].weakness is None


def test_with_holds_off_a_parry_by_0_stops_a_grapple():
    fight, mira, orc = duel()
    fight.attack(ANA, mira, orc, HITS, 9, 16, attack="grapple")
    assert fight.game.holds == ()


def test_a_takedown_then_a_pin_leaves_him_helpless():
    fight, mira, orc = grappled()
    fight.do(GM, "end_turn")
    assert fight.refusal(ANA, "wrestle", character=mira, move="pin", target=orc) == "bad_move"
    wrestle(fight, mira, "takedown", orc, 9, 12)
    fight.do(GM, "end_turn")
    rounds = wrestle(fight, mira, "pin", orc, 9, 9, 12, 12, 9, 12)
    assert len(rounds.all("contest_rolled")) == 6
    assert fight.option(GM, orc, mira, "2").objections[0].code == "pinned"
    attempt = wrestle(fight, orc, "break_free", mira, 10, 10)
    assert attempt.all("contest_rolled")[1].score.total == 20
    fight.do(GM, "end_turn")
    assert "once in 10 seconds" in fight.offers(GM, orc)["Break free of Mira"].objections[0].message


def test_a_choke_deals_its_margin_to_the_neck():
    fight, mira, orc = grappled("neck")
    fight.do(GM, "end_turn")
    wound = wrestle(fight, mira, "choke", orc, 8, 10).wound_taken
    assert (wound.location, wound.injury) == ("neck", 3)


def test_a_holder_who_passes_out_lets_go():
    fight, mira, _ = grappled()
    fight.do(GM, "adjust", character=mira, add=["unconscious"])
    assert fight.game.holds == ()


@pytest.mark.parametrize(("roll", "score"), [(HITS, 6), (BARELY, 8)])
def test_a_net_takes_three_successes_to_escape(roll, score):
    fight, mira, orc = snared("net", roll, FAILS, rules=WEAK)
    for _ in range(3):
        assert fight.game.holds
        assert wrestle(fight, orc, "break_free", mira, 5).check_rolled.score.total == score
    assert fight.game.holds == ()


def test_three_failures_in_a_row_tangle_a_net():
    fight, mira, orc = snared("net", HITS, FAILS)
    for _ in range(3):
        wrestle(fight, orc, "break_free", mira, 12)
    assert "must be cut" in fight.offers(GM, orc)["Break free of the net"].objections[-1].message


@pytest.mark.parametrize(("roll", "holds"), [(HITS, 1), (12, 0)])
def test_bolas_on_the_arm_disarm_unless_they_graze(roll, holds):
    fight, _, orc = snared("bolas", roll, FAILS, damage="2 cr", rules=WEAK, location="right_arm")
    assert (len(fight.game.holds), fight[orc].hp) == (holds, 9 - holds)
    assert (fight[orc].weapons.get("Sword") == "dropped") == bool(holds)


def test_a_lasso_trips_by_the_foot_and_chokes_by_the_neck():
    fight, _, orc = snared("lasso", HITS, FAILS, 12, [6], location="foot")
    assert (fight[orc].posture, fight[orc].hp) == ("lying", 8)
    fight, _, orc = snared("lasso", HITS, FAILS, location="neck")
    assert fight[orc].fp == 9


@pytest.mark.parametrize(
    ("rolls", "fallen"),
    [
        ([[4], [2]], ["Orc"]),
        ([[3], [2], 11], ["Orc"]),
        ([[3], [3], 10], []),
        ([[2], [3]], []),
        ([[2], [4]], ["Mira"]),
    ],
)
def test_who_falls_in_a_slam(rolls, fallen):
    fight, mira, orc = duel({"st": 20}, {"st": 20})
    happened = fight.attack(
        ANA, mira, orc, HITS, FAILS, *rolls, attack="slam", maneuver="move_and_attack"
    )
    assert happened.attack_rolled.score.total == 12
    assert [each.damage for each in happened.all("damage_rolled")] == ["1d cr"] * 2
    assert [fight[id].name for id in (mira, orc) if fight[id].posture == "lying"] == fallen


@pytest.mark.parametrize(
    ("fields", "damage"), [({}, "4d cr"), ({"hard": False}, "2d cr"), ({"hp": 25}, "1d cr")]
)
def test_a_collision(fields, damage):
    fight, _, orc = duel(orc={"st": 50})
    dice = [1] * int(damage[0])
    assert (
        fight.do(GM, "collide", dice, target=orc, speed=4, **fields).damage_rolled.damage == damage
    )


def test_a_sideswipe_is_a_graze_for_both():
    fight, mira, orc = duel({"st": 20}, {"st": 20})
    happened = fight.do(GM, "collide", [4], [6], target=orc, other=mira, speed=5, grazes=1)
    assert [each.injury for each in happened.all("wound_taken")] == [2, 3]
    assert happened.slammed.speed_kept == 2


@pytest.mark.parametrize(("die", "hp"), [(3, 8), (4, 10)])
def test_a_grazing_flask_breaks_half_the_time(die, hp):
    rules = {"graze": {"half_miss": True}}
    fight, _, orc = snared("flask", BARELY, FAILS, [die], damage="4 burn", rules=rules)
    assert fight[orc].hp == hp


@pytest.mark.parametrize(("rolls", "hp"), [([9, FAILS], 9), ([13, [3]], 10), ([13, [4], FAILS], 6)])
def test_a_graze_on_purpose_may_go_wrong(rolls, hp):
    fight, mira, orc = duel({"damage": "4 cr"}, rules={"graze": {"intentional": True}})
    fight.attack(ANA, mira, orc, *rolls, graze=2)
    assert fight[orc].hp == hp


def test_a_grapple_takes_the_hands_and_leaves_a_net_in_place():
    fight, mira, orc = snared("net", HITS, FAILS)
    fight.do(GM, "set_weapon", character=mira, attack="1", state="dropped")
    fight.attack(GM, mira, orc, HITS, 12, attack="grapple")
    fight.do(GM, "set_weapon", character=mira, attack="1", state="ready")
    assert "hands_full" in [each.code for each in fight.option(GM, mira, orc).objections]
    wrestle(fight, mira, "release", orc)
    assert [hold.kind for hold in fight.game.holds] == ["net"]
