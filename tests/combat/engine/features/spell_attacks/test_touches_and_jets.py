"""Melee spells, which ride on a blow, and jets, which are paid for each second."""

from tests.combat.engine.features.spell_attacks.mages import holding, mage
from tests.support.casting import cast, pass_turn
from tests.support.fight import ANA, GM

SINGED = [1]  # as his turn begins, from clothes that have caught fire


def listed(fight, id, name, damage):
    row = {"name": name, "skill": 13, "damage": damage}
    fight.do(GM, "add_attack", character=id, weapon=row)
    return fight.scene(GM).sheet(id).attacks[-1]


def test_only_the_spells_dice_grow_and_dr_meets_each_part():
    fight, mira, orc = holding("Burning Touch", 3, orc={"dr": 2})
    option = fight.option(ANA, mira, orc, "spell")
    assert option.damage == "1d-3 cr"
    assert "then 3d burn from Burning Touch" in option.terms
    fight.attack(ANA, mira, orc, 8, 15, [6], [3, 3, 3], SINGED, attack="spell")
    assert (fight[orc].hp, fight[mira].held) == (30 - 1 - 7, None)


def test_a_touch_may_ignore_the_dr_that_stops_its_punch():
    fight, mira, orc = holding("Shocking Touch", 2, orc={"dr": 9})
    fight.attack(ANA, mira, orc, 8, 15, [6], [3, 3], attack="spell")
    assert fight[orc].hp == 22


def test_deathtouch_is_plain_injury_wherever_it_lands_and_whatever_he_is_immune_to():
    fight, mira, orc = holding("Deathtouch", 2, orc={"dr": 9})
    immune = [{"name": "Immunity to Metabolic Hazards"}, {"name": "Immunity to Fire"}]
    fight.do(GM, "edit_sheet", character=orc, traits=immune)
    hit = fight.attack(
        ANA, mira, orc, 5, 15, [6], [3, 3], attack="spell", location="skull", modifier=1
    )
    assert [each.injury for each in hit.all("wound_taken")] == [0, 6]


def test_a_staff_delivers_it_and_a_sword_does_not():
    fight, mira, orc = holding("Burning Touch", 1)
    fight.attack(ANA, mira, orc, 8, 15, [1, 1])
    assert fight[mira].held
    staff = listed(fight, mira, "Quarterstaff", "1d cr")
    pass_turn(fight, orc)
    fight.attack(GM, mira, orc, 8, 15, [2], [5], SINGED, attack=staff.id)
    assert (fight[orc].hp, fight[mira].held) == (30 - 3 - 2 - 5 - 1, None)


def test_total_paralysis_waits_for_the_head():
    fight, mira, orc = holding("Total Paralysis")
    fight.attack(ANA, mira, orc, 8, 15, [1], attack="spell", location="torso")
    assert (fight[mira].held.spell, fight.effects(orc)) == ("Total Paralysis", [])
    pass_turn(fight, orc)
    hit = fight.attack(ANA, mira, orc, 6, 15, [1], 8, 12, attack="spell")
    assert (hit.attack_declared.location, fight[orc].posture) == ("face", "lying")
    assert [(each.no_action, each.seconds) for each in fight.effects(orc)] == [(True, 60)]


def test_paralyze_limb_cripples_the_limb_that_it_touches():
    fight, mira, orc = holding("Paralyze Limb")
    fight.attack(ANA, mira, orc, 6, 15, [1], 8, 12, attack="spell", location="left_leg")
    assert [(each.location, each.disables) for each in fight.effects(orc)] == [("left_leg", True)]
    assert fight[orc].posture == "lying"


def test_a_jet_is_paid_for_in_each_further_second_that_it_strikes():
    fight, mira, orc = holding("Flame Jet", 2)
    assert str(fight[mira].held.attack.stats["reach"]) == "1-2"
    fight.attack(ANA, mira, orc, 8, 15, [1, 1], attack="spell")
    assert (fight[orc].hp, fight[mira].fp, fight.effects(orc)) == (28, 8, [])
    pass_turn(fight, orc)
    fight.attack(ANA, mira, orc, 15, attack="spell")
    pass_turn(fight, orc)
    assert (fight[mira].fp, fight[mira].held.spell) == (6, "Flame Jet")
    pass_turn(fight, mira)
    pass_turn(fight, orc)
    assert (fight[mira].fp, fight[mira].held) == (6, None)


def test_a_jet_that_he_cannot_pay_for_is_refused():
    fight, mira, orc = holding("Acid Jet", 3)
    fight.attack(ANA, mira, orc, 15, attack="spell")
    fight.do(GM, "adjust", character=mira, fp=2 - fight[mira].fp)
    pass_turn(fight, orc)
    refusal = fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="spell")
    assert refusal == "too_little_energy"


def test_a_breath_has_one_second_and_is_never_parried():
    fight, mira, orc = mage("Breathe Fire")
    fight.do(GM, "set_control", character=orc, automatic=False)
    cast(fight, mira, "Breathe Fire", energy=4)
    pass_turn(fight, orc)
    fight.maneuver(ANA, mira, "concentrate", 10)
    pass_turn(fight, orc)
    assert fight.option(ANA, mira, orc, "spell").damage == "4d+4 burn"
    fight.attack(ANA, mira, orc, 7, attack="spell")
    assert list(fight.defenses(GM)) == ["Dodge"]
    fight.answer(GM, 5, choice="dodge")
    pass_turn(fight, orc)
    assert fight[mira].held is None


def test_an_air_jet_only_knocks_back():
    fight, mira, orc = holding("Air Jet", 2)
    hit = fight.attack(ANA, mira, orc, 8, 15, [4, 4, 4, 4], 5, attack="spell")
    assert (fight[orc].hp, hit.wound_taken.arithmetic.knockback) == (30, 2)


def test_a_sand_jet_blinds_through_any_armor():
    fight, mira, orc = holding("Sand Jet", 3, orc={"dr": 5})
    fight.attack(ANA, mira, orc, 6, 15, 11, attack="spell")
    assert [(each.blind, each.seconds) for each in fight.effects(orc)] == [(True, 3)]
