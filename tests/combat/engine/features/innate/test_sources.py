"""What a blow is made of: by its attack, and by the GM's word before or after it lands."""

import pytest

from tests.support.fight import ANA, GM, duel, melee

HITS, FAILS, PASSES = 10, 16, 6
WOLF = {"hp": 40, "traits": ["Vulnerability (Silver x2)"]}
FIREPROOF = {"hp": 40, "traits": ["Damage Resistance 5 (Limited, Fire)"]}


def sources(happened):
    return [each.arithmetic.sources for each in happened.all("wound_taken")]


@pytest.mark.parametrize("weapon", [{"sources": ["silver"]}, {"name": "Silver dagger"}])
def test_an_attacks_sources_reach_its_wound_and_its_preview(weapon):
    fight, mira, orc = duel({"weapon": weapon}, WOLF)
    assert fight.option(ANA, mira, orc).terms == ["silver"]
    assert fight.attack(ANA, mira, orc, HITS, FAILS, [2, 2]).wound_taken.injury == 12


@pytest.mark.parametrize(
    ("damage", "own", "said", "then"),
    [
        ("2d burn", [], ["cold"], ("cold",)),
        ("2d burn", [], ["magic"], ("fire", "magic")),
        ("2d burn cold", [], ["acid"], ("acid",)),
        ("2d cut", ["silver", "holy"], ["cold"], ("silver", "cold")),
    ],
)
def test_what_the_gm_says_replaces_the_kind_but_not_the_material(damage, own, said, then):
    fight, mira, orc = duel({"damage": damage, "weapon": {"sources": own}}, {"hp": 40})
    assert sources(fight.attack(GM, mira, orc, HITS, FAILS, [1, 1], sources=said)) == [then]


def test_burning_damage_that_is_cold_is_not_fire():
    fight, _, orc = duel(orc=FIREPROOF)
    assert fight.do(GM, "damage", target=orc, damage="8 burn").wound_taken.injury == 3
    cold = fight.do(GM, "damage", target=orc, damage="8 burn", sources=["cold"])
    assert cold.wound_taken.injury == 8


def test_a_player_sets_no_source():
    fight, mira, orc = duel(orc=WOLF)
    fields = {"attacker": mira, "target": orc, "attack": "1", "sources": ["silver"]}
    assert fight.refusal(ANA, "attack", **fields) == "gm_only"
    assert fight.refusal(ANA, "ask_gm", command={"type": "attack", **fields}) == "gm_only"
    fight.attack(ANA, mira, orc, HITS, FAILS, [2, 2])
    assert fight.refusal(ANA, "set_sources", sources=["silver"]) == "gm_only"
    assert fight.chances(ANA).blows == []


def test_a_players_blow_is_played_again_with_the_same_dice_and_he_is_not_told_why():
    fight, mira, orc = duel(orc=WOLF)
    fight.attack(ANA, mira, orc, HITS, FAILS, [2, 2])
    fight.do(GM, "set_sources", sources=["silver"])
    assert fight[orc].hp == 40 - 12
    assert [each.sources for each in fight.chances(GM).blows] == [("silver",)]
    assert "silver" not in repr((fight.seen(ANA), fight.cards(ANA))).lower()
    assert fight.refusal(GM, "set_sources", sources=["silver"]) == "no_change"

    fight.do(GM, "correct_roll", roll=fight.chances(GM).rolls[-1].roll, total=6)
    assert fight[orc].hp == 40 - 18
    fight.do(GM, "set_sources", sources=[])
    assert fight[orc].hp == 40 - 9


def test_a_source_is_set_while_the_blow_waits_for_a_defense():
    fight, mira, orc = duel(WOLF)
    fight.attack(GM, orc, mira, HITS)
    fight.do(GM, "set_sources", sources=["silver"], exchange=fight.prompt.exchange)
    assert fight.answer(ANA, [2, 2], choice="none").wound_taken.injury == 12


def test_it_is_too_late_once_something_else_has_happened():
    fight, mira, orc = duel(orc=WOLF)
    fight.attack(ANA, mira, orc, HITS, FAILS, [2, 2])
    fight.do_nothing(orc)
    assert fight.refusal(GM, "set_sources", sources=["silver"]) == "too_late"


def test_a_blast_is_played_again_for_each_victim():
    fight, _, orc = duel(orc=FIREPROOF)
    victims = [{"character": orc, "yards": 0}]
    fight.do(GM, "set_off", [4, 4], damage="2d burn", area={}, victims=victims, awareness="unaware")
    assert fight[orc].hp == 37
    fight.do(GM, "set_sources", sources=["cold"])
    assert fight[orc].hp == 32


def test_a_follow_up_has_the_attacks_kind_and_a_poison_only_its_magic():
    riders = [{"name": "Chill", "damage": "1 burn"}, {"name": "Venom", "damage": "1 tox"}]
    weapon = {"sources": ["cold", "silver", "magic"], "riders": riders}
    fight, mira, orc = duel({"weapon": weapon}, {"hp": 40})
    happened = fight.attack(ANA, mira, orc, HITS, FAILS, [2, 2])
    assert sources(happened)[1:] == [("cold", "magic"), ("poison", "magic")]


def test_a_parrying_blade_is_still_silver():
    fight, mira, orc = duel(WOLF, {"weapon": {"sources": ["silver"]}})
    happened = fight.attack(ANA, mira, orc, HITS, PASSES, PASSES, [2, 2], attack="2")
    assert sources(happened) == [("silver",)]


def test_a_fumble_cuts_him_with_his_own_silver():
    fight, mira, orc = duel(WOLF | {"weapon": {"sources": ["silver"]}})
    assert sources(fight.attack(ANA, mira, orc, 18, 5, [1], [2, 2])) == [("silver",)]


def test_a_cone_carries_its_sources():
    breath = {"area": {"shape": "cone", "yards": 3}, "sources": ["cold"], "hands": 0}
    fight, mira, orc = melee({"damage": "2d burn", "delivery": "shot", "weapon": breath}, FIREPROOF)
    assert fight.attack(ANA, mira, orc, HITS, FAILS, [4, 4]).wound_taken.injury == 8
