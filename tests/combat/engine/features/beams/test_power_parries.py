import re

import pytest

from combat.engine.core.refusal import Refusal
from tests.support.fight import ANA, GM, terms
from tests.support.supers import clashing, dice, fired, showdown
from wording.text import text

STUN = {"damage": "HT-2 aff"}
WEB = {"damage": "", "weapon": {"tags": ["binding"], "levels": 15}}


def choice(fight, id="power_parry:1", who=ANA):
    return next(each for each in fight.view(who).prompts[-1].question.choices if each.id == id)


def parry(fight, who, own, theirs, *more):
    return fight.answer(who, 10, dice(10, own), dice(10, theirs), *more, choice="power_parry")


def test_the_score_is_half_of_skill_and_talent():
    fight, *_ = fired(bob={"weapon": {"talent": 3}, "traits": ["Combat Reflexes"]})
    total = choice(fight).score
    assert (total.base, terms(total)) == (12, {"Combat Reflexes": 1})


def test_only_a_defender_with_a_beam_is_offered_one():
    fight, *_ = fired(bob={"weapon": {"beam": False}})
    assert set(fight.defenses(ANA)) == {"Dodge"}


def test_the_parry_comes_off_the_damage_before_armor():
    fight, *_ = fired(bob={"dr": 4})
    wound = parry(fight, ANA, 2, 3).wound_taken
    assert (wound.arithmetic.basic, wound.injury) == (10, 6)
    assert "Power Parry stops 20 of 30" in fight.story(GM)
    assert "Power Parry stops part of it" in fight.story(ANA)


def test_what_is_wholly_stopped_carries_no_follow_up():
    venom = {"name": "Venom", "kind": "linked", "damage": "1d tox"}
    fight, *_ = fired({"weapon": {"riders": [venom]}})
    assert "wound_taken" not in parry(fight, ANA, 3, 3).types
    assert fight.story(ANA) == "Bob's Frost stops Alice's Flame."


def test_it_makes_no_graze_and_a_failure_stops_nothing():
    fight, *_ = fired()
    assert (
        "grazed" not in fight.answer(ANA, 11, dice(10, 3), dice(10, 3), choice="power_parry").types
    )
    fight, *_ = fired()
    assert fight.answer(ANA, 12, dice(10, 3), choice="power_parry").wound_taken.injury == 30


def test_there_is_one_a_turn_and_it_costs_what_the_attack_does():
    fight, alice, bob = fired({"traits": ["Extra Attack 1"]}, {"weapon": {"fp_cost": 2}})
    parry(fight, ANA, 3, 3)
    fight.attack(GM, alice, bob, 10)
    assert "twice in a turn" in choice(fight).objection
    assert fight[bob].fp == 8


def test_it_meets_the_first_hit_of_a_burst():
    fight, alice, bob = showdown({"weapon": {"stats": {"rate_of_fire": "2"}}}, mode="volley")
    fight.attack(GM, alice, bob, 10, shots=2)
    wounds = parry(fight, ANA, 3, 3, dice(10, 3)).all("wound_taken")
    assert ([each.injury for each in wounds], fight.game.volleys) == ([30], ())


def test_an_explosive_that_is_met_does_not_burst():
    fight, *_ = fired({"damage": "10d burn ex [2d]"})
    happened = parry(fight, ANA, 2, 3)
    assert (happened.wound_taken.injury, "landed" in happened.types) == (10, False)


@pytest.mark.parametrize(
    ("hers", "his", "code"),
    [
        ({"power": "fire"}, {"power": "Fire "}, None),
        ({"power": "fire"}, {"power": "ice"}, None),
        ({"power": "fire"}, {}, None),
        ({"power": "fire"}, {"power": "sound", "opposes": ["FIRE"]}, None),
        ({"power": "fire"}, {"power": "sound"}, "unsuitable_power"),
        ({"beam": False}, {}, "not_a_beam"),
    ],
)
def test_which_powers_may_meet(hers, his, code):
    fight, *_ = fired({"weapon": hers}, {"weapon": his})
    if code:
        assert fight.refusal(ANA, "answer", prompt=fight.prompt.id, choice="power_parry") == code
        assert "The GM can allow this" in choice(fight).objection
    assert ("rule_waived" in parry(fight, GM, 3, 3).types) == bool(code)


def test_missing_dice_stop_even_the_gm_until_he_gives_them():
    fight, alice, _ = fired(STUN)
    assert choice(fight).impossible
    with pytest.raises(Refusal) as refused:
        fight.answer(GM, choice="power_parry")
    assert re.match(
        r"Flame has no dice.*equivalent dice.*Alice's sheet", text(refused.value.message)
    )
    fight.do(GM, "edit_attack", character=alice, attack="1", equivalent_dice="10d")
    parry(fight, ANA, 3, 4)
    assert fight.prompt.opened.purpose == "resist"


def test_the_gm_unmarks_a_beam_and_bad_dice_are_refused():
    fight, _, bob = fired()
    edit = {"character": bob, "attack": "1"}
    assert fight.refusal(GM, "edit_attack", **edit, equivalent_dice="lots") == "bad_notation"
    fight.do(GM, "edit_attack", **edit, beam=False)
    assert set(fight.defenses(ANA)) == {"Dodge"}


def test_a_volley_is_one_clash_until_damage_gets_through():
    fight, alice, bob = showdown(mode="volley")
    fight.attack(GM, alice, bob, 10, yards=5)
    parry(fight, ANA, 3, 3)
    offer = fight.offers(ANA, bob)["Return fire at Alice"]
    assert offer.score.total == 14
    rolls = iter([3] * 26)
    fight.run(ANA, offer.command, lambda: next(rolls))
    (volley,) = fight.view(ANA).volleys
    assert (volley.character, volley.parries) == (alice, 2)
    fight.attack(GM, alice, bob, 10)
    assert "volley_ended" in parry(fight, ANA, 2, 3).types
    assert not fight.game.volleys


@pytest.mark.parametrize(
    "ending",
    [
        {"type": "maneuver", "maneuver": "do_nothing"},
        {"type": "adjust", "add": ["unconscious"]},
        {"type": "remove_character"},
        {"type": "leave_encounter"},
    ],
)
def test_a_volley_ends_with_either_side(ending):
    fight, _, bob = fired(mode="volley")
    parry(fight, ANA, 3, 3)
    assert "volley_ended" in fight.do(GM, character=bob, **ending).types
    assert not fight.view(GM).volleys


@pytest.mark.parametrize(
    ("alice", "bob", "scores"),
    [
        (STUN, {"damage": "HT aff", "weapon": {"levels": 5}}, (3, 5)),
        (WEB, WEB, (15, 15)),
        (WEB | {"weapon": WEB["weapon"] | {"equivalent_dice": "4d"}}, {}, (14, 35)),
        ({}, {"damage": "", "weapon": {"tags": ["telekinesis"], "levels": 60}}, (35, 24)),
        (
            {"damage": "", "weapon": {"tags": ["telekinesis"], "levels": 20}},
            {"damage": "", "weapon": {"tags": ["telekinesis"], "levels": 60}},
            (20, 60),
        ),
    ],
)
def test_what_afflictions_bindings_and_telekinesis_count_as(alice, bob, scores):
    fight, *_ = clashing(alice, bob, mode="quick")
    assert fight.cards(GM)[-1].tug.odds.scores == scores


def test_the_telekinesis_trait_is_a_beam_that_deals_thrust():
    fight, *_ = fired(bob={"traits": ["Telekinesis 200"]}, mode="quick")
    fight.answer(ANA, 8, 10, choice="power_parry:telekinesis")
    assert fight.answer(ANA, 10, dice(21, 1), 10).damage_rolled.damage == "21d cr"


def test_a_winning_affliction_takes_effect():
    fight, alice, _ = clashing(STUN, STUN, mode="quick", her_roll=12)
    fight.answer(ANA, 3, 12)
    assert (fight[alice].conditions, fight[alice].recovery.name) == (("stunned",), "Frost")


def test_a_winning_binding_holds_with_its_own_st():
    fight, _, bob = clashing(WEB, WEB, mode="quick")
    fight.answer(ANA, 12)
    assert fight.view(ANA).characters[str(bob)].numbers.move == 0
    rolls = iter([3] * 6)
    happened = fight.run(
        ANA, fight.offers(ANA, bob)["Break free of the binding"].command, rolls.__next__
    )
    assert (happened.round_fought.scores, fight[bob].fp) == ((10, 15), 9)
    assert fight.game.holds


@pytest.mark.parametrize(
    ("id", "damage", "number"),
    [("thrust", "11d cr", 11), ("2", "11d-1 cr", 11), ("slam", "10d cr", 10)],
)
def test_a_brick_who_wins_strikes_the_beams_user(id, damage, number):
    fight, alice, _ = fired(bob={"st": 100, "weapon": {"beam": False}}, mode="quick")
    assert choice(fight, f"power_parry:{id}").brawn
    fight.answer(ANA, 8, 12, choice=f"power_parry:{id}")
    happened = fight.answer(ANA, 9, dice(number, 1), 10)
    assert (happened.damage_rolled.damage, happened.wound_taken.target) == (damage, alice)


def test_one_who_answers_automatically_uses_a_beam_but_not_his_fists():
    for beam, rolls, defense in ((True, [12], "power_parry"), (False, [12], "dodge")):
        fight, alice, bob = showdown(bob={"weapon": {"beam": beam}}, mode="quick")
        fight.do(ANA, "set_control", character=bob, automatic=True)
        assert (
            fight.attack(GM, alice, bob, 10, *rolls, dice(10, 1)).defense_rolled.defense == defense
        )
