"""The GM's map, and what the players are shown of it."""

import json

import msgspec

from combat.engine.features.maps.preview import Whither, move_options
from tests.support.fight import ANA, FAN, GM, melee, terms


def everything_sent_to(fight, who):
    sent = (fight.view(who), fight.seen(who), fight.cards(who), fight.chances(who))
    return json.dumps(msgspec.to_builtins(sent))


def test_only_the_gm_edits_the_map_and_anyone_at_play_may_ping():
    fight, mira, _ = melee()
    assert fight.refusal(ANA, "paint_map", brush="clear", hexes=None) == "gm_only"
    assert (
        fight.refusal(ANA, "place_tokens", tokens=[{"character": mira, "hex": [0, 0]}]) == "gm_only"
    )
    assert fight.refusal(GM, "paint_map", brush="wall", hexes=[[1, 1], [30, 0]]) == "off_map"
    assert (
        fight.refusal(GM, "place_tokens", tokens=[{"character": mira, "hidden": True}])
        == "bad_option"
    )
    fight.do(ANA, "ping", hex=[3, 4])
    assert (fight.view(FAN).map.ping.hex, fight.view(FAN).map.ping.by) == ((3, 4), "ana")


def test_resizing_keeps_what_is_drawn_and_loses_no_token():
    fight, *_ = melee()
    fight.paint("wall", (1, 0))
    assert fight.refusal(GM, "set_map", columns=10, rows=30) == "off_map"
    fight.do(GM, "set_map", columns=32, rows=12, fog=True)
    terrain = fight.view(ANA).map.terrain
    assert (len(terrain), terrain[0]) == (12, ".#" + "." * 28 + "??")


def test_without_the_map_distances_are_typed_again():
    fight, mira, orc = melee({"delivery": "shot"})
    fight.do(GM, "remove_map")
    assert fight.view(GM).map is None
    assert terms(fight.option(ANA, mira, orc, yards=7).score) == {"at 7 yd": -3}
    assert fight.refusal(ANA, "move", character=mira, to=(1, 1)) == "no_map"


def test_players_are_not_sent_what_is_under_the_fog():
    fight, *_ = melee()
    fight.paint("fog", *((column, row) for column in range(20, 30) for row in range(30)))
    fight.paint("wall", (27, 23))
    troll = fight.enlist("Troll", (26, 21))
    fight.do(GM, "move", character=troll, to=(26, 19))
    fight.do(GM, "set_off", grenade="smoke", hex=(27, 27))
    secrets = ("Troll", "#", "[26,", "[27,", "Smoke")
    assert not [each for each in secrets if each in everything_sent_to(fight, ANA)]
    fight.paint("clear")
    assert all(each in everything_sent_to(fight, ANA) for each in secrets)


def test_a_refusal_does_not_tell_what_is_under_the_fog():
    def answers(walled):
        fight, mira, orc = melee({"delivery": "shot"})
        fight.put(orc, (10, 4))
        fight.paint("fog", (10, 5), (10, 8))
        fight.paint("wall" if walled else "open", (10, 8))
        fight.paint("low_wall" if walled else "open", (10, 5))
        moves = [move_options(fight.scene(ANA), Whither(mira, (10, row))) for row in (7, 8)]
        return fight.option(ANA, mira, orc), moves

    assert answers(walled=True) == answers(walled=False)


def test_a_hidden_fighter_is_not_in_the_order_until_he_is_shown():
    fight, mira, orc = melee()
    lurker = fight.enlist("Lurker", (3, 3), hidden=True, dx=11)
    fight.maneuver(ANA, mira, "concentrate")
    view = fight.view(ANA).encounter
    assert (fight.game.encounter.acting, view.acting, view.order) == (lurker, None, (mira, orc))
    assert (
        fight.refusal(ANA, "attack", attacker=mira, target=lurker, attack="1")
        == "unknown_character"
    )
    assert "Lurker" not in everything_sent_to(fight, ANA)
    fight.put(lurker, (3, 3), hidden=False)
    assert fight.view(ANA).encounter.acting == lurker


def test_a_hidden_attacker_is_someone():
    fight, mira, _ = melee()
    sniper = fight.enlist("Lurker", (10, 3), hidden=True, delivery="shot", skill=20)
    fight.attack(GM, sniper, mira, 9)
    assert fight.view(ANA).prompts[0].question.text.startswith("Someone's attack is about to hit")
    fight.answer(ANA, 7, choice="dodge")
    assert fight.story(ANA).startswith("Mira dodges Someone's attack.")
    assert fight.story(GM).startswith("Mira dodges Lurker's Sword.")
    assert "Lurker" not in everything_sent_to(fight, ANA)


def test_one_who_walks_out_of_the_fog_is_seen_without_his_route():
    fight, _, orc = melee()
    fight.put(orc, (20, 13), facing=0)
    fight.paint("fog", (20, 13), (20, 12))
    fight.do(GM, "move", character=orc, to=(20, 11))
    assert fight.news(ANA) == "Orc moves 2 yards."
    assert "[20, 13]" not in everything_sent_to(fight, ANA)
