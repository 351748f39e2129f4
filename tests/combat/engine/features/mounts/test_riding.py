"""Mounting, and moving as one (B396)."""

import pytest

from tests.support.fight import ANA, BO, GM, Fight
from tests.support.riding import astride, stable


def places(fight, *ids):
    return {(fight[id].token.hex, fight[id].token.facing) for id in ids}


def test_mounting_takes_two_turns_and_dismounting_one():
    fight, mira, horse, orc = stable(mapped=True)
    assert not fight.offers(ANA, mira)["Mount Horse"].pressing
    fight.do(ANA, "mount", character=mira, mount=horse)
    assert not fight.game.seats
    fight.do_nothing(orc)
    fight.do_nothing(horse)
    assert fight.offers(ANA, mira)["Finish mounting Horse"].pressing
    fight.do(ANA, "mount", character=mira, mount=horse)
    assert places(fight, mira, horse) == {((10, 20), 0)}
    assert fight.view(BO).characters[str(horse)].seat.rider == mira
    fight.do_nothing(orc)
    assert fight.game.encounter.acting == mira  # the horse has no turn of its own
    fight.do(ANA, "dismount", character=mira)
    assert (fight.game.seats, fight.game.encounter.acting) == ((), orc)
    assert fight[mira].token.hex != fight[horse].token.hex


def test_a_leap_takes_one_turn_and_a_roll_at_minus_3_without_stirrups():
    fight, mira, horse, _ = stable()
    fight.do(ANA, "mount", 10, character=mira, mount=horse, leap=True, tack="bareback")
    assert (fight.game.seats, fight[mira].posture) == ((), "lying")
    fight.do(GM, "undo")
    fight.do(ANA, "mount", 10, character=mira, mount=horse, leap=True)
    assert fight.game.seats


def test_between_fights_it_is_free_and_the_gm_gives_the_mount_that_he_seats_a_player_on():
    fight = Fight()
    mira = fight.add(ANA, "Mira")
    fight.do(GM, "add_character", beast="Cavalry horse")
    horse = len(fight.log)
    assert fight.refusal(ANA, "mount", character=mira, mount=horse) == "unknown_character"
    fight.do(GM, "mount", character=mira, mount=horse)
    assert fight.view(ANA).characters[str(mira)].numbers.move == 8
    assert fight.view(BO).characters[str(mira)].seat is None  # the horse is not on stage
    fight.do(ANA, "dismount", character=mira)
    fight.do(ANA, "mount", character=mira, mount=horse)
    fight.do(GM, "start_encounter", characters=[mira])
    assert set(fight.game.encounter.order) == {mira, horse}


def test_a_player_cannot_take_a_foe_for_a_mount_or_skip_the_turns():
    fight, mira, horse, orc = stable()
    assert fight.refusal(ANA, "mount", character=mira, mount=orc) == "not_your_mount"
    assert fight.refusal(ANA, "mount", character=mira, mount=horse, at_once=True) == "gm_only"


def test_the_gm_who_is_asked_is_told_that_the_mount_would_change_hands():
    fight, mira, _, orc = stable()
    for passenger in (False, True):
        mount = {"type": "mount", "character": mira, "mount": orc, "passenger": passenger}
        fight.do(ANA, "ask_gm", command=mount)
        assert ("see its sheet" in fight.view(GM).requests[-1].what) != passenger


def test_they_go_at_the_mounts_move_and_he_still_has_a_plain_attack():
    fight, mira, horse, orc = astride(mapped=True)
    assert fight.refusal(ANA, "move", character=mira, to=(10, 10)) == "too_far"
    fight.do(ANA, "move", character=horse, to=(10, 11))
    assert places(fight, mira, horse) == {((10, 11), 0)}
    assert not fight.option(ANA, mira, orc, "2").objections
    fight.do(GM, "undo")
    assert places(fight, mira, horse) == {((10, 20), 0)}


def test_a_mount_that_has_run_may_sprint_though_its_rider_attacked():
    fight, mira, _, orc = astride(mapped=True, horse={"traits": ["Enhanced Move"]})
    fight.do(ANA, "move", character=mira, to=(10, 11))
    fight.attack(ANA, mira, orc, 16, attack="2")
    fight.do_nothing(orc)
    fight.do(ANA, "move", character=mira, to=(24, 4))
    assert fight[mira].turn.yards == 14


def test_without_a_map_he_closes_at_its_move_and_they_share_their_distances():
    fight, mira, horse, orc = astride()
    assert not fight.option(ANA, mira, orc, yards=10).objections
    assert fight.option(ANA, mira, orc, yards=11).objections
    fight.maneuver(ANA, mira, "move", distances={orc: 6})
    assert fight[orc].distances == {mira: 6, horse: 6}


def test_dragging_a_retreat_and_the_mounts_knockback_move_both():
    fight, mira, horse, orc = astride(mapped=True, horse={"dr": 30})
    fight.put(mira, (10, 8), facing=0)
    assert places(fight, mira, horse) == {((10, 8), 0)}
    fight.do(GM, "set_control", character=mira, automatic=False)
    fight.attack(GM, orc, mira, 10)
    fight.answer(ANA, 6, choice="dodge", retreat=True)
    assert places(fight, mira, horse) == {((10, 9), 0)}
    fight.do(GM, "edit_attack", character=orc, attack="1", damage="21 cr")
    fight.attack(GM, orc, horse, 10, 15, 8)
    assert places(fight, mira, horse) == {((10, 10), 0)}


def test_the_mount_may_attack_once_on_its_riders_turn():
    fight, mira, horse, orc = astride()
    assert fight.view(ANA).actors == [mira, horse]
    fight.attack(ANA, horse, orc, 16)
    assert fight.view(ANA).actors == [mira]
    fight.do_nothing(mira)
    fight.do_nothing(orc)
    assert fight.view(ANA).actors == [mira, horse]


def test_a_passenger_is_carried_on_the_mounts_own_turn_and_learns_nothing_of_its_move():
    fight, mira, _, orc = stable(mapped=True)
    fight.do(GM, "mount", character=mira, mount=orc, passenger=True, at_once=True)
    assert fight.view(ANA).characters[str(mira)].numbers.move == 0
    assert fight.refusal(ANA, "move", character=mira, to=(10, 8)) == "cannot_move"
    fight.do_nothing(mira)
    assert fight.game.encounter.acting == orc
    fight.do(GM, "move", character=orc, to=(10, 9))
    assert fight[mira].token.hex == (10, 9)


def test_a_mount_that_leaves_the_fight_or_the_campaign_leaves_him_on_foot():
    for command in ("leave_encounter", "remove_character"):
        fight, _, horse, _ = astride()
        fight.do(GM, command, character=horse)
        assert not fight.game.seats


@pytest.mark.parametrize(
    ("falls", "yards", "his"), [("rider", 1, 2), ("rider", 3, 3), ("mount", 3, 3)]
)
def test_a_fall_that_the_gm_gives_throws_the_rider_once(falls, yards, his):
    fight, mira, horse, _ = astride(mapped=True)
    dice = [[1]] * (his == 2) or [[1] * 4] * (falls == "mount") + [[1, 1]]
    who = mira if falls == "rider" else horse
    happened = fight.do(GM, "fall", *dice, characters=[who], yards=yards)
    assert [it.yards for it in happened.all("plunged") if it.character == mira] == [his]
    assert (fight.game.seats, fight[mira].posture) == ((), "lying")
