"""Attacks that ignore DR, are resisted, repeat, curse, emanate or must recharge."""

import pytest

from tests.support.fight import ANA, GM, duel, melee, terms

HITS, FAILS, PASSES = 10, 16, 4
ARMORED = {"hp": 40, "dr": 20}
VENOM = {
    "area": {"shape": "cone", "yards": 3, "width": 3},
    "hands": 0,
    "sources": ["contact"],
    "resist": {"modifier": -4},
    "cycles": 3,
}
BREATHER = {"damage": "2d tox", "delivery": "shot", "weapon": VENOM}


def round_of(fight, mira, orc, *rolls):
    """From the orc's turn to his next."""
    fight.do_nothing(orc)
    return fight.maneuver(GM, mira, "do_nothing", *rolls)


@pytest.mark.parametrize(
    ("traits", "injury"), [([], 8), (["Damage Resistance 200 (Hardened 1)"], 6)]
)
def test_only_hardened_dr_helps_against_an_attack_that_ignores_dr(traits, injury):
    mira = {"damage": "2d burn electricity", "weapon": {"ignores_dr": True}}
    fight, mira, orc = duel(mira, {"hp": 40, "dr": 200, "traits": traits})
    assert fight.attack(ANA, mira, orc, HITS, FAILS, [4, 4]).wound_taken.injury == injury


def test_a_poison_breath_passes_armor_and_goes_on_until_it_is_resisted():
    fight, mira, orc = melee(BREATHER, ARMORED)
    happened = fight.attack(ANA, mira, orc, HITS, FAILS, [3, 3], FAILS, FAILS, [2, 2])
    assert [each.score.total for each in happened.all("check_rolled")] == [6, 6]
    assert fight[orc].hp == 30
    round_of(fight, mira, orc, PASSES)
    assert (fight[orc].hp, fight.effects(orc)) == (30, [])


def test_three_cycles_are_three_doses():
    fight, mira, orc = duel({"damage": "2 burn", "weapon": {"cycles": 3}}, {"hp": 40})
    fight.attack(ANA, mira, orc, HITS, FAILS)
    for _ in range(3):
        round_of(fight, mira, orc)
    assert fight[orc].hp == 34


def test_one_who_resists_takes_nothing():
    fight, mira, orc = duel({"weapon": {"resist": {"attribute": "will"}}})
    fight.attack(ANA, mira, orc, HITS, FAILS, PASSES)
    assert fight[orc].hp == 10
    assert fight.story(ANA) == "Mira's Sword hits Orc. Orc resists Sword."


@pytest.mark.parametrize(
    ("trait", "source"),
    [("Sealed", "contact"), ("Doesn't Breathe", "inhaled"), ("Immunity to Poison", "contact")],
)
def test_the_immune_are_spared_and_players_are_not_told_why(trait, source):
    breather = BREATHER | {"weapon": VENOM | {"sources": [source]}}
    fight, mira, orc = melee(breather, {"traits": [trait]})
    assert fight.attack(ANA, mira, orc, HITS, FAILS, [3, 3]).shrugged_off.trait == trait
    assert (fight[orc].hp, fight.effects(orc)) == (10, [])
    assert trait not in repr((fight.seen(ANA), fight.cards(ANA)))


@pytest.mark.parametrize(
    ("weapon", "dr"),
    [
        ({}, 20),
        ({"ignores_dr": True}, 0),
        ({"sources": ["inhaled"]}, 0),
        ({"sources": ["light"]}, 0),
    ],
)
def test_dr_helps_against_some_afflictions(weapon, dr):
    fight, mira, orc = duel({"damage": "HT-2 aff", "weapon": weapon}, ARMORED)
    assert fight.attack(ANA, mira, orc, HITS, FAILS, PASSES).check_rolled.score.total == 8 + dr


def test_dr_is_no_help_against_a_stun_grenade():
    fight, _, orc = duel(orc=ARMORED)
    blast = {"grenade": "stun", "victims": [{"character": orc, "yards": 1}], "awareness": "unaware"}
    assert fight.do(GM, "set_off", PASSES, **blast).check_rolled.score.total == 5


def test_an_affliction_that_he_is_immune_to_is_still_a_hit():
    mira = {"damage": "HT-2 aff", "weapon": {"sources": ["poison"]}}
    fight, mira, orc = duel(mira, {"traits": ["Immunity to Poison"]})
    fight.attack(ANA, mira, orc, HITS, FAILS)
    assert fight.story(ANA) == "Mira's Sword hits Orc."


SHOCKING = {"weapon": {"riders": [{"name": "Jolt", "side_effect": True, "stuns": True}]}}


def test_a_side_effect_needs_damage_to_penetrate():
    fight, mira, orc = duel(SHOCKING | {"damage": "2d burn electricity"}, {"hp": 40, "dr": 5})
    assert "check_rolled" not in fight.attack(ANA, mira, orc, HITS, FAILS, [2, 3]).types
    assert "afflicted" in fight.attack(GM, mira, orc, HITS, FAILS, [6, 6], FAILS, FAILS).types


def test_a_side_effect_is_harder_to_resist_the_more_penetrates():
    fight, mira, orc = duel(SHOCKING | {"damage": "2d burn electricity"}, {"hp": 40, "dr": 5})
    assert fight.attack(ANA, mira, orc, HITS, FAILS, [6, 6], PASSES).check_rolled.score.total == 7


CURSE = {"manner": "malediction"}


def test_a_malediction_is_a_contest_of_will_that_no_armor_stops():
    mira = {"will": 22, "damage": "2d tox", "delivery": "shot", "weapon": CURSE}
    fight, mira, orc = duel(mira, ARMORED | {"will": 12})
    option = fight.option(ANA, mira, orc, yards=5)
    assert (option.score.total, option.odds) == (20, None)
    assert fight.attack(ANA, mira, orc, 14, 10, yards=5).round_fought.scores == (16, 12)
    assert fight.story(ANA) == "Orc resists Mira's Sword."
    assert fight.attack(GM, mira, orc, 10, 10, [3, 3]).wound_taken.injury == 6
    assert fight.story(GM) == "Mira's Sword hits Orc: 6 injury."


def test_a_malediction_that_afflicts_is_resisted_once_and_lasts_by_the_margin():
    rider = {"name": "Gaze", "kind": "linked", "resist": {"modifier": -1}}
    weapon = CURSE | {"riders": [rider | {"effect": {"name": "Awe", "attack": -1}}]}
    fight, mira, orc = duel({"will": 14, "damage": "", "weapon": weapon}, ARMORED)
    assert fight.attack(ANA, mira, orc, 10, 8).round_fought.scores == (14, 9)
    assert [each.seconds for each in fight.effects(orc)] == [180]


def test_a_player_is_asked_to_resist_a_malediction_and_not_to_defend():
    fight, mira, orc = duel(orc={"weapon": CURSE})
    fight.attack(GM, orc, mira, HITS)
    assert fight.view(ANA).prompts[0].question.text == "Mira rolls to resist Sword."


def test_each_victim_of_an_area_malediction_has_his_own_contest():
    weapon = CURSE | {"area": {"yards": 0}}
    fight, mira, orc = melee({"damage": "3 tox", "delivery": "shot", "weapon": weapon}, ARMORED)
    assert fight.attack(ANA, mira, orc, PASSES, FAILS).wound_taken.injury == 3


NOVA = {"damage": "2d burn electricity", "weapon": {"manner": "emanation", "area": {"yards": 1}}}


def test_an_emanation_takes_no_roll_and_spares_its_owner():
    fight, mira, orc = melee(NOVA, {"hp": 40})
    far = fight.enlist("Far", (10, 7))
    option = fight.option(ANA, mira, far)
    assert (option.sure, option.odds.hit, option.objections) == (True, 1, [])
    fight.attack(ANA, mira, far, FAILS, [3, 3])
    assert [fight[each].hp for each in (mira, orc, far)] == [10, 34, 10]
    assert fight.story(ANA).startswith("Mira's Sword spreads all around")


def test_without_a_map_the_gm_says_who_is_near_an_emanation():
    fight, mira, orc = duel(NOVA, {"hp": 40})
    fight.attack(ANA, mira, orc)
    fight.answer(GM, FAILS, [3, 3])
    assert (fight[mira].hp, fight[orc].hp) == (10, 34)


def test_a_jet_has_no_range_penalty():
    weapon = {"stats": {"rate_of_fire": "Jet"}, "half_damage_yards": 5, "max_yards": 10}
    fight, mira, orc = duel({"delivery": "shot", "weapon": weapon})
    option = fight.option(ANA, mira, orc, yards=9)
    assert (terms(option.score), option.half_damage, option.objections) == ({}, True, [])


def test_a_recharge_holds_a_player_back_and_warns_the_gm():
    fight, mira, orc = duel({"weapon": {"recharge": 2}})
    fight.attack(ANA, mira, orc, FAILS)
    fight.do_nothing(orc)
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="1") == "recharging"
    warned = fight.attack(GM, mira, orc, FAILS).rule_waived
    assert warned.message == "Sword needs 1 second more to recharge."
    round_of(fight, mira, orc)
    fight.do_nothing(orc)
    assert fight.option(ANA, mira, orc).objections == []


def test_uses_come_back_after_a_day():
    fight, mira, orc = duel({"weapon": {"uses": 2}})
    for left in (2, 1):
        assert fight.option(ANA, mira, orc).terms == [f"{left} of 2 left today"]
        fight.attack(ANA, mira, orc, FAILS)
        fight.do_nothing(orc)
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="1") == "used_up"
    fight.do(GM, "end_encounter")
    fight.do(GM, "advance_time", seconds=86_400)
    assert fight.option(GM, mira, orc).terms == ["2 of 2 left today"]


def test_all_of_it_can_be_typed_and_taken_back():
    fight, _, orc = duel()
    edit = {"character": orc, "attack": "1"}
    fight.do(GM, "edit_attack", **edit, manner="aura", resist={"modifier": -2}, uses=3, cycles=2)
    fight.do(GM, "edit_attack", **edit, recharge=5)
    attack = fight.sheet(fight[orc].sheet).attacks[0]
    assert (attack.manner, attack.resist.modifier, attack.uses, attack.cycles) == ("aura", -2, 3, 2)
    fight.do(GM, "edit_attack", **edit, manner=None, resist=None, uses=0)
    attack = fight.sheet(fight[orc].sheet).attacks[0]
    assert (attack.manner, attack.resist, attack.uses) == (None, None, None)
    assert fight.refusal(GM, "edit_attack", **edit, manner="emanation") == "bad_effect"
    assert fight.refusal(GM, "edit_attack", **edit, resist={"modifier": 5000}) == "bad_effect"
