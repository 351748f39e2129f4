"""A grenade that lies there: throwing it back, and lying on it."""

import json

import msgspec

from tests.support.fight import ANA, GM
from tests.support.grenades import (
    FAILS,
    ON_TARGET,
    armed,
    card,
    injuries,
    throw,
)


def live_grenade():
    fight, mira, orc = armed("plasma", {"fuse": "timed"}, orc={"dr": 4, "skills": ["Throwing 15"]})
    assert "detonated" not in throw(fight, mira, ON_TARGET, hex=(10, 6)).types
    (charge,) = fight.game.effects
    return fight, mira, orc, charge


def test_a_timed_grenade_lies_there_until_its_fuse_ends():
    fight, mira, orc, _ = live_grenade()
    fight.put(mira, (29, 29))
    fight.paint("wall", *((column, 20) for column in range(30)))
    assert card(fight).title.endswith("lands on its mark, with 2 seconds on its fuse.")
    fight.do(GM, "end_turn")
    fight.do(GM, "end_turn")
    assert injuries(fight.do(GM, "end_turn", FAILS, [1] * 6)) == [(orc, 4)]
    assert card(fight).title == "Mira's Plasma grenade goes off: 1 of 2 hurt."


def test_a_live_grenade_may_be_thrown_back_from_a_yard_away():
    fight, mira, orc, charge = live_grenade()
    far = fight.option(ANA, mira, None, f"charge:{charge}", hex=(10, 20))
    assert "out_of_reach" in [each.code for each in far.objections]
    fight.do(GM, "attack", ON_TARGET, attacker=orc, attack=f"charge:{charge}", hex=(10, 24))
    ((live, view),) = zip(fight.game.effects.values(), fight.view(ANA).map.zones, strict=True)
    assert (live.seconds_left, view.zone.center) == (1, (10, 24))


def smothered():
    """The orc lies on it, and Mira is asked whether she dives."""
    fight, mira, orc, charge = live_grenade()
    fight.put(mira, (10, 7))
    fight.do(GM, "lie_on", character=orc, charge=charge)
    fight.do(GM, "end_turn")
    fight.do(GM, "end_turn")
    return fight, mira, orc


def test_one_who_lies_on_it_takes_the_most_and_shields_the_others():
    fight, mira, orc = smothered()
    happened = fight.answer(ANA, [6] * 6, 9, choice="none")
    assert injuries(happened) == [(orc, 140), (mira, 0)]
    assert happened.all("wound_taken")[1].arithmetic.cover_dr == 204


def test_a_fuse_burns_on_however_often_it_is_thrown_back():
    fight, mira, orc, charge = live_grenade()
    fight.do(GM, "attack", ON_TARGET, attacker=orc, attack=f"charge:{charge}", hex=(10, 24))
    (live,) = fight.game.effects.values()
    assert (live.effect.name, live.seconds_left) == ("Plasma grenade", 1)
    fight.do(ANA, "attack", 5, attacker=mira, attack=f"charge:{live.id}", hex=(29, 25))
    fight.do(GM, "end_turn", FAILS)
    assert (fight.game.effects, fight.prompt.opened.kind) == ({}, "dive")


def test_an_npc_who_lies_on_it_does_not_show_his_numbers():
    fight, *_ = smothered()
    fight.answer(ANA, [6] * 6, 9, choice="none")
    assert "cover_dr" not in json.dumps(msgspec.to_builtins(fight.seen(ANA)))


def test_one_who_lies_on_it_and_is_removed_before_it_bursts_shields_nobody():
    fight, mira, orc = smothered()
    fight.do(GM, "remove_character", character=orc)
    wound = fight.answer(ANA, [1] * 6, choice="none").wound_taken
    assert (wound.target, wound.arithmetic.cover_dr) == (mira, 0)
