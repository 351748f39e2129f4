import msgspec
import pytest

from campaigns.importers import read_character
from combat.engine.features.campaign.commands import ImportCharacter
from tests.support.fight import ANA, BO, FAN, GM, duel
from tests.support.files import gcs


def test_a_hit_is_one_exchange_that_ends_the_turn():
    fight, mira, orc = duel(orc={"dr": 2, "toughness": 1})
    happened = fight.attack(ANA, mira, orc, 10, 12, [2, 3])
    assert happened.types == [
        *("maneuver_taken", "attack_declared", "attack_rolled", "defense_rolled"),
        *("damage_rolled", "wound_taken", "turn_ended", "turn_started"),
    ]
    assert (fight[orc].hp, fight[orc].shock, fight.game.encounter.acting) == (7, 3, orc)
    assert fight.story(GM) == "Mira's Sword hits Orc: 3 injury."
    assert fight.story(ANA) == "Mira's Sword hits Orc: a minor wound."


@pytest.mark.parametrize(
    ("rolls", "story"),
    [
        ([15], "Mira's Sword misses Orc."),
        ([18, 10], "Mira's Sword misses Orc: a critical miss."),
        ([10, 8], "Orc parries Mira's Sword."),
        ([14, 8], "Orc parries Mira's Sword."),
        ([14, 12, [3, 3]], "Mira's Sword grazes Orc: 4 injury."),
        ([10, 9, [3, 3]], "Mira's Sword grazes Orc: 4 injury."),
        ([14, 9, [3, 3]], "Mira's Sword grazes Orc: 4 injury."),
        ([4, 10, [1, 1]], "Mira's Sword critically hits Orc: 3 injury."),
    ],
)
def test_how_an_attack_comes_out(rolls, story):
    fight, mira, orc = duel()
    fight.attack(ANA, mira, orc, *rolls)
    assert [card for card in fight.cards(GM) if card.kind == "attack"][-1].title == story


def test_the_basic_preset_has_no_grazes_and_no_toughness():
    fight, mira, orc = duel(orc={"toughness": 3}, rules={"preset": "basic"})
    assert fight.attack(ANA, mira, orc, 14, 12, [1, 1]).wound_taken.injury == 3


def test_a_tip_slash_meets_the_armor_where_it_lands():
    fight, mira, orc = duel(
        {"damage": "8 imp", "skill": 19}, {"hp": 20}, {"graze": {"tip_slash": True}}
    )
    wound = fight.attack(ANA, mira, orc, 10, 12, 10, location="eye").wound_taken
    assert (wound.location, wound.injury, wound.crippled) == ("face", 6, False)


@pytest.mark.parametrize(
    ("settings", "damage", "dr"),
    [({}, "1 cr", 3), ({}, "1 tox", 1), ({"skull_dr_from_st": True}, "1 cr", 5)],
)
def test_the_skulls_own_dr(settings, damage, dr):
    fight, _, orc = duel(orc={"st": 20, "dr": 1}, rules={"toughness": settings})
    wound = fight.do(GM, "damage", target=orc, damage=damage, location="skull").wound_taken
    assert wound.arithmetic.dr == dr


def test_a_near_miss_at_the_neck_hits_the_torso():
    fight, mira, orc = duel()
    happened = fight.attack(ANA, mira, orc, 10, 12, [1, 1], location="neck")
    assert (happened.attack_rolled.score.total, happened.wound_taken.location) == (9, "torso")


def test_a_random_location_is_rolled_once_the_blow_lands():
    fight, mira, orc = duel()
    fight.attack(ANA, mira, orc, 10, 12, 6, [3, 3], 5, location="random")
    assert fight.story(GM) == (
        "Mira's Sword hits Orc in the right leg: 6 injury, a major wound. "
        "Orc's right leg is crippled. Orc is on the ground. Orc is not stunned."
    )


def test_a_shot_takes_range_size_and_posture_and_can_only_be_dodged():
    fight, mira, orc = duel({"delivery": "shot"}, {"sm": 1})
    fight.do(GM, "adjust", character=orc, posture="kneeling")
    option = fight.option(ANA, mira, orc, yards=10, modifier=2)
    happened = fight.attack(ANA, mira, orc, 8, 5, yards=10, modifier=2)
    assert [each.value for each in option.score.modifiers] == [-4, 1, -2, 2]
    assert happened.attack_rolled.score == option.score
    assert (happened.defense_rolled.defense, happened.defense_rolled.score.total) == ("dodge", 6)


def with_ines(**first_attack):
    """Bo's character from a file: an extra fighter in the duel."""
    fight, mira, orc = duel()
    sheet = read_character(gcs.saved())
    attack = msgspec.structs.replace(sheet.attacks[0], **first_attack)
    sheet = msgspec.structs.replace(sheet, attacks=(attack, *sheet.attacks[1:]))
    fight.run(BO, ImportCharacter(sheet), None)
    ines = len(fight.log)
    fight.do(GM, "end_encounter")
    fight.do(GM, "start_encounter", characters=[mira, orc, ines])
    return fight, ines, orc


def test_half_damage_and_maximum_range():
    fight, ines, orc = with_ines()
    shot = {"attacker": ines, "target": orc, "attack": "5", "modifier": 12}
    assert fight.refusal(BO, "attack", yards=181, **shot) == "out_of_range"
    assert fight.do(BO, "attack", 9, 12, [5], yards=120, **shot).damage_rolled.basic == 2


def test_an_unbalanced_weapon_cannot_parry_after_attacking():
    fight, ines, orc = with_ines(unbalanced=True)
    fight.attack(BO, ines, orc, 16)
    fight.attack(GM, orc, ines, 10)
    assert fight.refusal(BO, "answer", prompt=fight.prompt.id, choice="parry:1") == "no_defense"


def test_the_gm_resolves_damage_that_is_not_dice():
    fight, ines, orc = with_ines(damage="1d burn/point")
    fight.attack(BO, ines, orc, 10, 12)
    asked = {"prompt": fight.prompt.id}
    assert fight.view(BO).prompts[0].question is None
    assert fight.refusal(BO, "answer", damage="99d burn", **asked) == "gm_only"
    assert fight.refusal(GM, "answer", damage="lots", **asked) == "bad_notation"
    assert fight.refusal(GM, "answer", **asked) == "bad_answer"
    assert fight.answer(GM, [1, 2], damage="2d burn").wound_taken.injury == 3


def test_what_is_not_automated_is_said():
    fight, mira, orc = duel({"damage": "2d burn sur"})
    fight.attack(ANA, mira, orc, 16)
    assert fight.story(GM).endswith("Left to the GM: surge.")


def test_illegal_attacks_are_refused():
    fight, mira, orc = duel()
    lurker = fight.add(GM, "Lurker")

    def refusal(who=ANA, **changes):
        return fight.refusal(
            who, "attack", **{"attacker": mira, "target": orc, "attack": "1"} | changes
        )

    assert refusal(BO) == refusal(attacker=orc, target=mira) == "not_your_character"
    assert refusal(FAN) == "spectator"
    assert refusal(target=mira) == "own_target"
    assert refusal(target=lurker) == refusal(target=999) == "unknown_character"
    assert refusal(attack="9") == "unknown_attack"
    assert refusal(location="tail") == "unknown_location"
    assert refusal(location="vitals") == "cannot_aim_there"
    assert refusal(location="vitals", attack="grapple") == "cannot_aim_there"
    assert refusal(modifier=-12) == "skill_too_low"
    fight.do(ANA, "end_turn")
    assert refusal() == "not_your_turn"


def test_the_gm_is_warned_and_obeyed():
    fight, mira, orc = duel()
    happened = fight.attack(GM, orc, mira, 16)
    assert happened.types == ["rule_waived", "attack_declared", "attack_rolled"]
    assert fight.cards(GM)[-1].warnings == ["It is not Orc's turn."]
    assert fight.game.encounter.acting == mira


def test_an_explosive_does_not_graze():
    fight, mira, orc = duel({"damage": "4 cr ex", "delivery": "thrown"})
    fight.attack(ANA, mira, orc, 14, 12)
    assert fight.answer(GM).wound_taken.injury == 4


def test_a_typed_modifier_shows_on_the_closed_card():
    fight, mira, orc = duel()
    fight.attack(ANA, mira, orc, 17, modifier=9)
    assert fight.story(BO) == "Mira's Sword misses Orc. The attack has a modifier of +9."


def test_the_gm_does_not_double_a_turn_that_the_player_has_just_taken():
    fight, mira, orc = duel()
    attack = {"attacker": mira, "target": orc, "attack": "1", "turn": fight.game.encounter.turn}
    fight.do(GM, "set_control", character=orc, automatic=False)
    fight.do(ANA, "attack", 10, **attack)
    assert fight.refusal(GM, "attack", **attack) == "stale_turn"
    fight.answer(GM, 5, choice="dodge")
    assert fight.refusal(GM, "attack", **attack) == "stale_turn"
