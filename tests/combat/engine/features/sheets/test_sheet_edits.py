import pytest

from combat.engine.features.sheets.preview import sheet_for
from tests.support.fight import ANA, BO, GM, Fight, duel, terms


def hit(fight, id, damage, **fields):
    return fight.do(GM, "damage", target=id, damage=damage, **fields).wound_taken.arithmetic


@pytest.fixture
def knight():
    fight = Fight()
    return fight, fight.add(ANA, "Mira", dr=2, st=99)


def test_armor_is_edited_by_location_and_the_skull_keeps_its_bone(knight):
    fight, mira = knight
    fight.do(ANA, "edit_armor", character=mira, locations=["arm", "skull"], dr=5)
    places = ("left_arm", "right_arm", "skull", "torso")
    assert [hit(fight, mira, "1 cr", location=each).dr for each in places] == [5, 5, 7, 2]
    fight.do(GM, "undo")
    assert fight.refusal(BO, "edit_armor", character=mira, dr=0) == "not_your_character"


def test_slick_armor_has_its_own_multiplier(knight):
    fight, mira = knight
    fight.do(ANA, "edit_armor", character=mira, graze_dr_multiplier=3)
    assert hit(fight, mira, "9 imp", grazes=1).dr == 6
    fight.do(ANA, "edit_armor", character=mira, graze_dr_multiplier=None)
    assert hit(fight, mira, "9 imp", grazes=1).dr == 4


@pytest.mark.parametrize(("attack", "parry", "grazes"), [(13, 14, 1), (12, 11, 1), (12, 12, 0)])
def test_wide_armor_widens_the_margins_that_help_its_wearer(attack, parry, grazes):
    fight, mira, orc = duel({"damage": "1 cr"}, {"dr": 1}, {"graze": {"trigger": "classic"}})
    fight.do(GM, "edit_armor", character=orc, graze_width=2)
    assert fight.attack(ANA, mira, orc, attack, parry).wound_taken.grazes == grazes


def test_edge_protection_blunts_the_first_points(knight):
    fight, mira = knight
    fight.do(ANA, "edit_armor", character=mira, ep=3)
    assert hit(fight, mira, "7 imp").injury == 7


def test_hide_turns_into_toughness_and_edge_protection():
    fight = Fight()
    bear = fight.add(GM, "Bear", tough_skin=2, st=99)
    before = hit(fight, bear, "7 imp")
    fight.do(GM, "convert_hide", character=bear)
    after = hit(fight, bear, "7 imp")
    assert (after.dr, after.ep, after.toughness, after.injury) == (0, 2, 2, before.injury)
    assert fight.refusal(GM, "convert_hide", character=bear) == "no_change"


def test_an_edit_to_a_mook_is_one_to_his_fellows():
    fight = Fight()
    fight.do(GM, "add_character", stats={"name": "Rat"}, count=2)
    first, second = fight.game.characters
    fight.do(GM, "edit_attack", character=first, attack="1", level=15, damage="1d cut")
    attack = sheet_for(fight.scene(GM), second).attacks[0]
    assert (attack.level, attack.damage) == (15, "1d cut")
    assert fight.cards(ANA) == []


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"damage": "2d frog"}, "bad_notation"),
        ({"riders": [{"name": "Nothing"}]}, "bad_effect"),
        ({"level": 14}, "no_change"),
        ({"attack": "9"}, "unknown_attack"),
    ],
)
def test_a_bad_edit_is_refused(knight, fields, code):
    fight, mira = knight
    assert fight.refusal(ANA, "edit_attack", **{"character": mira, "attack": "1"} | fields) == code


@pytest.mark.parametrize(
    ("location", "penalty", "toughness"),
    [("neck/throat", -7, 2), ("torso/upper_chest", -1, 6), ("right_arm/upper_arm", -3, 6)],
)
def test_toughness_by_location_adds_targets(location, penalty, toughness):
    rules = {"toughness": {"by_location": True}}
    fight, mira, orc = duel({"damage": "1 cr"}, {"toughness": 4}, rules)
    happened = fight.attack(ANA, mira, orc, 6, 14, location=location)
    assert happened.attack_rolled.score.total == 14 + penalty
    assert happened.wound_taken.arithmetic.toughness == toughness


def test_in_a_fight_only_the_gm_edits_a_sheet():
    fight, mira, _ = duel()
    assert fight.refusal(ANA, "edit_armor", character=mira, locations=["torso"], dr=9) == "gm_only"
    assert fight.refusal(ANA, "edit_attack", character=mira, attack="1", level=99) == "gm_only"


def test_an_attack_can_be_made_a_cone_and_back():
    fight, mira, orc = duel()
    cone = {"shape": "cone", "yards": 10, "width": 5}
    fight.do(GM, "edit_attack", character=orc, attack="1", title="Breath", area=cone)
    option = fight.option(GM, orc, mira, yards=7)
    assert (option.label, option.blast.cone, terms(option.score)["at 7 yd"]) == ("Breath", True, -3)
    assert (
        fight.refusal(GM, "edit_attack", character=orc, attack="1", area={"lasts": "2d"})
        == "bad_effect"
    )
    fight.do(GM, "edit_attack", character=orc, attack="1", area=None)
    assert fight.option(GM, orc, mira).blast is None
