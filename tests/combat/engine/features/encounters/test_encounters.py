import pytest

from tests.support.fight import ANA, BO, GM, Fight, duel, stats


def names(fight):
    return [each.name for each in fight.game.characters.values()]


def test_order_is_speed_then_dx_then_the_dice():
    fight = Fight()
    slow, hardy = fight.add(GM, "Slow"), fight.add(GM, "Hardy", ht=14)
    unlucky, lucky = fight.add(GM, "Unlucky", dx=13, ht=11), fight.add(ANA, "Lucky", dx=13, ht=11)
    fight.do(GM, "start_encounter", 9, 12, characters=[slow, hardy, unlucky, lucky])
    assert fight.game.encounter.order == (lucky, unlucky, hardy, slow)


def test_tied_mooks_share_one_roll_and_go_by_their_numbers():
    fight = Fight()
    fight.do(GM, "add_character", stats=stats("Orc"), count=3)
    orcs, mira = tuple(fight.game.characters), fight.add(ANA, "Mira")
    started = fight.do(GM, "start_encounter", 9, 12, characters=[*orcs, mira])
    assert len(started.all("order_rolled")) == 2
    assert fight.game.encounter.order == (mira, *orcs)


def test_the_fallen_are_passed_over_and_rounds_are_counted():
    fight, mira, orc = duel()
    fight.do(GM, "adjust", character=mira, add=["unconscious"])
    assert fight.game.encounter.acting == orc
    started = fight.do(GM, "end_turn").turn_started
    assert (started.character, started.round) == (orc, 2)


def test_a_turn_is_ended_once():
    fight, _, _ = duel()
    turn = fight.game.encounter.turn
    assert fight.refusal(BO, "end_turn") == "not_your_character"
    fight.do(ANA, "end_turn", turn=turn)
    assert fight.refusal(GM, "end_turn", turn=turn) == "stale_turn"


def test_standing_up_takes_two_turns():
    fight, mira, orc = duel()
    fight.do(GM, "adjust", character=mira, posture="lying")
    change = {"character": mira, "maneuver": "change_posture"}
    assert fight.refusal(ANA, "maneuver", posture="standing", **change) == "bad_posture"
    fight.do(ANA, "maneuver", posture="kneeling", **change)
    assert (fight[mira].posture, fight.game.encounter.acting) == ("kneeling", orc)


def test_removing_whoever_is_up_passes_the_turn_and_the_last_one_ends_the_fight():
    fight, mira, orc = duel()
    fight.do(GM, "remove_character", character=mira)
    assert fight.game.encounter.acting == orc
    fight.do(GM, "remove_character", character=orc)
    assert fight.game.encounter is None


def test_mooks_are_numbered_and_leave_with_their_encounter():
    fight = Fight()
    mira = fight.add(ANA, "Mira", dx=14)
    fight.do(GM, "add_character", stats=stats("Orc"), count=2)
    fight.do(GM, "add_character", copy_of=len(fight.log))
    assert names(fight) == ["Mira", "Orc 1", "Orc 2", "Orc 3"]
    fight.do(GM, "start_encounter", characters=list(fight.game.characters)[:3])
    fight.do(GM, "adjust", character=mira, hp=-4)
    fight.do(GM, "end_encounter")
    assert (names(fight), fight[mira].hp) == (["Mira", "Orc 3"], 6)


def test_an_npc_can_be_handed_to_a_player():
    fight, mira, orc = duel()
    fight.do(GM, "set_control", character=orc, owner=BO.member)
    fight.attack(ANA, mira, orc, 10)
    assert fight.answer(BO, 5, choice="dodge").defense_rolled.avoided
    assert fight.view(BO).characters[str(orc)].numbers.hp == 10
    assert fight.view(ANA).characters[str(orc)].numbers is None


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("add_character", {"stats": stats("Dragon"), "kind": "npc"}),
        ("add_character", {"copy_of": 4}),
        ("remove_character", {"character": 2}),
        ("set_control", {"character": 2, "owner": 3}),
        ("adjust", {"character": 2, "hp": 5}),
        ("damage", {"target": 4, "damage": "99 cr"}),
        ("set_rules", {"rules": {}}),
        ("set_options", {"open_numbers": True}),
        ("start_encounter", {"characters": [2]}),
        ("end_encounter", {}),
        ("undo", {}),
        ("redo", {}),
    ],
)
def test_some_commands_are_the_gms(type, fields):
    assert duel()[0].refusal(ANA, type, **fields) == "gm_only"


def test_a_summoned_creature_joins_by_speed_and_is_its_players():
    fight, mira, orc = duel()
    wolf = fight.add(GM, "Wolf", dx=11)
    fight.do(GM, "join_encounter", characters=[wolf], owner=ANA.member)
    assert fight.game.encounter.order == (mira, wolf, orc)
    fight.maneuver(ANA, mira, "move")
    assert fight.view(ANA).actors == [wolf]
    fight.attack(GM, orc, wolf, 7)
    assert fight.defenses(ANA)["Dodge"] == 8


def test_the_skipped_are_passed_over_until_they_are_resumed():
    fight, mira, orc = duel()
    fight.do(GM, "skip", character=orc)
    assert fight.maneuver(ANA, mira, "move").turn_started.character == mira
    fight.do(GM, "skip", character=orc, skipped=False)
    assert fight.maneuver(ANA, mira, "move").turn_started.character == orc


def test_reordering_and_leaving_keep_the_turn_going():
    fight, mira, orc = duel()
    wolf = fight.add(GM, "Wolf", dx=5)
    fight.do(GM, "join_encounter", characters=[wolf])
    fight.do(GM, "reorder", character=wolf, before=orc)
    fight.do(GM, "leave_encounter", character=mira)
    assert (fight.game.encounter.order, fight.game.encounter.acting) == ((wolf, orc), wolf)
    assert mira in fight.game.characters
    assert fight.refusal(GM, "skip", character=mira) == "absent"


def test_a_skipped_turn_ends_an_all_out_attack():
    fight, mira, orc = duel()
    fight.attack(ANA, mira, orc, 17, maneuver="all_out_determined")
    fight.do(GM, "skip", character=mira)
    fight.do(GM, "end_turn")
    assert fight[mira].turn.maneuver is None


def test_a_death_roll_outlasts_the_fight():
    fight, mira, _ = duel()
    fight.do(GM, "damage", target=mira, damage="14 cut")
    fight.do(GM, "end_encounter")
    fight.answer(ANA, 16)
    assert fight[mira].conditions == ("dead",)


def test_an_npc_who_is_not_in_the_fight_aims_unseen():
    fight, mira, _ = duel()
    sniper = fight.add(GM, "Sniper", delivery="shot")
    fight.maneuver(GM, sniper, "aim", target=mira, attack="1")
    assert "Sniper" not in repr(fight.seen(ANA))
