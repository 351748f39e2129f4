"""Missiles and touches, which wait in the hand."""

from tests.support.casting import cast, pass_turn, preview, wizard_duel
from tests.support.fight import ANA, BO, GM


def test_a_missile_is_held_thrown_and_grazes():
    fight, mira, orc = wizard_duel(skills=[{"name": "Innate Attack (Projectile)", "level": 12}])
    cast(fight, mira, "Ember", 10, energy=3)
    assert (fight[mira].fp, fight.view(GM).characters[str(mira)].holding) == (7, "Ember")
    pass_turn(fight, orc)
    assert fight.refusal(ANA, "cast", character=mira, spell="Glow") == "holding_a_spell"
    assert fight.option(ANA, mira, orc, "spell", yards=2).damage == "3d burn"
    fight.attack(ANA, mira, orc, 12, 15, [4, 4, 4], [1], attack="spell", yards=2)
    assert "grazes" in fight.story(ANA)
    assert (fight[orc].hp, fight[mira].held) == (23, None)


def test_a_missile_that_misses_is_gone():
    fight, mira, orc = wizard_duel()
    cast(fight, mira, "Ember", 10)
    pass_turn(fight, orc)
    fight.attack(ANA, mira, orc, 15, attack="spell", yards=2)
    assert fight[mira].held is None


def test_a_missile_grows_by_magery_each_second():
    fight, mira, _ = wizard_duel()
    assert [preview(fight, mira, "Ember", energy=n).seconds for n in (3, 4, 9)] == [1, 2, 3]


def test_a_wounded_caster_may_drop_his_missile_on_himself():  # B240
    fight, mira, _ = wizard_duel()
    fight.do(ANA, "set_control", character=mira, automatic=True)
    cast(fight, mira, "Ember", 10)
    fight.do(GM, "damage", [1], 12, [3], target=mira, damage="1d cr")
    assert (fight[mira].hp, fight[mira].held) == (6, None)


def test_a_touch_stays_in_the_hand_until_it_hits_and_ignores_dr():
    fight, mira, orc = wizard_duel(orc={"dr": 5})
    cast(fight, mira, "Rot", 10, energy=2)
    pass_turn(fight, orc)
    fight.attack(ANA, mira, orc, 15, attack="spell")
    pass_turn(fight, orc)
    fight.attack(ANA, mira, orc, 8, 15, [2, 2], attack="spell")
    assert (fight[orc].hp, fight[mira].held) == (26, None)


def test_a_held_spell_can_be_let_go():
    fight, mira, _ = wizard_duel()
    cast(fight, mira, "Ember", 10)
    fight.do(ANA, "end_spell", character=mira)
    assert fight.news(GM) == "Mira lets Ember go."
    assert fight.refusal(ANA, "end_spell", character=mira) == "stale_effect"


def test_a_files_row_for_a_missile_is_no_attack_until_it_is_cast():
    fight, mira, orc = wizard_duel()
    row = {"name": "Ember", "skill": 14, "damage": "1d burn", "delivery": "missile"}
    fight.do(GM, "add_attack", character=mira, weapon=row)
    id = fight.scene(GM).sheet(mira).attacks[-1].id
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack=id) == "not_cast"
    assert "Aim Ember" not in fight.offers(ANA, mira, orc)


def test_the_dead_are_past_healing_and_a_fights_end_empties_the_hand():
    fight, mira, _ = wizard_duel()
    cast(fight, mira, "Ember", 10)
    assert fight.do(GM, "end_encounter").spell_released.spell == "Ember"
    wren = fight.add(BO, "Wren")
    fight.do(GM, "adjust", character=wren, add=["dead"])
    assert fight.refusal(ANA, "cast", character=mira, spell="Mend", targets=[wren]) == "dead"
