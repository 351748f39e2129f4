"""What a hold forbids and hampers (B370-371)."""

import pytest

from tests.support.fight import ANA, GM, duel, terms
from tests.support.spells import teach

ARSENAL = [
    {"name": "Pistol", "skill": 12, "damage": "2d pi", "delivery": "shot"},
    {"name": "Bite", "skill": 12, "damage": "1d cr", "tags": ["bite"]},
    {"name": "Kick", "skill": 12, "damage": "1d cr", "tags": ["kick"]},
    {"name": "Maul", "skill": 12, "damage": "2d cr", "hands": 2},
]
SWORD, PISTOL, BITE, KICK, MAUL, PUNCH, SHIELD = "1234567"
FINESSE = [
    {"type": "maneuver", "maneuver": "aim", "attack": PISTOL, "target": "foe"},
    {"type": "maneuver", "maneuver": "wait"},
    {"type": "maneuver", "maneuver": "concentrate"},
    {"type": "cast", "spell": "Glow"},
    {"type": "attack", "attack": PUNCH, "feint": True, "target": "foe"},
    {"type": "attack", "attack": PUNCH, "maneuver": "all_out_feint", "target": "foe"},
    {"type": "attack", "attack": PISTOL, "target": "foe"},
]


def armed():
    fight, mira, orc = duel({"also": ARSENAL, "block": 9}, {"dx": 11})
    fight.do(GM, **teach(mira))
    return fight, mira, orc


def held_by(location=None):
    """It is still Mira's turn."""
    fight, mira, orc = armed()
    fight.attack(GM, orc, mira, 6, attack="grapple", location=location)
    fight.answer(ANA, choice="none")
    return fight, mira, orc


def holding(location=None):
    fight, mira, orc = armed()
    fight.attack(ANA, mira, orc, 7, 14, attack="grapple", location=location)
    fight.do_nothing(orc)
    return fight, mira, orc


def sent_by(mira, orc, command):
    who = {"attacker" if command["type"] == "attack" else "character": mira}
    return command | who | ({"target": orc} if "target" in command else {})


def usable(fight, mira, orc):
    options = (fight.option(ANA, mira, orc, id) for id in (SWORD, BITE, KICK, MAUL, PUNCH, SHIELD))
    return {each.label: terms(each.score).get("held", 0) for each in options if not each.objections}


@pytest.mark.parametrize("scene", [held_by, holding])
@pytest.mark.parametrize("command", FINESSE)
def test_neither_side_casts_aims_feints_waits_or_shoots(scene, command):
    fight, mira, orc = scene()
    assert fight.refusal(ANA, **sent_by(mira, orc, command)) == "grappling"


def test_the_grappled_may_ready_and_break_free():
    fight, mira, orc = held_by()
    offers = fight.offers(ANA, mira, orc)
    assert offers["Ready"].objections == offers["Break free of Orc"].objections == []


def test_one_who_has_his_foe_pinned_may_do_as_he_likes():
    fight, mira, orc = holding()
    fight.do(GM, "adjust", character=orc, posture="lying")
    fight.do(GM, "set_control", character=mira, owner=2, automatic=True)
    fight.do(ANA, "wrestle", 6, 15, character=mira, move="pin", target=orc)
    fight.do_nothing(orc)
    assert fight.maneuver(ANA, mira, "wait").maneuver_taken.maneuver == "wait"


def test_a_pin_needs_a_hold_on_the_torso():
    fight, mira, orc = holding("right_arm")
    fight.do(GM, "adjust", character=orc, posture="lying")
    assert fight.refusal(ANA, "wrestle", character=mira, move="pin", target=orc) == "bad_move"


@pytest.mark.parametrize(
    ("location", "barred", "penalty"),
    [
        (None, "", -4),
        ("left_arm", "Maul Shield", 0),
        ("right_arm", "Sword Maul", 0),
        ("hand", "Sword Maul", 0),
        ("neck", "Bite", 0),
        ("face", "Bite", 0),
        ("right_leg", "Kick", 0),
    ],
)
def test_a_held_part_cannot_strike_and_the_others_are_unhampered(location, barred, penalty):
    free = {"Sword", "Bite", "Kick", "Maul", "Punch", "Shield"} - set(barred.split())
    assert usable(*held_by(location)) == dict.fromkeys(free, penalty)


@pytest.mark.parametrize(
    ("location", "dodge", "sword", "fist"),
    [(None, 7, 8, 7), ("left_arm", 8, 10, 9), ("right_arm", 8, None, 9), ("left_leg", 7, 10, 9)],
)
def test_a_held_arm_cannot_parry(location, dodge, sword, fist):
    fight, mira, orc = held_by(location)
    fight.attack(GM, orc, mira, 8, attack="2")
    found = fight.defenses(ANA)
    labels = ("Dodge", "Parry with Sword", "Parry with bare hands")
    assert [found.get(each) for each in labels] == [dodge, sword, fist]


def test_the_free_hand_may_draw_another_weapon():
    fight, mira, orc = held_by("right_arm")
    knife = {"name": "Knife", "skill": 12, "damage": "1d imp"}
    fight.do(GM, "add_attack", character=mira, weapon=knife)
    assert [each.code for each in fight.option(ANA, mira, orc, "8").objections] == ["limb_held"]
    fight.maneuver(ANA, mira, "ready", attack="8")
    fight.do_nothing(orc)
    assert fight.option(ANA, mira, orc, "8").objections == []


@pytest.mark.parametrize(
    ("location", "skill"), [("neck", 9), ("face", 9), ("arm", 11), ("hand", 10)]
)
def test_a_grapple_halves_the_locations_penalty_away_from_0(location, skill):  # B400
    fight, mira, orc = duel()
    assert fight.option(ANA, mira, orc, "grapple", location=location).score.total == skill


@pytest.mark.parametrize(("own", "theirs", "skill"), [(2, 0, 13), (0, -2, 11), (0, 2, 13)])
def test_the_larger_grappler_has_a_bonus(own, theirs, skill):  # B402
    fight, mira, orc = duel({"dx": 11, "sm": own, "basic_speed": 6}, {"sm": theirs})
    assert fight.option(ANA, mira, orc, "grapple").score.total == skill
