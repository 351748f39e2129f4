"""Doors, chests and machines as targets (B483-484, B558)."""

import pytest

from combat.simulation.scenario.capture import of_encounter
from rules.damage.objects import object_hp, wooden_slab
from tests.support.fight import ANA, GM, duel, melee


def put(fight, name="Chest", **fields):
    fight.do(GM, "add_object", name=name, **fields)
    return max(fight.game.characters)


def hit(fight, id, damage, *rolls):
    return fight.do(GM, "damage", *rolls, target=id, damage=damage)


def test_hp_go_by_the_cube_root_of_the_weight_rounded_up():
    assert [object_hp(pounds * 100, True) for pounds in (1, 27, 28, 1000)] == [8, 24, 25, 80]
    assert object_hp(2700, False) == 12
    assert [wooden_slab(inches) for inches in (1, 2, 3)] == [(1, 23), (2, 29), (3, 33)]


@pytest.mark.parametrize(("damage", "injury"), [("9 cut", 10), ("12 pi", 2), ("2 cr", 0)])
def test_a_solid_chest_of_27_pounds(damage, injury):
    fight, _, _ = duel()
    chest = put(fight, pounds=27)
    hit(fight, chest, damage)
    assert fight[chest].hp == 24 - injury


def test_a_machine_is_unliving_with_ht_10():
    fight, _, _ = duel()
    pump = put(fight, pounds=27, machine=True, material="gun")
    hit(fight, pump, "13 pi")
    assert (fight[pump].hp, fight.scene(GM).sheet(pump).ht) == (12 - 3, 10)


def test_a_player_strikes_a_door_which_neither_defends_nor_reels_nor_takes_a_turn():
    fight, mira, orc = duel(mira={"damage": "3d cut"}, rules={"injury": {"bleeding": True}})
    door = put(fight, "Door", inches=2)
    assert not fight.option(ANA, mira, door).objections
    fight.attack(ANA, mira, door, 10, [6, 6, 6])
    thing = fight[door]
    assert (thing.hp, thing.shock, thing.clotting, thing.conditions) == (5, 0, None, ())
    assert (fight.game.encounter.order, fight.game.encounter.acting) == ((mira, orc), orc)
    seen = fight.view(ANA).characters[str(door)]
    assert (seen.inanimate, seen.hurt, seen.numbers) == (True, True, None)
    assert fight.refusal(GM, "join_encounter", characters=[door]) == "bad_target"
    assert sum(len(side.fighters) for side in of_encounter(fight.scene(GM), False).sides) == 2


def test_it_is_disabled_and_then_destroyed_by_failed_ht_rolls():
    fight, _, _ = duel()
    chest = put(fight, pounds=27)
    hit(fight, chest, "26 cr", 12)
    assert not fight[chest].is_down
    fight.do(GM, "strain_object", 13, character=chest)
    assert fight.news(ANA) == "Chest gives way, and is disabled."
    hit(fight, chest, "50 cr", 12, 13)  # past -1 and -2 times its HP
    assert fight[chest].conditions == ("dead",)
    assert fight.story(ANA).endswith("Chest is destroyed.")


def test_at_five_times_its_hp_below_zero_there_is_no_roll():
    fight, _, _ = duel()
    chest = put(fight, pounds=27)
    assert hit(fight, chest, "146 cr").object_failed.destroyed


def test_a_blast_hurts_it_and_time_does_not_mend_it():
    fight, _, _ = melee()
    chest = put(fight, pounds=27, hex=[20, 20])
    fight.do(GM, "set_off", [4, 4], damage="2d cr ex", hex=[20, 20])
    hp = fight[chest].hp
    assert hp < 24
    fight.do(GM, "end_encounter")
    fight.do(GM, "advance_time", seconds=3 * 86400)
    assert fight[chest].hp == hp


def test_nobody_walks_through_a_door_until_it_gives_way():
    fight, mira, _ = melee()
    door = put(fight, "Door", inches=1, hex=[10, 11])
    assert fight.refusal(ANA, "move", character=mira, to=[10, 11]) == "no_way"
    hit(fight, door, "24 cr", 13)
    fight.do(ANA, "move", character=mira, to=[10, 11])


def test_players_know_nothing_of_one_that_is_hidden_or_under_the_fog():
    fight, _, _ = melee()
    fight.paint("fog", (20, 20))
    secret = [put(fight, inches=1, hidden=True), put(fight, inches=1, hex=[20, 20])]
    assert not {*map(str, secret)} & set(fight.view(ANA).characters)
    fight.do(GM, "remove_map")
    assert not {*map(str, secret)} & set(fight.view(ANA).characters)


def test_one_from_the_bestiary_is_in_a_prepared_encounter_but_not_its_order():
    fight, mira, _ = duel()
    fight.do(GM, "end_encounter")
    fight.do(GM, "save_beast", character=put(fight, pounds=27))
    fight.do(GM, "prepare_encounter", name="Den", foes=[{"beast": "Chest"}, {"beast": "Hill ogre"}])
    fight.do(GM, "deploy_encounter", name="Den", against=[mira])
    assert len(fight.game.encounter.order) == 2
    assert sum(each.inanimate for each in fight.view(ANA).characters.values()) == 2


@pytest.mark.parametrize("fields", [{}, {"inches": 2, "material": "metal"}])
def test_it_needs_a_size_that_makes_sense(fields):
    assert duel()[0].refusal(GM, "add_object", name="Thing", **fields) == "bad_option"


@pytest.mark.parametrize(
    ("thing", "stopped"),
    [
        ({"name": "Planks", "inches": 2}, 2),
        ({"name": "Iron door", "pounds": 27, "material": "metal"}, 6),
        ({"name": "Chest", "pounds": 27}, 2 + 24 // 4),
    ],
)
def test_a_door_holds_back_only_its_dr_of_a_shot(thing, stopped):
    fight, mira, orc = duel({"damage": "12 pi", "delivery": "shot"})
    fight.do(GM, "add_object", **thing)
    door = max(fight.game.characters)
    happened = fight.attack(ANA, mira, door, 10, 14, behind=[orc])
    assert happened.overpenetrated.stopped == stopped


def test_a_door_is_damaged_and_never_wounded():
    fight, _, _ = duel()
    hit(fight, put(fight, "Door", inches=1), "20 cr")
    assert ("wound" in fight.news(GM), "some damage" in fight.news(ANA)) == (False, True)
