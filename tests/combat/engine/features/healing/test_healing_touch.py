"""The Healing trait (B59)."""

from tests.support.fight import ANA, GM, Fight, duel, terms

HEALER = {"iq": 13, "traits": ["Healing (Faith Healing)"]}


def patient():
    fight = Fight()
    healer, hurt = fight.add(ANA, "Mira", **HEALER), fight.add(ANA, "Tam")
    fight.do(GM, "adjust", character=hurt, hp=-9)
    return fight, healer, hurt


def test_it_costs_a_point_of_fp_for_two_hp_and_is_harder_again_that_day():
    fight, healer, hurt = patient()
    heal = {"character": healer, "target": hurt, "hp": 3}
    fight.do(ANA, "heal", 13, **heal)
    assert (fight[hurt].hp, fight[healer].fp) == (4, 8)
    assert terms(fight.do(ANA, "heal", 10, **heal).check_rolled.score) == {
        "healed already today": -3
    }
    fight.do(GM, "advance_time", seconds=86400, resting=False)
    assert terms(fight.do(ANA, "heal", 10, **heal).check_rolled.score) == {}


def test_a_failure_costs_a_die_of_fp_and_a_fumble_hurts_the_patient():
    fight, healer, hurt = patient()
    fight.do(ANA, "heal", 14, [4], character=healer, target=hurt, hp=4)
    assert (fight[hurt].hp, fight[healer].fp) == (1, 6)
    fight.do(ANA, "heal", 18, [1], [2], character=healer, target=hurt, hp=4)
    assert (fight[hurt].hp, fight[healer].fp) == (-1, 5)


def test_it_is_offered_only_to_whoever_has_it():
    fight, healer, hurt = patient()
    assert list(fight.offers(ANA, healer, hurt))[2:] == ["Heal Tam 4 HP", "Heal Tam 9 HP"]
    assert len(fight.offers(ANA, hurt, hurt)) == 2
    assert fight.refusal(ANA, "heal", character=hurt, target=hurt, hp=2) == "cannot_treat"


def test_an_npc_is_offered_the_pc_he_picks_with_what_the_pc_would_gain():
    fight, mira, orc = duel({"hp": 20}, HEALER)
    fight.do(GM, "adjust", character=mira, hp=-5)
    assert "Heal Mira 5 HP" not in fight.offers(GM, orc)
    assert "Heal Mira 5 HP" in fight.offers(GM, orc, mira)


def test_in_a_fight_it_takes_his_turn():
    fight, mira, orc = duel(HEALER)
    for id in (mira, orc):
        fight.do(GM, "adjust", character=id, hp=-2)
    (offer,) = [each for each in fight.offers(ANA, mira).values() if each.group == "Care"]
    assert offer.label == "Heal Mira 2 HP"
    fight.do(ANA, "heal", 10, character=mira, target=mira, hp=2)
    assert (fight[mira].hp, fight.game.encounter.acting) == (10, orc)
