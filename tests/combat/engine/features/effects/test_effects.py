import pytest

from tests.support.fight import ANA, GM, duel, terms

HITS, FAILS = 7, 15
VENOM = {"name": "Venom", "damage": "2 tox"}


def place(fight, *characters, **effect):
    fight.do(GM, "add_effect", effect={"name": "Spell"} | effect, characters=characters)
    return len(fight.log)


def pass_round(fight, *rolls):
    fight.do(GM, "end_turn")
    return fight.do(GM, "end_turn", *rolls)


def poisoned(rider, *rolls, damage="2 cr", **orc):
    fight, mira, second = duel({"damage": damage, "weapon": {"riders": [rider]}}, orc)
    return fight, second, fight.attack(ANA, mira, second, HITS, FAILS, *rolls)


def test_an_effect_changes_each_number_by_name_until_it_is_ended():
    fight, mira, orc = duel(orc={"damage": "5 cr"})
    id = place(fight, mira, attack=1, defense=2, dr=3, move=-2, damage=4)
    option = fight.option(ANA, mira, orc)
    assert (terms(option.score), option.damage) == ({"Spell": 1}, "2d+4 cut")
    assert fight.view(ANA).characters[str(mira)].numbers.move == 3
    fight.attack(GM, orc, mira, HITS)
    assert fight.defenses(ANA)["Dodge"] == 10
    assert fight.answer(ANA, choice="none").wound_taken.injury == 2
    fight.do(GM, "end_effect", effect=id)
    assert fight.option(ANA, mira, orc).damage == "2d cut"
    assert fight.refusal(GM, "end_effect", effect=id) == "stale_effect"


def test_the_scenes_effect_is_on_everyone_for_its_seconds():
    fight, mira, orc = duel()
    place(fight, name="Darkness", attack=-5, seconds=2)
    pass_round(fight)
    assert fight.option(GM, orc, mira).score.total == 7
    assert [(each.name, each.seconds_left) for each in fight.view(ANA).effects] == [("Darkness", 1)]
    pass_round(fight)
    assert fight.option(GM, orc, mira).score.total == 12


def test_a_fire_burns_each_turn_even_the_fallen():
    fight, _, orc = duel()
    place(fight, orc, name="On fire", harm="1d-1 burn", seconds=2)
    fight.do(GM, "adjust", character=orc, add=["unconscious"])
    for rolls in ([[3]], [[3]], []):
        fight.do(GM, "end_turn", *rolls)
    assert fight[orc].hp == 6


def test_a_player_learns_only_the_name_of_an_npcs_effect():
    fight, _, orc = duel()
    place(fight, orc, dr=7, seconds=9)
    (seen,) = fight.view(ANA).characters[str(orc)].effects
    assert (seen.name, seen.effect, seen.seconds_left) == ("Spell", None, None)


def test_with_everyone_paralyzed_the_turn_stands_still():
    fight, mira, _ = duel()
    place(fight, no_action=True, no_defense=True)
    assert (fight.game.encounter.acting, fight.view(GM).actors) == (mira, [])


@pytest.mark.parametrize(
    "effect", [{"name": " "}, {"harm": "1d"}, {"seconds": 0}, {"dr": 10**6}, {"every": 0}]
)
def test_a_bad_effect_is_refused(effect):
    fight, _, _ = duel()
    assert fight.refusal(GM, "add_effect", effect={"name": "Spell"} | effect) == "bad_effect"


@pytest.mark.parametrize(("armor", "hp"), [({"dr": 1}, 7), ({"dr": 2}, 10), ({"tough_skin": 2}, 8)])
def test_poison_needs_a_scratch(armor, hp):
    fight, orc, _ = poisoned(VENOM, **armor)
    assert fight[orc].hp == hp


@pytest.mark.parametrize(
    ("kind", "damage", "burn"),
    [("follow_up", "2 cr", 3), ("follow_up", "1 cr", 2), ("linked", "2 cr", 2)],
)
def test_a_follow_up_skips_the_armor_that_its_carrier_pierced(kind, damage, burn):
    _, _, happened = poisoned(
        {"name": "Frost", "kind": kind, "damage": "3 burn cold"}, damage=damage, dr=1
    )
    assert happened.all("wound_taken")[-1].injury == burn


def test_a_cyclic_poison_goes_on_until_it_is_resisted():
    rider = VENOM | {"cycles": 5, "resist": {"modifier": -2}}
    fight, orc, _ = poisoned(rider, 9, 9)
    assert fight[orc].hp == 4
    pass_round(fight, 8)
    assert (fight[orc].hp, fight.effects(orc)) == (4, [])


def test_an_affliction_is_resisted_with_dr_after_its_divisor():
    fight, mira, orc = duel({"damage": "HT-4(2) aff", "delivery": "shot"}, {"dr": 4})
    happened = fight.attack(ANA, mira, orc, HITS, FAILS, 8)
    assert terms(happened.check_rolled.score) == {"Sword": -4, "DR": 2}


def test_with_nothing_for_a_graze_to_change_a_dodge_by_0_avoids_an_affliction():
    fight, mira, orc = duel({"damage": "HT aff", "delivery": "shot"})
    assert fight.attack(ANA, mira, orc, HITS, 8).defense_rolled.avoided == 1


def test_corrosion_eats_armor():
    fight, _, orc = duel(orc={"dr": 12})
    hits = [fight.do(GM, "damage", target=orc, damage="10 cor") for _ in range(3)]
    assert [each.wound_taken.arithmetic.dr for each in hits] == [12, 10, 8]


def test_large_area_injury_meets_the_mean_of_torso_and_weakest_dr():
    fight, _, orc = duel(orc={"dr": 5})
    happened = fight.do(GM, "damage", target=orc, damage="4 burn", location="area")
    assert happened.wound_taken.arithmetic.dr == 3
