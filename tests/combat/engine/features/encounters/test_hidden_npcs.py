"""An NPC stays as secret as he was, however he enters a fight or loses his token."""

from itertools import product

import pytest

from tests.support.fight import ANA, BO, GM, Fight, duel, melee, on_map, typed

TOP = list(product(range(30), range(8)))


def roster(fight, who=ANA):
    view = fight.view(who)
    return [view.characters[str(id)].name for id in view.encounter.order]


def fogged():
    fight = Fight()
    mira = fight.add(ANA, "Mira", dx=14)
    on_map(fight, {mira: (10, 10)})
    fight.paint("fog")
    return fight, mira


def test_unplaced_foes_are_secret_under_fog_until_they_are_placed_in_sight():
    fight, mira = fogged()
    first, second = fight.add(GM, "Vampire"), fight.add(GM, "Ghoul")
    fight.do(GM, "start_encounter", 9, 12, characters=[mira, first, second], name="Crypt")
    assert fight.news(ANA) == "Crypt begins: Mira."
    assert fight.view(GM).characters[str(first)].concealment == "unplaced"
    fight.paint("clear", (10, 9))
    fight.put(second, (3, 3))
    assert roster(fight) == ["Mira"]
    fight.put(first, (10, 9))
    assert roster(fight) == ["Mira", "Vampire"]


def test_a_map_with_no_fog_hides_nobody():
    fight, _, _ = melee()
    fight.do(GM, "join_encounter", characters=[fight.add(GM, "Wolf", dx=9)])
    assert fight.news(ANA) == "Wolf joins the fight."


@pytest.mark.parametrize(
    ("given", "seen"), [({}, False), ({"hidden": False}, True), ({"owner": 3}, True)]
)
def test_a_newcomer_joins_under_the_fog_unless_the_gm_says_otherwise(given, seen):
    fight, _, _ = melee()
    fight.paint("fog", (0, 0))
    fight.do(GM, "join_encounter", characters=[fight.add(GM, "Ambusher", dx=9)], **given)
    assert ("Ambusher" in roster(fight)) is seen


def test_the_gm_hides_and_shows_an_npc_with_no_map():
    fight, mira, orc = duel()
    fight.do(GM, "set_hidden", characters=[orc])
    assert (roster(fight), roster(fight, GM)) == (["Mira"], ["Mira", "Orc"])
    assert fight.news(GM) == "Orc is hidden from the players."
    assert (
        fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="1") == "unknown_character"
    )
    assert fight.refusal(GM, "set_hidden", characters=[orc]) == "no_change"
    assert fight.refusal(GM, "set_hidden", characters=[mira]) == "bad_option"
    fight.do(GM, "set_hidden", characters=[orc], hidden=False)
    assert roster(fight) == ["Mira", "Orc"]


@pytest.mark.parametrize("how", ["token", "map"])
@pytest.mark.parametrize("hidden", [True, False])
def test_he_stays_secret_without_his_token_and_only_fog_lifts_when_he_is_placed(how, hidden):
    fight, _, orc = melee()
    fight.paint("fog", (3, 3))
    fight.put(orc, (3, 3), hidden=hidden)
    if how == "token":
        fight.put(orc, None)
    else:
        fight.do(GM, "remove_map")
        assert fight.news(GM) == "The map is put away."
        fight.do(GM, "set_map", columns=9, rows=9)
    assert roster(fight) == ["Mira"]
    fight.put(orc, (5, 5))
    assert ("Orc" in roster(fight)) is not hidden


def test_one_who_was_in_sight_stays_so_without_his_token():
    fight, _, orc = melee()
    fight.paint("fog", (3, 3))
    fight.put(orc, None)
    assert roster(fight) == ["Mira", "Orc"]


def test_an_npc_outside_the_fight_is_someone_and_his_grip_can_be_fought():
    fight, mira, _ = duel()
    thief = fight.add(GM, "Thief")
    fight.attack(GM, thief, mira, attack="grapple", dice=typed(attack=9))
    fight.answer(ANA, choice="none")
    assert fight.story(ANA).startswith("Someone's attack hits Mira.")
    assert fight.story(GM).startswith("Thief's Grapple hits Mira.")
    assert "Break free of Someone" in fight.offers(ANA, mira)
    fight.do(ANA, "wrestle", 3, 17, character=mira, move="break_free", target=thief)
    assert not fight.game.holds


def test_a_hidden_npc_whom_a_player_plays_is_named_to_that_player_only():
    fight, mira, orc = duel()
    fight.do(GM, "set_control", character=orc, owner=BO.member)
    fight.do(GM, "set_hidden", characters=[orc])
    fight.do_nothing(mira)
    fight.attack(BO, orc, mira, 9)
    assert fight.story(BO) == "Orc attacks Mira with Sword."
    assert fight.story(ANA) == "Someone attacks Mira."
    assert "Orc" not in str((fight.view(ANA), fight.seen(ANA)[-3:]))


def test_one_who_is_run_into_is_named_as_each_viewer_knows_him():
    fight, mira, orc = duel()
    fight.do(GM, "set_hidden", characters=[orc])
    fight.do(GM, "collide", [1], [1], target=mira, other=orc, speed=5)
    assert fight.story(GM).startswith("Orc hits Mira")
    assert fight.story(ANA).startswith("Someone hits Mira")


def test_a_dragon_across_the_fogs_edge_shows_only_what_is_in_the_open():
    fight, mira, orc = melee(mira={"delivery": "shot"})
    fight.paint("fog", *TOP)
    fight.put(orc, (10, 6), facing=0, length=3, girth=1)
    whole, seen = (fight.view(who).characters[str(orc)].token for who in (GM, ANA))
    assert len(whole.hexes) == 13
    assert set(seen.hexes) == set(whole.hexes) - set(TOP)
    assert (seen.hex, seen.length, seen.girth) == ((10, 8), 1, 0)
    assert not fight.option(ANA, mira, orc).objections
    fight.put(orc, (10, 8), facing=3)
    assert set(fight.view(ANA).characters[str(orc)].token.hexes).isdisjoint(TOP)
    fight.put(orc, (10, 6))
    assert roster(fight) == ["Mira"]


def test_a_fire_centered_under_the_fog_shows_only_what_is_in_the_open():
    fight, _, _ = melee()
    fight.paint("fog", *TOP)
    fight.paint("wall", *product(range(20, 30), [7]))
    area = {"yards": 2, "lingers": {"name": "Fire", "seconds": 9, "harm": "1d burn"}}
    for hex in ((3, 6), (3, 3), (25, 6)):
        fight.do(GM, "set_off", area=area, hex=hex)
    assert len(fight.view(GM).map.zones) == 3
    (fire,) = fight.view(ANA).map.zones
    assert fire.hexes == ((2, 8), (3, 8), (4, 8))
    assert (fire.zone.center in fire.hexes, fire.zone.yards) == (True, 0)
